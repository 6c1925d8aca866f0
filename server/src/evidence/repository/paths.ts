/** Where a path that a rule names is, under any reading that its author could have meant. */
import { normalize } from 'pathe';
import { FILE_ENDING, type Listing, type PathFact } from '../../prose';
import { memoize, memoizeBy } from '../../text/memo';
import type { FileList } from '../../workspace/file-list';
import { folderOf, stemOf } from '../source/files';
import { inFolder, upFrom } from './repository';

/** The files of one time, and the folder from which a document or a command speaks. */
export interface Viewpoint {
  files: FileList;
  folder: string;
}

/** The same object for the same arguments, so that results can be memoised by it. */
export const viewFrom = memoizeBy((files: FileList, folder: string): Viewpoint => ({ files, folder }));

/** The folder whose entries a list or a level of a tree gives. */
interface Home {
  folder: string;
  /** How many of the entries are there. */
  found: number;
}

const MAX_CANDIDATES = 20;
/** Folders that a path may skip. One in brackets only groups the routes of a web application. */
const UNSPOKEN = /^(src|\(.+\))$/;

/** Undefined outside the repository. */
export function join(base: string, path: string): string | undefined {
  const whole = inFolder(base, path);
  const joined = (/(^|\/)(\.\.?)?\/|(^|\/)\.\.?$/.test(whole) ? normalize(whole) : whole).replace(/\/$/, '');
  return /^\.\.(\/|$)/.test(joined) ? undefined : joined.replace(/^\.$/, '');
}

export const exists = (files: FileList, path: string): boolean => files.has(path) || files.hasFolder(path);

