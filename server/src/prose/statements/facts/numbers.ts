/** The counts and ports that a document gives. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { PROGRAMMING_LANGUAGES } from '../../meanings/technology';
import { type Assertion, hasStackWord, spanIn, stackWordPattern, unconditional } from './assertions';

interface CountFact {
  span: Span;
  count: number;
  of: (typeof COUNTED)[number];
  bound: 'exact' | 'rough' | 'least';
  /** Those of the language that it names. */
  extensions?: string[];
  /** The folder that its sentence names. */
  folder?: string;
  /** Its sentence speaks of the workspace, and nothing narrows the noun as in "3 helper crates". */
  isOfWorkspace: boolean;
}

interface PortFact {
  span: Span;
  port: string;
  /** The script that its sentence or line runs, if there is just one. */
  script?: string;
}

const COUNTED = ['crates', 'packages', 'files'] as const;
const COUNT = /(?<![\w.,:/#<≤–-])([~≈]?)([1-9]\d{0,3})(\+?)(?=[ \P{ASCII}])/gu;
const NEXT_WORDS = /^ *([\p{L}#+]{1,12})(?: +(\p{L}{1,12})(?![\p{L}-]))?/u;
const FOLDER =
  /(?<![\w./-])(?:\.\/)?((?:[\w.-]{1,60}\/){1,12})(?![\w*{<.])|`((?:[\w.-]{1,60}\/){1,12}[\w-]+)`/g;
const PORT = new RegExp(
  `(?<=\\b(?:localhost|127\\.0\\.0\\.1):|(?<![\\wа-яёァ-ー])${stackWordPattern('port')}[ :：\`]{0,4})\\d{4,5}(?!\\w|[.-]\\d)`,
  'g',
);
const SCRIPT = /\b(?:npm|pnpm|yarn|bun) (?:run )?([\w:-]+)/g;

const extensionsOf = (word: string): string[] | undefined =>
  Object.values(PROGRAMMING_LANGUAGES)
    .find(({ names, capitalised }) => capitalised === word || names.split(', ').includes(word.toLowerCase()))
    ?.extensions.split(' ');

function countsIn(assertion: Assertion): CountFact[] {
  const { text } = assertion;
  return [...text.matchAll(COUNT)].flatMap(({ 0: all, 1: tilde = '', 2: digits = '', 3: plus, index }) => {
    const [, first = '', second = ''] = NEXT_WORDS.exec(text.slice(index + all.length)) ?? [];
    const nounIn = (words: string): CountFact['of'] | undefined =>
      COUNTED.find((list) => hasStackWord(list, assertion, words));
    const of = nounIn(first) ?? nounIn(`${first} ${second}`);
    if (!of) return [];
    const adjective = nounIn(first) ? '' : first;
    const before = text.slice(0, index).trimEnd().split(' ').slice(-2).join(' ');
    const folders = [...text.matchAll(FOLDER)].map(([, open, closed]) =>
      (open ?? closed ?? '').replace(/\/$/, ''),
    );
    const isRough = tilde || hasStackWord('roughly', assertion, before);
    return {
      span: spanIn(assertion, index + tilde.length, digits.length),
      count: Number(digits),
      of,
      bound: plus || hasStackWord('over', assertion, before) ? 'least' : isRough ? 'rough' : 'exact',
      extensions: adjective ? extensionsOf(adjective) : undefined,
      folder: folders.length === 1 ? folders[0] : undefined,
      isOfWorkspace:
        hasStackWord('workspace', assertion) &&
        (!adjective || !!extensionsOf(adjective) || hasStackWord('workspace', assertion, adjective)),
    };
  });
}

export const countFacts = (document: Document): CountFact[] => unconditional(document, countsIn);

export const portFacts = (document: Document): PortFact[] =>
  unconditional(document, (assertion) => {
    const ports = [...assertion.text.matchAll(PORT)];
    const scripts =
      ports.length === 1 && !assertion.text.includes('--') ? [...assertion.text.matchAll(SCRIPT)] : [];
    return ports.map(({ 0: port, index }) => ({
      span: spanIn(assertion, index, port.length),
      port,
      script: scripts.length === 1 ? scripts[0]?.[1] : undefined,
    }));
  });
