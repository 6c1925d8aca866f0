/** What the words around a value say of its force, and of the case that it is for. */
import type { Place } from '../../text/document';
import { type Span, contains } from '../../text/span';
import type { Frame, Rule } from '../extract/rule';
import { group, isOthers } from '../meanings/groups';
import { type Setting, questionOf } from '../meanings/settings';
import { framingOf } from '../syntax/framing';
import { NONE, collect, languagesIn } from '../syntax/phrase';
import { type Clause, readingOf } from '../syntax/reading';
import { type Token, hasAny, says } from '../syntax/tokens';
import { type Found, type Passage, type Piece, isInflected, sectionOf } from './passage';

/** Its `span` is that of the rule, or of the line in a fence. */
export interface Value extends Place {
  setting: Setting;
  value: string;
  frame: Frame;
  /** Undefined in a fence. */
  rule?: Rule;
  /** The words that give it. */
  at: Span;
  /** Another value can be written in their place. */
  isReplaceable: boolean;
  /** It is implied by a command, as pnpm is by `pnpm install`, and not stated. */
  isRun: boolean;
  /** It is named only to be forbidden. */
  isRuledOut: boolean;
  /**
   * - `order`, `aim`: it is demanded, or only preferred.
   * - `description`: it is said or shown to be so.
   * - `mention`: it is an example, a ban, history, or one of several. It shows only that the author knows of it.
   */
  force: 'order' | 'aim' | 'description' | 'mention';
  /** The terms that make it the value for some case, in order. Empty for the general one. */
  occasion: readonly string[];
  /** The part of the project that its headings name, such as the backend or a folder. */
  part: readonly string[];
  languages: readonly string[];
}

const clauseAt = ({ rule }: Passage, { start }: Span): Clause | undefined =>
  rule && readingOf(rule).clauses.findLast(({ span }) => span.start <= start);

const isLimit = (clause?: Clause): boolean => (clause?.value?.bound ?? 'exact') !== 'exact';

/** "Never exceed 100 columns" gives the value that it seems to forbid. */
function isRuledOut({ document }: Passage, { at, force }: Found, clause?: Clause): boolean {
  if (!clause || force) return false;
  const isNegated = clause.polarity === 'dont' && contains(clause.span, at.start) && !isLimit(clause);
  return isNegated || !!clause.rejected?.text.includes(document.slice(at));
}

/** Under "Anti-patterns", "Exceptions" or "Status", a value is not the project's own. A limit is no status. */
function isFramedOut({ frame }: Passage, { force }: Found, clause?: Clause, piece?: Piece): boolean {
  const { marker = 'do', isRecord, declaresException } = framingOf(frame);
  return (
    (marker !== 'do' && !force) ||
    (!!isRecord && !isLimit(clause) && !says(piece?.labels ?? NONE, 'atLeast')) ||
    declaresException
  );
}

/** A command in a sentence shows a tool if it is ordered, or listed by itself. In a description it may be anybody's, or fail. */
function isOffered({ document, span }: Passage, { command }: Found, { mood, action }: Clause): boolean {
  if (!command) return true;
  const before = document.text.slice(span.start, command.start);
  const after = document.text.slice(command.end, span.end);
  const standsAlone = /(?:^|[:|(—–-])[\s*`]*$/.test(before) && /^[\s*`]*(?:$|[:|)(—–.-])/.test(after);
  return standsAlone || (mood === 'order' && !isInflected(action));
}

function forceOf(passage: Passage, found: Found, clause?: Clause, piece?: Piece): Value['force'] {
  if (
    isFramedOut(passage, found, clause, piece) ||
    says(piece?.tokens ?? NONE, 'was', 'example', 'may', 'except')
  )
    return 'mention';
  if (found.force) return found.force;
  // A rule in a language that we cannot read may as well forbid it.
  if (!clause) return passage.rule && !readingOf(passage.rule).language ? 'mention' : 'description';
  const { mood, polarity, strength, object } = clause;
  const isAside = mood === 'remark' || object.terms.some(isOthers) || !isOffered(passage, found, clause);
  if (isAside || polarity === 'may' || isRuledOut(passage, found, clause)) return 'mention';
  return strength === 'soft' ? 'aim' : mood === 'order' ? 'order' : 'description';
}

const namesCase = (token: Token): boolean =>
  token.kind !== 'number' &&
  !token.sense.language &&
  !hasAny(token, 'weak', 'idle', 'atMost', 'atLeast', 'section', 'norm', 'taste');

function occasionOf(passage: Passage, found: Found, clause?: Clause, piece?: Piece): string[] {
  const { isAbout, isOtherCase } = questionOf(found.setting);
  const words = [...(found.around ?? piece?.tokens ?? NONE), ...(piece?.labels ?? NONE)];
  const beside = collect(
    words,
    (token) => token.start !== found.at.start && namesCase(token) && token.sense.term,
  );
  const conditions = clause?.conditions.flatMap(({ terms }) => terms) ?? NONE;
  const own = found.occasion ?? [...beside, ...conditions].filter((term) => !isAbout(term));
  const topic = (passage.rule && readingOf(passage.rule).topic?.terms) ?? NONE;
  const cases = isOtherCase ? [...topic, ...sectionOf(passage)].filter(isOtherCase) : NONE;
  return [...new Set([...own, ...cases])].sort();
}

const isPart = group('frontend backend mobile desktop client server');
/** A heading may also name the instruction file that it sums up. */
const isFolder = (path: string): boolean => path.includes('/') && !/\.mdc?$|\/rules\b/.test(path);

export function valueOf(passage: Passage, found: Found, piece?: Piece): Value {
  const { document, span, frame, rule } = passage;
  const { setting, value, at, isReplaceable = false, command } = found;
  const clause = clauseAt(passage, at);
  const { terms, paths, languages } = framingOf(frame);
  const named = languagesIn([...(piece?.tokens ?? NONE), ...(piece?.labels ?? NONE)]);
  return {
    document,
    span,
    frame,
    rule,
    setting,
    value,
    at: { start: at.start, end: at.end },
    isReplaceable,
    isRun: !!command,
    isRuledOut: isRuledOut(passage, found, clause),
    force: forceOf(passage, found, clause, piece),
    occasion: occasionOf(passage, found, clause, piece),
    part: [...new Set([...terms.filter(isPart), ...paths.filter(isFolder)])].sort(),
    languages: named.length > 0 ? named : rule ? readingOf(rule).languages : languages,
  };
}
