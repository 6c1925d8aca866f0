/** Draws the lanes. Positions are in thousandths of the width, so the picture fits any panel without a script. */
import { groupBy } from '../text/memo';
import { clock } from '../text/time';
import { formatNumber, plural } from '../text/wording';
import { escapeHtml } from './page';
import { CAUSE_NAMES, type Case, deedOf, type Incident } from './timeline-breaks';
import type { Columns, Lane, Layout, Stretch } from './timeline-lanes';

/** The room that a mark needs, in thousandths. */
const MARK_ROOM = 50;
const AXIS_LABELS = 5;
/** Past these, the picture can be stretched, and its cuts are drawn thin. */
const FEW_STEPS = 100;
const FEW_CUTS = 10;
/** With more lanes than this, those with breaks come first. */
const FEW_LANES = 12;

const STATE_NAMES: Record<Stretch['state'], string> = {
  logged: 'in context',
  inferred: 'in context, inferred',
  dropped: 'dropped',
};

/** Hands out the classes that place things, and then writes their rules. */
export class Positions {
  private readonly rules = new Map<string, string>();

  left = (thousandths: number): string => this.named(`x${thousandths}`, `left: ${thousandths / 10}%`);
  width = (thousandths: number): string => this.named(`w${thousandths}`, `width: ${thousandths / 10}%`);

  get style(): string {
    return [...this.rules].map(([name, rule]) => `.${name} { ${rule}; }`).join('\n');
  }

  private named(name: string, rule: string): string {
    this.rules.set(name, rule);
    return name;
  }
}

export interface Pen {
  positions: Positions;
  /** A file's name, as a link. */
  fileLink(path: string): string;
  /** The id of the element that tells of an incident. */
  anchor(incident: Incident): string;
}

interface Mark {
  at: number;
  number: number;
  incident: Incident;
  /** Breaks of the same case that follow too closely for a number of their own. They are drawn small. */
  followers: Mark[];
}

/** Marks of different cases that would cover each other go on rows of their own. */
function markRows(cases: readonly Case[], positionOf: (incident: Incident) => number): Mark[][] {
  const marks: Mark[] = [];
  for (const { number, incidents } of cases) {
    let last: Mark | undefined;
    for (const incident of incidents.toSorted((a, b) => positionOf(a) - positionOf(b))) {
      const mark: Mark = { at: positionOf(incident), number, incident, followers: [] };
      if (last && mark.at - last.at < MARK_ROOM) last.followers.push(mark);
      else marks.push((last = mark));
    }
  }
  const rows: Mark[][] = [];
  const endOf = (mark?: Mark): number => (mark?.at ?? 0) + MARK_ROOM;
  for (const mark of marks.sort((a, b) => a.at - b.at)) {
    const free = rows.find((row) => mark.at >= endOf(row.at(-1)));
    if (free) free.push(mark);
    else rows.push([mark]);
  }
  return rows;
}

const stepsIn = ({ from, to }: Columns): string =>
  to - from === 1 ? `step ${formatNumber(to)}` : `steps ${formatNumber(from + 1)} to ${formatNumber(to)}`;

