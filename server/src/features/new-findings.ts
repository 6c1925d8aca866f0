/** The findings that a change brought. */
import type { Analysis, Diagnostic } from '../analysis';
import { WHOLE_FILE_CODES } from '../edits/silence';
import type { ScanControl } from '../evidence/scan/scanner';
import { keyOf } from '../prose';
import { groupBy } from '../text/memo';
import { isAtLeast } from '../workspace/severity';

/** A report on a change leaves out hints, which are only offers. */
export const isWorthSaying = ({ severity }: Diagnostic): boolean => severity !== 'hint';

const isAboutFile = ({ code }: Diagnostic): boolean =>
  WHOLE_FILE_CODES.includes(code) && code !== 'dead-glob';

/** By the words under its squiggle, so that it stays known when lines move, wrap or are edited elsewhere. */
const wordsOf = (found: Diagnostic): string =>
  `${found.code} ${isAboutFile(found) ? '' : keyOf(found.document.slice(found.span))}`;

/**
 * Those of some findings that the earlier side did not have, or had less gravely. It runs only the checks concerned.
 * @param renames From the earlier side's paths, relative to the root.
 */
export async function newFindings(
  earlier: Analysis,
  renames: ReadonlyMap<string, string>,
  findings: readonly Diagnostic[],
  control?: ScanControl,
): Promise<Diagnostic[]> {
  if (findings.length === 0) return [];
  earlier.invalidate({ only: findings.map(({ code }) => code) });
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
      const at = twins.findIndex(({ severity }) => isAtLeast(severity, found.severity));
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
  // Text that moves to another file takes its findings along, and so does an agent's whole budget.
  settle((found) => (isAboutFile(found) && found.code !== 'context-budget' ? undefined : wordsOf(found)));
  return [...open];
}
