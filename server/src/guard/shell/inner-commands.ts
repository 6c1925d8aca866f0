import { type Argument, type Invocation, hasOption, optionValues, subcommandOf } from './invocation';
import { RUNNER_COMMANDS, SCRIPT_RUNNERS, WRAPPERS, entry, listed } from './programs';

/** What a program runs in its turn: a command's words, or a script for a shell to parse. */
export type Inner = ({ words: Argument[] } | { script: string; parameters?: string[] }) & {
  /** On another machine or in a container, where paths mean other files. */
  remote?: boolean;
};

const joined = (words: Argument[]): string => words.map(({ value }) => value).join(' ');

/** The words from one operand to the end. */
function wordsFrom({ words, operands }: Invocation, operand: number): Argument[] {
  const start = operands[operand]?.index;
  return start === undefined ? [] : words.slice(start);
}

/** A wrapper's own options end where the wrapped command starts. */
export function leadingOptions({ options }: Invocation, operands = 0): Pick<Invocation, 'options'> {
  return { options: options.filter(({ position }) => position <= operands) };
}

/** Rewrites a PowerShell or cmd line so that a Bash parser finds the same commands and paths in it. */
export function fromWindowsShell(script: string): string {
  return script
    .replace(/`\r?\n/g, ' ')
    .replace(/`(.)|\\/g, (_match, escaped?: string) => (escaped ? `\\${escaped}` : '/'))
    .replace(/(^|[;\n{(|])[ \t]*&(?!&)/g, '$1');
}

function shellScript(invocation: Invocation, input: string | undefined): Inner[] {
  const own = leadingOptions(invocation);
  if (hasOption(own, '-n')) return [];
  if (hasOption(own, '-c')) {
    const [script, ...parameters] = wordsFrom(invocation, 0).map(({ value }) => value);
    return script ? [{ script, parameters }] : [];
  }
  const readsInput = hasOption(own, '-s') || (invocation.operands[0]?.value ?? '-') === '-';
  if (readsInput) return input ? [{ script: input }] : [];
  return [{ words: wordsFrom(invocation, 0) }];
}

function afterSwitch({ words }: Invocation, name: RegExp): Inner[] {
  const index = words.findIndex(({ value }) => name.test(value));
  const rest = words.slice(index + 1).map(({ value, windowsPath }) => windowsPath ?? value);
  return index < 0 ? [] : [{ script: fromWindowsShell(rest.join(' ')) }];
}

function withInput(invocation: Invocation, words: Argument[], input: string | undefined): Argument[] {
  const items = (input?.match(/[^\s\0]+/g) ?? []).map((value) => ({ value }));
  const [marker] = optionValues(leadingOptions(invocation), '-I -J -i');
  return marker ? replaceMarker(words, marker.value || '{}', items) : [...words, ...items];
}

/** Puts found files where `{}` stands. */
export function replaceMarker(words: Argument[], marker: string, items: Argument[]): Argument[] {
  return words.flatMap((word) => {
    if (items.length === 0 || !word.value.includes(marker)) return word;
    return items.map(({ value }) => ({ value: word.value.replaceAll(marker, () => value) }));
  });
}

function wrapped(invocation: Invocation, input: string | undefined): Inner[] {
  const { program } = invocation;
  const viaSubcommand = entry(WRAPPERS, subcommandOf(invocation));
  const skipped = viaSubcommand === undefined ? entry(WRAPPERS, program) : viaSubcommand + 1;
  if (skipped === undefined) return [];
  const own = leadingOptions(invocation, skipped);
  if (program === 'command' && hasOption(own, '-v -V')) return [];
  if (program === 'sudo' && hasOption(own, '-l --list')) return [];

  const rest = wordsFrom(invocation, skipped);
  const scriptOptions = { env: '-S --split-string', npx: '-c --call', flock: '-c' };
  const [script] = optionValues(own, entry(scriptOptions, program));
  if (script) return [{ script: joined([script, ...rest]) }];
  const start = rest.findIndex(({ value }) => !/^(\w+=|-$)/.test(value));
  const words = start < 0 ? [] : rest.slice(start);
  const remote = program === 'docker';
  return [{ words: program === 'xargs' ? withInput(invocation, words, input) : words, remote }];
}

/** `input` is the program's standard input, where that is known. */
export function innerCommands(invocation: Invocation, input: string | undefined): Inner[] {
  const { program, words, operands } = invocation;
  const scripts = (names: string): Inner[] =>
    optionValues(invocation, names).map(({ value }) => ({ script: value }));
  const action = `${subcommandOf(invocation)} ${operands[1]?.value ?? ''}`;
  if (action === 'git submodule foreach') return [{ script: joined(wordsFrom(invocation, 2)) }];
  if (action === 'git bisect run') return [{ words: wordsFrom(invocation, 2) }];
  if (/^docker compose (exec|run)$/.test(action)) return [{ words: wordsFrom(invocation, 3), remote: true }];
  if (action.startsWith('git rebase ')) return scripts('-x --exec');
  if (listed(SCRIPT_RUNNERS, program) && operands[0] && !listed(RUNNER_COMMANDS, operands[0].value)) {
    const rest = wordsFrom(invocation, 0);
    return [{ words: rest }, { words: [{ value: program }, { value: 'run' }, ...rest] }];
  }

  switch (program) {
    case 'sh':
      return shellScript(invocation, input);
    case 'eval':
      return [{ script: joined(words.slice(1)) }];
    case 'watch':
      return [{ script: joined(wordsFrom(invocation, 0)) }];
    case 'trap':
      return [{ script: operands[0]?.value ?? '' }];
    case 'su':
    case 'script':
      return scripts('-c --command');
    case 'ssh':
      return [{ script: joined(wordsFrom(invocation, 1)) || (input ?? ''), remote: true }];
    case 'cmd':
      return afterSwitch(invocation, /^\/\/?[ck]$/i);
    case 'pwsh':
      return afterSwitch(invocation, /^-c(ommand)?$/i);
    case 'python': {
      const [module] = optionValues(leadingOptions(invocation), '-m');
      if (!module) return [{ words: wordsFrom(invocation, 0) }];
      const index = words.findIndex((word) => word === module || word.value === `-m${module.value}`);
      return [{ words: [module, ...words.slice(index + 1)] }];
    }
    default:
      return wrapped(invocation, input);
  }
}