export function picture(
  { columns, lanes, subagents, cuts }: Layout,
  cases: readonly Case[],
  pen: Pen,
): string {
  const { left, width } = pen.positions;
  const x = (column: number): number => Math.round((1000 * column) / columns.length);
  const across = ({ from, to }: Columns): string => `${left(x(from))} ${width(x(to) - x(from))}`;
  const columnOf = new Map(columns.map(({ index }, column) => [index, column]));
  const casesByFile = groupBy(cases, ({ representative }) => representative.broken.rule.document.path);

  /** Tab skips the small ones, which the arrow keys and the cards reach. */
  function mark({ at, number, incident, followers }: Mark, isSmall = false): string {
    const { cause } = incident.broken;
    const label = escapeHtml(`${number}. ${CAUSE_NAMES[cause]}: ${deedOf(incident)}`);
    const link = `<a class="mark ${cause}${isSmall ? ' small' : ''} ${left(at)}" href="#${pen.anchor(incident)}" title="${label}" aria-label="${label}"${isSmall ? ' tabindex="-1">' : `>${number}`}</a>`;
    return link + followers.map((one) => mark(one, true)).join('');
  }

  function lane({ path, stretches, isUnexpected, isCutShort }: Lane): string {
    const rows = markRows(casesByFile.get(path) ?? [], ({ step }) =>
      x((columnOf.get(step.index) ?? 0) + 0.5),
    );
    const told = (stretch: Stretch): string => `${STATE_NAMES[stretch.state]}: ${stepsIn(stretch)}`;
    const bars = stretches.map((one) => `<i class="${one.state} ${across(one)}" title="${told(one)}"></i>`);
    const notes = [
      isUnexpected && 'not predicted',
      isCutShort && 'cut short',
      bars.length === 0 && 'never loaded',
    ];
    const note = notes.filter(Boolean).join(', ');
    return `<div class="name">${pen.fileLink(path)}${note && `<span class="note">${note}</span>`}</div><div class="lane"><div class="track" role="img" aria-label="${stretches.map(told).join('; ') || 'never in context'}">${bars.join('')}</div>${rows.map((row) => `<div class="marks">${row.map((one) => mark(one)).join('')}</div>`).join('')}</div>`;
  }

  // A label has the room up to the next cut, and the style drops what does not fit there.
  const cutLabels = cuts.map(({ column, compaction: { time } }, order) => {
    const room = across({ from: column, to: cuts[order + 1]?.column ?? columns.length });
    const title = `Compaction after step ${formatNumber(column)}`;
    return `<span class="${room}" role="img" title="${title}" aria-label="${title}"><b><small>Compaction </small>${time ? clock(time) : ''}</b></span>`;
  });
  const bands = subagents.map((band) => {
    const name = escapeHtml(band.thread.kind ?? 'subagent');
    const title = `${name}, ${stepsIn(band)}${band.thread.startsBare ? ', started with no instruction file' : ''}`;
    return `<span class="${across(band)}" role="img" title="${title}" aria-label="${title}"><b>${name}</b></span>`;
  });
  const ticks = [...columns.keys()]
    .filter((column) => column % Math.ceil(columns.length / AXIS_LABELS) === 0 && x(column) < 900)
    .map((column) => {
      const time = columns[column]?.time;
      return `<span class="${left(x(column))}">${time ? clock(time) : ''} <small>#${formatNumber(column + 1)}</small></span>`;
    });
  const overlay = [
    ...subagents.map((band) => `<i class="band ${across(band)}"></i>`),
    ...cuts.map(({ column }) => `<i class="cut ${left(x(column))}"></i>`),
  ];
  const isBroken = ({ path }: Lane): number => Number(casesByFile.has(path));
  const isCrowded = lanes.length > FEW_LANES;
  const ordered = isCrowded ? lanes.toSorted((a, b) => isBroken(b) - isBroken(a)) : lanes;
  const row = (name: string, kind: string, items: string[]): string =>
    items.length > 0
      ? `<div class="name note">${name}</div><div class="${kind}">${items.join('')}</div>`
      : '';
  const stretch =
    columns.length > FEW_STEPS ? '<label class="stretch note"><input type="checkbox"> Stretch</label>' : '';
  return `${stretch}<div class="frame"><div class="picture${isCrowded ? ' crowded' : ''}" role="group" aria-label="Instruction files in context, step by step">
<div class="overlay${cuts.length > FEW_CUTS ? ' dense' : ''}">${overlay.join('')}</div>
${row('', 'cuts', cutLabels)}${row('Subagents', 'subagents', bands)}
${ordered.map(lane).join('\n')}
${row('', 'axis note', ticks)}
</div></div>`;
}

/** It names only what the picture has. */
export function legend({ lanes, subagents, cuts }: Layout, cases: readonly Case[]): string {
  const states = new Set(lanes.flatMap(({ stretches }) => stretches.map(({ state }) => state)));
  const causes = new Set(cases.map(({ representative }) => representative.broken.cause));
  const entries = [
    ...[...states]
      .sort()
      .reverse()
      .map((state) => `<span class="track"><i class="${state}"></i></span>${STATE_NAMES[state]}`),
    ...(cuts.length > 0 ? [`<i class="cut"></i>${plural(cuts.length, 'compaction')}`] : []),
    ...(subagents.length > 0 ? [`<i class="band"></i>${plural(subagents.length, 'subagent')}`] : []),
    ...(causes.size > 0 ? ['Broken while:'] : []),
    ...[...causes].map((cause) => `<i class="mark ${cause}"></i>${CAUSE_NAMES[cause].toLowerCase()}`),
  ];
  return `<ul class="legend note">${entries.map((entry) => `<li>${entry}</li>`).join('')}</ul>`;
}
