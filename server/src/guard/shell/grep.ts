import type { DiskEntry } from '../place';
import { findInTime } from '../timed-patterns';
import { expandBraces, matchName, matchSegments } from '../wildcards';
import type { Argument, Invocation } from './invocation';
import { trackedFiles } from './pathspecs';
import { entry } from './programs';
import { type Survey, anyFileIn } from './survey';
import { type Output, UNKNOWN, linesOf } from './words';

const CLASSES: Record<string, string> = { alpha: 'a-zA-Z', alnum: 'a-zA-Z\\d', digit: '\\d', space: '\\s' };
/** The types of `rg -t` that are not just an extension. */
const TYPES: Record<string, string> = {
  ts: '{ts,tsx,mts,cts}',
  js: '{js,jsx,mjs,cjs,vue}',
  typescript: '{ts,tsx,mts,cts}',
  python: 'py',
  rust: 'rs',
  ruby: 'rb',
  markdown: 'md',
  yaml: '{yaml,yml}',
  cpp: '{cpp,cc,hpp,h}',
};

const worksLikeRg = (program: string): boolean => program === 'rg' || program === 'ag';

/** What a search looks for, and where. */
function patternsAndFiles({ program, operands, options }: Invocation): [string[], Argument[]] {
  const rest = operands.slice(program === 'git' ? 1 : 0);
  if (options.has('--files')) return [[''], rest];
  if (options.has('-f --file')) return [[UNKNOWN], rest];
  const given = options.texts('-e --regexp');
  return given.length > 0 ? [given, rest] : [[rest[0]?.value ?? UNKNOWN], rest.slice(1)];
}

function asJavaScript(pattern: string, { program, words, options }: Invocation): string {
  if (words[0]?.value === 'fgrep' || options.has('-F --fixed-strings')) return pattern.replace(/\W/g, '\\$&');
  const isBasic =
    !worksLikeRg(program) &&
    words[0]?.value !== 'egrep' &&
    !options.has('-E -P --extended-regexp --perl-regexp');
  return pattern.replace(/\[:(\w+):\]|\\?[^]/g, (piece, name?: string) => {
    if (name) return entry(CLASSES, name) ?? '\\w';
    if (piece === '\\<' || piece === '\\>') return '\\b';
    // In a basic expression it is the backslash that makes these special.
    if (!isBasic || !/[(){}|+?]/.test(piece)) return piece;
    return piece.length > 1 ? piece.slice(1) : `\\${piece}`;
  });
}

/** Which texts match an agent's expression. Undefined if it is none to JavaScript, or too slow. */
export function matching(source: string, flags: string, texts: string[]): boolean[] | undefined {
  let results: boolean[] | undefined;
  try {
    const pattern = new RegExp(source, flags);
    findInTime([texts], () => Boolean((results = texts.map((text) => pattern.test(text)))));
  } catch {
    return undefined;
  }
  return results;
}

function search(invocation: Invocation, texts: string[]): boolean[] | undefined {
  const { program, options } = invocation;
  const [patterns] = patternsAndFiles(invocation);
  if (patterns.some((pattern) => pattern.includes(UNKNOWN))) return undefined;
  let source = `(?:${patterns.map((pattern) => asJavaScript(pattern, invocation)).join('|')})`;
  if (options.has('-w --word-regexp')) source = `(?<!\\w)${source}(?!\\w)`;
  if (options.has('-x --line-regexp')) source = `^${source}$`;
  if (options.has('-v --invert-match')) source = `^(?!.*${source}).`;
  const isSmart = program === 'ag' || options.has('-S --smart-case');
  const ignoresCase = options.has('-i --ignore-case') || (isSmart && !/(?<!\\)[A-Z]/.test(patterns.join()));
  return matching(source, ignoresCase ? 'im' : 'm', texts);
}

