import type { Reach } from '../path-pattern';
import { baseName } from '../place';
import { type Argument, type Invocation, hasOption, optionValues, subcommandOf } from './invocation';
import { listed } from './programs';

export interface FileUse {
  file: Argument;
  access: 'read' | 'edit';
  reach: Reach;
}

const READERS =
  'cat tac nl head tail less more bat batcat view cut paste sort uniq wc strings xxd od hexdump base64 diff cmp comm column fold rev zcat source . get-content gc';
const WRITERS = 'tee sponge touch truncate shred dos2unix unix2dos vi vim nvim nano ed ex emacs';
const POWERSHELL_WRITERS = 'set-content add-content clear-content out-file new-item';
const REMOVERS = 'rm rmdir unlink trash rimraf del erase rd remove-item';
const COPIERS = 'cp install rsync scp copy copy-item';
const MOVERS = 'mv move move-item rename-item';
/** Their first operand is a script or pattern, unless an option gives it. */
const FILTERS = 'grep rg ag sed awk jq yq perl ruby select-string';
const FIXERS = 'prettier eslint biome gofmt ruff rubocop';

const uses =
  (access: FileUse['access'], reach: Reach) =>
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

function diffedFiles(diff: string): FileUse[] {
  const headers = diff.matchAll(/^(?:\+\+\+|---) (?:[ab]\/)?([^\t\r\n]+)/gm);
  return writes([...headers].map(([, value = '']) => ({ value })));
}

type IsFolder = (file: Argument) => boolean;

function transfer(invocation: Invocation, files: Argument[], isFolder: IsFolder): [Argument[], FileUse[]] {
  const [named] = optionValues(invocation, '-t --target-directory');
  const target = named ?? files.at(-1);
  const sources = named ? files : files.slice(0, -1);
  if (!target || sources.length === 0) return [[], []];
  const intoFolder = named || sources.length > 1 || /(^\.|[/\\]\.?)$/.test(target.value) || isFolder(target);
  if (!intoFolder) return [sources, writesInto([target])];
  const inside = (source: Argument): Argument => ({
    value: `${target.windowsPath ?? target.value}/${baseName(source.value)}`,
  });
  return [sources, writesInto(sources.map(inside))];
}

function filterUses(invocation: Invocation): FileUse[] {
  const { program, operands } = invocation;
  if (program === 'rg' && hasOption(invocation, '--files')) return [];
  const scriptOptions = { jq: '-f', perl: '-e -E' }[program] ?? '-e -f --regexp --expression --file';
  // BSD sed takes the backup suffix as a word of its own: `sed -i '' …`.
  const given = operands.filter(({ value }) => value !== '' || program !== 'sed');
  const files = given.slice(hasOption(invocation, scriptOptions) ? 0 : 1);
  const inPlace =
    program === 'awk'
      ? optionValues(invocation, '-i --include').some(({ value }) => value === 'inplace')
      : listed('sed perl ruby yq', program) && hasOption(invocation, '-i --in-place --inplace');
  return [...reads(files), ...(inPlace ? writes(files) : [])];
}

function gitUses(invocation: Invocation, input: string, isFolder: IsFolder): FileUse[] {
  const files = invocation.operands.slice(1);
  switch (subcommandOf(invocation)) {
    case 'git rm':
      return hasOption(invocation, '--cached -n --dry-run') ? [] : removes(files);
    case 'git mv': {
      const [sources, written] = transfer(invocation, files, isFolder);
      return hasOption(invocation, '-n --dry-run') ? [] : [...removes(sources), ...written];
    }
    case 'git restore': {
      const indexOnly = hasOption(invocation, '-S --staged') && !hasOption(invocation, '-W --worktree');
      return indexOnly ? [] : writesInto(files);
    }
    case 'git checkout':
      // A lone word may be a branch, whose name can look like a path.
      return writesInto(
        files.filter((file, index) => file.afterDashes || index > 0 || /\.\w+$/.test(file.value)),
      );
    case 'git clean':
      return hasOption(invocation, '-n --dry-run') ? [] : writesInto(files);
    case 'git apply':
      return hasOption(invocation, '--check --stat') ? [] : diffedFiles(input);
    case 'git show':
    case 'git diff':
    case 'git blame':
      return reads(files.map((file) => ({ ...file, value: file.value.replace(/^[^:]*:/, '') })));
    default:
      return [];
  }
}

function otherUses(invocation: Invocation, input: string): FileUse[] {
  const { program, operands, words } = invocation;
  const values = (names: string): Argument[] => optionValues(invocation, names);
  const after = (files: Argument[], prefix: RegExp): Argument[] =>
    files.flatMap(({ value }) => (prefix.test(value) ? { value: value.replace(prefix, '') } : []));
  switch (program) {
    case 'dd':
      return [...reads(after(operands, /^if=/)), ...writes(after(operands, /^of=/))];
    case 'chmod':
    case 'chown':
      return writesInto(operands.slice(operands.length > 1 ? 1 : 0));
    case 'curl': {
      const sent = after(values('-d -F --data --data-binary --form'), /^(\w+=)?@/);
      return [...writes(values('-o --output')), ...reads([...sent, ...values('-T --upload-file')])];
    }
    case 'wget':
      return writesInto(values('-O -P --output-document --directory-prefix'));
    case 'unzip':
      return writesInto(values('-d'));
    case 'zip':
      return [...writes(operands.slice(0, 1)), ...reads(operands.slice(1))];
    case 'tar': {
      const mode = words[1]?.value.match(/^-?[a-zA-Z]+$/)?.[0] ?? '';
      if (mode.includes('x') || hasOption(invocation, '-x --extract'))
        return writesInto(values('-C --directory'));
      return [
        ...reads(operands),
        ...(hasOption(invocation, '-c --create') ? writes(values('-f --file')) : []),
      ];
    }
    case 'patch':
      if (hasOption(invocation, '--dry-run')) return [];
      return [...writes([...operands.slice(0, 1), ...values('-o --output')]), ...diffedFiles(input)];
    case 'apply_patch':
    case 'applypatch':
      return patchedFiles(operands[0]?.value ?? input);
    default:
      return [];
  }
}

/** The files that a program reads and changes, as far as its words and standard input tell. */
export function fileUses(invocation: Invocation, input: string, isFolder: IsFolder): FileUse[] {
  const { program, operands } = invocation;
  if (program === 'git') return gitUses(invocation, input, isFolder);
  if (listed(FILTERS, program)) return filterUses(invocation);
  if (listed(REMOVERS, program)) return removes(operands);
  if (listed(WRITERS, program)) return writes(operands);
  if (listed(POWERSHELL_WRITERS, program)) {
    const { words } = invocation;
    const named = words.findIndex(({ value }) => /^-(literal|file)?path$/i.test(value));
    return writes(named < 0 ? operands.slice(0, 1) : words.slice(named + 1, named + 2));
  }
  if (listed(FIXERS, program)) return hasOption(invocation, '-w --write --fix') ? writesInto(operands) : [];
  if (listed(READERS, program)) {
    return [...reads(operands), ...writes(program === 'sort' ? optionValues(invocation, '-o --output') : [])];
  }
  if (listed(`${COPIERS} ${MOVERS} ln`, program)) {
    if (program === 'rsync' && hasOption(invocation, '-n --dry-run')) return [];
    const [sources, written] = transfer(invocation, operands, isFolder);
    if (program === 'ln') return written;
    return [...(listed(MOVERS, program) ? removes(sources) : reads(sources)), ...written];
  }
  return otherUses(invocation, input);
}
