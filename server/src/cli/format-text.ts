import colors from 'picocolors';
import type { Severity } from '../protocol';
import { cached } from '../text/memo';
import { plural } from '../text/wording';
import { WORST_FIRST } from '../workspace/severity';
import type { Reported, ReportedFix } from './report';
import { printable } from './terminal';

const PAINT: Record<Severity, (text: string) => string> = {
  error: colors.red,
  warning: colors.yellow,
  info: colors.blue,
  hint: colors.dim,
};
const NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note', hint: 'hint' };
const RELATED_SHOWN = 5;
const VAGUE_RULES_SHOWN = 3;
const FOLDED_LINES_SHOWN = 10;

const headline = ({ path, line, column, severity, code }: Reported): string =>
  `${colors.bold(`${printable(path)}:${line}:${column}`)} ${PAINT[severity](severity)} ${colors.dim(code)}`;

function describeFix({ id, title, safe, blanks }: ReportedFix): string {
  const notes = [...(safe ? ['safe'] : []), ...(blanks.length > 0 ? [`--fill ${blanks.join(', ')}`] : [])];
  return `    ${colors.cyan(id)}  ${printable(title)}${colors.dim(printable(notes.map((note) => ` (${note})`).join('')))}`;
}

export function describeFinding(finding: Reported): string[] {
  const { message, related, relatedCount, fixes = [] } = finding;
  const more = relatedCount - Math.min(related.length, RELATED_SHOWN);
  return [
    headline(finding),
    `  ${printable(message)}`,
    ...related
      .slice(0, RELATED_SHOWN)
      .map((other) => colors.dim(`    ${printable(`${other.path}:${other.line} ${other.message}`)}`)),
    ...(more > 0 ? [colors.dim(`    and ${more} more`)] : []),
    ...fixes.map(describeFix),
  ];
}

interface TextOptions {
  fileCount: number;
  /** The paths that the run was limited to, if any. */
  within?: string;
  showHints: boolean;
  mayFold(finding: Reported): boolean;
  notes: string[];
}

/** The findings of one severity in one file. */
function describeAll(findings: readonly Reported[], mayFold: TextOptions['mayFold']): string[] {
  const isVague = (one: Reported): boolean => one.code === 'vague-rule' && mayFold(one);
  const vague = findings.filter(isVague);
  const [first] = vague;
  if (!first || vague.length <= VAGUE_RULES_SHOWN) return findings.flatMap(describeFinding);
  const lines = [...new Set(vague.map(({ line }) => line))];
  const shown =
    lines.slice(0, FOLDED_LINES_SHOWN).join(', ') + (lines.length > FOLDED_LINES_SHOWN ? ', …' : '');
  return [
    ...findings.filter((one) => !isVague(one)).flatMap(describeFinding),
    `${headline(first)} ${plural(vague.length, 'vague rule')}, on ${lines.length > 1 ? 'lines' : 'line'} ${shown} (--all lists them)`,
  ];
}

export function formatText(
  reported: readonly Reported[],
  { fileCount, within, showHints, mayFold, notes }: TextOptions,
): string {
  const groups = new Map<string, Reported[]>();
  for (const severity of WORST_FIRST.filter((one) => showHints || one !== 'hint'))
    for (const one of reported)
      if (one.severity === severity) cached(groups, `${severity} ${one.path}`, () => []).push(one);
  const counts = Object.entries(NOUNS).flatMap(([severity, noun]) => {
    const count = reported.filter((one) => one.severity === severity).length;
    const hidden = severity === 'hint' && !showHints ? ' (--hints lists them)' : '';
    return count > 0 ? [PAINT[severity as Severity](plural(count, noun) + hidden)] : [];
  });
  const summary =
    fileCount === 0 && counts.length === 0
      ? `No instruction files found${within ? ` in ${printable(within)}` : ''}.`
      : `Checked ${plural(fileCount, 'instruction file')}: ${counts.join(', ') || colors.green('no findings')}.`;
  return [
    ...[...groups.values()].map((list) => describeAll(list, mayFold).join('\n')),
    [...notes, summary].join('\n'),
  ].join('\n\n');
}
