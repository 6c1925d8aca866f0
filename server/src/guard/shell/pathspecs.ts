import type { DiskEntry } from '../place';
import { hasWildcard, matchName } from '../wildcards';
import type { Argument } from './invocation';
import { type Survey, standIn } from './survey';

const EXCLUDING_PATHSPEC = /^:(?:[!^]|\([\w,]*exclude[\w,]*\))/;

/** The pathspecs that name files, and do not leave some out. */
export const including = <Word extends Argument>(pathspecs: Word[]): Word[] =>
  pathspecs.filter(({ value }) => !EXCLUDING_PATHSPEC.test(value));

/** What git would list, taking any file that is not ignored for a tracked one. */
export function trackedFiles(pathspecs: Argument[], survey: Survey): string[] {
  const specs = pathspecs.map(({ value }) => value.replace(/^\.(\/|$)|\/$/g, ''));
  const only = specs.filter((spec) => !EXCLUDING_PATHSPEC.test(spec));
  const left = specs.flatMap((spec) =>
    EXCLUDING_PATHSPEC.test(spec) ? spec.replace(EXCLUDING_PATHSPEC, '') : [],
  );
  // In a pathspec, `*` spans folders.
  const fits = (spec: string, path: string): boolean =>
    spec === '' || matchName(spec, path) || matchName(`${spec}/*`, path);
  return (only.length > 0 ? only : [''])
    .flatMap((spec) => {
      const start = hasWildcard(spec) ? spec.replace(/\/?[^/]*[*?[].*/, '') : spec;
      const wants = ({ path, isFolder }: DiskEntry): boolean => !isFolder && fits(spec, path);
      const found = survey.list(start, { wants, skipsIgnored: true, byName: hasWildcard(spec) });
      return [...found.map(({ path }) => path), ...standIns([spec || '.'], survey)];
    })
    .filter((path) => !left.some((spec) => fits(spec, path)));
}

/** A folder that a command names stands for any file in it. */
export function standIns(paths: string[], survey: Survey): string[] {
  return paths.map((path) => standIn(survey.isFolder(path) ? `${path}/*` : path));
}
