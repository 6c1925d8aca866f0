/** What the model is told about a rule: its words, their classes, and how much of it is particular. */
import type { Parts } from '../prose/syntax/clauses';
import type { Parsed } from '../prose/syntax/parse';
import type { Clause } from '../prose/syntax/reading-types';
import type { Rule } from '../prose/extract/rule';
import { type Token, has, hasAny, isMark } from '../prose/syntax/tokens';
import { isConcrete, isGeneral } from '../prose/meanings/particulars';

/** Classes of words that leave a rule open, the most telling first. */
const CUES = ['taste', 'degree', 'effort', 'gradable', 'hedge', 'abstract'] as const;
const CLASSES = [...CUES, 'broad', 'norm', 'common', 'weak'] as const;
/** How much a word of each class pins a rule down. */
const PARTICULAR: Record<string, number> = {
  concrete: 1.5,
  noun: 1,
  name: 1,
  tool: 1,
  literal: 2,
  number: 2,
  quote: 2,
  verb: 0.5,
  common: 0.5,
};

const rankOf = (kind: string): number => CUES.findIndex((cue) => cue === kind);
const isCue = (kind: string): boolean => rankOf(kind) >= 0;

/** Classes are the same in every language, so a language with no training text is still judged. */
function classOf(token: Token, opens: boolean): string {
  const { kind, text, sense } = token;
  if (kind !== 'word') return kind === 'mark' ? text : kind;
  const role = sense.roles.size > 0 ? CLASSES.find((one) => has(token, one)) : undefined;
  // "Solid Router" and "Spring Security" are names.
  if ((role === 'gradable' || role === 'abstract') && !opens && /^[A-Z][a-z]/.test(text)) return 'name';
  if (role && isCue(role)) return role;
  if (isConcrete(sense.term)) return 'concrete';
  if (role) return role;
  if (sense.term === undefined) return sense.roles.values().next().value ?? 'filler';
  if (sense.language || sense.term.includes(':')) return 'tool';
  if ((opens ? /.[A-Z]/ : /[A-Z]/).test(text)) return 'name';
  return sense.verb ? 'verb' : isGeneral(sense.term) ? 'broad' : 'noun';
}

/** Whether a word could be blamed for a vague rule. A rule with none is not judged. */
export const isOpen = (token: Token): boolean =>
  token.kind === 'word' &&
  ([...CUES, 'broad', 'norm'].includes(classOf(token, true)) || token.text.endsWith('thing'));

/** Whether no word but its verb tells a rule from any other: "Test your changes". */
export const namesNothing = (tokens: readonly Token[]): boolean =>
  tokens.every((token, at) => (at === 0 && token.sense.verb) || !PARTICULAR[classOf(token, at === 0)]);

export function wordOf({ kind, text }: Token): string {
  if (kind === 'word') return text.toLowerCase().replace(/(?<=[a-z]{2}[^su])s$/, '');
  return kind === 'mark' ? text : `#${kind}`;
}

const bucket = (count: number): number => (count < 4 ? Math.round(count) : count < 6 ? 4 : count < 9 ? 6 : 9);

/** In "Use guard clauses for clean code", the demand ends at "for". What follows "with" or a colon says how. */
function zoneFrom(token: Token, previous?: Token): string | undefined {
  // "Be careful with" goes on to say what with.
  if (has(previous, 'taste') && previous?.text.endsWith('ly') === false) return undefined;
  if (has(token, 'means') || isMark(token, ':')) return 'how';
  return hasAny(token, 'scope', 'relative') ? 'aim' : undefined;
}

/** Whether something particular has been asked for by this word, and what it is for follows. */
export const startsAim = (main: readonly Token[], at: number): boolean =>
  /^(?:for|to)$/.test(main[at]?.text ?? '') &&
  main.slice(1, at).some((token) => (PARTICULAR[classOf(token, false)] ?? 0) >= 1);

interface Summary {
  /** The class of its most telling open word, and that word. */
  cue: string;
  word?: string;
  particulars: number;
  /** It goes on to say how, or gives examples. */
  saysMore: boolean;
}

