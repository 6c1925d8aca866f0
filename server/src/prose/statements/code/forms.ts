/** The forms that a ban on code takes in a sentence. */
import type { Document } from '../../../text/document';
import type { CodeConcern } from '../../languages/code-words';
import { type Forbidden, forbiddenIn, isKnown, isVerb, qualifiersIn } from './forbidden';
import { layoutSubject } from './layout';
import { type Limits, NOT_LIBRARY, isPlace, limitsIn, limitsOf, regionOf } from './limits';
import { type Draft, codeSubjects, concernSubjects, constructSubject } from './subjects';
import { type Tagged, any, is } from './tags';

export interface Wording {
  document: Document;
  verbLast: boolean;
  /** The words of the rule's lead-in that may narrow it. What means the same everywhere is forbidden all the same. */
  unclearTopic: Tagged[];
}

const draftsOf = (forbidden: Forbidden, { unclearTopic }: Wording, limits = forbidden.limits): Draft[] =>
  forbidden.things.map((thing) => {
    const layout = !forbidden.isImport && layoutSubject(thing);
    return {
      subjects: layout ? [layout] : codeSubjects(thing, forbidden, limits.within.length > 0),
      limits: limitsOf(limits, { unread: isKnown(thing) ? [] : unclearTopic }),
      isKnown: forbidden.things.every(isKnown),
    };
  });

/** Models and migrations describe the tables, and something has to open the connection. */
const BESIDE_THE_QUERIES = 'models migrations alembic schema tables entities db database session'
  .split(' ')
  .map((noun) => ({ noun, isOptional: true }));

/** The rule says "the database" or "HTTP requests", and the libraries are inferred. */
const concernDraft = (concern: CodeConcern, limits: Limits): Draft => ({
  subjects: concernSubjects(concern, limits.within.length === 0),
  limits: limitsOf(limits, {
    except: [...NOT_LIBRARY, ...(concern === 'database' ? BESIDE_THE_QUERIES : [])],
  }),
});

/** "Never use X." */
export function prohibition(main: readonly Tagged[], wording: Wording): Draft[] {
  const { limits, rest } = limitsIn(main);
  const [only, other] = rest.filter(
    (word) =>
      !isVerb(word) && !is(word, 'not', 'file', 'package', 'in', 'inEnd', 'from', 'there', 'elsewhere', 'is'),
  );
  // "Never write to the database" bans one kind of access, and "no raw SQL" one way of it.
  if (
    only?.tag === 'concern' &&
    only.value !== 'logging' &&
    !other &&
    !any(main, 'write') &&
    !/sql/i.test(only.text)
  )
    return [concernDraft(only.value, limits)];
  return draftsOf(forbiddenIn(main, wording.document.text, wording.verbLast), wording);
}

/** "Use A, not B". What is said of A may narrow the ban on B. */
export function preference(main: readonly Tagged[], rejected: readonly Tagged[], wording: Wording): Draft[] {
  const verb = main.findIndex((word) => is(word, 'use', 'import'));
  const repeated = verb < 0 || isVerb(rejected[0]) ? [] : main.slice(verb, verb + 1);
  const forbidden = forbiddenIn([...repeated, ...rejected], wording.document.text);

  const isContext = (word: Tagged, at: number): boolean =>
    any(main.slice(0, at + 1), 'in', 'for') ||
    is(main[at + 1], 'inEnd') ||
    word.tag === 'new' ||
    (word.tag === 'tests' && at === 0) ||
    (at < verb && !!regionOf(word));
  // "The logger in `src/log.ts`" says where A is.
  const isHome = ({ tag, text }: Tagged, at: number): boolean =>
    tag === 'path' && !text.includes('*') && (/\.\w+$|^[@~]/.test(text) || is(main[at - 2], 'noun'));
  const { limits, rest } = limitsIn(main.filter((word, at) => isContext(word, at) && !isHome(word, at)));
  const context = rest.filter((word) => !is(word, 'in', 'and', 'comma'));
  if (is(context.at(-1), 'for')) context.pop();
  const areKnown = forbidden.things.every(isKnown);
  // In "`Parser` uses A, not B" the subject is one piece of the code.
  const subject = wording.verbLast ? [] : main.slice(0, Math.max(verb, 0));
  const nouns = main.filter((word, at) => word.tag === 'noun' && !isContext(word, at));
  const unread = [
    ...subject.filter(({ tag }) => tag === 'code' || (tag === 'noun' && !areKnown)),
    ...(nouns.length > (areKnown ? 6 : 1) ? nouns : []),
    ...context.filter(({ tag }) => tag === 'code' && !areKnown),
    ...qualifiersIn(context, forbidden.things),
    // "Test with A instead of B" is a way to try something out.
    ...(is(main[0], 'tests') && is(main[1], 'means') ? main.slice(0, 1) : []),
  ];
  return draftsOf(forbidden, wording, limitsOf(limits, forbidden.limits, { unread }));
}

