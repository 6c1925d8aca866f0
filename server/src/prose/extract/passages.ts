/** What Markdown takes for one paragraph may be several rules, one to a line or behind bullets that it does not know. */
import type { Span } from '../../text/span';
import { namedCase } from '../syntax/cases';
import { lexiconOf } from '../syntax/lexicon';
import { fits } from '../languages';
import { en } from '../languages/en';

export interface Passage extends Span {
  /** Where its bullet starts, if it has one. */
  bullet?: number;
}

const BULLET =
  /^(?:[•・･●○◦▪▫■□‣⁃∙·▸▶►➤①-⑳][ \t\u3000]*|(?:[-*+–—→]|\d{1,3}[.)])[ \t\u3000]+|(?:\d{1,3}[．、）]|[（(]\d{1,3}[）)])\s*)/;
const SIGN = /^(?:[❌✅✗✓✔⛔]|🚫|⚠|\*\*[^*]+(?::\*\*|\*\*:)|\*\*\d{1,3}\.?\*\* |\/\/ )/u;
/** Wrapped lines are longer than this, and shorter than twice this. */
const WRAP_WIDTH = 60;

const continuesSentence = namedCase({
  name: 'a dash or number that opens a wrapped line is no bullet',
  example: 'Keep every generated client in one folder of its own at the root\n— never beside the handlers.',
  when: (previous: string, line: string) => previous.length >= WRAP_WIDTH && /^(?:[–—→+]|\d{3})/.test(line),
});

function opensWithOrder(line: string): boolean {
  const { command, roles } = lexiconOf(en).word(/[a-z']+/i.exec(line)?.[0].toLowerCase() ?? '').sense;
  return !!command || (['never', 'dont', 'avoid', 'must', 'prefer'] as const).some((role) => roles.has(role));
}

function startsAfresh(previous: string, line: string): boolean {
  if (/<\/[\w:-]+>$/.test(previous) && /^<[a-z]/i.test(line)) return true;
  if (SIGN.test(line) || /^\*\*[^*]+\*\*[:：]?$|[`"'][,;]$|[[{]$|= `$/.test(previous)) return true;
  if (/[,、，(]$|\b(?:an?|the|of|in|on|to|for|with|and|or|by|from|use|is|are|not|via|as)$/i.test(previous))
    return false;
  if (/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(line))
    return !fits('endsInParticle', previous) && previous.length < WRAP_WIDTH / 2;
  if (!/^[*_"']*\p{Lu}/u.test(line)) return false;
  return (
    previous.length < WRAP_WIDTH ||
    previous.length > 2 * WRAP_WIDTH ||
    previous.endsWith(':') ||
    opensWithOrder(line)
  );
}

/** In a list item, an indented line carries on the item unless it has a bullet. */
export function passagesIn(text: string, { start, end }: Span, inItem = false): Passage[] {
  const passages: Passage[] = [];
  let previous = '';
  let at = start;
  for (const whole of text.slice(start, end).split('\n')) {
    const line = whole.replace(/^[\s>]+/, '').trimEnd();
    const from = at + whole.trimEnd().length - line.length;
    at += whole.length + 1;
    const last = passages.at(-1);
    const isWrapped = last?.bullet === undefined && continuesSentence(previous, line);
    const bullet = (inItem && !last) || isWrapped ? undefined : BULLET.exec(line)?.[0];
    const carriesOn = inItem && /^\s/.test(whole);
    if (bullet) passages.push({ start: from + bullet.length, end: from + line.length, bullet: from });
    else if (!last || !previous || (!carriesOn && startsAfresh(previous, line)))
      passages.push({ start: from, end: from + line.length });
    else if (line) last.end = from + line.length;
    previous = line;
  }
  return passages.filter((passage) => passage.start < passage.end);
}
