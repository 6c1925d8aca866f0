/** The tools and libraries that a document says the project uses. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { isWellKnownPackage } from '../../meanings/packages';
import { readingOf } from '../../syntax/reading';
import { type Assertion, asserted, hasStackWord, spanIn, titlesOver } from './assertions';

interface LibraryFact {
  span: Span;
  /** A well-known name, or one that only has the look of a library's. */
  name: string;
  /** All the names in its sentence. */
  beside: readonly string[];
  isInRule: boolean;
}

const WORD = /(?<![\w@./$=-])@?[A-Za-z](?:[\w./-]{0,80}[A-Za-z\d])?(?![\w/(=-]|\.\w)/g;
const CAPITALISED_PAIR = /(?<![\w@./-])(?=([A-Z][A-Za-z\d]{1,30} [A-Z][A-Za-z\d]{1,30})(?![\w/-]))/g;
/** Tools whose names are words too, and count where they have a capital in mid-sentence or are code. */
const ORDINARY_WORD = /^(black|next|go|express|remix|bootstrap|rollup|recoil|pest|react|prettier|drizzle)$/i;

function librariesIn(assertion: Assertion): LibraryFact[] {
  const { text, rule, intro } = assertion;
  const isListing = hasStackWord('stack', assertion, `${text}\n${titlesOver(rule ?? intro)}`);
  const isNamed = (name: string, index: number): boolean => {
    const isCode = text.slice(0, index).split('`').length % 2 === 0;
    if (isWellKnownPackage(name))
      return (
        !ORDINARY_WORD.test(name) || isCode || isListing || /^[^.]*\w\W+[A-Z]$/.test(text.slice(0, index + 1))
      );
    if (/^@[\w-]+\/[\w.-]+$|^[a-z\d]+(-[a-z\d]+){2,}$/.test(name)) return true;
    if (isCode)
      return text.startsWith(`\`${name}\``, index - 1) && (isListing || /^[a-z\d]+(-[a-z\d]+)+$/.test(name));
    // A capital at the start of a sentence marks no name.
    const opens = !/\w/.test(text.slice(0, index)) && /^ [a-z]/.test(text.slice(index + name.length));
    return isListing && !opens && /^[A-Z]\w+$|^\w+-\w+$/.test(name);
  };
  const found = [
    ...[...text.matchAll(WORD)].flatMap(({ 0: name, index }) =>
      isNamed(name, index) ? { name, index } : [],
    ),
    ...[...(isListing ? text.matchAll(CAPITALISED_PAIR) : [])].map(({ 1: name = '', index }) => ({
      name,
      index,
    })),
  ];
  // In a language without a vocabulary, a ban cannot be told from a statement.
  if (found.length === 0 || (rule && !readingOf(rule).language)) return [];
  const beside = found.map(({ name }) => name);
  return found.map(({ name, index }) => ({
    span: spanIn(assertion, index, name.length),
    name,
    beside,
    isInRule: !!rule && readingOf(rule).kind === 'rule',
  }));
}

export const libraryFacts = (document: Document): LibraryFact[] => asserted(document, librariesIn);
