/** Whether stored lines already do a rule's job. */
import type { Rule } from '../../prose';
import { basename } from '../../text/paths';
import { shorten } from '../../text/wording';
import { namesBranch } from '../branches';
import { type CommandLine, type DenyLine, type PathLine, asks } from '../deny-line';
import { exampleCall, examplePlace, tryExample } from '../examples';
import { judge } from '../judge';
import { examplesFor } from './paths';

export type ProposedLine = (CommandLine | PathLine) & { blocks: string[] };

const MAX_REASON_LENGTH = 200;
/** A shorter rule, such as "Never.", would be part of any reason. */
const DISTINCT_LENGTH = 12;

/** How a deny line quotes its rule. */
export const reasonFor = ({ text }: Rule): string =>
  shorten(
    text.replace(/`[^`]*`|\*\*|__/g, (mark) => (mark[0] === '`' ? mark : '')),
    MAX_REASON_LENGTH,
  );

const gistOf = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('`', '')
    .replace(/[.!。]$/, '');

/** The lines whose reason quotes a rule. */
export function linesQuoting<Line extends DenyLine>(lines: readonly Line[], rule: Rule): Line[] {
  if (lines.length === 0) return [];
  const gist = gistOf(reasonFor(rule));
  return lines.filter(({ reason }) =>
    gist.length < DISTINCT_LENGTH ? gistOf(reason) === gist : gistOf(reason).includes(gist),
  );
}

/** Examples cannot show that a line only asks, holds on fewer branches or lets some files off. */
function isWeaker(line: DenyLine, proposed: ProposedLine): boolean {
  const allowed = 'path' in proposed ? (proposed.except ?? []) : [];
  const exceptions = 'path' in line ? (line.except ?? []).filter((one) => !allowed.includes(one)) : [];
  // One without a slash holds at any depth, and so also inside what the rule protects.
  const spared = exceptions.flatMap((one) =>
    examplesFor(one).blocks.flatMap((path) => [
      path,
      ...(one.includes('/')
        ? []
        : proposed.blocks.map((inside) => inside.replace(/[^/]*$/, () => basename(path)))),
    ]),
  );
  return (
    (asks(line) && !asks(proposed)) ||
    (!!line.branch && !proposed.branch?.some((name) => namesBranch(line, name))) ||
    ('path' in proposed && spared.some((path) => tryExample(proposed, path).blockedBy))
  );
}

/** Whether existing lines already stop all that a proposed one would be tested on. */
export function isCoveredBy(lines: DenyLine[], proposed: ProposedLine): boolean {
  const strong = lines.filter((line) => !isWeaker(line, proposed));
  const place = examplePlace(proposed);
  return proposed.blocks.every((example) => judge(strong, exampleCall(proposed, example), place).blockedBy);
}
