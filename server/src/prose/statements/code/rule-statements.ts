/** What one rule says of code and layout, before any exception that another rule makes. */
import type { Document } from '../../../text/document';
import { memoize } from '../../../text/memo';
import type { Rule } from '../../extract/rule';
import { isBareName } from '../../meanings/known-names';
import { parse } from '../../syntax/parse';
import { sayingOf } from '../../syntax/code-phrases';
import { type Clause, type Reading, readingOf } from '../../syntax/reading';
import type { Token } from '../../syntax/tokens';
import { demands } from '../../syntax/words';
import type { Stated } from '../statement';
import { type ClauseContext, draftsIn } from './clause-drafts';
import {
  type Limits,
  labelLimits,
  limitsIn,
  limitsOf,
  nearestLabelOf,
  nounsAbove,
  framingLimits,
} from './limits';
import { curesBeside, rulesNear, sentenceBefore } from './nearby';
import type { CodeSubject, Draft, LayoutSubject } from './subjects';
import { type Tagged, any, is, tagged } from './tags';

interface Banned extends Stated, Pick<Limits, 'languages'> {
  /** It is an outright order, and no preference, description or entry in a list of faults. */
  isFirm: boolean;
}

export interface CodeStatement extends Banned, CodeSubject {
  /** Words above it that may name the part of the repository which it is about. */
  areas: readonly string[];
  /** The code that the rule and its neighbours ask for. */
  recommended: readonly string[];
  /** All else that they name. The file that provides one of these has to use the forbidden thing. */
  wrappers: readonly string[];
}
export type LayoutStatement = Banned & LayoutSubject;

const namesCodeInWords = sayingOf(({ constructs, opposites, concerns, cues }) =>
  [
    ...[constructs, opposites, concerns].flatMap((lists) => Object.values(lists)),
    cues.through,
    cues.confined,
    cues.retired,
  ].join('\n'),
);

const FEW_TERMS = 5;

/** Most rules are about nothing in the code. This spares them a second look at their tokens. */
function mayBeAboutCode(clause: Clause, reading: Reading, document: Document): boolean {
  const { language } = reading;
  const { polarity, rejected, object, code, action, exclusive } = clause;
  const terms = [action?.term, ...object.terms, ...(rejected?.terms ?? [])];
  const written = document.slice(clause.span);
  if (clause.value?.unit === 'line') return true;
  if (terms.some((term) => term === 'beside' || term?.startsWith('case:'))) return true;
  const isShort = terms.length <= FEW_TERMS;
  if (polarity === 'dont' || rejected || exclusive)
    return (
      code.length > 0 ||
      (clause.refersBack && reading.code.length > 0) ||
      (isShort && terms.some((term) => term === 'use' || term === 'import')) ||
      written.split(/[^\w-]+/).some(isBareName) ||
      namesCodeInWords(written, language)
    );
  // A path in brackets is no part of the clause's code.
  const hasCode = code.length > 0 || written.includes('/');
  return /test|spec/.test(code.join()) || ((hasCode || isShort) && namesCodeInWords(written, language));
}

const WRAPPER_WORD = /\b(logger|logging|config|settings|env|client|clock)\b/gi;

