import colors from 'picocolors';
import type { Severity } from '../protocol';
import { cached } from '../text/memo';
import { plural } from '../text/wording';
import type { Reported } from './report';
import { printable } from './terminal';

const PAINT: Record<Severity, (text: string) => string> = {
  error: colors.red,
  warning: colors.yellow,
  info: colors.blue,
  hint: colors.dim,
};
const NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note', hint: 'hint' };
const RELATED_SHOWN = 5;

function describe({ path, line, column, severity, message, code, related }: Reported): string[] {
  const place = `${printable(path)}:${line}:${column}`;
  const more = related.length - RELATED_SHOWN;
  return [
    `${colors.bold(place)} ${PAINT[severity](severity)} ${colors.dim(code)}`,
    `  ${printable(message)}`,
    ...related
      .slice(0, RELATED_SHOWN)
      .map((other) => colors.dim(`    ${printable(`${other.path}:${other.line} ${other.message}`)}`)),
    ...(more > 0 ? [colors.dim(`    and ${more} more`)] : []),
  ];
}

export function formatText(
  reported: readonly Reported[],
  { fileCount, showHints, notes }: { fileCount: number; showHints: boolean; notes: string[] },
): string {
  const byPath = new Map<string, Reported[]>();
  for (const one of reported)
    if (showHints || one.severity !== 'hint') cached(byPath, one.path, () => []).push(one);
  const counts = Object.entries(NOUNS).flatMap(([severity, noun]) => {
    const count = reported.filter((one) => one.severity === severity).length;
    const hidden = severity === 'hint' && !showHints ? ' (--hints lists them)' : '';
    return count > 0 ? [PAINT[severity as Severity](plural(count, noun) + hidden)] : [];
  });
  const summary =
    fileCount === 0 && counts.length === 0
      ? 'No instruction files found.'
      : `Checked ${plural(fileCount, 'instruction file')}: ${counts.join(', ') || colors.green('no findings')}.`;
  return [
    ...[...byPath.values()].map((list) => list.flatMap(describe).join('\n')),
    [...notes, summary].join('\n'),
  ].join('\n\n');
}
