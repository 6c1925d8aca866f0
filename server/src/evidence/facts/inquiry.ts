/** Settles doubts. The slow part, which searches the code and asks git, is done for all of them at once. */
import { IN_AGENT_FOLDER, owningFolder } from '../../agents/discovery';
import { ownerOfProcedure } from '../../agents/procedures';
import type { Project } from '../../agents/project';
import type { Document } from '../../text/document';
import { cached, memoizeBy } from '../../text/memo';
import type { Span } from '../../text/span';
import { GitFailure } from '../../workspace/host';
import { Kept, perRoot } from '../../workspace/kept';
import { Hindsight } from '../history/hindsight';
import { perDocument } from '../repository/repository';
import type { ScanControl } from '../scan/scanner';
import { WordSearch } from '../scan/words';
import { isForeign } from '../source/files';
import { type FactCode, VERIFIERS } from '.';
import { Case } from './case';
import type { Refutation, Verifier } from './doubt';

interface Inquiry {
  search: WordSearch;
  hindsight: Hindsight<Refutation>;
  /** What kept the last scan from asking history. */
  failure?: GitFailure;
}

const inquiryOf = perRoot((): Inquiry => ({ search: new WordSearch(), hindsight: new Hindsight() }));

/** Projects for which an inquiry has ended. */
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

type Refuted = Refutation & { span: Span };

const known = new Kept<readonly Case[], Refuted[]>();

/** What is known to be wrong in a document. That which needs the code or the history is here only after `inquire`. */
export function refutationsIn(project: Project, document: Document, code: FactCode): Refuted[] {
  const inquiry = inquiryOf(project.workspace);
  const cases = CASES[code](project, document);
  return known.get(project.workspace, cases, [inquiry.search.state, inquiry.hindsight.state], () =>
    refuted(cases, inquiry),
  );
}

function refuted(cases: readonly Case[], { search, hindsight }: Inquiry): Refuted[] {
  // Of several doubts about one span, the first that is borne out speaks.
  const bySpan = new Map<string, Refuted>();
  for (const one of cases) {
    if (!one.stands(search)) continue;
    const { span } = one.doubt;
    const refutation = one.misspelling(search) ?? hindsight.answerTo(one) ?? one.doubt.refutation;
    if (refutation) cached(bySpan, `${span.start} ${span.end}`, () => ({ ...refutation, span }));
  }
  return [...bySpan.values()];
}

const codesOn = ({ workspace }: Project): FactCode[] =>
  (Object.keys(CASES) as FactCode[]).filter((code) => workspace.settings.checks[code] !== 'off');

function casesIn(project: Project, document: Document, code: FactCode): Case[] {
  try {
    return CASES[code](project, document);
  } catch {
    // `refutationsIn` meets the same failure, and there it costs only this file.
    return [];
  }
}

/** Whether a document has a doubt that only history could bear out, and that it has not. */
function hasOpenDoubt(project: Project, document: Document, code: FactCode): boolean {
  const { search, hindsight } = inquiryOf(project.workspace);
  return casesIn(project, document, code).some(
    (one) =>
      one.doubt.inHindsight &&
      (one.doubt.refutation?.isUnproved ?? !one.doubt.refutation) &&
      one.stands(search) &&
      !hindsight.answerTo(one),
  );
}

/** The failure of git that may have cost a document some findings. */
export function gitFailureIn(project: Project, document: Document, code: FactCode): GitFailure | undefined {
  const { failure } = inquiryOf(project.workspace);
  return failure && hasOpenDoubt(project, document, code) ? failure : undefined;
}

/** Whether a full clone might give more findings in these documents. */
export function wantsDeeperClone(project: Project, documents: readonly Document[]): boolean {
  const { workspace } = project;
  return (
    !inquiryOf(workspace).failure &&
    documents.some((document) => codesOn(project).some((code) => hasOpenDoubt(project, document, code))) &&
    !!workspace.host.history(workspace.root)?.isShallow()
  );
}

/** Both checks ask for the inquiry, and it is made once for each scan. */
export const inquire = memoizeBy((control: ScanControl, project: Project) => settle(project, control));

async function settle(project: Project, control: ScanControl): Promise<void> {
  if (inquired.has(project)) return;
  const { workspace } = project;
  const inquiry = inquiryOf(workspace);
  const { search, hindsight } = inquiry;
  const documents = project.inFocus(project.documentsWithFacts);
  const cases: Case[] = [];
  for (const [done, document] of documents.entries()) {
    await control.pause(done, documents.length);
    if (control.signal.aborted) return;
    for (const code of codesOn(project)) for (const one of casesIn(project, document, code)) cases.push(one);
  }
  await search.update(
    workspace,
    cases.flatMap(({ unlessInCode }) => unlessInCode ?? []),
    control,
  );
  if (control.signal.aborted) return;
  const questions = cases.filter((one) => one.doubt.inHindsight && one.stands(search));
  try {
    await hindsight.update(workspace, search, questions, control);
    if (!control.signal.aborted) inquiry.failure = undefined;
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    inquiry.failure = error;
  }
  if (!control.signal.aborted) inquired.add(project);
}
