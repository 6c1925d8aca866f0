import { posix } from 'node:path';
import { exists } from '../../evidence/repository/paths';
import { FILE_ENDING, MADE_LATER, type Statement, isPath } from '../../prose';
import { basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { slashed } from '../place';
import { matchName } from '../wildcards';

const LOCKFILES =
  /^(.*\.lock|bun\.lockb|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|packages\.lock\.json)$/;
const MAX_LOCKFILE_NAMES = 6;
const ENV_TEMPLATES = ['.env.example', '.env.sample', '.env.template'];
const THROWAWAY =
  /^(node_modules|dist|build|out|target|coverage|\.?venv|\.(next|nuxt|turbo|output|svelte-kit|wrangler|cache.*))$/;

/** The files under `prefix` whose paths have `bare` as whole segments. */
export const filesThrough = (files: FileList, prefix: string, bare: string): string[] =>
  files
    .withSegment(basename(bare))
    .filter((file) => file.startsWith(prefix) && `/${file}/`.includes(`/${bare}/`));

/** For a name without a folder, which may as well be code, such as `props`. */
function patternForName(files: FileList, prefix: string, name: string): string | undefined {
  const found = filesThrough(files, prefix, name);
  const isHidden = name.startsWith('.');
  // One `README.md` of many is meant, but every `.env`.
  if (files.has(prefix + name) && found.length > 1 && !isHidden && !LOCKFILES.test(name)) return `/${name}`;
  const isExtension = isHidden && found.length === 0 && files.withSegment(`*${name}`).length > 0;
  if (isExtension && name !== '.env') return `*${name}`;
  const mayBeIgnored = /^\.[a-z]|^node_modules$/.test(name);
  // Many packages are named like `chart.js`.
  const isSurelyFile = isPath(name) && !name.endsWith('.js');
  return isSurelyFile || mayBeIgnored || found.some((file) => basename(file) === name) ? name : undefined;
}

/** For a path that says which folder it is in. */
function patternForPath(files: FileList, prefix: string, path: string, bare: string): string | undefined {
  const isFolder = path.endsWith('/') || files.hasFolder(prefix + bare);
  const tail = isFolder ? '/**' : '';
  if (exists(files, prefix + bare)) return (bare.includes('/') || isFolder ? '' : '/') + bare + tail;
  // A nested file may name its own neighbours from the root.
  if (prefix && bare.startsWith(prefix)) return patternFor(files, prefix, `./${path.slice(prefix.length)}`);
  if (prefix && exists(files, bare)) return undefined;
  const [elsewhere] = filesThrough(files, prefix, bare);
  if (elsewhere) return `**/${bare}${elsewhere.endsWith(bare) ? '' : '/**'}`;
  if (path.startsWith('/') || !/\/$|\.\w+$/.test(path)) return undefined;
  return (bare.includes('/') ? '' : './') + bare + tail;
}

/** Relative to `prefix`, which is empty or ends in a slash. */
function patternFor(files: FileList, prefix: string, path: string): string | undefined {
  if (!/^[\p{L}\p{N}_.*/@~[\]()+-]+$/u.test(path) || /\.\.|^[@-]|^[*/.]+$|\(\)$/.test(path)) return undefined;
  if (path.startsWith('~/')) return path.replace(/\/$/, '/**');
  const bare = path.replace(/^\.?\/|\/$/g, '');
  if (path.includes('*')) return /[./]/.test(path) ? bare + (path.endsWith('/') ? '/**' : '') : undefined;
  if (bare.includes('/') || /^\.?\//.test(path)) return patternForPath(files, prefix, path, bare);
  if (files.hasFolder(prefix + bare)) return `${bare}/**`;
  return path.endsWith('/') ? `**/${bare}/**` : patternForName(files, prefix, bare);
}

/** The patterns that cover what a rule names, relative to `scope`. Empty if that is not a path. */
export function patternsFor(files: FileList, ban: Statement<'path'>, scope: string): string[] {
  const prefix = scope && `${scope}/`;
  if ('path' in ban) return [patternFor(files, prefix, slashed(ban.path)) ?? []].flat();
  if (ban.named === 'migrations') {
    if (files.withSegment('migrations').length > 0) return ['**/migrations/**'];
    const others = ['db/migrate', 'alembic/versions', 'db/migration'].filter(
      (folder) => filesThrough(files, '', folder).length > 0,
    );
    return (others.length > 0 ? others : ['migrations']).map((folder) => `**/${folder}/**`);
  }
  const lockfiles = ['*.lock', '*.lockb', '*.json', '*.yaml', '*.sum']
    .flatMap((key) => files.withSegment(key))
    .filter((file) => file.startsWith(prefix) && LOCKFILES.test(basename(file)));
  return [...new Set(lockfiles.map(basename))].slice(0, MAX_LOCKFILE_NAMES);
}

/** The patterns for the files that a ban lets off. Undefined if one of them is not a path. */
export function exceptionsFor(
  files: FileList,
  { except }: Statement<'path'>,
  scope: string,
  pattern: string,
): string[] | undefined {
  const prefix = scope && `${scope}/`;
  const named = except.map((region) => {
    const path = 'path' in region ? slashed(region.path) : '';
    // The `README.md` of "`gen/`, except `README.md`" is the one in there.
    return /^[^/]+$/.test(path) ? path : patternFor(files, prefix, path);
  });
  if (!named.every((one) => one !== undefined)) return undefined;
  // Whoever protects `.env*` means the secrets, not the committed template.
  const templates = ENV_TEMPLATES.filter(
    (name) => /^\.env\.?\*$/.test(basename(pattern)) && files.withSegment(name).length > 0,
  );
  return [...new Set([...named, ...templates])];
}

/** A folder of output that is not committed, and that is removed as a matter of course. */
export function isThrowaway(files: FileList, scope: string, pattern: string): boolean {
  const folder = pattern.replace(/^(\*\*|\.)?\/|\/\*\*?$/g, '');
  return THROWAWAY.test(basename(folder)) && filesThrough(files, scope && `${scope}/`, folder).length === 0;
}

/** A name that must not be committed, as `git add` would be given it. Undefined if it may be code, or is committed already. */
export function uncommittedPath(files: FileList, written: string): string | undefined {
  const path = written.replace(/(?<=\/|^\.env)\*+$/, '');
  const bare = path.replace(/^\.?\/|\/$/g, '');
  const isSurelyPath = path.endsWith('/') || FILE_ENDING.test(path) || MADE_LATER.test(path);
  const isPlain = /^[\p{L}\p{N}_.][\p{L}\p{N}_./-]*$/u.test(bare);
  return isSurelyPath && isPlain && filesThrough(files, '', bare).length === 0 ? bare : undefined;
}

/** A path that a pattern matches, and a neighbour that it should not. */
export function examplesFor(pattern: string): { blocks: string[]; allows: string[] } {
  const path = pattern
    .replace(/^\.?\//, '')
    .replace(/\*\*\//g, '')
    .replace(/\*+/g, 'example');
  const isFolder = pattern.endsWith('/**');
  const neighbour = isFolder ? `${posix.join('/', path, '..').slice(1)}.md` : `${path}.example`;
  const alsoMatches = !isFolder && matchName(basename(pattern), basename(neighbour));
  return { blocks: [path], allows: [alsoMatches ? 'README' : neighbour] };
}
