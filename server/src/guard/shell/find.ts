import { type Place, baseName, filesBelow, locate } from '../place';
import { matchName } from '../wildcards';
import { replaceMarker } from './inner-commands';
import type { Argument } from './invocation';

const MAX_FOUND = 200;
/** Tests that we do not follow, and that may well spare the protected files. */
const UNFOLLOWED = /^-(maxdepth|empty|newer|[acm](time|min)|size)$/;
/** With these, a `-name` may be what is left out. */
const EXCLUDING = /^(!|-(not|prune|i?path|i?regex))$/;

/** The files that `find` would come to, and the commands it would run on them. */
export function readFind(
  words: Argument[],
  place: Place,
  cwd: string,
): { found: Argument[]; runs: Argument[][] } {
  const rest = words.slice(1).filter(({ value }) => !/^-[HLP]$/.test(value));
  const values = rest.map(({ value }) => value);
  const firstTest = values.findIndex((value) => /^[-(!]/.test(value));
  const given = firstTest < 0 ? values : values.slice(0, firstTest);
  const names = values.filter((_value, index) => /^-i?name$/.test(values[index - 1] ?? ''));
  const unsure = values.some((value) => UNFOLLOWED.test(value));

  const found = (given.length > 0 ? given : ['.'])
    .flatMap((start) => {
      if (values.some((value) => EXCLUDING.test(value))) return [`${start}/*`];
      if (unsure) return ['*', ...names].map((name) => `${start}/${name}`);
      if (names.length === 0) return [start];
      const files = filesBelow(place.disk, locate(place, cwd, start));
      const matches = files.filter((file) => names.some((name) => matchName(name, baseName(file))));
      return [...names.map((name) => `${start}/${name}`), ...matches];
    })
    .slice(0, MAX_FOUND)
    .map((value) => ({ value }));

  const runs: Argument[][] = [];
  for (let index = 0; index < values.length; index++) {
    if (values[index] === '-delete') runs.push([{ value: 'unlink' }, ...found]);
    if (!/^-(exec|ok)(dir)?$/.test(values[index] ?? '')) continue;
    const start = index + 1;
    while (index < values.length && values[index] !== ';' && values[index] !== '+') index++;
    runs.push(replaceMarker(rest.slice(start, index), '{}', found));
  }
  return { found, runs };
}
