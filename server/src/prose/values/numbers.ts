/** Line length, indentation, coverage and the length of a commit's subject. */
import type { Setting } from '../meanings/settings';
import type { Token } from '../syntax/tokens';
import { type Found, type Passage, type Piece, affirmedIn, isAbout, sectionOf } from './passage';

/** A number outside these is something else. */
const PLAUSIBLE: Partial<Record<Setting, [least: number, most: number]>> = {
  coverage: [10, 100],
  indentWidth: [2, 8],
  lineWidth: [60, 400],
  subjectLength: [40, 120],
};

function isPlausible(setting: Setting, { sense: { number = 0 } }: Token): boolean {
  const [least = 0, most = 0] = PLAUSIBLE[setting] ?? [];
  return Number.isInteger(number) && number >= least && number <= most;
}

function settingOf(piece: Piece, number: Token): Setting | undefined {
  const unit = number.unit?.unit;
  if (unit === 'percent') return isAbout(piece, 'coverage') || piece.says('cover') ? 'coverage' : undefined;
  if (unit === 'space' || (!unit && piece.says('indent') && !piece.says('pep'))) return 'indentWidth';
  if (!unit) return isAbout(piece, 'line-length') || piece.says('wrap') ? 'lineWidth' : undefined;
  if (unit !== 'character') return undefined;
  const isOfLines = piece.says('line', 'line-length', 'wrap');
  if (!isOfLines && (piece.says('commit') || sectionOf(piece.passage).includes('commit')))
    return 'subjectLength';
  return isOfLines ||
    isAbout(piece, 'line-length') ||
    piece.says('width') ||
    /col/.test(piece.passage.document.slice(number))
    ? 'lineWidth'
    : undefined;
}

function digitsOf({ document }: Passage, number: Token): Pick<Found, 'at' | 'isReplaceable'> {
  const digits = /^\d+/.exec(document.slice(number))?.[0];
  return digits
    ? { at: { start: number.start, end: number.start + digits.length }, isReplaceable: true }
    : { at: number };
}

function indentStylesIn(piece: Piece): Found[] {
  return (isAbout(piece, 'indent') ? affirmedIn(piece) : []).flatMap((at) => {
    const value = /^indent:(tabs|spaces)$/.exec(at.sense.term ?? '')?.[1];
    return value && at.kind !== 'number' ? { setting: 'indentStyle', value, at } : [];
  });
}

export function numbersIn(piece: Piece): Found[] {
  const found = piece.tokens.flatMap((token): Found[] => {
    const setting = token.kind === 'number' && settingOf(piece, token);
    if (!setting || !isPlausible(setting, token)) return [];
    const own = { setting, value: String(token.sense.number), ...digitsOf(piece.passage, token) };
    return token.unit?.unit === 'space'
      ? [own, { setting: 'indentStyle', value: 'spaces', at: token }]
      : [own];
  });
  return [...found, ...indentStylesIn(piece)];
}

/** The options of formatters and test runners, as a fence quotes them. */
const OPTIONS: [Setting, RegExp][] = [
  ['lineWidth', /^(?:(?:max[-_])?line[-_]length|(?:print|line)Width|max_width)$/],
  ['indentWidth', /^(?:tabWidth|indentWidth|indent[-_](?:size|width)|tab_spaces)$/],
  ['coverage', /^(?:cov-)?fail[-_]under$/],
];

export function optionsIn({ document, span }: Passage): Found[] {
  return [
    ...document.slice(span).matchAll(/(?<![\w])([a-z][\w-]{5,20})"?(?: ?[:=] ?| )(\d{1,3})\b(?![\w%.])/gi),
  ].flatMap(({ 0: all, 1: name = '', 2: value = '', index }) => {
    const [setting] = OPTIONS.find(([, pattern]) => pattern.test(name)) ?? [];
    const end = span.start + index + all.length;
    const at = { start: end - value.length, end };
    return setting ? { setting, value, at, isReplaceable: true, occasion: [] } : [];
  });
}
