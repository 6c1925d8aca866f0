import { type DiskEntry, slashed } from '../place';
import { matchName } from '../wildcards';
import type { Find } from './find';
import { fitsGlobs, grepOutput, matching } from './grep';
import { replaceMarker } from './inner-commands';
import { type Argument, type Invocation, joined, readInvocation, textsOf } from './invocation';
import { including, standIns, trackedFiles } from './pathspecs';
import { listed } from './programs';
import { type Survey, anyFileIn } from './survey';
import { type Output, TEMPORARY, UNKNOWN, linesOf } from './words';

type Lines = string[] | undefined;

/** They print some or all of their lines. Which ones is not followed, so all count. */
const PASSING = 'cat tac sort uniq head tail shuf';
/** `sed -n 2,5p`, `sed 1d`, `awk 'NR>1'` */
const BY_NUMBER = /^((-n )?[\d$,]+[pdq]|NR ?[<>=!]+ ?\d+)$/;

function ls({ operands, options }: Invocation, survey: Survey): Lines {
  if (options.has('-l')) return undefined;
  const paths = survey.expand(operands);
  const [only = '.'] = paths;
  if (paths.length > 1 || options.has('-d') || !survey.isFolder(only)) return paths;
  const wants = ({ name }: DiskEntry): boolean => name[0] !== '.' || options.has('-a -A');
  return survey.list(only, { wants, enters: () => false, byName: false }).map(({ name }) => name);
}

/** The files that `fd` would print, or else the commands that it would run on them. */
export function readFd(words: Argument[], survey: Survey): Find {
  const at = words.findIndex(({ value }) => /^(-[xX]|--exec(-batch)?)$/.test(value));
  const { operands, options } = readInvocation(at < 0 ? words : words.slice(0, at));
  const [pattern = '', ...starts] = textsOf(operands);
  const only = options.texts('-e --extension').map((extension) => `*.${extension.replace(/^\./, '')}`);
  const [type] = options.texts('-t --type');
  const isGlob = options.has('-g --glob');
  const enters = (found: DiskEntry): boolean =>
    (found.name[0] !== '.' || options.has('-H -u --hidden')) &&
    found.depth <= Number(options.texts('-d --max-depth')[0] ?? Infinity) &&
    !fitsGlobs(options.texts('-E --exclude'), found);
  const wants = (found: DiskEntry): boolean =>
    enters(found) &&
    (!type || found.isFolder === (type[0] === 'd')) &&
    (only.length === 0 || fitsGlobs(only, found)) &&
    (!isGlob || fitsGlobs([pattern], found));
  const printed = (): string[] =>
    (starts.length > 0 ? starts : ['']).flatMap((start) => {
      const skipsIgnored = !options.has('-I -u --no-ignore');
      const byName = only.length > 0 || pattern.length > 1;
      const found = survey.list(start, { wants, enters, skipsIgnored, byName });
      const subjects = found.map(({ name, path }) => (options.has('-p --full-path') ? path : name));
      const hits = matching(isGlob ? '' : pattern, /[A-Z]/.test(pattern) ? '' : 'i', subjects);
      return [...found.filter((_entry, index) => hits?.[index]).map(({ path }) => path), anyFileIn(start)];
    });
  if (at < 0) return { printed, runs: [] };
  const command = words.slice(at + 1).filter(({ value }) => value !== ';');
  if (!command.some(({ value }) => value.includes('{}'))) command.push({ value: '{}' });
  const runs = survey.sample(printed()).map((file) => replaceMarker(command, '{}', [file]));
  return { printed: () => [], runs };
}

function gitOutput(invocation: Invocation, survey: Survey): Lines {
  const { subcommand, operands, options } = invocation;
  const paths = operands.slice(1);
  // Which files have changed, only git knows.
  const named = (): string[] => standIns(textsOf(including(paths)), survey);
  switch (subcommand) {
    case 'git rev-parse':
      return options.has('--show-toplevel') ? [survey.place.root] : undefined;
    case 'git grep':
      return grepOutput(invocation, undefined, survey);
    case 'git ls-files': {
      const isState = options.has('-m -d -o -i -u --modified --deleted --others --ignored --unmerged');
      return isState && !options.has('-c --cached') ? named() : trackedFiles(paths, survey);
    }
    case 'git ls-tree':
      return options.has('-r') && options.has('--name-only')
        ? trackedFiles(paths.slice(1), survey)
        : undefined;
    case 'git diff':
      return options.has('--name-only') ? named() : undefined;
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
      : subjects.map((subject) => matchName(slashed(wanted), subject));
    const isKnown = hits && /^((not)?(like|match)|eq|ne)$/.test(operator);
    return kept.filter((path, index) =>
      isKnown ? hits[index] === (operator[0] !== 'n') : path.includes(UNKNOWN),
    );
  }, lines);
}

/** What a program would print that only passes on lines, or parts of them. */
function linesPassed({ program, operands, words }: Invocation, input: Output, survey: Survey): Lines {
  const text = joined(words.slice(1));
  if (listed(PASSING, program) && operands.length > 0) {
    const written = operands.flatMap(
      ({ value }) => survey.notes.written.get(survey.absolute(value))?.() ?? [],
    );
    return written.length > 0 ? written : undefined;
  }
  const passesAll =
    listed(`${PASSING} tee`, program) ||
    (listed('sed awk', program) && BY_NUMBER.test(text)) ||
    (program === 'tr' && /^\\[n0] (\\[n0]+| )$/.test(text));
  if (passesAll) return linesOf(input);
  // The file's name in what a search prints.
  if (listed('cut awk', program) && /^(-d ?: -f ?1|-f ?1 -d ?:|-F ?: \{ ?print \$1 ?\})$/.test(text))
    return linesOf(input)?.map((line) => line.replace(/(?<=..):.*/, ''));
  return program === 'where-object' ? whereObject(text, linesOf(input) ?? []) : undefined;
}

/** The lines that a program would print, where they may be another program's files. */
export function linesPrinted(invocation: Invocation, input: Output, survey: Survey): Lines {
  const { program, operands, words } = invocation;
  if (listed('write-output which command realpath', program)) return survey.expand(operands);
  if (listed('grep rg ag', program)) return grepOutput(invocation, input, survey);
  switch (program) {
    case 'echo':
    case 'printf': {
      const printed = words.slice(1).filter(({ value }) => !/^(-[neE]+|%s(\\[n0])?)$/.test(value));
      const pieces = printed.flatMap((word) =>
        word.isGlob ? survey.expand([word]) : word.value.replaceAll('\\n', '\n'),
      );
      return [pieces.join(words[1]?.value.startsWith('%s\\') ? '\n' : ' ')];
    }
    case 'basename':
      return operands.slice(0, 1).map(({ value }) => value.replace(/.*\/(?=.)/, ''));
    case 'pwd':
      return [survey.cwd];
    case 'mktemp':
      return [TEMPORARY];
    case 'ls':
      return ls(invocation, survey);
    case 'git':
      return gitOutput(invocation, survey);
    default:
      return linesPassed(invocation, input, survey);
  }
}
