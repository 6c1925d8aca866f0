/** Whether two values for one setting are two answers to one question, as far as their texts can tell. */
import { type Value, framingOf, questionOf, technologiesOf, valuesOf } from '../prose';
import type { Document } from '../text/document';
import { groupBy, memoize } from '../text/memo';
import { areDisjoint, isException } from './circumstance';

/** The same for two values that can be compared. */
export const questionKey = ({ setting, occasion }: Value): string => `${setting} ${occasion.join()}`;

const STRENGTH = ['order', 'aim', 'description'];

/** Each value that a document lays down, with all the places that give it. The firmest comes first. */
export const answersIn = memoize((document: Document): [Value, ...Value[]][] => {
  const stated = valuesOf(document).filter(
    ({ force, rule }) => force !== 'mention' && !(rule && isException(rule)),
  );
  const groups = groupBy(stated, (one) => [questionKey(one), one.value, one.languages, one.part].join('\n'));
  const rank = ({ force, isRun }: Value): number => (isRun ? STRENGTH.length : STRENGTH.indexOf(force));
  return [...groups.values()].map(
    (places) => places.sort((a, b) => rank(a) - rank(b)) as [Value, ...Value[]],
  );
});

const bySetting = memoize((document: Document) => groupBy(valuesOf(document), ({ setting }) => setting));

/** A text that gives the other value too has told the two apart, in a way that we may not have understood. */
function knowsOf(own: Value, other: Value): boolean {
  const isNear = ({ frame }: Value): boolean =>
    own.document !== other.document || frame.headings === own.frame.headings;
  const isSame = (one: Value): boolean =>
    one.value === other.value && (own.setting !== 'consent' || questionKey(one) === questionKey(own));
  return !!bySetting(own.document)
    .get(own.setting)
    ?.some(
      (one) => isSame(one) && isNear(one) && !one.isRuledOut && !areDisjoint(one.languages, other.languages),
    );
}

/** What the headings above it name, below the file's title, that is no stock title and that the other lacks. */
function ownTopics({ frame, setting }: Value, other: Value): string[] {
  const known = framingOf(other.frame).topics.flat();
  return framingOf(frame)
    .topics.slice(Number(frame.headings[0]?.level === 1))
    .flat()
    .filter((term) => !known.includes(term) && !questionOf(setting).isAbout(term));
}

/** Whether the first asks for more than the second. */
export function isStricter(a: Value, b: Value): boolean {
  const { stricter } = questionOf(a.setting);
  return !!stricter && Number(a.value) > Number(b.value) === (stricter === 'higher');
}

/** "Aim for 90%" and "at least 80%" are a goal and a floor. */
const aimsHigher = (a: Value, b: Value): boolean =>
  a.force === 'aim' && b.force !== 'aim' && isStricter(a, b);

export const disagree = (a: Value, b: Value): boolean =>
  a.value !== b.value && !knowsOf(a, b) && !knowsOf(b, a) && !aimsHigher(a, b) && !aimsHigher(b, a);

/** Their headings or file names may set them in different parts of the project. Only the repository can tell. */
export const mayBeApart = (a: Value, b: Value): boolean =>
  a.part.join() !== b.part.join() ||
  areDisjoint(technologiesOf(a.document), technologiesOf(b.document)) ||
  (ownTopics(a, b).length > 0 && ownTopics(b, a).length > 0);
