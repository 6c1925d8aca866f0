/** Settles doubts. The slow part, which searches the code and asks git, is done for all of them at once. */
import { IN_AGENT_FOLDER, owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import type { Document } from '../../text/document';
import type { Span } from '../../text/span';
import { perRoot } from '../../workspace/kept';
import { passageOf } from '../history/authorship';
import { Hindsight, type Question } from '../history/hindsight';
import { perDocument } from '../repository/repository';
import type { ScanControl } from '../scan/scanner';
import { WordSearch } from '../scan/words';
import { isForeign } from '../source/files';
import { type FactCode, VERIFIERS } from '.';
import type { Doubt, Refutation, Verifier } from './doubt';

type Case = Doubt & Question<Refutation>;

const inquiryOf = perRoot(() => ({ search: new WordSearch(), hindsight: new Hindsight<Refutation>() }));

/** Both checks ask for the inquiry, and the first does it for both. */
const inquired = new WeakSet<Project>();

/** A vendored file or a fixture speaks of the repository that it came from. */
const speaksOfAnother = (path: string): boolean =>
  isForeign(`${owningFolder(path)}/`.replace(IN_AGENT_FOLDER, '$1').replace(/^\.github\//, ''));

const casesFrom = (code: FactCode): ((project: Project, document: Document) => Case[]) =>
  perDocument((document, repository, path) =>
    (speaksOfAnother(path) ? [] : (VERIFIERS[code] as Verifier[])).flatMap((verify, kind) =>
      verify({ document, repository, path }).map((doubt) => {
        const { line, column } = document.lines.positionAt(doubt.span.start);
        const text = document.lines.textOf(line);
        const end = column + doubt.span.end - doubt.span.start;
        const key = [code, kind, path, text, column, end, doubt.unlessInCode].join('\0');
        return { ...doubt, path, passage: passageOf(text, column - 1, end - 1), key };
      }),
    ),
  );

const CASES = {
  'stale-reference': casesFrom('stale-reference'),
  'stale-fact': casesFrom('stale-fact'),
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
    const refutation = stands(search, one) && (hindsight.answerTo(one) ?? one.refutation);
    return refutation ? { ...refutation, span: one.span } : [];
  });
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
  const questions = cases.filter((one) => one.inHindsight && stands(search, one));
  await hindsight.update(workspace, search, questions, control);
  if (!control.signal.aborted) inquired.add(project);
}
