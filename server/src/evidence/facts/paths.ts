/** Paths that name nothing. */
import { ownerOfProcedure } from '../../agents/procedures';
import {
  FILE_ENDING,
  MADE_LATER,
  PLACEHOLDER,
  type PathFact,
  factsOf,
  isExample,
  isPlainlyPath,
  isSketched,
  needNotExist,
  pathAt,
} from '../../prose';
import { memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import type { Span } from '../../text/span';
import type { FileList } from '../../workspace/file-list';
import type { Past } from '../history/past';
import { nearPath, renamedTo, rewritten } from '../repository/moved';
import {
  type Viewpoint,
  anchorOf,
  basesOf,
  exactPlaceOf,
  exists,
  firmHomeOf,
  fixedPart,
  homeOf,
  join,
  placesOf,
  viewFrom,
} from '../repository/paths';
import { folderOf, isForeign, stemOf } from '../source/files';
import type { Doubt, Refutation, Speaker, Verifier } from './doubt';
import { groundsFor } from './path-grounds';

export const viewOf = ({ repository, path }: Speaker): Viewpoint =>
  viewFrom(repository.files, folderOf(path));

/** Most slashes and bare words are no paths, and asking the history takes time. */
function mayBePath(view: Viewpoint, fact: PathFact): boolean {
  const { path, form, listing } = fact;
  if (!path || form === 'label') return !!path && firmHomeOf(view, fact) !== undefined;
  // What lay in a missing folder goes with it.
  if (form === 'entry') return !!homeOf(view, fact) || (!listing?.parent && isPlainlyPath(path));
  if (form === 'link' || isPlainlyPath(path) || anchorOf(view, fact) !== undefined) return true;
  return form === 'code' && !fact.isRooted && /^(\.[\w.-]+|(\.+\/)*\.?[\w-]+(\/[a-z_][\w.-]*)+)$/i.test(path);
}

/** A glob is cut to the folder in which its wildcards start. */
function withoutWildcards(fact: PathFact): PathFact {
  const path = fixedPart(fact.path);
  return path === fact.path
    ? fact
    : { ...fact, path, span: { ...fact.span, end: fact.span.start + path.length } };
}

/** The names of files and folders, with and without their extensions. */
const namesAmong = memoize(({ all }: FileList) => {
  const names = new Set(all.map((path) => basename(path)));
  for (const folder of new Set(all.map(folderOf))) for (const name of folder.split('/')) names.add(name);
  for (const name of [...names]) names.add(name.replace(/\.[^.]*$/, ''));
  return names;
});

function placesThen(then: Viewpoint, fact: PathFact): readonly string[] {
  const { path, form } = fact;
  if (!isPlainlyPath(path) && (form === 'label' || form === 'entry'))
    return homeOf(then, fact) ? placesOf(then, fact) : [];
  // Far cheaper than the index which a search for a shortened path builds.
  const name = basename(path.replace(/(?<=\w)\.js$|\/$/, ''));
  if (!namesAmong(then.files).has(name)) return [];
  // `origin/main` may end any path, and a short name in a sample of code may be anyone's.
  const mayBeShort = /\w\/\w/.test(path) ? isPlainlyPath(path) : form !== 'snippet';
  const exact = exactPlaceOf(then, fact);
  if (exact !== undefined || !mayBeShort) return [exact ?? []].flat();
  return placesOf(then, fact).filter((place) => !isForeign(place.replace(/(^|\/)\./g, '$1')));
}

function goneSince(
  { repository }: Speaker,
  view: Viewpoint,
  fact: PathFact,
  past: Past,
  places: readonly string[],
): Refutation | undefined {
  const [{ files }, before] = [view, past.repository.files];
  const [was] = places;
  if (!was || places.some((place) => exists(files, place) || repository.isGitIgnored(place)))
    return undefined;
  const renamed = places.length === 1 ? renamedTo(past, files, was) : undefined;
  const near = renamed ?? nearPath(files, was, before.hasFolder(was));
  // Its successor must be new since then, and have its name: a path that once existed was no typo.
  const isHeir = near && !exists(before, near) && stemOf(near).toLowerCase() === stemOf(was).toLowerCase();
  const now = renamed ?? (isHeir ? near : undefined);
  const then = was === fact.path.replace(/\/$/, '') ? 'it' : `\`${was}\``;
  return {
    message: `There is no \`${fact.path}\` in the repository. Commit ${past.label} had ${then}.`,
    correction: now ? { text: rewritten(view, fact, was, now, files.hasFolder(now)) } : undefined,
  };
}

/** The likeliest reading of a missing path. Undefined if git ignores one, or all lead out of the repository. */
function meantBy({ repository }: Speaker, view: Viewpoint, fact: PathFact): string | undefined {
  const bases = basesOf(view, fact);
  const readings = [anchorOf(view, fact) ?? [], bases].flat().flatMap((base) => join(base, fact.path) ?? []);
  const folder = folderOf(readings[0] ?? '');
  // An ignored folder may be tracked all the same, and a link into it is there to be followed.
  const isTracked =
    fact.form === 'link' && !!folder && view.files.hasFolder(folder) && repository.isGitIgnored(folder);
  return isTracked || !readings.some((reading) => repository.isGitIgnored(reading)) ? readings[0] : undefined;
}

function doubtsByStructure(speaker: Speaker, view: Viewpoint, fact: PathFact, meant: string): Doubt[] {
  const { document } = speaker;
  const { path, span, form } = fact;
  if (form === 'snippet' || PLACEHOLDER.test(path) || MADE_LATER.test(path)) return [];
  const near = nearPath(view.files, meant, !FILE_ENDING.test(path));
  const correction = near
    ? { text: rewritten(view, fact, meant, near, view.files.hasFolder(near)) }
    : undefined;
  const isExact = form === 'link' || (form === 'code' && /\/./.test(path));
  if (correction && isExact && near !== meant && near?.toLowerCase() === meant.toLowerCase()) {
    const message = `\`${path}\` is capitalised differently in the repository.`;
    // Prose may be about the wrong spelling. A link is only there to be followed.
    return [{ span, refutation: { message, correction: { ...correction, automatic: form === 'link' } } }];
  }
  const grounds = groundsFor(document, view, fact, meant, !!near);
  const mayBeAbsent = form === 'link' ? isExample : form === 'entry' ? isSketched : needNotExist;
  if (!grounds || mayBeAbsent(document, span)) return [];
  const home = firmHomeOf(view, fact);
  const message = `There is no \`${path}\` in ${home && meant.startsWith(`${home}/`) ? `\`${home}/\`` : 'the repository'}.`;
  // Skills and commands are full of sample input and output.
  const mayBeSample = form !== 'link' && ownerOfProcedure(speaker.path) !== undefined;
  const refutation = { message, correction, isUnproved: grounds === 'likely' || mayBeSample };
  return [{ span, refutation, unlessInCode: grounds === 'proved' ? undefined : basename(path) }];
}

/** TypeScript imports a `.ts` file by the name of its output. */
const mayBeImport = (view: Viewpoint, fact: PathFact): boolean =>
  (fact.form === 'code' || fact.form === 'prose') &&
  /\.[cm]?js$/.test(fact.path) &&
  ['ts', 'tsx'].some((end) => placesOf(view, { ...fact, path: fact.path.replace(/js$/, end) }).length > 0);

function doubtsAbout(speaker: Speaker, view: Viewpoint, whole: PathFact, needsHistory = false): Doubt[] {
  const fact = withoutWildcards(whole);
  const { span } = fact;
  if (!mayBePath(view, fact) || exactPlaceOf(view, fact) !== undefined) return [];
  const isShortened = placesOf(view, fact).length > 0;
  const meant = isShortened && !/\w\/\w/.test(fact.path) ? undefined : meantBy(speaker, view, fact);
  if (meant === undefined) return [];
  const inHindsight = (past: Past): Refutation | undefined => {
    const then = viewFrom(past.repository.files, view.folder);
    // What reads as short for a longer path may have been a whole one.
    const places = isShortened ? [exactPlaceOf(then, fact) ?? []].flat() : placesThen(then, fact);
    return goneSince(speaker, view, fact, past, places);
  };
  const [plain] = isShortened || needsHistory ? [] : doubtsByStructure(speaker, view, fact, meant);
  if (plain?.refutation?.correction?.automatic) return [plain];
  return plain?.unlessInCode ? [{ span, inHindsight }, plain] : [{ span, ...plain, inHindsight }];
}

/**
 * Doubts the path that stands at a span, such as a command's argument. Empty if it exists, or is no path.
 * @param folder Where the command runs, relative to the root.
 */
export function doubtPath(speaker: Speaker, span: Span, folder: string): Doubt[] {
  const fact = pathAt(speaker.document, span, 'code');
  return fact ? doubtsAbout(speaker, viewFrom(speaker.repository.files, folder), fact) : [];
}

export const verifyPaths: Verifier = (speaker) => {
  const { document } = speaker;
  const view = viewOf(speaker);
  const doubts = factsOf(document, 'path').flatMap((fact) =>
    doubtsAbout(speaker, view, fact, mayBeImport(view, fact)),
  );
  const proved = new Map(
    doubts.flatMap(({ span, refutation, unlessInCode }) =>
      refutation && !unlessInCode ? [[document.slice(span), refutation] as const] : [],
    ),
  );
  // What its place shows to be missing is missing wherever else the document names it.
  return doubts.map((doubt) => {
    const elsewhere = !doubt.refutation && proved.get(document.slice(doubt.span));
    const applies = elsewhere && !needNotExist(document, doubt.span) && !isSketched(document, doubt.span);
    return applies
      ? { ...doubt, refutation: { message: elsewhere.message, isUnproved: elsewhere.isUnproved } }
      : doubt;
  });
};

/**
 * What to write where the document names a file or folder, or something in it, that is about to move.
 * @param after Where a path will be. Both are relative to the root.
 */
export function referencesTo(
  speaker: Speaker,
  after: (path: string) => string,
): { span: Span; text: string }[] {
  const view = viewOf(speaker);
  return factsOf(speaker.document, 'path')
    .map(withoutWildcards)
    .flatMap((fact) => {
      const name = fact.path.replace(/^(\.+\/)+|\/$/g, '');
      const [place, other] = mayBePath(view, fact) ? placesOf(view, fact) : [];
      if (!place || other || after(place) === place || basename(place) !== basename(name)) return [];
      const base = basesOf(view, fact).find((one) => join(one, fact.path) === place);
      const moved = after(place);
      // It moves with the folder from which it is named, or its short form still holds.
      if (base === undefined ? `/${moved}`.endsWith(`/${name}`) : join(after(base), fact.path) === moved)
        return [];
      return { span: fact.span, text: rewritten(view, fact, place, moved, fact.path.endsWith('/')) };
    });
}
