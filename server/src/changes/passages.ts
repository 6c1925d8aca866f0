/** What a file says to an agent, in the units that two versions of it are compared by. */
import { holdsRules } from '../agents/context';
import type { Source } from '../agents/source';
import { type Rule, codeKeyOf, framingOf, keyOf, readingOf, rulesOf, sentencesIn, termsIn } from '../prose';
import type { Document, Place } from '../text/document';
import { groupBy, memoize } from '../text/memo';
import { basename, dirname } from '../text/paths';
import { sectionsOf } from '../text/sections';
import type { Span } from '../text/span';

/** A heading is no change when it comes or goes. It is there so that a line which becomes one is not lost. */
export type PassageKind = 'rule' | 'code' | 'skill' | 'file' | 'heading';

/** A rule, a code block, a skill, or an imported file that is no prose. */
export interface Passage extends Place {
  kind: PassageKind;
  rule?: Rule;
  text: string;
  parts: Part[];
}

/** A sentence, or a line of code. A list item and a paragraph have the same parts where they have the same words. */
export interface Part {
  passage: Passage;
  span: Span;
  /** Without markup. */
  words: string;
  /** The same words under "Never:" say something else. */
  key: string;
}

const BANS = ['never', 'dont', 'avoid'];
/** No words have a space, so none start with this. */
const UNDER_A_BAN = 'never ';

/** The key that the same words would have if a ban above them came or went. */
export const oppositeKeyOf = ({ key, words }: Part): string => (key === words ? UNDER_A_BAN + words : words);

function withParts(passage: Omit<Passage, 'parts'>, wordsBySpan: [Span, string][], prefix = ''): Passage {
  const whole: Passage = { ...passage, parts: [] };
  for (const [span, words] of wordsBySpan)
    if (/[\p{L}\p{N}]/u.test(words)) whole.parts.push({ passage: whole, span, words, key: prefix + words });
  return whole;
}

function rulePassage(rule: Rule): Passage {
  const { document, span, text, form } = rule;
  const sentences = form === 'item' ? sentencesIn(document.text, span) : [span];
  return withParts(
    { kind: 'rule', document, span, text, rule },
    sentences.map((sentence) => [sentence, keyOf({ document, span: sentence })]),
    BANS.includes(framingOf(rule).marker ?? '') ? UNDER_A_BAN : '',
  );
}

function codePassage(document: Document, span: Span, isFenced: boolean): Passage {
  const { lines } = document;
  const [first, last] = [lines.lineAt(span.start), lines.lineAt(span.end)];
  // What stands before the opening fence is the margin of a quotation or a list.
  const margin = isFenced ? span.start - lines.startOf(first) : 0;
  const code = Array.from({ length: last - first + 1 }, (_, at): Span => {
    const { start, end } = lines.span(first + at);
    const indent = /^[\s>]*/.exec(document.text.slice(start, Math.min(end, start + margin)))?.[0] ?? '';
    return { start: start + indent.length, end };
  }).slice(Number(isFenced));
  const passage = withParts(
    { kind: 'code', document, span, text: '' },
    code.map((line) => [line, codeKeyOf(document.slice(line))]),
  );
  passage.text = textOf(passage.parts);
  return passage;
}

export const passagesOf = memoize((document: Document): Passage[] => {
  const passages = rulesOf(document).map(rulePassage);
  const ruleLines = new Set(passages.map(({ rule }) => rule?.line));
  document.tree.iterate({
    enter({ name, from, to }) {
      // Indented text inside a tag has been read as rules.
      const isCode = name === 'CodeBlock' && !ruleLines.has(document.lines.lineAt(from));
      if (isCode || name === 'FencedCode')
        passages.push(codePassage(document, { start: from, end: to }, !isCode));
      return name !== 'Paragraph';
    },
  });
  for (const { heading: span, title: text } of sectionsOf(document)) {
    const words = keyOf({ document, span }).replace(/^#+|[#=-]+$/g, '');
    passages.push(withParts({ kind: 'heading', document, span, text }, [[span, words]]));
  }
  return passages.sort((a, b) => a.span.start - b.span.start);
});

/** It counts as one, and only by whether it loads. */
export const isWholeFile = ({ kind }: Passage): boolean => kind === 'skill' || kind === 'file';

const START = { start: 0, end: 0 };

function named(kind: PassageKind, document: Document, name: string): Passage[] {
  return [withParts({ kind, document, span: START, text: name }, [[START, `${kind} ${name}`]])];
}

const skillOf = memoize((document: Document) => named('skill', document, basename(dirname(document.path))));
const fileOf = memoize((document: Document) => named('file', document, basename(document.path)));

const byKey = memoize((passages: readonly Passage[]) =>
  groupBy(
    passages.flatMap(({ parts }) => parts),
    ({ key }) => key,
  ),
);

export type Parts = ReadonlyMap<string, readonly Part[]>;

/** All that a document says, in order, whether or not any agent gets it. */
export const partsOf = (document: Document): Parts => byKey(passagesOf(document));

export function partsIn(source: Source, document: Document): Parts {
  if (source.kind === 'skill') return byKey(skillOf(document));
  return holdsRules(source) ? partsOf(document) : byKey(fileOf(document));
}

/** Some parts of one document, as written. */
export function textOf(parts: readonly Part[]): string {
  const passage = parts[0]?.passage;
  if (!passage) return '';
  const isWhole = parts.length === passage.parts.length && parts.every((part) => part.passage === passage);
  if (passage.text && isWhole) return passage.text;
  return parts
    .map(({ span }) =>
      passage.document
        .slice(span)
        .replace(/\n[\s>]*/g, ' ')
        .trim(),
    )
    .join(passage.kind === 'code' ? '\n' : ' ');
}

const MAX_TITLE_TERMS = 2;

/** A label such as "Props:" is a heading in all but markup. */
export const isTitle = ({ rule }: Passage): boolean =>
  !!rule?.label &&
  /[:：*_]$/.test(rule.text) &&
  termsIn(rule).size <= MAX_TITLE_TERMS &&
  !readingOf(rule).clauses.some(({ mood, action }) => mood === 'order' && action);
