import { memoizeText } from '../text/memo';
import type { PathLine } from './deny-line';
import { type Place, locate, normalize, pathWithin, slashed } from './place';
import { expandBraces, hasWildcard, matchSegments } from './wildcards';

/** How much of what lies at a path a call reaches. */
export type Depth =
  | 'file'
  /** It may be a folder, and then its files are meant. */
  | 'folder'
  /** It is removed or moved, with all that is below it. */
  | 'tree';

type Pattern = Pick<PathLine, 'path' | 'scope' | 'except'>;

export function scopeFolder(place: Place, scope: string | undefined): string {
  return scope ? normalize(`${place.root}/${slashed(scope)}`) : place.root;
}

/** Text that every matching path holds. Looking for it first settles most lines at once. */
function lastLiteral(pattern: string): string {
  return pattern.includes('{') || pattern.includes('[')
    ? ''
    : (/[^*?/~]*[^*?/~.](?=[*?/]*$)/.exec(slashed(pattern.trim()).slice(-100))?.[0] ?? '');
}

const literalOf = memoizeText(lastLiteral);

function matchForm(form: string, path: string[], reach: Depth): boolean {
  const anchored = form.slice(0, -1).includes('/');
  const parts = form.split('/').filter((part) => part !== '' && part !== '.');
  const onlyInside = form.endsWith('/') || parts.at(-1) === '**';
  if (parts.at(-1) === '**') parts.pop();
  if (!anchored) parts.unshift('**');

  const inside = onlyInside && reach === 'file' ? ['*', '**'] : ['**'];
  if (matchSegments([...parts, ...inside], path)) return true;
  // Removing `db` removes `db/migrations`. Past a wildcard only the disk can tell.
  const above = reach === 'tree' && path.length < parts.length;
  return above && !hasWildcard(parts[0] ?? '') && path.every((name, index) => name === parts[index]);
}

/**
 * Matches as .gitignore does: a bare name at any depth, a pattern with a slash from the root or the
 * scope, a folder with all it holds. `~/` starts at the home folder and `//` at the top of the disk,
 * and `C:/` at that drive.
 */
function matchesPattern(place: Place, line: Pattern, path: string, reach: Depth): boolean {
  const fold = (text: string): string => (place.ignoreCase ? text.toLowerCase() : text);
  if (reach !== 'tree' && !fold(path).includes(fold(literalOf(line.path)))) return false;
  let pattern = fold(slashed(line.path.trim()));
  let bases = line.scope ? [scopeFolder(place, line.scope), place.root] : [place.root];
  const [start] = /^(~|\/|[a-z]:)(?=\/)/i.exec(pattern) ?? [];
  if (start) {
    const top = start === '/' ? path.slice(0, path.indexOf('/')) : start;
    bases = [start === '~' ? locate(place, place.root, place.home) : `${top}/`];
    pattern = pattern.slice(start.length);
  }
  if (pathWithin(place, bases[0] ?? '', path) === undefined) return false;
  return bases.some((base) => {
    const relative = fold(pathWithin(place, base, path) ?? '');
    const segments = relative.split('/').filter((name) => name !== '');
    return expandBraces(pattern)?.some((form) => matchForm(form, segments, reach));
  });
}

/** Whether a line covers a path. Removing a folder is not excused by one excepted file in it. */
export function matchesPath(place: Place, line: Pattern, path: string, reach: Depth): boolean {
  const spares = (pattern: string): boolean =>
    matchesPattern(place, { path: pattern, scope: line.scope }, path, reach === 'tree' ? 'folder' : reach);
  return matchesPattern(place, line, path, reach) && !line.except?.some(spares);
}