/** The folder in which a glob's wildcards start, with its slash. Any other path is itself. */
export const fixedPart = (path: string): string => path.replace(/(?<=^|\/)[^/]*[*{].*/, '');

/** The names in a folder. */
export const namesIn = memoizeBy((files: FileList, folder: string) => files.namesIn(folder));

/** Every file and folder with this name in any letter case, and every file with it before its extension. */
export const entriesNamed = memoizeBy((files: FileList, name: string) => {
  const key = name.toLowerCase();
  const entries = new Set(files.withStem(key));
  for (const path of files.withSegment(key)) {
    const framed = `/${path.toLowerCase()}/`;
    for (let at = framed.indexOf(`/${key}/`); at >= 0; at = framed.indexOf(`/${key}/`, at + 1))
      entries.add(path.slice(0, at + key.length));
  }
  return [...entries];
});

/** A submodule or a link to a folder is one entry, with no extension, and what is in it is not listed. */
const mayBeFolder = (files: FileList, path: string): boolean =>
  files.hasFolder(path) || (files.has(path) && !/[^/]\.\w+$/.test(path));

const isOfKind = (files: FileList, entry: string, written: string): boolean =>
  written.endsWith('/') ? mayBeFolder(files, entry) : exists(files, entry);

export const loosely = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

const labelsIn = memoizeBy(
  (files: FileList, folder: string) =>
    new Map(
      [...namesIn(files, folder)].flatMap((name) => [name, stemOf(name)].map((key) => [loosely(key), name])),
    ),
);

function entryAt(files: FileList, base: string, { path, form }: PathFact): string | undefined {
  const joined = join(base, fixedPart(path));
  if (joined === undefined || isOfKind(files, joined, fixedPart(path))) return joined;
  const name = form === 'label' || form === 'entry' ? labelsIn(files, base).get(loosely(path)) : undefined;
  if (name && !FILE_ENDING.test(path)) return inFolder(base, name);
  return upFrom(folderOf(joined)).find((above) => files.has(above) && mayBeFolder(files, above));
}

/** `src/tools/` may mean `src/shop/tools/`, where `shop` is all that `src/` holds. */
const withoutSolePackage = (files: FileList, entry: string, named: readonly string[]): string =>
  entry.replace(/^((?:.*?\/)?src)\/([^/]+)(?=\/)/, (whole, source: string, name: string) =>
    namesIn(files, source).size === 1 && !named.includes(name) && files.has(`${whole}/__init__.py`)
      ? source
      : whole,
  );

/** Rules shorten paths: they start inside a package, skip a `src/`, or drop the extension as an import does. */
const shortenedTo = memoizeBy((files: FileList, path: string): string[] => {
  const folders = path.split('/').filter((segment) => !/^\.*$/.test(segment));
  const name = folders.pop() ?? '';
  // TypeScript imports a `.ts` file by the name of its output.
  const forms = /^\.+\/.*\.js$/.test(path)
    ? ['js', 'ts', 'tsx'].map((end) => name.slice(0, -2) + end)
    : [name];
  return forms.flatMap((form) =>
    entriesNamed(files, form).filter((entry) => {
      const segments = withoutSolePackage(files, entry, folders)
        .split('/')
        .filter((segment) => !UNSPOKEN.test(segment) || folders.includes(segment));
      return (
        (segments.pop() ?? '').startsWith(form) &&
        isOfKind(files, entry, path) &&
        folders.every((folder, index) => segments[segments.length - folders.length + index] === folder)
      );
    }),
  );
});

function findHome(view: Viewpoint, { entries, leads, parent, tree }: Listing): Home | undefined {
  const { files } = view;
  const foldersOf = (fact: PathFact): string[] =>
    placesOf(view, fact)
      .filter((place) => files.hasFolder(place))
      .slice(0, MAX_CANDIDATES);
  const named = (parent ? [parent] : leads).flatMap(foldersOf);
  // A tree may start with the project's name, or anywhere in it.
  const isTop = !parent || (parent === tree?.[0] && parent.listing?.entries.length === 1);
  const around = (isTop && tree ? entries.slice(0, 3) : []).flatMap(({ path }) =>
    shortenedTo(files, path).slice(0, MAX_CANDIDATES).map(folderOf),
  );
  const said = [...named, ...(isTop ? upFrom(view.folder) : [])];
  const [best] = [...new Set([...said, ...around])]
    .map((folder) => ({
      folder,
      found: entries.filter((entry) => fixedPart(entry.path) && entryAt(files, folder, entry) !== undefined)
        .length,
    }))
    .filter(({ folder, found }) =>
      parent && named.includes(folder)
        ? true
        : found >= (said.includes(folder) ? 1 : Math.max(3, entries.length / 2)),
    )
    .sort((a, b) => b.found - a.found);
  return best;
}

const homesFrom = memoize((view: Viewpoint) => memoize((listing: Listing) => findHome(view, listing)));

export const homeOf = (view: Viewpoint, { listing }: PathFact): Home | undefined =>
  listing && homesFrom(view)(listing);

/** Those beside it show that an entry belongs in its listing's folder, and nowhere else. */
export function firmHomeOf(view: Viewpoint, fact: PathFact): string | undefined {
  const home = homeOf(view, fact);
  if (!home || !fact.listing) return undefined;
  const { entries, parent } = fact.listing;
  const isBorneOut = home.found >= (fact.form === 'label' ? 3 : 2) && home.found >= entries.length * 0.6;
  return parent || isBorneOut ? home.folder : undefined;
}

/** The folders from which a path may start, nearest first. */
export function basesOf(view: Viewpoint, fact: PathFact): string[] {
  const home = homeOf(view, fact)?.folder;
  const above = fact.isRooted ? upFrom(view.folder).reverse() : upFrom(view.folder);
  if (home === undefined) return above;
  return fact.listing?.parent && !/\/./.test(fact.path) ? [home] : [home, ...above];
}

/** The folder from which a path's first name is a real folder. */
export function anchorOf(view: Viewpoint, fact: PathFact): string | undefined {
  const first = /^(?:\.+\/)*[^/]*[^/.](?=\/.)/.exec(fact.path)?.[0];
  const isFolder = (path?: string): boolean => path !== undefined && view.files.hasFolder(path);
  const bases = first ? basesOf(view, fact).filter((base) => isFolder(join(base, first))) : [];
  return bases.find((base) => isFolder(join(base, `${fact.path}/..`))) ?? bases[0];
}

/** What a path names when it is taken as it is written. */
export function exactPlaceOf(view: Viewpoint, fact: PathFact): string | undefined {
  for (const base of basesOf(view, fact)) {
    const entry = entryAt(view.files, base, fact);
    if (entry !== undefined) return entry;
  }
  return undefined;
}

/** What a path names, or for a glob its folder. Empty if there is nothing, and several if it is short for any of them. */
export function placesOf(view: Viewpoint, fact: PathFact): readonly string[] {
  if (fact.listing?.parent && !homeOf(view, fact)) return [];
  const exact = exactPlaceOf(view, fact);
  const path = fixedPart(fact.path);
  if (exact !== undefined && path === fact.path) return [exact];
  const home = firmHomeOf(view, fact);
  // In a monorepo this has an entry for each package, so it is not copied without need.
  const anywhere = shortenedTo(view.files, path);
  const short = home ? anywhere.filter((entry) => entry.startsWith(`${home}/`)) : anywhere;
  return exact === undefined ? short : [...new Set([exact, ...short])];
}
