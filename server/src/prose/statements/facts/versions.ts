/** The versions that a document gives for runtimes, tools and libraries. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { isWellKnownPackage } from '../../meanings/packages';
import { type Assertion, hasStackWord, spanIn, stackWordPattern, unconditional } from './assertions';
import { hasOtherSubject } from './subject';

interface VersionFact {
  /** Of the digits alone. */
  span: Span;
  /** The last three words before it, the last two and the last: "React Router 7" is no version of a "Router". */
  names: string[];
  version: string;
  /** A `tag` is that of an image or action. */
  bound: 'exact' | 'least' | 'tag';
  /** Its form and sentence show that it is the project's version of a package, unlike "OAuth 2.0" or "The host has Node 18". */
  isOfPackage: boolean;
}

const NAME = '@?[A-Za-z][\\w./-]{0,60}';
const VERSION = new RegExp(
  `(?<![\\w@./:=-])(?<words>(?:${NAME} ){0,2}${NAME})` +
    '(?:(?<tag>[:@])v?|(?<gap>[ `:：|(（]{0,40}(?:(?<= )' +
    stackWordPattern('version') +
    '[ `:]{1,4})?)(?<sign>>=|≥|==|~>|~=|[~^])? ?(?<=[ `|(（：>=≥~^])(?<v>v)?)' +
    '(?<version>\\d{1,4}(?:\\.\\d{1,4}){0,2})(?<wild>(?:\\.[x*]){1,2})?(?<plus>\\+)?(?![\\w%]|\\.\\w)',
  'dg',
);
/** "18 or 20", "3.10–3.13" and ">=3.10,<4" give several versions, of which none is the claim. */
const GOES_ON = new RegExp(`^\`?\\s*(?:[-–—~〜/,、&→]|->|${stackWordPattern('between')})\\s*[<=v\`]*\\d`);
/** Words that a count follows as readily as a version: "Next 3 steps", "go 2 levels up". */
const ORDINARY_WORD = /^(?:[a-z]+(?<!npm)|Next|Go|Express)$/;

const EDITION = /^(rust|edition) 20(15|18|2\d)$/i;
const PAUSE = /[,;、，；]/;

type Parts = Partial<Record<string, string>>;

/** A lone number before a word, as in "**PHP:** 4-space indents". */
function isCount(name: string, { tag, gap = '', sign, v, version = '', wild }: Parts, rest: string): boolean {
  const isBare = !version.includes('.') && !(tag ?? v ?? wild ?? sign);
  return isBare && (ORDINARY_WORD.test(name) || /\S/.test(gap)) && /^[ -]*\p{L}/u.test(rest);
}

function boundOf({ tag, sign = '', plus }: Parts, isOrLater: boolean): VersionFact['bound'] {
  if (tag) return 'tag';
  return plus || isOrLater || /^[>≥]/.test(sign) ? 'least' : 'exact';
}

function versionsIn(assertion: Assertion): VersionFact[] {
  const { text } = assertion;
  if (!/\d/.test(text)) return [];
  return [...text.matchAll(VERSION)].flatMap(({ 0: all, index, groups = {}, indices }) => {
    const { words = '', tag, sign, version = '' } = groups;
    const rest = text.slice(index + all.length);
    const names = words.split(' ').map((_, from, list) => list.slice(from).join(' '));
    const name = names.at(-1) ?? '';
    if (GOES_ON.test(rest) || name.endsWith('.') || isCount(name, groups, rest)) return [];
    if (
      hasStackWord(
        'feature',
        assertion,
        rest
          .split(/[\s,;.:(]+/, 3)
          .join(' ')
          .slice(0, 30),
      )
    )
      return [];
    const span = spanIn(assertion, indices?.groups?.version?.[0] ?? 0, version.length);
    if (EDITION.test(`${name} ${version}`))
      return { span, names: ['Rust edition'], version, bound: 'exact', isOfPackage: true };
    // A year or a port.
    if (/^\d{4}$/.test(version)) return [];
    const phrase = `${text.slice(0, index).split(PAUSE).at(-1)}${all}${rest.split(PAUSE)[0]}`;
    const bound = boundOf(groups, hasStackWord('orLater', assertion, phrase));
    // An image may serve any job, and "`match` (Python 3.10+)" dates a feature.
    const isAside = tag === ':' || (bound === 'least' && text.slice(0, index).trimEnd().endsWith('('));
    const hasForm = !!(tag ?? sign) || version.split('.').length === 3 || names.some(isWellKnownPackage);
    return {
      span,
      names,
      version,
      bound,
      isOfPackage: hasForm && !isAside && !hasOtherSubject(assertion, span, name),
    };
  });
}

export const versionFacts = (document: Document): VersionFact[] => unconditional(document, versionsIn);
