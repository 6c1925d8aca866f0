import { type Argument, type Invocation, hasOption, optionValues, subcommandOf } from './invocation';
import {
  DASHED_WRAPPERS,
  REMOTE_WRAPPERS,
  RUNNER_COMMANDS,
  SCRIPT_OPTIONS,
  SCRIPT_RUNNERS,
  WRAPPERS,
  entry,
  listed,
} from './programs';
import type { Output } from './words';

export interface Script {
  script: string;
  isPowerShell?: boolean;
}

/** A program's standard input, and how to choose among many items in it. */
export interface Feed {
  input?: Output;
  sample(items: string[]): string[];
}

/** What a program runs in its turn: a command's words, or a script for a shell to parse. */
export type Inner = ({ words: Argument[] } | (Script & { parameters?: string[] })) & {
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

function shellScript(invocation: Invocation, input: Output): Inner[] {
  const own = leadingOptions(invocation);
  if (hasOption(own, '-n')) return [];
  if (hasOption(own, '-c')) {
    const [script, ...parameters] = wordsFrom(invocation, 0).map(({ value }) => value);
    return script ? [{ script, parameters }] : [];
  }
  const readsInput = hasOption(own, '-s') || (invocation.operands[0]?.value ?? '-') === '-';
  if (readsInput) return [{ script: input?.() ?? '' }];
  return [{ words: wordsFrom(invocation, 0) }];
}

function windowsScript({ words }: Invocation, name: RegExp): Inner[] {
  const index = words.findIndex(({ value }) => name.test(value));
  // Windows PowerShell also takes a command without the switch.
  const rest =
    index < 0
      ? words
          .slice(1)
          .filter(({ value }) => value.includes(' '))
          .slice(0, 1)
      : words.slice(index + 1);
  return [
    { script: rest.map(({ value, windowsPath }) => windowsPath ?? value).join(' '), isPowerShell: true },
  ];
}

/** The runs of `xargs` or `parallel`: one for each item, or one for all. */
function withItems(invocation: Invocation, words: Argument[], feed: Feed): Argument[][] {
  const own = leadingOptions(invocation);
  const isParallel = invocation.program === 'parallel';
  const at = words.findIndex(({ value }) => value === ':::');
  const command = at < 0 ? words : words.slice(0, at);
  const [given] = optionValues(own, '-I -J -i');
  const hasBraces = isParallel && command.some(({ value }) => value.includes('{}'));
  const marker = given || hasBraces ? given?.value || '{}' : undefined;
  const byLine = marker !== undefined || isParallel || hasOption(own, '-0 -d --null --delimiter');
  const items =
    at < 0
      ? (feed.input?.()?.match(byLine ? /[^\n]+/g : /\S+/g) ?? [])
      : words.slice(at + 1).map(({ value }) => value);
  const isSingly = marker || isParallel || optionValues(own, '-n -L --max-args')[0]?.value === '1';
  const batches = isSingly && items.length > 0 ? feed.sample(items).map((item) => [item]) : [items];
  const start = command.length > 0 ? command : [{ value: 'echo' }];
  return batches.map((batch) =>
    marker ? replaceMarker(start, marker, batch) : [...start, ...batch.map((value) => ({ value }))],
  );
}

/** Puts found files where `{}` stands. */
export function replaceMarker(words: Argument[], marker: string, items: string[]): Argument[] {
  return words.flatMap((word) => {
    if (items.length === 0 || !word.value.includes(marker)) return word;
    return items.map((item) => ({ value: word.value.replaceAll(marker, () => item) }));
  });
}

function wrapped(invocation: Invocation, feed: Feed): Inner[] {
  const { program, operands } = invocation;
  const names = [program, ...operands.slice(0, 2).map(({ value }) => value)];
  const name = [3, 2, 1]
    .map((length) => names.slice(0, length).join(' '))
    .find((one) => entry(WRAPPERS, one) !== undefined);
  if (name === undefined) return [];
  const skipped = (entry(WRAPPERS, name) ?? 0) + name.split(' ').length - 1;
  const own = leadingOptions(invocation, skipped);
  if (program === 'command' && hasOption(own, '-v -V')) return [];
  if (program === 'sudo' && hasOption(own, '-l --list')) return [];

  const remote = listed(REMOTE_WRAPPERS, program);
  const dashes = listed(DASHED_WRAPPERS, program) ? operands.findIndex(({ afterDashes }) => afterDashes) : -1;
  const rest = wordsFrom(invocation, dashes < 0 ? skipped : dashes);
  const [script] = optionValues(program === 'mise' ? invocation : own, entry(SCRIPT_OPTIONS, program));
  if (script) return [{ script: joined([script, ...rest]) }];
  const start = rest.findIndex(({ value }) => !/^(\w+=|-$)/.test(value));
  const words = start < 0 ? [] : rest.slice(start);
  if (program === 'xargs' || program === 'parallel')
    return withItems(invocation, words, feed).map((batch) => ({ words: batch }));
  // Several take a whole command in quotes.
  if (words.length === 1 && words[0]?.value.includes(' ') && listed(DASHED_WRAPPERS, program))
    return [{ script: joined(words), remote }];
  return [{ words: program === 'npm' ? withoutDashes(words) : words, remote }];
}

/** A package manager drops the `--` before a script's arguments. */
function withoutDashes(words: Argument[]): Argument[] {
  const at = words.findIndex(({ value }) => value === '--');
  return words.filter((_word, index) => index !== at);
}

/** What a package manager runs other than by `exec`. */
function packageScript(invocation: Invocation): Inner[] | undefined {
  const { program, operands } = invocation;
  const [first = '', second = ''] = operands.map(({ value }) => value);
  const again = (from: number, ...start: string[]): Inner => ({
    words: [...[program, ...start].map((value) => ({ value })), ...wordsFrom(invocation, from)],
  });
  const isRunner = listed(SCRIPT_RUNNERS, program);
  if (program === 'yarn' && (first === 'workspace' || second === 'foreach')) return [again(2)];
  if (program === 'yarn' && first === 'workspaces') return [again(1)];
  if (first === 'run' && (isRunner || program === 'npm')) {
    // Yarn and Bun fall back on a dependency's program. A script that is given arguments is mostly named after its own.
    const words = withoutDashes(wordsFrom(invocation, 1));
    return listed('yarn bun', program) || words.length > 1 ? [{ words }] : [];
  }
  return isRunner && first && !listed(RUNNER_COMMANDS, first)
    ? [{ words: wordsFrom(invocation, 0) }, again(0, 'run')]
    : undefined;
}

export function innerCommands(invocation: Invocation, feed: Feed = { sample: (items) => items }): Inner[] {
  const { input } = feed;
  const { program, words, operands } = invocation;
  const scripts = (names: string): Inner[] =>
    optionValues(invocation, names).map(({ value }) => ({ script: value }));
  const action = `${subcommandOf(invocation)} ${operands[1]?.value ?? ''}`;
  if (action === 'git submodule foreach') return [{ script: joined(wordsFrom(invocation, 2)) }];
  if (action === 'git bisect run') return [{ words: wordsFrom(invocation, 2) }];
  if (/^docker compose (exec|run)$/.test(action)) return [{ words: wordsFrom(invocation, 3), remote: true }];
  if (action.startsWith('git rebase ')) return scripts('-x --exec');
  const script = packageScript(invocation);
  if (script) return script;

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
    case 'nix-shell':
      return scripts('--run --command');
    case 'nix': {
      const at = words.findIndex(({ value }) => value === '-c' || value === '--command');
      return at < 0 ? [] : [{ words: words.slice(at + 1) }];
    }
    case 'concurrently':
      return operands.map(({ value }) => ({ script: value }));
    case 'node':
      return operands[0]?.value.includes('.bin/') ? [{ words: wordsFrom(invocation, 0) }] : [];
    case 'ssh':
      return [{ script: joined(wordsFrom(invocation, 1)) || (input?.() ?? ''), remote: true }];
    case 'cmd':
      return windowsScript(invocation, /^\/\/?[ck]$/i);
    case 'pwsh':
      return windowsScript(invocation, /^-c(ommand)?$/i);
    case 'python': {
      const [module] = optionValues(leadingOptions(invocation), '-m');
      if (!module) return [{ words: wordsFrom(invocation, 0) }];
      const index = words.findIndex((word) => word === module || word.value === `-m${module.value}`);
      return [{ words: [module, ...words.slice(index + 1)] }];
    }
    default:
      return wrapped(invocation, feed);
  }
}
