import type { Depth } from '../path-pattern';
import { baseName } from '../place';
import { type Argument, type Invocation, type Options, asWords } from './invocation';
import { including, trackedFiles } from './pathspecs';
import { entry, listed } from './programs';
import type { Survey } from './survey';
import type { Output } from './words';

export interface FileUse {
  file: Argument;
  access: 'read' | 'edit';
  reach: Depth;
}

const READERS =
  'cat tac nl head tail less more bat batcat view cut paste uniq wc strings xxd od hexdump base64 diff cmp comm column fold rev zcat';
const WRITERS = 'tee sponge touch truncate shred dos2unix unix2dos vi vim nvim nano ed ex emacs';
const REMOVERS = 'rm rmdir unlink trash rimraf del del-cli';
const COPIERS = 'cp install rsync scp';
/** Their first operand is a script or pattern, unless an option gives it. */
const FILTERS = 'grep rg ag sed awk jq yq perl ruby';
/** They change files only when an option asks for it. */
const FIXERS = 'prettier eslint stylelint biome gofmt goimports shfmt ruff rubocop';
/** They change files unless an option says otherwise. */
const FORMATTERS = 'black isort rustfmt';
/** With these, git says which files changed and shows nothing of them. */
const SUMMARIES =
  '--name-only --name-status --stat --numstat --shortstat --compact-summary --summary --raw --quiet -s --no-patch';
/** With these options a command leaves its files alone: it is a dry run, or they are only names or data to it. */
const SPARING: Record<string, string> = {
  'git rm': '-n --dry-run --cached',
  'git mv': '-n --dry-run',
  'git clean': '-n --dry-run',
  'git apply': '--check --stat',
  rsync: '-n --dry-run',
  rename: '-n --dry-run --no-act',
  patch: '--dry-run',
  rg: '--files',
  jq: '--args --jsonargs',
};

const uses =
  (access: FileUse['access'], reach: Depth) =>
  (files: Argument[]): FileUse[] =>
    files.map((file) => ({ file, access, reach }));
const reads = uses('read', 'folder');
const writes = uses('edit', 'file');
const writesInto = uses('edit', 'folder');
const removes = uses('edit', 'tree');

/** The files that a patch in Codex's format adds, changes, moves or deletes. */
export function patchedFiles(patch: string): FileUse[] {
  const headers = patch.matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm);
  return writes([...headers].map(([, path = '']) => ({ value: path.trim() })));
}

function diffedFiles(diff: Output): FileUse[] {
  const headers = (diff?.() ?? '').matchAll(/^(?:\+\+\+|---) (?:[ab]\/)?([^\t\r\n]+)/gm);
  return writes([...headers].map(([, value = '']) => ({ value })));
}

function transfer(options: Options, files: Argument[], survey: Survey): [Argument[], FileUse[]] {
  const [named] = options.values('-t --target-directory');
  const target = named ?? files.at(-1);
  const sources = named ? files : files.slice(0, -1);
  if (!target || sources.length === 0) return [[], []];
  const intoFolder =
    named ||
    sources.length > 1 ||
    /(^\.|[/\\]\.?)$/.test(target.value) ||
    survey.paths(target).some((path) => survey.place.disk.list(path));
  if (!intoFolder) return [sources, writesInto([target])];
  const inside = (source: Argument): Argument => ({
    value: `${target.windowsPath ?? target.value}/${baseName(source.windowsPath ?? source.value)}`,
  });
  return [sources, writesInto(sources.map(inside))];
}

function filterUses({ program, operands, options }: Invocation): FileUse[] {
  const scriptOptions =
    { jq: '-f --from-file', perl: '-e -E' }[program] ?? '-e -f --regexp --expression --file';
  // BSD sed takes the backup suffix as a word of its own: `sed -i '' …`.
  const given = operands.filter(({ value }) => value !== '' || program !== 'sed');
  if (program === 'yq' && listed('e eval ea eval-all', given[0]?.value ?? '')) given.shift();
  // A lone word is the file to `yq`, if it has a name before its extension.
  const onlyFile = program === 'yq' && given.length === 1 && /^[\w/-][\w./-]*$/.test(given[0]?.value ?? '');
  const files = given
    .slice(onlyFile || (program !== 'yq' && options.has(scriptOptions)) ? 0 : 1)
    .filter(({ value }) => program !== 'awk' || !/^\w+=/.test(value));
  const inPlace =
    program === 'awk'
      ? options.values('-i --include').some(({ value }) => value === 'inplace')
      : listed('sed perl ruby yq', program) && options.has('-i --in-place --inplace');
  const loaded = options.values('--slurpfile-value --rawfile-value');
  return [...reads([...files, ...loaded]), ...(inPlace ? writes(files) : [])];
}

