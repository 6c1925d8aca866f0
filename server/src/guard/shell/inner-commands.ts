import { type Argument, type Invocation, asWords, joined, textsOf } from './invocation';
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
import type { Survey } from './survey';
import type { Output } from './words';

export interface Script {
  script: string;
  isPowerShell?: boolean;
}

/** What a program runs in its turn: a command's words, or a script for a shell to parse. */
type Inner = ({ words: Argument[] } | (Script & { parameters?: string[] })) & {
  /** On another machine or in a container, where paths mean other files. */
  remote?: boolean;
};

/** The words from one operand to the end. */
function wordsFrom({ words, operands }: Invocation, operand: number): Argument[] {
  const start = operands[operand]?.index;
  return start === undefined ? [] : words.slice(start);
}

function shellScript(invocation: Invocation, input: Output): Inner[] {
  const own = invocation.options.leading();
  if (own.has('-n')) return [];
  if (own.has('-c')) {
    const [script, ...parameters] = textsOf(wordsFrom(invocation, 0));
    return script ? [{ script, parameters }] : [];
  }
  const readsInput = own.has('-s') || (invocation.operands[0]?.value ?? '-') === '-';
  if (readsInput) return [{ script: input?.() ?? '' }];
  return [{ words: wordsFrom(invocation, 0) }];
}

function windowsScript({ words }: Invocation, name: RegExp): Inner[] {
  const index = words.findIndex(({ value }) => name.test(value));
  // Windows PowerShell also takes a command without the switch.
  const quoted = words.slice(1).filter(({ value }) => value.includes(' '));
  const rest = index < 0 ? quoted.slice(0, 1) : words.slice(index + 1);
  return [
    { script: rest.map(({ value, windowsPath }) => windowsPath ?? value).join(' '), isPowerShell: true },
  ];
}

/** The runs of `xargs` or `parallel`: one for each item, or one for all. */
function withItems(
  { program, options }: Invocation,
  words: Argument[],
  input: Output,
  survey?: Survey,
): Argument[][] {
  const own = options.leading();
  const isParallel = program === 'parallel';
  const at = words.findIndex(({ value }) => value === ':::');
  const command = at < 0 ? words : words.slice(0, at);
  const [given] = own.values('-I -J -i');
  const hasBraces = isParallel && command.some(({ value }) => value.includes('{}'));
  const marker = given || hasBraces ? given?.value || '{}' : undefined;
  const byLine = marker !== undefined || isParallel || own.has('-0 -d --null --delimiter');
  const items = at < 0 ? (input?.()?.match(byLine ? /[^\n]+/g : /\S+/g) ?? []) : textsOf(words.slice(at + 1));
  const isSingly = marker || isParallel || own.values('-n -L --max-args')[0]?.value === '1';
  const batches =
    isSingly && items.length > 0 ? (survey?.sample(items) ?? items).map((item) => [item]) : [items];
  const start = command.length > 0 ? command : [{ value: 'echo' }];
  return batches.map((batch) =>
    marker ? replaceMarker(start, marker, batch) : [...start, ...asWords(batch)],
  );
}

/** Puts found files where `{}` stands. */
export function replaceMarker(words: Argument[], marker: string, items: string[]): Argument[] {
  return words.flatMap((word) => {
    if (items.length === 0 || !word.value.includes(marker)) return word;
    return items.map((item) => ({ value: word.value.replaceAll(marker, () => item) }));
  });
}

function wrapped(invocation: Invocation, input: Output, survey?: Survey): Inner[] {
  const { program, operands, options } = invocation;
  const names = [program, ...textsOf(operands.slice(0, 2))];
  const name = [3, 2, 1]
    .map((length) => names.slice(0, length).join(' '))
    .find((one) => entry(WRAPPERS, one) !== undefined);
  if (name === undefined) return [];
  const skipped = (entry(WRAPPERS, name) ?? 0) + name.split(' ').length - 1;
  const own = options.leading(skipped);
  if (program === 'command' && own.has('-v -V')) return [];
  if (program === 'sudo' && own.has('-l --list')) return [];

  const remote = listed(REMOTE_WRAPPERS, program);
  const dashes = listed(DASHED_WRAPPERS, program) ? operands.findIndex(({ afterDashes }) => afterDashes) : -1;
  const rest = wordsFrom(invocation, dashes < 0 ? skipped : dashes);
  const [script] = (program === 'mise' ? options : own).values(entry(SCRIPT_OPTIONS, program));
  if (script) return [{ script: joined([script, ...rest]) }];
  const start = rest.findIndex(({ value }) => !/^(\w+=|-$)/.test(value));
  const words = start < 0 ? [] : rest.slice(start);
  if (program === 'xargs' || program === 'parallel')
    return withItems(invocation, words, input, survey).map((batch) => ({ words: batch }));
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
  const [first = '', second = ''] = textsOf(operands);
  const again = (from: number, ...start: string[]): Inner => ({
    words: [...asWords([program, ...start]), ...wordsFrom(invocation, from)],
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

const asScripts = (texts: string[]): Inner[] => texts.map((script) => ({ script }));

/** What a subcommand of git or Docker runs. */
function subcommandScript(invocation: Invocation): Inner[] | undefined {
  const { subcommand, operands, options } = invocation;
  const action = `${subcommand} ${operands[1]?.value ?? ''}`;
  if (action === 'git submodule foreach') return [{ script: joined(wordsFrom(invocation, 2)) }];
  if (action === 'git bisect run') return [{ words: wordsFrom(invocation, 2) }];
  if (/^docker compose (exec|run)$/.test(action)) return [{ words: wordsFrom(invocation, 3), remote: true }];
  return action.startsWith('git rebase ') ? asScripts(options.texts('-x --exec')) : undefined;
}

export function innerCommands(invocation: Invocation, input?: Output, survey?: Survey): Inner[] {
  const { program, words, operands, options } = invocation;
  const [first = ''] = textsOf(operands);
  const script = subcommandScript(invocation) ?? packageScript(invocation);
  if (script) return script;

  switch (program) {
    case 'sh':
      return shellScript(invocation, input);
    case 'eval':
      return [{ script: joined(words.slice(1)) }];
    case 'watch':
      return [{ script: joined(wordsFrom(invocation, 0)) }];
    case 'trap':
      return [{ script: first }];
    case 'su':
    case 'script':
      return asScripts(options.texts('-c --command'));
    case 'nix-shell':
      return asScripts(options.texts('--run --command'));
    case 'nix': {
      const at = words.findIndex(({ value }) => value === '-c' || value === '--command');
      return at < 0 ? [] : [{ words: words.slice(at + 1) }];
    }
    case 'concurrently':
      return asScripts(textsOf(operands));
    case 'node':
      return first.includes('.bin/') ? [{ words: wordsFrom(invocation, 0) }] : [];
    case 'ssh':
      return [{ script: joined(wordsFrom(invocation, 1)) || (input?.() ?? ''), remote: true }];
    case 'cmd':
      return windowsScript(invocation, /^\/\/?[ck]$/i);
    case 'pwsh':
      return windowsScript(invocation, /^-c(ommand)?$/i);
    case 'python': {
      const [module] = options.leading().values('-m');
      if (!module) return [{ words: wordsFrom(invocation, 0) }];
      const index = words.findIndex((word) => word === module || word.value === `-m${module.value}`);
      return [{ words: [module, ...words.slice(index + 1)] }];
    }
    default:
      return wrapped(invocation, input, survey);
  }
}
