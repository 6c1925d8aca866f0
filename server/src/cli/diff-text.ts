import colors from 'picocolors';
import type { Group, Item, Outline } from '../features/diff/outline';
import type { ChangeKind } from '../protocol';
import { formatNumber } from '../text/wording';
import { describeFinding } from './format-text';
import type { Reported } from './report';
import { printable } from './terminal';

export interface DiffView extends Outline {
  /** Undefined if they were not looked for. */
  findings?: Reported[];
}

const PAINT: Record<ChangeKind, (text: string) => string> = {
  lost: colors.red,
  narrowed: colors.yellow,
  reworded: colors.blue,
  moved: colors.dim,
  widened: colors.cyan,
  gained: colors.green,
};
/** Text that has only moved needs no reading. */
const ITEMS_SHOWN: Record<ChangeKind, number> = {
  lost: 5,
  narrowed: 3,
  reworded: 5,
  moved: 1,
  widened: 3,
  gained: 3,
};
const FINDINGS_SHOWN = 5;
const MARGIN = ' '.repeat(6);

const itemLines = ({ text, was, place }: Item): string[] => [
  ...(was === undefined
    ? []
    : [`${MARGIN}${' '.repeat(place.length)}  ${colors.dim(`was ${printable(was)}`)}`]),
  `${MARGIN}${colors.dim(printable(place))}  ${was === undefined ? '' : 'now '}${printable(text)}`,
];

const moreLine = (count: number, margin: string): string[] =>
  count > 0 ? [colors.dim(`${margin}and ${formatNumber(count)} more (--all lists them)`)] : [];

function groupLines({ change, count, cause, items }: Group, showsAll: boolean): string[] {
  // One more item takes no more room than the line that would stand for it.
  const shown =
    showsAll || items.length === ITEMS_SHOWN[change] + 1 ? items : items.slice(0, ITEMS_SHOWN[change]);
  return [
    `  ${PAINT[change](change.padEnd(8))} ${count.replace(/^\S+/, (number) => number.padStart(3)).padEnd(9)}  ${printable(cause)}`,
    ...shown.flatMap(itemLines),
    ...moreLine(items.length - shown.length, MARGIN),
  ];
}

function findingLines(findings: readonly Reported[], showsAll: boolean): string[] {
  const shown = showsAll ? findings : findings.slice(0, FINDINGS_SHOWN);
  return [
    `New findings: ${formatNumber(findings.length)}`,
    ...shown.flatMap(describeFinding).map((line) => `  ${line}`),
    ...moreLine(findings.length - shown.length, '  '),
  ];
}

export const diffText = ({ sections, total, notes, findings }: DiffView, showsAll: boolean): string =>
  [
    ...sections.flatMap(({ title, tokens, groups }) => [
      [colors.bold(title), tokens ?? []].flat().join('   '),
      ...groups.flatMap((group) => groupLines(group, showsAll)),
    ]),
    ...(sections.length > 0 ? [''] : []),
    total,
    ...notes.map(printable),
    ...(findings ? findingLines(findings, showsAll) : []),
  ].join('\n');
