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
  target?: { uri: string; line?: number };
  isRule?: boolean;
  /** Until the user says otherwise. */
  expanded?: boolean;
  children: Row[];
}

const WORST_FIRST: Severity[] = ['error', 'warning', 'info', 'hint'];

export function tally(holders: Pick<RuleView, 'findings'>[]): Findings | undefined {
  const severities = holders.flatMap(({ findings }) => findings.map((finding) => finding.severity));
  const worst = WORST_FIRST.find((severity) => severities.includes(severity));
  return worst && { count: severities.length, worst };
}

export function findingLines(findings: FindingView[]): string[] {
  return findings.map(({ code, message }) => `${code}: ${message}`);
}

export function findingsNote(findings: Findings | undefined): string | undefined {
  return findings && count(findings.count, 'finding');
}