function gitUses({ subcommand, operands, options }: Invocation, input: Output, survey: Survey): FileUse[] {
  const files = including(operands.slice(1));
  switch (subcommand) {
    case 'git rm':
      if (!files.some(({ value, isGlob }) => !isGlob && value.includes('*'))) return removes(files);
      return removes(asWords(trackedFiles(operands.slice(1), survey)));
    case 'git mv': {
      const [sources, written] = transfer(options, files, survey);
      return [...removes(sources), ...written];
    }
    case 'git restore': {
      const indexOnly = options.has('-S --staged') && !options.has('-W --worktree');
      return indexOnly ? [] : writesInto(files);
    }
    case 'git checkout':
      // A lone word may be a branch, whose name can look like a path.
      return writesInto(
        files.filter((file, index) => file.afterDashes || index > 0 || /\.\w+$/.test(file.value)),
      );
    case 'git clean':
      return writesInto(files);
    case 'git apply':
      return diffedFiles(input);
    case 'git grep':
      return reads(files.slice(options.has('-e -f') ? 0 : 1));
    case 'git log':
    case 'git show':
    case 'git diff':
    case 'git blame': {
      const isSummary = subcommand === 'git log' || (subcommand !== 'git blame' && options.has(SUMMARIES));
      if (isSummary && !options.has('-p -u --patch')) return [];
      // `HEAD:a` names a revision first, and `C:/a` a drive.
      return reads(
        files.map((file) => ({ ...file, value: file.value.replace(/^(?![a-z]:[\\/])[^:]*:/i, '') })),
      );
    }
    default:
      return [];
  }
}

function zipUses({ words, operands, options }: Invocation): FileUse[] {
  // `-x` takes every word up to the next option.
  const optionBefore = (index: number): string =>
    words.slice(0, index).findLast(({ value }) => value[0] === '-')?.value ?? '';
  const files = operands.filter(({ index }) => !/^(-x|--exclude)$/.test(optionBefore(index)));
  return [...writes(files.slice(0, 1)), ...reads(options.has('-d --delete') ? [] : files.slice(1))];
}

function tarUses({ words, operands, options }: Invocation): FileUse[] {
  const mode = words[1]?.value.match(/^-?[a-zA-Z]+$/)?.[0] ?? '';
  if (mode.includes('x') || options.has('-x --extract')) return writesInto(options.values('-C --directory'));
  if (mode.includes('t') || options.has('-t --list')) return [];
  const archive = options.has('-c --create') ? options.values('-f --file') : [];
  return [...reads(operands), ...writes(archive)];
}

function otherUses(invocation: Invocation, input: Output): FileUse[] {
  const { program, operands, options } = invocation;
  const after = (files: Argument[], prefix: RegExp): Argument[] =>
    files.flatMap(({ value }) => (prefix.test(value) ? { value: value.replace(prefix, '') } : []));
  switch (program) {
    case 'source':
    case '.':
      return reads(operands.slice(0, 1));
    case 'sd':
      return options.has('-p --preview') ? reads(operands.slice(2)) : writes(operands.slice(2));
    case 'rename':
      return removes(operands.slice(1));
    case 'dd':
      return [...reads(after(operands, /^if=/)), ...writes(after(operands, /^of=/))];
    case 'chmod':
    case 'chown':
      return writesInto(operands.slice(operands.length > 1 ? 1 : 0));
    case 'curl': {
      const sent = after(options.values('-d -F --data --data-binary --form'), /^(\w+=)?@/);
      const uploaded = options.values('-T --upload-file');
      return [...writes(options.values('-o --output')), ...reads([...sent, ...uploaded])];
    }
    case 'wget':
      return writesInto(options.values('-O -P --output-document --directory-prefix'));
    case 'unzip':
      return writesInto(options.values('-d'));
    case 'zip':
      return zipUses(invocation);
    case 'tar':
      return tarUses(invocation);
    case 'patch':
      return [...writes([...operands.slice(0, 1), ...options.values('-o --output')]), ...diffedFiles(input)];
    case 'apply_patch':
    case 'applypatch':
      return patchedFiles(operands[0]?.value ?? input?.() ?? '');
    default:
      return [];
  }
}

/** The files that a program reads and changes, as far as its words and standard input tell. */
export function fileUses(invocation: Invocation, input: Output, survey: Survey): FileUse[] {
  const { program, subcommand, operands, options } = invocation;
  if (options.has(entry(SPARING, program === 'git' ? subcommand : program))) return [];
  if (program === 'git') return gitUses(invocation, input, survey);
  if (listed(FILTERS, program)) return filterUses(invocation);
  if (listed(REMOVERS, program)) return removes(operands);
  if (listed(WRITERS, program)) return writes(operands);
  if (listed(`${FIXERS} ${FORMATTERS}`, program)) {
    const byDefault = listed(FORMATTERS, program) || subcommand === 'ruff format';
    const changes = byDefault
      ? !options.has('--check --check-only --diff')
      : options.has('-w -a -A --write --fix --apply --autocorrect');
    // To Prettier, `!` starts what is left out.
    return changes ? writesInto(operands.filter(({ value }) => value[0] !== '!')) : [];
  }
  if (program === 'sort') return [...reads(operands), ...writes(options.values('-o --output'))];
  if (listed(READERS, program)) return reads(operands);
  if (listed(`${COPIERS} mv ln`, program)) {
    const [sources, written] = transfer(options, operands, survey);
    if (program === 'ln') return written;
    // `host:path` is on another machine.
    const isHere = ({ file }: FileUse): boolean =>
      !listed('scp rsync', program) || !/^[^/]{2,}:/.test(file.value);
    return [...(program === 'mv' ? removes(sources) : reads(sources)), ...written].filter(isHere);
  }
  return otherUses(invocation, input);
}
