import type { DiskEntry } from '../place';
import { hasWildcard, matchName } from '../wildcards';
import { fitsGlobs, grepOutput, matching } from './grep';
import { replaceMarker } from './inner-commands';
import {
  type Argument,
  type Invocation,
  hasOption,
  optionValues,
  readInvocation,
  subcommandOf,
} from './invocation';
import { listed } from './programs';
import { type Survey, standIn } from './survey';
import { UNKNOWN } from './words';

type Lines = string[] | undefined;

/** They print some or all of their lines. Which ones is not followed, so all count. */
const PASSING = 'cat tac sort uniq head tail shuf';
/** `sed -n 2,5p`, `sed 1d`, `awk 'NR>1'` */
const BY_NUMBER = /^((-n )?[\d$,]+[pdq]|NR ?[<>=!]+ ?\d+)$/;
export const EXCLUDING_PATHSPEC = /^:(?:[!^]|\([\w,]*exclude[\w,]*\))/;

/** What git would list, taking any file that is not ignored for a tracked one. */
export function trackedFiles(pathspecs: Argument[], survey: Survey, cwd: string): string[] {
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
      const found = survey.list(start, cwd, { wants, skipsIgnored: true, byName: hasWildcard(spec) });
      return [...found.map(({ path }) => path), ...standIns([spec || '.'], survey, cwd)];
    })
    .filter((path) => !left.some((spec) => fits(spec, path)));
}

/** A folder that a command names stands for any file in it. */
function standIns(paths: string[], survey: Survey, cwd: string): string[] {
  return paths.map((path) => standIn(survey.isFolder(path, cwd) ? `${path}/*` : path));
}

function ls(invocation: Invocation, survey: Survey, cwd: string): Lines {
  if (hasOption(invocation, '-l')) return undefined;
  const paths = invocation.operands.flatMap((operand) => survey.expand(operand, cwd));
  const [only = '.'] = paths;
  if (paths.length > 1 || hasOption(invocation, '-d') || !survey.isFolder(only, cwd)) return paths;
  const wants = ({ name }: DiskEntry): boolean => name[0] !== '.' || hasOption(invocation, '-a -A');
  return survey.list(only, cwd, { wants, enters: () => false, byName: false }).map(({ name }) => name);
}

/** The files that `fd` would print, or else the commands that it would run on them. */
export function readFd(
  words: Argument[],
  survey: Survey,
  cwd: string,
): { printed(): string[]; runs: Argument[][] } {
  const at = words.findIndex(({ value }) => /^(-[xX]|--exec(-batch)?)$/.test(value));
  const invocation = readInvocation(at < 0 ? words : words.slice(0, at));
  const values = (names: string): string[] => optionValues(invocation, names).map(({ value }) => value);
  const [pattern = '', ...starts] = invocation.operands.map(({ value }) => value);
  const only = values('-e --extension').map((extension) => `*.${extension.replace(/^\./, '')}`);
  const [type] = values('-t --type');
  const isGlob = hasOption(invocation, '-g --glob');
  const enters = (found: DiskEntry): boolean =>
    (found.name[0] !== '.' || hasOption(invocation, '-H -u --hidden')) &&
    found.depth <= Number(values('-d --max-depth')[0] ?? Infinity) &&
    !fitsGlobs(values('-E --exclude'), found);
  const wants = (found: DiskEntry): boolean =>
    enters(found) &&
    (!type || found.isFolder === (type[0] === 'd')) &&
    (only.length === 0 || fitsGlobs(only, found)) &&
    (!isGlob || fitsGlobs([pattern], found));
  const printed = (): string[] =>
    (starts.length > 0 ? starts : ['']).flatMap((start) => {
      const skipsIgnored = !hasOption(invocation, '-I -u --no-ignore');
      const byName = only.length > 0 || pattern.length > 1;
      const found = survey.list(start, cwd, { wants, enters, skipsIgnored, byName });
      const subjects = found.map(({ name, path }) => (hasOption(invocation, '-p --full-path') ? path : name));
      const hits = matching(isGlob ? '' : pattern, /[A-Z]/.test(pattern) ? '' : 'i', subjects);
      return [
        ...found.flatMap(({ path }, index) => (hits?.[index] ? path : [])),
        standIn(`${start || '.'}/*`),
      ];
    });
  if (at < 0) return { printed, runs: [] };
  const command = words.slice(at + 1).filter(({ value }) => value !== ';');
  if (!command.some(({ value }) => value.includes('{}'))) command.push({ value: '{}' });
  const runs = survey.sample(printed(), cwd).map((file) => replaceMarker(command, '{}', [file]));
  return { printed: () => [], runs };
}

