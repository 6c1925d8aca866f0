/** From one clause of a rule's reading to its probes. */
import type { Parts } from '../../rules/clauses';
import type { Clause } from '../../rules/reading';
import type { Token } from '../../rules/tokens';
import { type Ban, type Banned, banOf, bannedIn, constructBan, isKnownTerm, isUnqualified } from './bans';
import type { Item } from './items';
import { MEANS } from './known-names';
import {
  type Layout,
  bannedTestFolder,
  extensionBan,
  namingIn,
  suffixBan,
  testLayoutIn,
  testSuffixOf,
} from './layout';
import { nameTarget } from './names';
import {
  type Reach,
  conditionReach,
  emptyReach,
  exceptedRegions,
  isPlace,
  joinReach,
  narrow,
  regionOf,
} from './reach';

export interface Surroundings {
  /** The document's text. */
  text: string;
  itemsOf(tokens: readonly Token[]): Item[];
  verbLast: boolean;
  /** The code that the rule's other words recommend. */
  recommended: readonly string[];
  /** The lead-in's and the nearest heading's items. */
  topic: readonly Item[];
  /** A lead-in has a word that may narrow the rule, so only what means the same everywhere is probed. */
  isTopicUnclear: boolean;
  stylesInDocument(): readonly string[];
}

export interface Reading extends Layout {
  isInferred?: boolean;
}

const has = (items: readonly Item[], type: Item['type']): boolean => items.some((item) => item.type === type);

function bansOf(banned: Banned, { recommended, isTopicUnclear }: Surroundings): Ban[] {
  return banned.terms.flatMap((term) => {
    const suffix = testSuffixOf(term);
    const layout =
      term.type === 'extension'
        ? extensionBan(term.text)
        : suffix
          ? suffixBan(suffix)
          : bannedTestFolder(term);
    if (layout && !banned.isImport) return [layout];
    return isTopicUnclear && !isKnownTerm(term) ? [] : banOf(term, banned, recommended);
  });
}

function prohibition(main: Item[], around: Surroundings): Reading[] {
  const folder =
    has(main, 'tests') &&
    !has(main, 'import') &&
    !has(main, 'code') &&
    !has(main, 'construct') &&
    main.length <= 5;
  const misplaced = folder ? main.flatMap((item) => bannedTestFolder(item) ?? []) : [];
  if (misplaced.length > 0 && !has(main, 'noun')) return [{ bans: misplaced, reach: emptyReach() }];
  const banned = bannedIn(main, around.text, around.verbLast);
  return banned ? [{ bans: bansOf(banned, around), reach: banned.reach }] : [];
}

/** "Use A, not B". What is said of A may narrow the ban on B. */
function preference(main: Item[], rejected: Item[], around: Surroundings): Reading[] {
  const misplaced = has(main, 'tests') ? rejected.flatMap((item) => bannedTestFolder(item) ?? []) : [];
  if (misplaced.length > 0) return [{ bans: misplaced, reach: emptyReach() }];
  // In "use pathlib, not glob" the verb is shared.
  const verb = main.find(({ type }) => type === 'use' || type === 'import');
  const banned = bannedIn(verb ? [verb, ...rejected] : rejected, around.text);
  if (!banned) return [];
  const reach = emptyReach();
  const opens = main.findIndex(({ type }) => type === 'in' || type === 'for');
  const context = main.filter(
    (item, at) => (opens >= 0 && at >= opens) || main[at + 1]?.type === 'inEnd' || item.type === 'new',
  );
  const qualifiers = context.filter((item, at) => {
    // "The logger in `src/log.ts`" says where A is.
    const isHome = item.type === 'path' && /\.\w+$/.test(item.text) && !item.text.includes('*');
    const isPlaced = context[at - 1]?.type === 'in' && item.type === 'code';
    return (
      item.type !== 'in' &&
      item.type !== 'and' &&
      item.type !== 'comma' &&
      !isHome &&
      (isPlaced || !narrow(reach, item))
    );
  });
  const isKnown = banned.terms.every(isKnownTerm);
  const unknown = main.filter((item) => item.type === 'noun' && !context.includes(item));
  const isNarrowed = has(qualifiers, 'code') && !isKnown;
  if (unknown.length > (isKnown ? 4 : 1) || isNarrowed) return [];
  if (
    !isUnqualified(qualifiers.length === 1 && qualifiers[0]?.type === 'for' ? [] : qualifiers, banned.terms)
  )
    return [];
  return [{ bans: bansOf(banned, around), reach: joinReach(reach, banned.reach) }];
}

/** "Only `db/` imports X" and "X is allowed only in tests" ban X everywhere else. */
function confinement(main: Item[], around: Surroundings): Reading[] {
  const at = main.findIndex(({ type }) => type === 'only' || type === 'confined');
  const beside = main[around.verbLast ? at - 1 : at + 1];
  // "Use only X in `db/`" limits the tools, not the place.
  if (beside?.type === 'code' || beside?.type === 'construct') return [];
  const places = main.filter((item) =>
    item.type === 'path'
      ? isPlace(item) || item !== main.find((other) => other.type === 'path')
      : regionOf(item),
  );
  const marked = main.flatMap((item): Item[] =>
    item.type === 'confined' ? [{ ...item, type: 'only' }] : [item],
  );
  const rest = marked.filter(
    (item, index) =>
      !places.includes(item) &&
      !(/^(in|from|for|means|through|and)$/.test(item.type) && places.includes(marked[index + 1] as Item)),
  );
  const banned = bannedIn(rest, around.text, around.verbLast);
  if (!banned) return [];
  const except = [...places.flatMap((item) => regionOf(item) ?? []), ...banned.reach.within];
  // "`X` is only in `a/`" may just say where X is defined.
  const isUse =
    main.some(({ type }) => /^(use|import|usage|confined)$/.test(type)) || banned.terms.every(isKnownTerm);
  return except.length > 0 && isUse
    ? [{ bans: bansOf(banned, around), reach: { ...banned.reach, within: [], except } }]
    : [];
}

