/** Settles doubts. The slow part, which searches the code and asks git, is done for all of them at once. */
import { IN_AGENT_FOLDER, owningFolder } from '../../agents/discovery';
import { ownerOfProcedure } from '../../agents/procedures';
import type { Project } from '../../agents/project';
import type { Document } from '../../text/document';
import { cached } from '../../text/memo';
import type { Span } from '../../text/span';
import { perRoot } from '../../workspace/kept';
import { Hindsight } from '../history/hindsight';
import { perDocument } from '../repository/repository';
import type { ScanControl } from '../scan/scanner';
import { WordSearch } from '../scan/words';
import { isForeign } from '../source/files';
import { type FactCode, VERIFIERS } from '.';
import { Case } from './case';
import type { Refutation, Verifier } from './doubt';

const inquiryOf = perRoot(() => ({ search: new WordSearch(), hindsight: new Hindsight<Refutation>() }));

/** Both checks ask for the inquiry, and the first does it for both. */
const inquired = new WeakSet<Project>();

/** A vendored file or a fixture speaks of the repository that it came from. */
export const speaksOfAnother = (path: string): boolean =>
  isForeign(
    `${ownerOfProcedure(path) ?? owningFolder(path)}/`
      .replace(IN_AGENT_FOLDER, '$1')
      .replace(/^\.github\//, ''),
  );

const casesFrom = (code: FactCode): ((project: Project, document: Document) => Case[]) =>
  perDocument((document, repository, path) =>
    (speaksOfAnother(path) ? [] : (VERIFIERS[code] as Verifier[])).flatMap((verify, kind) => {
      const uses = new Map<string, number>();
      return verify({ document, repository, path }).map((doubt) => {
        const subject = document.slice(doubt.span);
        const use = (uses.get(subject) ?? 0) + 1;
        uses.set(subject, use);
        return new Case(doubt, document, path, `${code} ${kind} ${use}`);
      });
    }),
  );

const CASES = {
  'stale-reference': casesFrom('stale-reference'),
  'stale-fact': casesFrom('stale-fact'),
};

/** What is known to be wrong in a document. That which needs the code or the history is here only after `inquire`. */
export function refutationsIn(
  project: Project,
  document: Document,
  code: FactCode,
): (Refutation & { span: Span })[] {
  const { search, hindsight } = inquiryOf(project.workspace);
  // Of several doubts about one span, the first that is borne out speaks.
  const refuted = new Map<string, Refutation & { span: Span }>();
  for (const one of CASES[code](project, document)) {
    if (!one.stands(search)) continue;
    const { span } = one.doubt;
    const refutation = one.misspelling(search) ?? hindsight.answerTo(one) ?? one.doubt.refutation;
    if (refutation) cached(refuted, `${span.start} ${span.end}`, () => ({ ...refutation, span }));
  }
  return [...refuted.values()];
}

export async function inquire(
  project: Project,
  documents: Iterable<Document>,
  control: ScanControl,
): Promise<void> {
  if (inquired.has(project)) return;
  const { workspace } = project;
  const { search, hindsight } = inquiryOf(workspace);
  const codes = (Object.keys(CASES) as FactCode[]).filter(
    (code) => workspace.settings.checks[code] !== 'off',
  );
  const cases = [...documents].flatMap((document) =>
    codes.flatMap((code) => {
      try {
        return CASES[code](project, document);
      } catch {
        // `refutationsIn` meets the same failure, and there it costs only this file.
        return [];
      }
    }),
  );
  await search.update(
    workspace,
    cases.flatMap(({ unlessInCode }) => unlessInCode ?? []),
    control,
  );
  if (control.signal.aborted) return;
  const questions = cases.filter((one) => one.doubt.inHindsight && one.stands(search));
  await hindsight.update(workspace, search, questions, control);
  if (!control.signal.aborted) inquired.add(project);
}
