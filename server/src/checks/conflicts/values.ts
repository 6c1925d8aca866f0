/** One setting with two values, and which of them the repository bears out. */
import type { Project } from '../../agents/project';
import { areDisjoint } from '../../conflicts/circumstance';
import { answersIn, disagree, isStricter, mayBeApart, questionKey } from '../../conflicts/values';
import { type Setting, type Value, framingOf, questionOf } from '../../prose';
import type { Sign } from '../../evidence/repository/settings';
import { folderOf } from '../../evidence/source/files';
import { type Fix, replace } from '../../text/edit';
import { groupBy } from '../../text/memo';
import { type Limited, audienceOf } from './audience';
import type { Conflict, Party } from './conflict';
import { type Grounding, groundingOf } from './grounding';
import { nearbyPairs } from './nearby';

/** A value, with all the places in its document that give it. */
type Answer = Value & { places: readonly Value[] };
type Grounded = Answer & Grounding;

const partyOf = ({ document, span, rule, at, setting, value }: Value): Party => ({
  document,
  span,
  rule,
  words: at,
  value: setting === 'consent' ? undefined : value,
});

const limitsOf = (place: Grounded): Limited => ({
  place,
  languages: place.forLanguages,
  paths: framingOf(place.frame).paths,
});

/** Two lock files for one package are a fault of their own, and no division of the project. */
const areOfOnePackage = (setting: Setting, signs: readonly Sign[]): boolean =>
  setting === 'nodeManager' && new Set(signs.map(({ path }) => folderOf(path))).size === 1;

/** A narrower file may describe its own package's tools, or ask for more than the rest. */
function refines(narrow: Grounded, wide: Grounded): boolean {
  if (narrow.scope === wide.scope || narrow.reach > wide.reach) return false;
  if (narrow.setting === 'coverage') return isStricter(narrow, wide);
  return narrow.folder !== wide.folder && narrow.force !== 'order' && !questionOf(narrow.setting).perLanguage;
}

/** Only in the section that the finding shows. Another may have a reason for its value. */
function change({ places, document, frame, value: old }: Answer, { value }: Sign, name: string): Fix[] {
  const edits = places
    .filter((place) => place.isReplaceable && place.frame.headings === frame.headings)
    .map(({ at }) => replace({ document, span: at }, value));
  const times = edits.length > 1 ? `, ${edits.length} times` : '';
  return edits.length > 0 ? [{ title: `Change ${old} to ${value} in ${name}${times}`, edits }] : [];
}

/** A package's own configuration bears out its own file, and does not overrule the root's. */
const isOwnChoice = (narrow: Grounded, wide: Grounded, { value, path }: Sign): boolean =>
  narrow.value === value && narrow.folder.length > wide.folder.length && path.startsWith(`${narrow.folder}/`);

const whyOf = ({ setting }: Value): string =>
  setting === 'consent'
    ? 'one is a standing order, and the other forbids it, at least until asked'
    : `they give different ${questionOf(setting).label}`;

function conflictOf(project: Project, a: Grounded, b: Grounded): Conflict[] {
  const audience =
    !areDisjoint(a.forLanguages, b.forLanguages) && audienceOf(project, limitsOf(a), limitsOf(b));
  if (!audience) return [];
  const conflict = { parties: [partyOf(a), partyOf(b)], audience, why: whyOf(a), isProved: true } as const;
  const signs = [...a.signs, ...b.signs];
  const isBorneOut = ({ value, signs: own }: Grounded): boolean => own.some((sign) => sign.value === value);
  if (isBorneOut(a) && isBorneOut(b) && !areOfOnePackage(a.setting, signs))
    return [{ ...conflict, isExplained: true }];
  const truth = new Set(signs.map(({ value }) => value)).size === 1 ? signs[0] : undefined;
  if (!truth) return mayBeApart(a, b) || refines(a, b) || refines(b, a) ? [] : [conflict];
  if (isOwnChoice(a, b, truth) || isOwnChoice(b, a, truth)) return [{ ...conflict, isExplained: true }];
  const wrong = [a, b].filter(({ value }) => value !== truth.value);
  return [
    {
      ...conflict,
      verdict: { path: project.workspace.absolute(truth.path), line: truth.line, message: truth.says },
      fixes: (nameOf) => wrong.flatMap((one) => change(one, truth, nameOf(one.document))),
    },
  ];
}

export function valueConflicts(project: Project, documents: readonly Value['document'][]): Conflict[] {
  const answers = documents.flatMap(answersIn).map((places): Answer => ({ ...places[0], places }));
  const grounded = (answer: Answer): Grounded => ({
    ...answer,
    ...groundingOf(project, answer.places[0] ?? answer),
  });
  return [...groupBy(answers, questionKey).values()].flatMap((alike) => {
    const sides = [...groupBy(alike, ({ value }) => value).values()];
    return sides
      .flatMap((side, at) => nearbyPairs(project, side, sides.slice(at + 1).flat()))
      .filter(([a, b]) => disagree(a, b))
      .flatMap(([a, b]) => conflictOf(project, grounded(a), grounded(b)));
  });
}
