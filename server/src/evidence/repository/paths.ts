/** Whether a path that a rule names exists, under any reading that its author could have meant. */
import { normalize } from 'pathe';
import type { Fact } from '../../prose';
import { memoizeBy } from '../../text/memo';
import { basename, relative } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { folderOf, stemOf } from '../source/files';
import { nearestName } from './near';
import { type Repository, inFolder, upFrom } from './repository';

export interface MissingPath {
  /** In the form in which the rule wrote the path. */
  near?: string;
  onlyCaseDiffers?: boolean;
}

/** A path taken as starting from one folder. */
interface Reading {
  base: string;
  joined: string;
}

const FILE_ENDING =
  /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|rb|java|kt|cs|php|swift|c|h|cpp|sh|sql|prisma|proto|graphql|mdx?|mdc|rst|txt|jsonc?|ya?ml|toml|ini|cfg|xml|html|s?css)$/;
const USUAL_FOLDER = /^(src|docs?|scripts|tests?|packages|apps|crates|config|\.github)\//;
const PLACEHOLDER =
  /(^|[/._-])(foo|bar|baz|x{2,}|xyz|my|your|some|example|name|yyyy\w*|n{3,})([/._-]|$)|(^|\/)((my|your|some)[A-Z]|(My|Your|Some|Foo|Xxx)([A-Z.]|$))|[a-z]Name(Here)?\b|path\/to|\.\.\./;
const MADE_LATER =
  /(^|\/)(node_modules|dist|build|out|target|coverage|tmp|temp|logs?|\.?venv|\.git|\.next|\.cache|_*generated_*|\.env[^/]*)(\/|$)|\.local\b/;

const exists = (files: FileList, path: string): boolean => files.has(path) || files.hasFolder(path);

export function join(base: string, path: string): string | undefined {
  const joined = (path.startsWith('.') ? normalize(inFolder(base, path)) : inFolder(base, path)).replace(
    /\/$/,
    '',
  );
  return joined.startsWith('..') ? undefined : joined.replace(/^\.$/, '');
}

/** The names in a folder. */
const listing = memoizeBy((files: FileList, folder: string) => {
  const start = folder ? folder.length + 1 : 0;
  return new Set(files.under(folder).map((path) => path.slice(start).split('/', 1)[0] ?? ''));
});

/** Every file and folder with this name in any letter case, and every file with it before its extension. */
const entriesNamed = memoizeBy((files: FileList, name: string) => {
  const key = name.toLowerCase();
  const entries = new Set(files.withStem(key));
  for (const path of files.withSegment(key)) {
    const framed = `/${path.toLowerCase()}/`;
    for (let at = framed.indexOf(`/${key}/`); at >= 0; at = framed.indexOf(`/${key}/`, at + 1))
      entries.add(path.slice(0, at + key.length));
  }
  return [...entries];
});

/** `src/tools/` may mean `src/shop/tools/`, where `shop` is all that `src/` holds. */
const withoutSolePackage = (files: FileList, entry: string, named: readonly string[]): string =>
  entry.replace(/^((?:.*?\/)?src)\/([^/]+)(?=\/)/, (whole, source: string, name: string) =>
    listing(files, source).size === 1 && !named.includes(name) && files.has(`${whole}/__init__.py`)
      ? source
      : whole,
  );

/** Rules shorten paths: they start inside a package, skip a `src/`, or drop the extension as an import does. */
function existsShortened(files: FileList, path: string): boolean {
  const folders = path.split('/').filter((segment) => !/^\.*$/.test(segment));
  const name = folders.pop() ?? '';
  // TypeScript imports a `.ts` file by the name of its output.
  const forms = path.startsWith('.')
    ? [name, name.replace(/\.js$/, '.ts'), name.replace(/\.js$/, '.tsx')]
    : [name];
  return forms.some((form) =>
    entriesNamed(files, form).some((entry) => {
      const segments = withoutSolePackage(files, entry, folders)
        .split('/')
        .filter((segment) => segment !== 'src' || folders.includes('src'));
      const isSame = (segments.pop() ?? '').startsWith(form);
      return (
        isSame &&
        folders.every((folder, index) => segments[segments.length - folders.length + index] === folder)
      );
    }),
  );
}

