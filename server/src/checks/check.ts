import type { Agent, FindingCode } from '../agents/agent';
import type { Finding, Related } from '../agents/finding';
import type { Project } from '../agents/project';
import type { ScanControl } from '../evidence/scan/scanner';
import type { Severity } from '../protocol';
import type { Document, Place } from '../text/document';
import { memoize } from '../text/memo';
import { type Failure, wholeFile } from '../workspace/failures';
import type { CheckCode } from '../workspace/settings';

export { type Finding, type Related, wholeLine } from '../agents/finding';

export type Outcome = Finding | Failure;

export const isFailure = (outcome: Outcome): outcome is Failure => 'error' in outcome;

export interface Check {
  code: CheckCode;
  severity: Severity;
  /** It judges how rules are worded, so in a file that no agent loads its findings are hints. */
  judgesWording?: true;
  /** When it fires, in one sentence, for the manual and for SARIF. */
  description: string;
  /** What its quick fixes do, for the manual. */
  fix?: string;
  /**
   * Runs after every edit, so it must be quick: memoise what depends on one document or on the file list.
   * If it throws, every file is reported as not checked; `orFailure` narrows that to one file or one rule.
   * @param failures Those of the checks before it.
   */
  run(project: Project, failures: readonly Failure[]): Iterable<Outcome>;
  /**
   * Slow work whose results `run` then reports. The command line waits for it; the editor starts it in the
   * background after each change, aborts it at the next, and calls `run` again once it ends.
   */
  scan?(project: Project, control: ScanControl): Promise<void>;
}

/** The findings for one rule or one `wholeFile`, or the failure to find them. */
export function orFailure(place: Place, find: () => Iterable<Outcome>): Outcome[] {
  try {
    return [...find()];
  } catch (error) {
    return [{ place, error }];
  }
}

/** The findings in each document, where one that throws costs only its own. */
export const inEach = (
  documents: Iterable<Document>,
  find: (document: Document) => Iterable<Outcome>,
): Outcome[] => [...documents].flatMap((document) => orFailure(wholeFile(document), () => find(document)));

/** A `run` for a check that looks at one document at a time. Each version of a document is checked once. */
export function eachDocument(check: (document: Document) => Outcome[]): (project: Project) => Outcome[] {
  const checkOnce = memoize(check);
  return (project) => inEach(project.inFocus(project.documents), checkOnce);
}

/** The findings of each agent in use. Those of a superseded one yield to any other at their place, and are no warnings. */
export function eachAgent(project: Project, find: (agent: Agent) => Iterable<Outcome>): Outcome[] {
  const findFor = (isSuperseded: boolean): Outcome[] =>
    project.inUse.flatMap((agent) =>
      project.isSuperseded(agent.id) === isSuperseded ? [...find(agent)] : [],
    );
  const placeOf = ({ document, span }: Finding): string => `${span.start} ${document.path}`;
  const current = findFor(false);
  const taken = new Set(current.flatMap((outcome) => (isFailure(outcome) ? [] : placeOf(outcome))));
  const superseded = findFor(true).flatMap((outcome): Outcome[] => {
    if (isFailure(outcome)) return [outcome];
    return taken.has(placeOf(outcome))
      ? []
      : [{ ...outcome, severity: outcome.severity === 'hint' ? 'hint' : 'info' }];
  });
  return [...current, ...superseded];
}

/** What the agents in use have to add to a check. */
export const ownFindings = (project: Project, code: FindingCode): Outcome[] =>
  eachAgent(project, ({ findings }) => findings?.[code]?.(project) ?? []);

export const relatedTo = ({ document, span }: Place, message: string): Related => ({
  path: document.path,
  line: document.lines.lineAt(span.start),
  message,
});