/** "Database access goes through `app/repositories/`". The way itself is excepted, as is every path that a rule names. */
function gateway(main: Item[], around: Surroundings): Reading[] {
  const at = main.findIndex(({ type }) => type === 'through');
  const way = main[around.verbLast && main[at - 1]?.type !== 'concern' ? at - 1 : at + 1];
  const ways =
    at >= 0
      ? main.slice(main.indexOf(way as Item)).filter(({ type }) => type === 'path' || type === 'code')
      : main.filter(isPlace);
  const subject =
    at >= 0
      ? main.slice(0, Math.min(at, main.indexOf(way as Item)))
      : main.filter((item) => !isPlace(item) && item.type !== 'in');
  if (ways.length === 0) return [];
  const reach = emptyReach();
  const rest = subject.filter((item) => item.type !== 'in' && !narrow(reach, item));
  const concern = rest.find((item) => item.type === 'concern')?.concern;
  if (!concern) {
    const banned =
      has(rest, 'usage') || has(rest, 'import') || at >= 0 ? bannedIn(rest, around.text) : undefined;
    return banned?.terms.every(isKnownTerm) ? [{ bans: bansOf(banned, around), reach }] : [];
  }
  if (has(rest, 'noun') || has(rest, 'new') || (at < 0 && !has(main, 'only') && !has(main, 'in'))) return [];
  // Models and migrations describe the tables, and tests set them up.
  reach.except.push({ kind: 'tests' }, { kind: 'tooling' });
  const describing =
    concern === 'database' ? 'models migrations alembic schema tables entities db database session' : '';
  for (const noun of describing.split(' ').filter(Boolean)) reach.except.push({ noun, isOptional: true });
  const bans = MEANS[concern].flatMap((label): Ban[] => {
    const target = nameTarget(label);
    return target ? [{ target, label, deed: /^[\w-]+$|\//.test(label) ? 'import' : 'use' }] : [];
  });
  return [{ bans, reach, isInferred: true }];
}

/** "Use named exports" means no default ones. */
function implication(main: Item[], clause: Clause): Reading[] {
  const reach = emptyReach();
  const rest = main.filter(
    (item) => !/^(use|only|in|inEnd|file|package|is)$/.test(item.type) && !narrow(reach, item),
  );
  const [only] = rest;
  const construct =
    only?.type === 'opposite' ? only.construct : only?.text === '===' ? 'looseEquality' : undefined;
  return construct && rest.length === 1 && clause.strength !== 'soft'
    ? [{ bans: [constructBan(construct)], reach }]
    : [];
}

function readingsOf(clause: Clause, parts: Parts, around: Surroundings): Reading[] {
  const main = around.itemsOf(parts.main);
  if (clause.polarity === 'dont' || has(main, 'retired')) {
    const acts = main.some(({ type }) => type === 'use' || type === 'import' || type === 'retired');
    // "`x` has no `y`" and "no `y` is needed" only describe.
    return clause.mood === 'order' || acts || clause.strength === 'hard' ? prohibition(main, around) : [];
  }
  const isAbout = (type: Item['type']): boolean => has(around.topic, type);
  const readings = [
    ...(has(main, 'case')
      ? namingIn(main, isAbout('file') && !isAbout('noun') && !isAbout('layer'), around.stylesInDocument)
      : []),
    ...(clause.polarity === 'do' ? testLayoutIn(main, isAbout('tests') && !isAbout('noun')) : []),
  ];
  if (clause.rejected) {
    const inMain = main.filter(({ text }) => clause.rejected?.code.includes(text));
    const rejected = parts.rejected.length > 0 ? around.itemsOf(parts.rejected) : inMain;
    if (clause.mood !== 'statement' || has(main, 'use') || has(main, 'tests') || has(main, 'through'))
      readings.push(
        ...preference(
          main.filter((item) => !rejected.includes(item)),
          rejected,
          around,
        ),
      );
  }
  if (readings.length === 0 && (has(main, 'only') || has(main, 'confined')))
    readings.push(...confinement(main, around));
  if (readings.length === 0 && clause.polarity === 'do')
    readings.push(...gateway(main, around), ...implication(main, clause));
  return readings;
}

/** None if the clause holds only under a condition, or has an exception, that a probe cannot tell. */
export function readClause(clause: Clause, parts: Parts, around: Surroundings): Reading[] {
  if (clause.mood === 'remark' || clause.consent || (parts.lacking.length > 0 && clause.polarity === 'dont'))
    return [];
  const readings = readingsOf(clause, parts, around).filter(({ bans }) => bans.length > 0);
  if (readings.length === 0) return [];
  const limits: Reach[] = [];
  for (const tokens of parts.conditions) {
    const reach = conditionReach(around.itemsOf(tokens));
    if (!reach) return [];
    limits.push(reach);
  }
  for (const tokens of parts.exceptions) {
    const except = exceptedRegions(around.itemsOf(tokens));
    if (!except) return [];
    limits.push({ ...emptyReach(), except });
  }
  return readings.map((reading) => ({ ...reading, reach: joinReach(...limits, reading.reach) }));
}
