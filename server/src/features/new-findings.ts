/** The findings that a change brought. */
import type { Analysis, Diagnostic } from '../analysis';
import { isAboutFile } from '../edits/silence';
import type { ScanControl } from '../evidence/scan/scanner';
import { keyOf, ruleAt } from '../prose';
import { groupBy } from '../text/memo';
import { isAtLeast } from '../workspace/severity';
import type { Workspace } from '../workspace/workspace';

/** A report on a change leaves out hints, which are only offers. */
export const isWorthSaying = ({ severity }: Diagnostic): boolean => severity !== 'hint';

/** Identifies a finding by the words under its squiggle, which stay the same when lines move or wrap. */
function wordsOf(found: Diagnostic): string {
  const { code, message } = found;
  return `${code} ${code === 'frontmatter' ? message : isAboutFile(code) ? '' : keyOf(found)}`;
}

/** Undefined in a header, which does not move to another file. */
function ruleOf({ document, span }: Diagnostic): string | undefined {
  const { line, column } = document.lines.positionAt(span.start);
  const rule = ruleAt(document, line, column);
  return span.start < document.bodyStart
    ? undefined
    : keyOf(rule ?? { document, span: document.lines.span(line) });
}

const cutOff = ({ document, span }: Diagnostic): number => document.text.length - span.start;

const isNoWorse = (found: Diagnostic, earlier: Diagnostic): boolean =>
  isAtLeast(earlier.severity, found.severity) &&
  (found.code !== 'truncated' || cutOff(found) <= cutOff(earlier));

/**
 * The findings that the earlier side did not have, or had at a lower severity. Only their checks and files are run there.
 * @param renames From the earlier side's paths, relative to the root.
 */
export async function newFindings(
  then: Analysis,
  now: Workspace,
  renames: ReadonlyMap<string, string>,
  findings: readonly Diagnostic[],
  control?: ScanControl,
): Promise<Diagnostic[]> {
  if (findings.length === 0) return [];
  const concerned = new Set(findings.map(({ document }) => document.path));
  // The text of a finding may have come from any file that has changed.
  const focus = (path: string): boolean =>
    concerned.has(path) || now.document(path)?.text !== then.project.workspace.document(path)?.text;
  const earlier = then.with({ only: findings.map(({ code }) => code), focus });
  await earlier.scan(control);
  const { workspace } = earlier.project;
  const pathOf = ({ document }: Diagnostic): string => workspace.display(document.path);
  const open = new Set(findings);
  // A failure may hide any finding, so it is never known.
  const unused = new Set(earlier.diagnostics.filter(({ code }) => code !== 'not-checked'));

  /** Each earlier finding accounts for one later one. */
  function settle(keyFor: (found: Diagnostic, path: string) => string | undefined): void {
    const known = groupBy(unused, (found) => keyFor(found, renames.get(pathOf(found)) ?? pathOf(found)));
    known.delete(undefined);
    for (const found of open) {
      const twins = known.get(keyFor(found, pathOf(found))) ?? [];
      const at = twins.findIndex((twin) => isNoWorse(found, twin));
      for (const twin of at < 0 ? [] : twins.splice(at, 1)) {
        unused.delete(twin);
        open.delete(found);
      }
    }
  }
  const lineOf = ({ document, span }: Diagnostic): string =>
    document.lines.textOf(document.lines.lineAt(span.start));
  settle((found, path) => `${path}\0${wordsOf(found)}\0${found.message}\0${lineOf(found)}`);
  settle((found, path) => `${path}\0${wordsOf(found)}`);
  // An agent's budget is reported on its heaviest file, and text that moves to another file takes its findings along.
  settle((found) => (found.code === 'context-budget' ? found.code : undefined));
  settle((found) => {
    const rule = isAboutFile(found.code) ? undefined : ruleOf(found);
    return rule && `${wordsOf(found)}\0${rule}`;
  });
  return [...open];
}
