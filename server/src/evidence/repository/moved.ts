/** Where a missing file or folder has gone, and how to write that. */
import type { PathFact } from '../../prose';
import { LIMITS } from '../../text/limits';
import { groupBy } from '../../text/memo';
import { basename, pathWithin, relative } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import type { Past } from '../history/past';
import { folderOf, isForeign, stemOf } from '../source/files';
import { nearestName } from './near';
import { type Viewpoint, basesOf, entriesNamed, exists, join, namesIn } from './paths';
import { inFolder } from './repository';

const COMMON_NAME =
  /^(index|main|mod|lib|readme|utils?|types|config|package|skill|agents|claude|page|route|__init__)$/i;

/** Shorter names that are a slip apart are different words: `date` and `data`. */
const MIN_SLIP_LENGTH = 6;

const only = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

/** The same name under much the same folders: some were put in or taken out, or the first was changed. */
export function isAlike(path: string, other: string): boolean {
  const [written, real] = [path.split('/'), other.split('/')];
  // Two names alone, as of `.claude/rules`, may be found in many an unrelated path.
  const isWithin = (few: string[], many: string[]): boolean =>
    few.length > 1 &&
    few.every((name) => many.includes(name)) &&
    (few.length > 2 || many.length === 3 || many.at(-2) === few[0]);
  return (
    isWithin(written, real) ||
    isWithin(real, written) ||
    (written.length > 2 && other.endsWith(path.slice(path.indexOf('/'))))
  );
}

/** By names alone. Two that are equally likely make no suggestion. */
export function nearPath(files: FileList, path: string, isFolder: boolean): string | undefined {
  const [folder, name] = [folderOf(path), basename(path)];
  const isOfKind = (entry: string): boolean => files.hasFolder(entry) === isFolder;
  const namesakes = entriesNamed(files, name).filter((entry) => basename(entry).length === name.length);
  const names = [...namesIn(files, folder)];
  const withoutEnding = (text: string): string => text.replace(/(?<=[^/])\.\w+$/, '');
  // While its folder stands, a namesake in another is more likely its counterpart than itself.
  const isDistinct = !isFolder && !files.hasFolder(folder) && !COMMON_NAME.test(stemOf(name));
  const stem = withoutEnding(name);
  const twins = names.filter(
    (other) => other.startsWith(stem) && other !== name && withoutEnding(other) === stem,
  );
  const singular = (text: string): string => text.replace(/^([^.]*)s(?=\.|$)/, '$1');
  const isLong = stemOf(name.replace(/^\./, '')).length >= MIN_SLIP_LENGTH;
  const slip = nearestName(
    name,
    (names.length > LIMITS.slipChoices ? [] : names).filter(
      (other) => (isLong || singular(other) === singular(name)) && isOfKind(inFolder(folder, other)),
    ),
  );
  return (
    namesakes.find((entry) => entry.toLowerCase() === path.toLowerCase()) ??
    only(twins.map((twin) => inFolder(folder, twin))) ??
    only(namesakes.filter((entry) => isOfKind(entry) && isAlike(path, entry))) ??
    only(namesakes.filter((entry) => isDistinct && isOfKind(entry) && !isForeign(entry))) ??
    (slip && inFolder(folder, slip))
  );
}

/** A folder was renamed if most of its files went to one place together. */
export function renamedTo(past: Past, files: FileList, path: string): string | undefined {
  const held = past.repository.files.under(path);
  const moves = held.flatMap((file) => {
    const [rest, now] = [file.slice(path.length), past.renames.get(file)];
    return now?.endsWith(rest) ? now.slice(0, -rest.length) : [];
  });
  const [most] = [...groupBy(moves, (folder) => folder).values()].sort((a, b) => b.length - a.length);
  const now =
    most &&
    most.length * 2 >= held.length &&
    most.length >= 0.9 * held.filter((file) => past.renames.has(file)).length
      ? most[0]
      : past.renames.get(path);
  return now && exists(files, now) ? now : undefined;
}

/** How to name `to` in place of a path that meant `from`: from the same folder, and as short. */
export function rewritten(
  view: Viewpoint,
  fact: PathFact,
  from: string,
  to: string,
  isFolder: boolean,
): string {
  const { path, form, isRooted } = fact;
  const base = basesOf(view, fact).find((one) => join(one, path) === from);
  const slash = isFolder && (path.endsWith('/') || /\.\w+$/.test(path)) ? '/' : '';
  if (base !== undefined && (form === 'link' || path.startsWith('../'))) {
    const target = relative(`/${base}`, `/${to}`);
    const encoded = target.replace(/[ ()#%]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    return `${path.startsWith('./') && !target.startsWith('../') ? './' : ''}${form === 'link' ? encoded : target}${slash}`;
  }
  const depth = path.replace(/^\.\/|\/$/g, '').split('/').length;
  const start = base ?? from.split('/').slice(0, -depth).join('/');
  const within = isRooted && base === undefined ? undefined : pathWithin(`/${start}`, `/${to}`);
  return `${within && path.startsWith('./') ? './' : ''}${within || to}${slash}`;
}