/** "Only `db/` imports X" and "X is allowed only in tests" ban X everywhere else. */
export function confinement(main: readonly Tagged[], wording: Wording): Draft[] {
  const at = main.findIndex((word) => is(word, 'only', 'confined'));
  const beside = main[wording.verbLast ? at - 1 : at + 1];
  // "Use only X in `db/`" limits the tools, not the place.
  const limitsTools = is(beside, 'construct') || (is(beside, 'code') && !is(main[at + 2], 'package'));
  if (at < 0 || (is(main[at], 'only') && limitsTools)) return [];
  const isObject = (word: Tagged, index: number): boolean =>
    word.tag === 'path' &&
    !isPlace(word) &&
    (isVerb(main[index - 1]) || (index === 0 && any(main.slice(1), 'path')));
  const places = main.filter((word, index) => regionOf(word) && !isObject(word, index));
  const leadsToPlace = (word: Tagged, index: number): boolean =>
    is(word, 'in', 'from', 'for', 'means', 'through', 'and', 'comma') &&
    places.includes(main[index + 1] as Tagged);
  const rest = main.filter((word, index) => !places.includes(word) && !leadsToPlace(word, index));
  const forbidden = forbiddenIn(rest, wording.document.text, wording.verbLast);
  const { things, limits } = forbidden;
  const except = [...places.flatMap((word) => regionOf(word) ?? []), ...limits.within.flat()];
  // "`X` is only in `a/`" may just say where X is defined.
  const isUse = any(main, 'use', 'import', 'usage', 'confined') || things.every(isKnown);
  // A noun that is neither a place nor a thing is one more case in which the thing is allowed.
  const nouns = rest.filter(({ tag }) => tag === 'noun');
  const others = nouns.length > limits.within.flat().length + things.length ? nouns : [];
  const unread = [...limits.unread, ...others, ...rest.filter(({ tag }) => tag === 'purpose')];
  return except.length > 0 && isUse
    ? draftsOf(forbidden, wording, { ...limits, within: [], except, unread })
    : [];
}

/** "Database access goes through `app/repositories/`". The way itself is excepted, as is every path that a rule names. */
export function gateway(main: readonly Tagged[], wording: Wording): Draft[] {
  const through = main.findIndex(({ tag }) => tag === 'through');
  const way = through < 0 ? main.findIndex(isPlace) : wording.verbLast ? through - 1 : through + 1;
  if (
    way < 0 ||
    !any(main.slice(way), 'path', 'code') ||
    !any(main, 'through', 'only', 'confined', 'in', 'inEnd')
  )
    return [];
  // In "belong in the data layer (`src/data/`)" the noun only names the way.
  const namesWay = (word: Tagged, at: number): boolean =>
    isPlace(word) || (at < way && is(main[at - 1], 'in') && (at > 1 || word.tag === 'noun'));
  // In "only in services or `src/api.ts`" each is a way.
  const opening = through < 0 ? main.findIndex((word, at) => at > 0 && word.tag === 'in') : -1;
  const ways = opening < 0 ? [] : main.slice(opening).filter((word) => word.tag === 'layer');
  const { limits, rest } = limitsIn(
    through < 0
      ? main.filter((word, at) => !namesWay(word, at) && !ways.includes(word))
      : main.slice(0, Math.min(through, way)),
  );
  limits.except.push(
    ...ways.flatMap((word) => (word.tag === 'layer' ? { noun: word.value, isOptional: true } : [])),
  );
  const concern = rest.find((word) => word.tag === 'concern')?.value;
  const unread = rest.filter((word) => is(word, 'noun', 'new'));
  if (concern) return [concernDraft(concern, limitsOf(limits, { unread }))];
  // "All `fetch` calls go through `src/http.ts`"
  const forbidden = forbiddenIn(through < 0 ? [] : rest, wording.document.text);
  // "`force=True` goes through …" only says what an argument does.
  return forbidden.things.every((thing) => isKnown(thing) && !thing.text.includes('='))
    ? draftsOf(forbidden, wording, limitsOf(limits, forbidden.limits))
    : [];
}

/** "Use named exports" means no default ones. */
export function implication(main: readonly Tagged[]): Draft[] {
  const { limits, rest } = limitsIn(main);
  const [first, ...unread] = rest.filter(
    (word) => !isVerb(word) && !is(word, 'only', 'in', 'inEnd', 'file', 'package', 'is'),
  );
  return first?.tag === 'opposite'
    ? [{ subjects: [constructSubject(first.value)], limits: limitsOf(limits, { unread }) }]
    : [];
}
