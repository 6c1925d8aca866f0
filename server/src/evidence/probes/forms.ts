/** The forms that a ban takes in a sentence. */
import type { CodeConcern } from '../../prose/languages/code-words';
import { type Banned, bannedIn, isUnqualified, isVerb } from './bans';
import type { Item } from './items';
import { MEANS, mayBePackage } from './known-names';
import { type Layout, bannedTestFolder, extensionBan, layoutBan } from './layout';
import { nameTarget } from './names';
import { type Reach, emptyReach, isPlace, joinReach, narrowBy, regionOf } from './reach';
import { type Ban, bansFor, constructBan, isKnownTerm } from './terms';

export interface Wording {
  /** The document's text. */
  text: string;
  verbLast: boolean;
  /** The code that the rule's other words recommend. */
  recommended: readonly string[];
  /** A lead-in has a word that may narrow the rule, so only what means the same everywhere is probed. */
  isTopicUnclear: boolean;
}

export interface Form extends Layout {
  /** All that it bans means the same in every project. */
  isKnown?: boolean;
  isInferred?: boolean;
}

export const has = (items: readonly Item[], ...types: Item['type'][]): boolean =>
  items.some((item) => types.includes(item.type));

function formOf(
  banned: Banned,
  { recommended, isTopicUnclear }: Wording,
  reach: Reach = banned.reach,
): Form[] {
  const bans = banned.terms.flatMap((term) => {
    if (isTopicUnclear && !isKnownTerm(term)) return [];
    const layout = banned.importOnly ? undefined : layoutBan(term);
    return layout ? [layout] : bansFor(term, { ...banned, recommended }, reach.within.length > 0);
  });
  return [{ bans, reach, isKnown: banned.terms.every(isKnownTerm) }];
}

const namesJavaScript = (items: readonly Item[]): boolean =>
  items.some((item) => item.type === 'language' && item.language === 'javascript');

/** Models and migrations describe the tables, and something has to open the connection. */
const BESIDE_THE_QUERIES = 'models migrations alembic schema tables entities db database session'.split(' ');

