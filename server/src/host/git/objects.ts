/** Trees and contents, straight from git's store. */
import { git, run } from './run';

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

/** Calls back for each file of a commit. False if git cannot say. */
export function eachFileAt(
  root: string,
  revision: string,
  visit: (path: string, id: string, mode: string) => void,
): boolean {
  const entries = run(root, ['ls-tree', '-r', '-z', revision]);
  if (!entries) return false;
  // Decoded one by one, since a slice of one string would keep the whole listing in memory.
  for (let at = 0, end; (end = entries.indexOf(0, at)) >= 0; at = end + 1) {
    const tab = entries.indexOf(0x09, at);
    const id = entries.toString('latin1', entries.lastIndexOf(0x20, tab) + 1, tab);
    visit(entries.toString('utf8', tab + 1, end), id, entries.toString('latin1', at, at + LINK_MODE.length));
  }
  return true;
}

export function filesAt(root: string, revision: string): Map<string, string> | undefined {
  const files = new Map<string, string>();
  return eachFileAt(root, revision, (path, id) => files.set(path, id)) ? files : undefined;
}

/** Reads the objects themselves. Comparing with the working tree, as `diff` and `blame` do, would run the repository's filters. */
export function committedTexts(
  root: string,
  names: readonly string[],
  encoding: BufferEncoding = 'utf8',
): (string | undefined)[] | undefined {
  if (names.some((name) => /[\r\n]/.test(name))) return undefined;
  const output = run(root, ['cat-file', '--buffer', '--batch'], names.map((name) => `${name}\n`).join(''));
  let at = 0;
  return (
    output &&
    names.map(() => {
      const start = output.indexOf('\n', at) + 1;
      const size = /^[\da-f]+ \w+ (\d+)\n$/.exec(output.toString('utf8', at, start))?.[1];
      at = size ? start + Number(size) + 1 : start;
      return size && output.toString(encoding, start, at - 1);
    })
  );
}

export function sizesOf(root: string, ids: readonly string[]): number[] | undefined {
  const output = run(
    root,
    ['cat-file', '--buffer', '--batch-check=%(objectsize)'],
    ids.map((id) => `${id}\n`).join(''),
  );
  return output?.toString().split('\n', ids.length).map(Number);
}

/** The contents of a commit that a partial clone has not fetched. Git fails as a whole if asked for one of them. */
export function unfetchedAt(root: string, revision: string): Set<string> {
  const lines = git(root, ['rev-list', '--objects', '--missing=print', '--no-walk', revision], '\n') ?? [];
  return new Set(lines.flatMap((line) => (line.startsWith('?') ? line.slice(1) : [])));
}

export const isShallow = (root: string): boolean =>
  git(root, ['rev-parse', '--is-shallow-repository'], '\n')?.[0] === 'true';