function addClause(features: Set<string>, parts: Parts, clause: Clause, isFirst: boolean): Summary {
  const { main } = parts;
  const kinds = main.map((token, at) => classOf(token, at === 0));
  const words = main.map(wordOf);
  const totals: Record<string, number> = { demand: 0, aim: 0, how: 0 };
  let zone = 'demand';
  let cue = '';
  let cueAt = -1;
  main.forEach((token, at) => {
    const [kind = '', word = ''] = [kinds[at], words[at]];
    if (zone !== 'how' && at > 1 && (totals.demand ?? 0) + Number(!!cue) > 0)
      zone = zoneFrom(token, main[at - 1]) ?? zone;
    features.add(`${zone}:${kind}`).add(`${kind} ${kinds[at + 1] ?? '$'}`);
    features.add(`${zone === 'demand' ? 'w' : 'x'}:${word}`);
    if (token.sense.term) features.add(`t:${token.sense.term}`);
    if (isCue(kind)) {
      features.add(`${word}>${kinds[at + 1] ?? '$'}`);
      if (zone === 'demand' && (!cue || rankOf(kind) < rankOf(cue))) [cue, cueAt] = [kind, at];
    }
    if (at > 0 || !token.sense.verb) totals[zone] = (totals[zone] ?? 0) + (PARTICULAR[kind] ?? 0);
  });
  const others = {
    if: parts.conditions.flat(),
    but: [...parts.exceptions.flat(), ...parts.lacking],
    not: parts.rejected,
    eg: parts.examples,
    why: parts.reasons,
  };
  for (const [part, tokens] of Object.entries(others)) {
    for (const token of tokens) {
      const kind = classOf(token, false);
      features.add(`${part}:${kind}`);
      // A reason asks for nothing, so its words count for little.
      if (part === 'why') continue;
      features.add(`x:${wordOf(token)}`);
      totals[part] = (totals[part] ?? 0) + (PARTICULAR[kind] ?? 0);
    }
  }
  const place = isFirst ? 'first' : 'later';
  for (const [part, total] of Object.entries(totals))
    if (total > 0 || part === 'demand') features.add(`${place} ${cue} ${part} ${bucket(total)}`);
  features.add(`${place} ${clause.mood} ${clause.polarity} ${cue}`);
  if (isFirst) {
    features.add(`^${words[0]}`).add(`^${kinds[0]} ${kinds[1]}`).add(`^${words[0]} ${kinds[1]}`);
    if (cue) features.add(`cue ${cue} ${bucket(cueAt)}`).add(`cue:${words[cueAt]}`);
  }
  const saysMore = (totals.how ?? 0) + (totals.eg ?? 0) + (totals.not ?? 0) >= 1;
  return {
    cue,
    word: words[cueAt],
    saysMore,
    particulars: Object.values(totals).reduce((sum, total) => sum + total),
  };
}

/** Where words inflect much or run together, their pieces say more: five Cyrillic letters, or two characters. */
const piecesOf = (text: string): string[] =>
  Array.from(
    text.toLowerCase().matchAll(/(?<![а-яё])([а-яё]{5})|(?=([\u3041-\u9fff]{2}))/g),
    ([, start, pair]) => start ?? pair ?? '',
  );

/** `clauses` are those of `parsed`, in order. */
export function featuresOf(
  { text }: Rule,
  { topic, sentences, tokens, vocabulary }: Parsed,
  clauses: readonly Clause[],
): Set<string> {
  const features = new Set(['', `nothing ${namesNothing(tokens)}`]);
  for (const token of topic) features.add(`topic:${classOf(token, true)}`).add(`topic ${wordOf(token)}`);
  for (const token of tokens.slice(topic.length)) features.add(`any:${wordOf(token)}`);
  if (vocabulary.id !== 'en') for (const piece of piecesOf(text)) features.add(`piece:${piece}`);
  const read = sentences
    .flatMap((sentence) => sentence.clauses)
    .map((parts, at) => addClause(features, parts, clauses[at] as Clause, at === 0));
  const plain = read.filter(({ cue }) => !cue);
  const most = plain.reduce((best, { particulars }) => Math.max(best, particulars), 0);
  // "Use proper imports": the judgement is all that is asked.
  if (most < 1 && !read.some(({ saysMore }) => saysMore))
    for (const { cue, word } of read) if (cue) features.add(`sole ${cue}`).add(`sole:${word}`);
  return features
    .add(`open ${bucket(read.length - plain.length)} plain ${bucket(plain.length)}`)
    .add(`plain ${bucket(most)} ${read.length > plain.length}`);
}
