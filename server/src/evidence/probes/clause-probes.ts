/** From one clause of a rule's reading to the form that its ban takes. */
import type { Parts } from '../../prose/syntax/clauses';
import type { Clause } from '../../prose/syntax/reading';
import type { Token } from '../../prose/syntax/tokens';
import { isPronoun } from './bans';
import {
  type Form,
  type Wording,
  confinement,
  gateway,
  has,
  implication,
  preference,
  prohibition,
} from './forms';
import type { Item } from './items';
import { namingIn, testLayoutIn } from './layout';
import { type Reach, conditionReach, emptyReach, exceptedRegions, isPlace, joinReach } from './reach';
import { isKnownTerm, isTerm } from './terms';

export interface Surroundings extends Wording {
  itemsOf(tokens: readonly Token[]): Item[];
  /** The items of the lead-in, or else of the nearest label or heading. */
  topic: readonly Item[];
  /** The clause before it in its sentence, if that one says what to do. */
  earlier?: Parts;
  stylesInDocument(): readonly string[];
}

/** In "`moment` is too large; do not import it", the one well-known name stands for the pronoun. */
function withAntecedent(items: Item[], around: Surroundings): Item[] {
  const earlier = around.earlier && items.some(isPronoun) ? around.itemsOf(around.earlier.main) : [];
  const [name, other] = earlier.filter(({ type }) => type === 'code');
  const isClear = name && !other && isKnownTerm(name) && !has(earlier, 'use', 'import');
  return isClear
    ? items.map((item) => (isPronoun(item) ? { ...item, type: 'code', text: name.text } : item))
    : items;
}

function negative(clause: Clause, written: Item[], around: Surroundings): Form[] {
  const main = withAntecedent(written, around);
  // The "not" of "A, not B" does not reach A.
  const turn = main.findIndex(({ type }) => type === 'not');
  if (main[turn - 1]?.type === 'comma' && main.slice(0, turn).some(isTerm) && main.slice(turn).some(isTerm))
    return preference(main.slice(0, turn - 1), main.slice(turn + 1), around);
  // "Never log X" bans the logging, and "never log with X" bans X.
  const isPurposeVerb = main.some(
    ({ type, text }) => type === 'purpose' && text === clause.action?.text && !/^debug/i.test(text),
  );
  if (isPurposeVerb && !has(main, 'means', 'through', 'use')) return [];
  // "Use A for this — never B" is one choice.
  const isElliptical =
    !around.verbLast &&
    !has(main, 'use', 'import', 'write', 'is') &&
    /^(never|not)$/i.test(main[0]?.text ?? '');
  if (isElliptical && around.earlier) {
    const isPlain = around.earlier.conditions.length === 0 && around.earlier.exceptions.length === 0;
    return isPlain ? preference(around.itemsOf(around.earlier.main), main.slice(1), around) : [];
  }
  // "`x` has no `y`" and "no `y` is needed" only describe.
  const isRule =
    clause.mood === 'order' ||
    (turn === 0 && !has(main, 'is')) ||
    clause.strength === 'hard' ||
    has(main, 'use', 'import', 'retired');
  return isRule ? prohibition(main, around) : [];
}

function positive(clause: Clause, parts: Parts, main: Item[], around: Surroundings): Form[] {
  const isAbout = (type: Item['type']): boolean =>
    has(around.topic, type) && !has(around.topic, 'noun', 'layer');
  const forms: Form[] = has(main, 'case') ? namingIn(main, isAbout('file'), around.stylesInDocument) : [];
  if (clause.polarity === 'do' && !around.isTopicUnclear) forms.push(...testLayoutIn(main, isAbout('tests')));
  if (clause.rejected && forms.length === 0) {
    const inMain = main.filter(({ text }) => clause.rejected?.code.includes(text));
    const rejected = parts.rejected.length > 0 ? around.itemsOf(parts.rejected) : inMain;
    const found = preference(
      main.filter((item) => !rejected.includes(item)),
      rejected,
      around,
    );
    forms.push(
      ...found.filter(
        ({ isKnown }) => isKnown || clause.mood === 'order' || has(main, 'use', 'tests', 'through'),
      ),
    );
  }
  if (forms.length === 0 && has(main, 'only', 'confined')) forms.push(...confinement(main, around));
  if (forms.length > 0 || clause.polarity !== 'do') return forms;
  return [...gateway(main, around), ...(clause.strength === 'soft' ? [] : implication(main))];
}

function limitsOf(parts: Parts, { isKnown }: Form, around: Surroundings): Reach[] | undefined {
  const limits = [
    ...parts.conditions.map((tokens) => conditionReach(around.itemsOf(tokens), isKnown)),
    ...parts.exceptions.map((tokens) => {
      const except = exceptedRegions(around.itemsOf(tokens));
      return except && { ...emptyReach(), except };
    }),
  ];
  return limits.every((limit) => limit !== undefined) ? limits : undefined;
}

/** None if the clause holds only under a condition, or has an exception, that a probe cannot tell. */
export function formsIn(clause: Clause, parts: Parts, around: Surroundings): Form[] {
  const isDont = clause.polarity === 'dont';
  if (clause.mood === 'remark' || clause.consent || (isDont && parts.lacking.length > 0)) return [];
  const main = around.itemsOf(parts.main);
  // "In the data layer (`src/data/`)"
  if (!isDont && has(main, 'concern') && !has(main, 'path'))
    main.push(...around.itemsOf(parts.examples).filter(isPlace));
  const forms =
    isDont || has(main, 'retired') ? negative(clause, main, around) : positive(clause, parts, main, around);
  return forms.flatMap((form) => {
    const limits = form.bans.length > 0 ? limitsOf(parts, form, around) : undefined;
    return limits ? [{ ...form, reach: joinReach(...limits, form.reach) }] : [];
  });
}