/** A submodule or a link to a folder is one entry, and what is in it is not listed. */
const passesThroughFile = (files: FileList, path: string): boolean =>
  upFrom(folderOf(path)).some((folder) => files.has(folder));

function nearPath(files: FileList, path: string): string | undefined {
  const [folder, name] = [folderOf(path), basename(path)];
  const namesakes = entriesNamed(files, name).filter((entry) => basename(entry).length === name.length);
  const recased = namesakes.find((entry) => entry.toLowerCase() === path.toLowerCase());
  if (recased) return recased;
  const siblings = [...listing(files, folder)];
  const withoutEnding = (text: string): string => text.replace(/\.\w+$/, '');
  const sameStem = siblings.filter((other) => withoutEnding(other) === withoutEnding(name));
  if (sameStem.length === 1) return inFolder(folder, sameStem[0] ?? '');
  if (namesakes.length === 1 && !/^(index|main|mod|readme|utils?|types)$/i.test(stemOf(name)))
    return namesakes[0];
  const sibling = nearestName(name, siblings);
  return sibling && inFolder(folder, sibling);
}

/** Which of a path's readings, nearest first, was meant. Only one that starts in a real folder is surely this repository's. */
function meantAmong(
  files: FileList,
  readings: Reading[],
  { path, isLink }: Fact<'path'>,
): Reading | undefined {
  const first = /^(?:\.+\/)*[^/]+(?=\/)/.exec(path)?.[0] ?? '.';
  const anchored = readings.filter(({ base }) => files.hasFolder(join(base, first) ?? '\0'));
  if (anchored.length > 0)
    return anchored.find(({ joined }) => files.hasFolder(folderOf(joined))) ?? anchored[0];
  if (isLink) return readings[0];
  return FILE_ENDING.test(path) && USUAL_FOLDER.test(path) ? readings.at(-1) : undefined;
}

/** @param folder The folder of the file that names the path. */
export function missingPath(
  repository: Repository,
  folder: string,
  mention: Fact<'path'>,
): MissingPath | undefined {
  const { path, isLink } = mention;
  const { files } = repository;
  const isFile = FILE_ENDING.test(path);
  if (isLink ? !isFile && !path.endsWith('/') : !/[^.]\/./.test(path)) return undefined;
  const readings = upFrom(folder).flatMap((base) => {
    const joined = join(base, path);
    return joined === undefined ? [] : [{ base, joined }];
  });
  if (readings.length === 0 || readings.some(({ joined }) => exists(files, joined))) return undefined;
  if (PLACEHOLDER.test(path) || MADE_LATER.test(path) || existsShortened(files, path)) return undefined;
  if (readings.some(({ joined }) => passesThroughFile(files, joined))) return undefined;

  const meant = meantAmong(files, readings, mention);
  if (!meant || readings.some(({ joined }) => repository.isGitIgnored(joined))) return undefined;

  const found = nearPath(files, meant.joined);
  const onlyCaseDiffers = found?.toLowerCase() === meant.joined.toLowerCase();
  // `docs/update` may be a branch, and `client/server` a figure of speech.
  const isDeep = /^[\w.-]+(\/[\w-]+){2,}$/.test(path) && files.hasFolder(folderOf(meant.joined));
  if (!isFile && !path.endsWith('/') && !onlyCaseDiffers && !isDeep) return undefined;
  if (!found) return {};
  const near = `${path.startsWith('./') ? './' : ''}${relative(`/${meant.base}`, `/${found}`)}${files.has(found) ? '' : '/'}`;
  return { near, onlyCaseDiffers };
}