/** The rule says "the database" or "HTTP requests", and the libraries are inferred. */
function concernForm(concern: CodeConcern, reach: Reach): Form[] {
  reach.except.push({ kind: 'tests' }, { kind: 'tooling' }, { kind: 'entryPoints' });
  if (concern === 'database')
    reach.except.push(...BESIDE_THE_QUERIES.map((noun) => ({ noun, isOptional: true })));
  const bans = MEANS[concern].flatMap((label): Ban[] => {
    const target = nameTarget(label);
    return target ? [{ target, label, deed: /^[a-z\d-]+$|\//.test(label) ? 'import' : 'use' }] : [];
  });
  return [{ bans, reach, isInferred: reach.within.length === 0 }];
}

/** "Never use X." */
export function prohibition(main: readonly Item[], wording: Wording): Form[] {
  const isAboutTests = has(main, 'tests') && !has(main, 'import', 'construct', 'noun');
  const folders = isAboutTests ? main.flatMap((item) => bannedTestFolder(item) ?? []) : [];
  if (folders.length > 0 && !main.some((item) => item.type === 'code' && !bannedTestFolder(item)))
    return [{ bans: folders, reach: emptyReach() }];
  const banned = bannedIn(main, wording.text, wording.verbLast);
  if (banned) return formOf(banned, wording);
  const reach = emptyReach();
  const [only, other] = narrowBy(reach, main).filter(
    (item) => !isVerb(item) && !/^(not|file|package|in|inEnd|from|there|elsewhere|is)$/.test(item.type),
  );
  // "Never write to the database" bans one kind of access, and "no raw SQL" one way of it.
  const isAccess = !has(main, 'write') && !/sql/i.test(only?.text ?? '');
  if (only?.type === 'concern' && only.concern !== 'logging' && !other && isAccess)
    return concernForm(only.concern, reach);
  return !only && namesJavaScript(main) ? [{ bans: [extensionBan('.js')], reach }] : [];
}

/** "Use A, not B". What is said of A may narrow the ban on B. */
export function preference(main: readonly Item[], rejected: readonly Item[], wording: Wording): Form[] {
  const folders =
    has(main, 'tests') && !has(main, 'noun') ? rejected.flatMap((item) => bannedTestFolder(item) ?? []) : [];
  if (folders.length > 0) return [{ bans: folders, reach: emptyReach() }];
  const verb = main.find(({ type }) => type === 'use' || type === 'import');
  const [only] = rejected;
  // In "use ky, not needle" the two are of a kind.
  const isPair =
    !!verb && main.length === 2 && rejected.length === 1 && only?.type === 'noun' && mayBePackage(only.text);
  const named: readonly Item[] = isPair ? [{ ...only, type: 'code' }] : rejected;
  const banned = bannedIn(verb && !isVerb(only) ? [verb, ...named] : named, wording.text);
  if (!banned) return [];

  const opens = main.findIndex(({ type }) => type === 'in' || type === 'for');
  const isContext = (item: Item, at: number): boolean =>
    (opens >= 0 && at >= opens) ||
    main[at + 1]?.type === 'inEnd' ||
    item.type === 'new' ||
    (item.type === 'tests' && at === 0) ||
    (!!verb && at < main.indexOf(verb) && !!regionOf(item));
  // "The logger in `src/log.ts`" says where A is.
  const isHome = (item: Item, at: number): boolean =>
    item.type === 'path' &&
    !item.text.includes('*') &&
    (/\.\w+$|^[@~]/.test(item.text) || main[at - 2]?.type === 'noun');
  const context = main.filter((item, at) => isContext(item, at) && !isHome(item, at));
  const reach = emptyReach();
  const qualifiers = narrowBy(reach, context).filter(
    ({ type }) => type !== 'in' && type !== 'and' && type !== 'comma',
  );
  const isKnown = banned.terms.every(isKnownTerm);
  // In "`Parser` uses A, not B" the subject is one piece of the code.
  const subject = verb && !wording.verbLast ? main.slice(0, main.indexOf(verb)) : [];
  const hasOwnSubject = subject.some((item) => item.type === 'code' || (item.type === 'noun' && !isKnown));
  const unknown = main.filter((item, at) => item.type === 'noun' && !isContext(item, at));
  if (hasOwnSubject || unknown.length > (isKnown ? 6 : 1) || (has(qualifiers, 'code') && !isKnown)) return [];
  const isWide = isUnqualified(
    qualifiers.at(-1)?.type === 'for' ? qualifiers.slice(0, -1) : qualifiers,
    banned.terms,
  );
  return isWide ? formOf(banned, wording, joinReach(reach, banned.reach)) : [];
}

/** "Only `db/` imports X" and "X is allowed only in tests" ban X everywhere else. */
export function confinement(main: readonly Item[], wording: Wording): Form[] {
  const at = main.findIndex(({ type }) => type === 'only' || type === 'confined');
  const beside = main[wording.verbLast ? at - 1 : at + 1];
  // "Use only X in `db/`" limits the tools, not the place.
  if (
    main[at]?.type === 'only' &&
    (beside?.type === 'construct' || (beside?.type === 'code' && main[at + 2]?.type !== 'package'))
  )
    return [];
  const isObject = (item: Item, index: number): boolean =>
    item.type === 'path' &&
    !isPlace(item) &&
    (isVerb(main[index - 1]) ||
      (index === 0 && main.some((other) => other !== item && other.type === 'path')));
  const places = main.filter((item, index) => regionOf(item) && !isObject(item, index));
  const leadsToPlace = (item: Item, index: number): boolean =>
    /^(in|from|for|means|through|and|comma)$/.test(item.type) && places.includes(main[index + 1] as Item);
  const rest = main.filter((item, index) => !places.includes(item) && !leadsToPlace(item, index));
  const banned = bannedIn(rest, wording.text, wording.verbLast);
  if (!banned) return [];
  const except = [...places.flatMap((item) => regionOf(item) ?? []), ...banned.reach.within.flat()];
  // "`X` is only in `a/`" may just say where X is defined.
  const isUse = has(main, 'use', 'import', 'usage', 'confined') || banned.terms.every(isKnownTerm);
  const hasOtherCase =
    rest.filter(({ type }) => type === 'noun').length >
    banned.reach.within.flat().length + banned.terms.length;
  return except.length > 0 && isUse && !hasOtherCase && !has(rest, 'purpose')
    ? formOf(banned, wording, { ...banned.reach, within: [], except })
    : [];
}

/** "Database access goes through `app/repositories/`". The way itself is excepted, as is every path that a rule names. */
export function gateway(main: readonly Item[], wording: Wording): Form[] {
  const through = main.findIndex(({ type }) => type === 'through');
  const way = through < 0 ? main.findIndex(isPlace) : wording.verbLast ? through - 1 : through + 1;
  if (way < 0 || !has(main.slice(way), 'path', 'code')) return [];
  const subject =
    through < 0
      ? main.filter(
          (item, at) =>
            !isPlace(item) && !(at < way && main[at - 1]?.type === 'in' && (at > 1 || item.type === 'noun')),
        )
      : main.slice(0, Math.min(through, way));
  const reach = emptyReach();
  const rest = narrowBy(reach, subject).filter(({ type }) => type !== 'in');
  const concern = rest.find((item) => item.type === 'concern')?.concern;
  if (!concern) {
    const banned = through >= 0 || has(rest, 'usage') ? bannedIn(rest, wording.text) : undefined;
    return banned?.terms.every(isKnownTerm) ? formOf(banned, wording, reach) : [];
  }
  if (has(rest, 'noun', 'new') || (through < 0 && !has(main, 'only', 'confined', 'in', 'inEnd'))) return [];
  return concernForm(concern, reach);
}

/** "Use named exports" means no default ones. */
export function implication(main: readonly Item[]): Form[] {
  const reach = emptyReach();
  const [only, other] = narrowBy(reach, main).filter(
    (item) => !isVerb(item) && !/^(only|in|inEnd|file|package|is)$/.test(item.type),
  );
  const construct =
    only?.type === 'opposite' ? only.construct : only?.text === '===' ? 'looseEquality' : undefined;
  return construct && !other ? [{ bans: [constructBan(construct)], reach }] : [];
}
