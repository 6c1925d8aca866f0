import type { FindingView, RuleView, Severity } from '../../../server/src/protocol';
import { count } from '../text';

export interface Findings {
  count: number;
  worst: Severity;
}

/** One line of the tree, in plain data. */
export interface Row {
  /** Stays the same across edits, so that VS Code keeps the row's expansion and selection. */
  id: string;
  label: string;
  description?: string;
  tooltip: string;
  icon?: string;
  dimmed?: boolean;
  findings?: Findings;
  /** Where a click goes. */
  target?: { uri: string; line?: number; column?: number };
  isRule?: boolean;
  /** Until the user says otherwise. */
  expanded?: boolean;
  children: Row[];
}

const WORST_FIRST: Severity[] = ['error', 'warning', 'info', 'hint'];

export function tally(findings: FindingView[]): Findings | undefined {
  const severities = findings.map((finding) => finding.severity);
  const worst = WORST_FIRST.find((severity) => severities.includes(severity));
  return worst && { count: severities.length, worst };
}

/** For a file or a heading. Hints are left out, as in the Problems panel and on a tab. */
export function tallyProblems(holders: Pick<RuleView, 'findings'>[]): Findings | undefined {
  return tally(holders.flatMap(({ findings }) => findings).filter(({ severity }) => severity !== 'hint'));
}

export function findingLines(findings: FindingView[]): string[] {
  return findings.map(({ code, message }) => `${code}: ${message}`);
}

export function findingsNote(findings: Findings | undefined): string | undefined {
  return findings && count(findings.count, 'finding');
}
