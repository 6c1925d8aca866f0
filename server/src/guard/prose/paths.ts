import { basename, dirname, resolve } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import { matchName } from '../wildcards';
import type { PathBan } from './bans';

const LOCKFILES =
  /^(.*\.lock|bun\.lockb|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|packages\.lock\.json)$/;
/** A name with another ending could be code, such as `process.env`, unless a file has it. */
const FILE_ENDING = /\.(json|jsonc|ya?ml|toml|lock|md|txt|sql|pem|xml|ini|d\.ts)$/;
const MAX_LOCKFILE_NAMES = 6;

/** Relative to `scope`. */
function patternForWritten(workspace: Workspace, written: string, scope: string): string | undefined {
  const { files } = workspace;
  const path = written.replaceAll('\\', '/');
  if (!/^[\p{L}\p{N}_.*/@~[\]()+-]+$/u.test(path) || /\.\.|^[@-]|^[*/.]+$|\(\)$/.test(path)) return undefined;
  if (path.startsWith('~/')) return path.replace(/\/$/, '/**');
  const bare = path.replace(/^\.?\/|\/$/g, '');
  const prefix = scope && `${scope}/`;
  const isFolder = path.endsWith('/') || files.hasFolder(prefix + bare);
  const tail = isFolder ? '/**' : '';
  if (path.includes('*')) return /[./]/.test(path) ? bare + tail : undefined;

  const elsewhere = files
    .withSegment(basename(bare))
    .filter((file) => file.startsWith(prefix) && `/${file}/`.includes(`/${bare}/`));
  const isHere = files.has(prefix + bare) || files.hasFolder(prefix + bare);
  if (bare.includes('/') || /^\.?\//.test(path)) {
    if (isHere) return (bare.includes('/') || isFolder ? '' : '/') + bare + tail;
    // A nested file may name its own neighbours from the root.
    if (scope && bare.startsWith(prefix))
      return patternForWritten(workspace, `./${path.slice(prefix.length)}`, scope);
    if (scope && (files.has(bare) || files.hasFolder(bare))) return undefined;
    if (elsewhere.length > 0) return `**/${bare}${elsewhere[0]?.endsWith(bare) ? '' : '/**'}`;
    return path.startsWith('/') || !/\/$|\.\w+$/.test(path)
      ? undefined
      : (bare.includes('/') ? '' : './') + bare + tail;
  }
  if (isFolder) return files.hasFolder(prefix + bare) ? bare + tail : `**/${bare}/**`;
  // One `README.md` of many is meant, but every `.env`.
  if (isHere && elsewhere.length > 1 && !bare.startsWith('.') && !LOCKFILES.test(bare)) return `/${bare}`;
  const isExtension =
    bare.startsWith('.') && elsewhere.length === 0 && files.withSegment(`*${bare}`).length > 0;
  if (isExtension && bare !== '.env') return `*${bare}`;
  const isFile = elsewhere.some((file) => basename(file) === bare);
  return isFile || /^\.[a-z]/.test(bare) || FILE_ENDING.test(bare) || bare === 'node_modules'
    ? bare
    : undefined;
}

/** The patterns that cover what a rule names, relative to `scope`. Empty if that is no path. */
export function patternsFor(workspace: Workspace, ban: PathBan, scope: string): string[] {
  if ('written' in ban) return [patternForWritten(workspace, ban.written, scope) ?? []].flat();
  const { files } = workspace;
  if (ban.named === 'migrations') {
    if (files.withSegment('migrations').length > 0) return ['**/migrations/**'];
    const others = ['db/migrate', 'alembic/versions', 'db/migration'].filter((folder) =>
      files.withSegment(basename(folder)).some((file) => `/${file}`.includes(`/${folder}/`)),
    );
    return (others.length > 0 ? others : ['migrations']).map((folder) => `**/${folder}/**`);
  }
  const candidates = ['*.lock', '*.lockb', '*.json', '*.yaml', '*.sum'].flatMap((key) =>
    files.withSegment(key),
  );
  const inScope = candidates.filter((file) => !scope || file.startsWith(`${scope}/`));
  return [...new Set(inScope.map(basename).filter((name) => LOCKFILES.test(name)))].slice(
    0,
    MAX_LOCKFILE_NAMES,
  );
}

/** A path that a pattern matches, and a neighbour that it should not. */
export function examplesFor(pattern: string): { blocks: string[]; allows: string[] } {
  const path = pattern
    .replace(/^\.?\//, '')
    .replace(/\*\*\//g, '')
    .replace(/\*+/g, 'example');
  const isFolder = pattern.endsWith('/**');
  const neighbour = isFolder ? `${dirname(resolve('/', path)).slice(1)}.md` : `${path}.example`;
  const alsoMatches = !isFolder && matchName(basename(pattern), basename(neighbour));
  return { blocks: [path], allows: [alsoMatches ? 'README' : neighbour] };
}
