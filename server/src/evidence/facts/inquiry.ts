/** Settles doubts. The slow part, which searches the code and asks git, is done for all of them at once. */
import { IN_AGENT_FOLDER, owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import type { Document } from '../../text/document';
import { cached } from '../../text/memo';
import type { Span } from '../../text/span';
import { perRoot } from '../../workspace/kept';
import type { Workspace } from '../../workspace/workspace';
import { Authorship } from '../history/authorship';
import { Past } from '../history/past';
import { perDocument } from '../repository/repository';
import type { Progress } from '../scan/scanner';
import { WordSearch } from '../scan/words';
import { isForeign } from '../source/files';
import { type FactCode, VERIFIERS } from '.';
import type { Doubt, Refutation, Verifier } from './doubt';

interface Case extends Doubt {
  path: string;
  line: string;
  /** The same after an edit elsewhere in the file. */
  key: string;
}

interface Hindsight {
  head?: string;
  authorship?: Authorship;
  answers: Map<string, Refutation | undefined>;
}

const inquiryOf = perRoot(() => ({
  search: new WordSearch(),
  hindsight: { answers: new Map() } as Hindsight,
}));

/** A vendored file or a fixture speaks of the repository that it came from. */
const speaksOfAnother = (path: string): boolean =>
  isForeign(`${owningFolder(path)}/`.replace(IN_AGENT_FOLDER, '$1').replace(/^\.github\//, ''));

const casesFrom = (verifiers: readonly Verifier[]): ((project: Project, document: Document) => Case[]) =>
  perDocument((document, repository, path) =>
    (speaksOfAnother(path) ? [] : verifiers).flatMap((verify, kind) =>
      verify({ document, repository, path }).map((doubt) => {
        const { line, column } = document.lines.positionAt(doubt.span.start);
        const text = document.lines.textOf(line);
        return {
          ...doubt,
          path,
          line: text,
          key: [kind, path, text, column, doubt.span.end - doubt.span.start].join('\0'),
        };
      }),
    ),
  );

const CASES = {
  'stale-reference': casesFrom(VERIFIERS['stale-reference']),
  'stale-fact': casesFrom(VERIFIERS['stale-fact']),
};

const stands = (search: WordSearch, { unlessInCode }: Doubt): boolean =>
  unlessInCode === undefined || search.isAbsent(unlessInCode);

/** What is known to be wrong in a document. That which needs the code or the history is here only after `inquire`. */
export function refutationsIn(
  project: Project,
  document: Document,
  code: FactCode,
): (Refutation & { span: Span })[] {
  const { search, hindsight } = inquiryOf(project.workspace);
  return CASES[code](project, document).flatMap((one) => {
    const refutation = stands(search, one) && (hindsight.answers.get(one.key) ?? one.refutation);
    return refutation ? { ...refutation, span: one.span } : [];
  });
}

async function lookBack(workspace: Workspace, cases: Case[], progress: Progress): Promise<void> {
  const history = cases.length > 0 ? workspace.host.history(workspace.root) : undefined;
  if (!history) return;
  const inquiry = inquiryOf(workspace);
  const head = history.revision();
  if (head !== inquiry.hindsight.head) inquiry.hindsight = { head, answers: new Map() };
  const { answers } = inquiry.hindsight;
  const fresh = cases.filter(({ key }) => !answers.has(key));
  if (!head || fresh.length === 0) return;

  const authorship = (inquiry.hindsight.authorship ??= new Authorship(history));
  authorship.learn(fresh.map(({ path }) => path));
  const byRevision = new Map<string, Case[]>();
  // A line that is not committed may speak of what the last commit had.
  for (const one of fresh)
    cached(byRevision, authorship.revisionOf(one.path, one.line) ?? head, () => []).push(one);
  for (const [done, [revision, written]] of [...byRevision].entries()) {
    await progress.pause(done, byRevision.size);
    if (progress.signal.aborted) return;
    const past = new Past(
      history,
      revision,
      written.flatMap(({ unlessInCode }) => unlessInCode ?? []),
    );
    for (const one of written) answers.set(one.key, one.inHindsight?.(past));
  }
}

export async function inquire(
  project: Project,
  documents: Iterable<Document>,
  progress: Progress,
): Promise<void> {
  const { workspace } = project;
  const { search } = inquiryOf(workspace);
  const cases = [...documents].flatMap((document) =>
    Object.values(CASES).flatMap((casesIn) => {
      try {
        return casesIn(project, document);
      } catch {
        // `refutationsIn` meets the same failure, and there it costs only this file.
        return [];
      }
    }),
  );
  await search.update(workspace, new Set(cases.flatMap(({ unlessInCode }) => unlessInCode ?? [])), progress);
  if (progress.signal.aborted) return;
  await lookBack(
    workspace,
    cases.filter((one) => one.inHindsight && stands(search, one)),
    progress,
  );
}
