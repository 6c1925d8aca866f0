/** For a pull request's comment or a job's summary. All that comes from the workspace stands in code spans. */
import type { Group, Item } from '../features/diff/outline';
import { formatNumber, shorten } from '../text/wording';
import type { DiffView } from './diff-text';
import type { Reported } from './report';
import { printable } from './terminal';

const ITEMS_SHOWN = 10;
const FINDINGS_SHOWN = 20;
/** GitHub takes 65,536 characters in a comment. */
const MAX_LENGTH = 60_000;

/** No link, image, tag, mention or issue number is live in a code span, whatever the text holds. */
function code(text: string): string {
  const plain = printable(text).replace(/[\u2028\u2029]/g, ' ');
  const longest = (plain.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const fence = '`'.repeat(longest + 1);
  const pad = longest > 0 || !plain ? ' ' : '';
  return fence + pad + plain + pad + fence;
}

const itemLine = ({ text, was, place }: Item): string =>
  `  - ${code(place)} ${was === undefined ? '' : `${code(was)} → `}${code(text)}`;

const moreLine = (count: number, margin: string): string[] =>
  count > 0 ? [`${margin}- and ${formatNumber(count)} more`] : [];

const groupLines = ({ change, count, cause, items }: Group, limit: number): string[] => [
  `- **${change}** ${count}: ${code(cause)}`,
  ...items.slice(0, limit).map(itemLine),
  ...moreLine(limit > 0 ? items.length - limit : 0, '  '),
];

const findingLine = ({ path, line, severity, code: check, message }: Reported): string =>
  `- ${code(`${path}:${line}`)} ${severity}, ${check}: ${code(shorten(message, 400))}`;

function render({ sections, total, notes, findings }: DiffView, items: number, listed: number): string {
  const blocks = [
    ['### What this change does to the agents’ rules'],
    [total],
    notes.map((note) => `- ${code(note)}`),
    ...sections.flatMap(({ title, tokens, groups }) => [
      // A pair of tildes would strike the figure out.
      [`**${title}**${tokens ? `: ${tokens.replaceAll('~', '\\~')}` : ''}`],
      groups.flatMap((group) => groupLines(group, items)),
    ]),
    ...(findings
      ? [
          [`**New findings: ${formatNumber(findings.length)}**`],
          [...findings.slice(0, listed).map(findingLine), ...moreLine(findings.length - listed, '')],
        ]
      : []),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

/** Unless all is asked for, it lists fewer rules until it fits a comment. */
export function diffMarkdown(view: DiffView, showsAll: boolean): string {
  if (showsAll) return render(view, Infinity, Infinity);
  let text = '';
  for (const items of [ITEMS_SHOWN, 2, 0])
    if ((text = render(view, items, FINDINGS_SHOWN)).length <= MAX_LENGTH) return text;
  return `${text.slice(0, text.lastIndexOf('\n', MAX_LENGTH))}\n\nThe rest is left out. \`rulescope diff --all\` lists it.`;
}
