/** Two rules give numbers that no one value meets. */
import { type Clause, meanings } from '../../prose';
import { listOf } from '../../text/wording';
import { type Comparison, exceptions } from '../comparison';
import { chanceOf, ownQualifiersOf, sharedBy, verbOf, weightOfShared } from '../overlap';
import { haveOneSubject } from '../subject';

type Quantity = NonNullable<Clause['value']>;

const rangeOf = ({ bound }: Quantity, value = 0): [number, number] => [
  bound === 'max' ? -Infinity : value,
  bound === 'min' ? Infinity : value,
];

/** Versions as numbers that sort, to the precision that both give. */
function versionsOf(...texts: string[]): number[] {
  const parts = texts.map((text) => (text.match(/\d+/g) ?? []).map(Number));
  const hasMinor = parts.every(({ length }) => length > 1);
  return parts.map(([major = 0, minor = 0]) => major * 1000 + (hasMinor ? minor : 0));
}

/** "Line length: 100" needs no unit, but a time, a version or a count of lines does. */
const haveOneUnit = (one: Quantity, other: Quantity): boolean =>
  one.unit === other.unit
    ? !one.of || !other.of || one.of === other.of
    : !(one.unit && other.unit) && !['second', 'line', 'version'].includes(one.unit || other.unit);

/** Two limits can both be kept, unless the looser is granted or the limit is also where lines are wrapped. */
function differ(one: Quantity, other: Quantity, isLineLength: boolean): boolean {
  const [x, y] = one.unit === 'version' ? versionsOf(one.text, other.text) : [one.amount, other.amount];
  const [[lowA, highA], [lowB, highB]] = [rangeOf(one, x), rangeOf(other, y)];
  const looser = highA > highB || lowA < lowB ? one : other;
  return (
    x !== y &&
    (lowA > highB || lowB > highA || isLineLength || (one.bound === other.bound && !!looser.granted))
  );
}

export const number: Comparison = {
  clash(a, b) {
    const [one, other] = [a.clause.value, b.clause.value];
    const shared = sharedBy(a, b);
    const isLineLength = shared.includes('line-length');
    if (!one || !other || !haveOneUnit(one, other) || !differ(one, other, isLineLength)) return false;
    const isKnown = isLineLength || shared.includes('indent') || one.unit === 'version';
    if (!isKnown && weightOfShared(a, b) < Math.min(1.5, chanceOf(a, b))) return false;
    const why = `they set ${listOf([one.text, other.text])} for the same thing`;
    return (
      haveOneSubject(a, b, isLineLength && shared.length === 1 ? 0 : undefined) && {
        kind: 'number',
        why,
      }
    );
  },
  isExcepted: exceptions([
    {
      name: 'how often a thing is made is not how long it is kept',
      example: 'Take database backups every 6 hours. || Keep database backups for 30 days.',
      when: (a, b) =>
        !!a.clause.value?.recurs &&
        !b.clause.value?.recurs &&
        ['put', 'retain', 'remove'].includes(verbOf(b) ?? ''),
    },
    {
      name: 'how long a thing is is not another measure of it',
      example: 'Chunks are 500 tokens long. || Chunks overlap by 50 tokens.',
      when: (a, b) => a.terms.some(meanings.isLength) && ownQualifiersOf(b, a).includes(verbOf(b) ?? ''),
    },
  ]),
};