/** Whether a search of some text, or of files on the disk, would find anything. */
export function grepSucceeds(
  invocation: Invocation,
  input: string | undefined,
  survey: Survey,
): boolean | undefined {
  const [, files] = patternsAndFiles(invocation);
  const texts = files.length > 0 ? files.map(({ value }) => survey.read(value)) : [input];
  return texts.every((text) => text !== undefined) ? search(invocation, texts)?.includes(true) : undefined;
}

/** Whether a glob of `--include` or `-g` fits a file: by its name, or with a slash by its path. */
export function fitsGlobs(globs: string[], { name, path }: DiskEntry): boolean {
  return globs
    .flatMap((glob) => expandBraces(glob.replace(/^\.?\/|\/$/g, '')) ?? [])
    .some((glob) =>
      glob.includes('/')
        ? matchSegments(glob.split('/'), path.replace(/^\.\//, '').split('/'))
        : matchName(glob, name),
    );
}

function filesUnder(start: string, { program, options }: Invocation, survey: Survey): string[] {
  const isRg = worksLikeRg(program);
  const globs = options.texts('-g --glob --iglob');
  const types = (names: string): string[] =>
    options.texts(names).map((type) => `*.${entry(TYPES, type) ?? type}`);
  const only = [
    ...options.texts('--include'),
    ...globs.filter((glob) => glob[0] !== '!'),
    ...types('-t --type'),
  ];
  const left = [
    ...options.texts('--exclude --exclude-dir --ignore --ignore-dir'),
    ...globs.flatMap((glob) => (glob[0] === '!' ? glob.slice(1) : [])),
    ...types('-T --type-not'),
  ];
  const skipsHidden = isRg && !options.has('--hidden');
  const enters = (found: DiskEntry): boolean =>
    !(skipsHidden && found.name[0] === '.') && !fitsGlobs(left, found);
  const found = survey.list(start, {
    wants: (file) =>
      !file.isFolder && !file.isLink && enters(file) && (only.length === 0 || fitsGlobs(only, file)),
    enters,
    skipsIgnored: isRg && !options.has('-u --no-ignore'),
    byName: only.length > 0,
  });
  return found.map(({ path }) => path);
}

/** What `grep`, `rg` or `git grep` would print, as far as it names files. */
export function grepOutput(invocation: Invocation, input: Output, survey: Survey): string[] | undefined {
  const { program, options } = invocation;
  const [, operands] = patternsAndFiles(invocation);
  const isRg = worksLikeRg(program);
  const isGit = program === 'git';
  const lacking = options.has(`--files-without-match${isRg ? '' : ' -L'}`);
  const onlyNames = lacking || options.has('-l --files-with-matches --name-only --files');
  const isRecursive = isRg || isGit || options.has('-r -R --recursive');
  if (options.has('-c -o -q --count --only-matching --quiet')) return undefined;

  const lines = operands.length === 0 && !onlyNames ? linesOf(input) : undefined;
  if (lines) {
    const kept = search(invocation, lines);
    return kept && lines.filter((_line, index) => kept[index]);
  }
  if (!onlyNames && (!isRecursive || options.has('-h --no-filename'))) return undefined;

  const named = survey.expand(operands);
  const candidates = isGit
    ? trackedFiles(operands, survey)
    : (named.length === 0 && isRecursive ? [isRg ? '' : '.'] : named).flatMap((path) =>
        isRecursive ? [path, ...filesUnder(path, invocation, survey), anyFileIn(path)] : path,
      );
  const files = candidates.filter((path) => !survey.isFolder(path));
  const texts = files.map((path) => survey.read(path));
  const contents = texts.map((text) => text ?? '');
  const hits = search(invocation, contents);
  // A file that is not there to be read may match.
  return files
    .filter(
      (path, index) => texts[index] === undefined || (hits ? hits[index] !== lacking : named.includes(path)),
    )
    .map((path) => (onlyNames ? path : `${path}:${UNKNOWN}`));
}