function gitOutput(invocation: Invocation, survey: Survey, cwd: string): Lines {
  const paths = invocation.operands.slice(1);
  const tracked = (pathspecs: Argument[]): string[] => trackedFiles(pathspecs, survey, cwd);
  // Which files have changed, only git knows.
  const named = (): string[] =>
    standIns(
      paths.map(({ value }) => value).filter((path) => !EXCLUDING_PATHSPEC.test(path)),
      survey,
      cwd,
    );
  switch (subcommandOf(invocation)) {
    case 'git rev-parse':
      return hasOption(invocation, '--show-toplevel') ? [survey.place.root] : undefined;
    case 'git grep':
      return grepOutput(invocation, () => undefined, survey, cwd, tracked);
    case 'git ls-files': {
      const isState = hasOption(
        invocation,
        '-m -d -o -i -u --modified --deleted --others --ignored --unmerged',
      );
      return isState && !hasOption(invocation, '-c --cached') ? named() : tracked(paths);
    }
    case 'git ls-tree':
      return hasOption(invocation, '-r') && hasOption(invocation, '--name-only')
        ? tracked(paths.slice(1))
        : undefined;
    case 'git diff':
      return hasOption(invocation, '--name-only') ? named() : undefined;
    default:
      return undefined;
  }
}

/** PowerShell's filter. Past a test that is not of the name, only the stand-ins are left. */
function whereObject(script: string, lines: string[]): string[] {
  return script.split(/\s-and\s/i).reduce((kept, test) => {
    const [, property = '', operator = '', wanted = ''] =
      /^\s*(?:\$_\.)?(name|fullname|extension)\s+-(\w+)\s+["']?([^"']*?)["']?\s*$/.exec(test.toLowerCase()) ??
      [];
    const part = { name: /[^/]*$/, extension: /\.[^./]*$/ }[property] ?? /.*/;
    const subjects = kept.map((path) => part.exec(`/${path.toLowerCase()}`)?.[0] ?? '');
    const hits = /match$/.test(operator)
      ? matching(wanted.replaceAll('\\\\', '/'), '', subjects)
      : subjects.map((subject) => matchName(wanted.replaceAll('\\', '/'), subject));
    const isKnown = hits && /^((not)?(like|match)|eq|ne)$/.test(operator);
    return kept.filter((path, index) =>
      isKnown ? hits[index] === (operator[0] !== 'n') : path.includes(UNKNOWN),
    );
  }, lines);
}

/** The lines that a program would print, where they may be another program's files. */
export function linesPrinted(invocation: Invocation, input: () => Lines, survey: Survey, cwd: string): Lines {
  const { program, operands, words } = invocation;
  const values = operands.map(({ value }) => value);
  const text = words
    .slice(1)
    .map(({ value }) => value)
    .join(' ');
  if (program === 'tee' || (listed('sed awk', program) && BY_NUMBER.test(text))) return input();
  if (listed(PASSING, program)) {
    const written = values.flatMap((path) => survey.written.get(survey.absolute(path, cwd))?.() ?? []);
    return values.length === 0 ? input() : written.length > 0 ? written : undefined;
  }
  switch (program) {
    case 'echo':
    case 'printf': {
      const printed = words.slice(1).filter(({ value }) => !/^(-[neE]+|%s(\\[n0])?)$/.test(value));
      const pieces = printed.flatMap((word) =>
        word.isGlob ? survey.expand(word, cwd) : word.value.replaceAll('\\n', '\n'),
      );
      return [pieces.join(/^%s\\/.test(text) ? '\n' : ' ')];
    }
    case 'write-output':
    case 'which':
    case 'command':
    case 'realpath':
      return operands.flatMap((operand) => survey.expand(operand, cwd));
    case 'basename':
      return values.slice(0, 1).map((path) => path.replace(/.*\/(?=.)/, ''));
    case 'pwd':
      return [cwd];
    case 'mktemp':
      return [`/${UNKNOWN}/temporary`];
    case 'ls':
      return ls(invocation, survey, cwd);
    case 'grep':
    case 'rg':
    case 'ag':
      return grepOutput(invocation, input, survey, cwd);
    case 'git':
      return gitOutput(invocation, survey, cwd);
    case 'tr':
      return /^\\[n0] (\\[n0]+| )$/.test(text) ? input() : undefined;
    case 'cut':
    case 'awk':
      // The file's name in what a search prints.
      return /^(-d ?: -f ?1|-f ?1 -d ?:|-F ?: \{ ?print \$1 ?\})$/.test(text)
        ? input()?.map((line) => line.replace(/(?<=..):.*/, ''))
        : undefined;
    case 'where-object':
      return whereObject(text, input() ?? []);
    default:
      return undefined;
  }
}
