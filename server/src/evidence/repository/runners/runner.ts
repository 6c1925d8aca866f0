/** What every reader of scripts gives. */
import { pairsOf } from '../../manifests/data';
import type { Repository } from '../repository';

/** What one manifest, with the files that it includes, offers to run. */
export interface Scripts {
  /** Those that it spells out, each with what it does. */
  defined: ReadonlyMap<string, string>;
  /** It may run this name too, which cannot be read off it. */
  mayRun?(name: string): boolean;
  /** A dependency may bring a program of this name. */
  mayInstall?(name: string): boolean;
}

export interface ScriptReader {
  noun: string;
  /** The manifest's names in the folder that it serves, in the order in which the runner tries them. */
  manifests: readonly string[];
  /** Which of those in the starting folder and above it count. By default the nearest. */
  reads?: 'here' | 'nearest' | 'all';
  read(repository: Repository, path: string): Scripts;
}

export const UNREADABLE: Scripts = { defined: new Map(), mayRun: () => true };

export const merged = (all: readonly Scripts[]): Scripts => ({
  defined: new Map(all.flatMap(({ defined }) => [...defined])),
  mayRun: (name) => all.some((one) => one.mayRun?.(name)),
});

export const bodiesOf = (table: unknown): Map<string, string> =>
  new Map(
    pairsOf(table).map(([name, body]) => [name, typeof body === 'string' ? body : JSON.stringify(body)]),
  );

/** Reads a file and those that it includes, each once. An include that cannot be followed may define anything. */
export function withIncludes(
  path: string,
  read: (path: string) => { scripts: Scripts; includes: (string | undefined)[] },
): Scripts {
  const paths = new Set<string | undefined>([path]);
  const all: Scripts[] = [];
  for (const one of paths) {
    const file = one === undefined ? undefined : read(one);
    all.push(file?.scripts ?? UNREADABLE);
    for (const included of file?.includes ?? []) paths.add(included);
  }
  return merged(all);
}