function namedBeside(rule: Rule, clause: Clause): Pick<CodeStatement, 'recommended' | 'wrappers'> {
  const readings = [rule, ...rulesNear(rule), ...curesBeside(rule)].map(readingOf);
  const wishes = readings.flatMap(({ clauses }) => clauses.filter(({ polarity }) => polarity === 'do'));
  const forbidden = (clause.polarity === 'dont' || clause.exclusive ? clause.object : clause.rejected)?.code;
  return {
    recommended: wishes.flatMap(({ exclusive, object }) => (exclusive ? [] : object.code)),
    wrappers: [
      ...readings.flatMap(({ code }) => code).filter((code) => !forbidden?.includes(code)),
      // "Use the logger" recommends `logger.ts` as much as "use `logger`" does.
      ...wishes.flatMap(({ object }) => object.text.replace(/`[^`]*`/g, '').match(WRAPPER_WORD) ?? []),
    ],
  };
}

/** In "Scenarios must be stable: never call X", the subject carries over. It counts if it names a folder. */
function subjectLimits([subject, modal]: readonly Token[] = []): Partial<Limits> {
  const isSubject = subject?.kind === 'word' && /^[a-z]+s$/i.test(subject.text) && demands(modal);
  return isSubject ? { within: [[{ noun: subject.text, isOptional: true }]] } : {};
}

/** "Everything under `src/` is TypeScript. No `.js` files there." */
function placeBefore(rule: Rule, previous: Clause | undefined): Partial<Limits> {
  const before = sentenceBefore(rule);
  const { paths = [] } = previous ?? (before && readingOf(before)) ?? {};
  const folders = paths.filter((path) => path.includes('/')).map((path) => ({ path }));
  return folders.length > 0 ? { within: [folders] } : {};
}

/** "These are fine and should not be flagged:" negates its items, but not their use. */
function otherDeedAbove(rule: Rule): Tagged[] {
  const label = readingOf(rule).framing.marker ? nearestLabelOf(rule) : [];
  const negation = label.findIndex(({ tag }) => tag === 'not');
  const isSentence = negation > 0 && any(label.slice(0, negation), 'is');
  return isSentence ? label.slice(negation).filter(({ tag }) => tag === 'noun') : [];
}

/** "Tests go in `spec/`" mostly says where to find them, so a layout has to be insisted on. */
function isFirm(
  { strength, polarity, mood, exclusive }: Clause,
  { framing }: Reading,
  isLayout: boolean,
): boolean {
  if (strength !== 'plain') return strength === 'hard';
  return (
    framing.marker !== 'wrong' && (polarity === 'dont' || (!isLayout && (mood === 'order' || exclusive)))
  );
}

export function ownStatementsOf(rule: Rule): (CodeStatement | LayoutStatement)[] {
  const { document } = rule;
  const reading = readingOf(rule);
  const { clauses, language, admitsOldCode } = reading;
  // "Never use X; `old/` predates this" is read as one remark, but opens with a rule.
  const directs = ({ mood, action, consent }: Clause, at: number): boolean =>
    !consent && (mood !== 'remark' || (at === 0 && admitsOldCode && !!action));
  const candidates = clauses.filter(
    (clause, at) => directs(clause, at) && mayBeAboutCode(clause, reading, document),
  );
  const parsed = rule.form !== 'row' && candidates.length > 0 && parse(rule);
  if (!parsed) return [];
  const tag = memoize((tokens: readonly Token[]) => tagged(document, tokens, language));
  const topic = parsed.marker ? [] : tag(parsed.topic);
  const allParts = parsed.sentences.flatMap((sentence) => sentence.clauses);

  return candidates.flatMap((clause) => {
    const at = clauses.indexOf(clause);
    const [parts, previous] = [allParts[at], clauses[at - 1]];
    if (!parts) return [];
    const opening = clauses.findIndex(({ sentence }) => sentence === clause.sentence);
    const context: ClauseContext = {
      document,
      language,
      label: () => nearestLabelOf(rule),
      tagged: tag,
      verbLast: parsed.vocabulary.verbLast ?? false,
      topic: () => (topic.length > 0 ? topic : nearestLabelOf(rule)),
      unclearTopic: [...topic.filter((word) => is(word, 'noun', 'code')), ...otherDeedAbove(rule)],
      earlier: opening < at && previous?.polarity === 'do' ? allParts[at - 1] : undefined,
    };
    const statementsFrom = ({ subjects, limits: own }: Draft): (CodeStatement | LayoutStatement)[] => {
      const above = limitsOf(framingLimits(rule), labelLimits(topic), {
        languages: limitsIn(topic).limits.languages,
      });
      const kinds = subjects.map((subject) => subject.kind === 'layout' && subject.files);
      // A "Testing" heading must not limit a rule about where tests go to the files that count as tests already.
      if (kinds.some((files) => files && files.startsWith('tests'))) above.within = [];
      const pointsBack =
        own.within.length === 0 && (kinds.includes('withExtension') || any(tag(parts.main), 'there'));
      const limits = limitsOf(
        above,
        pointsBack ? placeBefore(rule, previous) : {},
        subjectLimits(opening < at ? allParts[opening]?.main : []),
        own,
      );
      const firmly = isFirm(clause, reading, kinds.some(Boolean));
      const stated = { rule, span: clause.span, polarity: 'dont' as const, isFirm: firmly, ...limits };
      const named = { ...namedBeside(rule, clause), areas: nounsAbove(rule) };
      return subjects.map((subject) =>
        subject.kind === 'code' ? { ...stated, ...subject, ...named } : { ...stated, ...subject },
      );
    };
    return draftsIn(clause.mood === 'remark' ? { ...clause, mood: 'order' } : clause, parts, context).flatMap(
      statementsFrom,
    );
  });
}
