import { memoizeText } from '../text/memo';
import type { CommandLine } from './deny-line';
import { slashed } from './place';
import { type Invocation, type Option, asWords, canonicalOption, readInvocation } from './shell/invocation';
import { GROUPED_TASKS, LIST_COMMANDS, RUNNER_COMMANDS, SCRIPT_RUNNERS, listed } from './shell/programs';

/** Quotes may hold a word with spaces together. */
export function splitWords(text: string): string[] {
  return (text.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
}

function sameWord(wanted: string, actual: string): boolean {
  const plain = (word: string): string => slashed(word).replace(/^\.\/(?=.)|(?<=.)\/$/g, '');
  return wanted === actual || plain(wanted) === plain(actual);
}

function hasOperands(wanted: Invocation, actual: Invocation): boolean {
  let context = actual.program;
  let at = 0;
  for (const { value } of wanted.operands) {
    if (LIST_COMMANDS.has(context)) {
      if (!actual.operands.slice(at).some((operand) => sameWord(value, operand.value))) return false;
      continue;
    }
    // Written out of habit from permissions: `git push *`.
    if (value === '*') break;
    for (;;) {
      const operand = actual.operands[at++];
      if (operand && sameWord(value, operand.value)) break;
      if (listed(GROUPED_TASKS, context) && !value.includes(':') && operand?.value.startsWith(`${value}:`))
        break;
      if (!operand?.maybeValue) return false;
    }
    context += ` ${value}`;
  }
  return true;
}

/** Git takes `--no-veri` for `--no-verify`, but `--force` is not short for `--force-with-lease`. */
function abbreviates(given: string, flag: string): boolean {
  return given.length > Math.max(flag.lastIndexOf('-') + 2, 4) && flag.startsWith(given);
}

function hasFlag(flag: string, { program, operands, options: { all } }: Invocation): boolean {
  // Git's own options, before the subcommand, are not the subcommand's.
  const options = program === 'git' && operands.length > 0 ? all.filter(({ position }) => position > 0) : all;
  const [written = '', value] = flag.includes('=') || flag.includes(' ') ? flag.split(/[= ](.*)/) : [flag];
  const name = canonicalOption(program, written);
  const isIt = (option: Option): boolean =>
    option.name === name || option.bundle === name || (program === 'git' && abbreviates(option.name, name));
  const hasValue = (option: Option): boolean =>
    value === undefined
      ? option.bundle !== undefined || option.value?.value !== 'false'
      : (option.value ?? operands[option.position])?.value === value;
  if (options.some((option) => isIt(option) && hasValue(option))) return true;

  if (program === 'git' && operands[0]?.value === 'push' && (name === '--force' || name === '-f')) {
    return operands.some((refspec) => refspec.value.startsWith('+'));
  }
  const letters = name.length > 2 && name[1] !== '-' ? [...name.slice(1)] : [];
  const names = options.map((option) => option.name);
  return (
    letters.length > 0 && letters.every((letter) => names.includes(canonicalOption(program, `-${letter}`)))
  );
}

const invocationOf = memoizeText((command) => readInvocation(asWords(splitWords(command))));

export function matchesCommand(line: CommandLine, actual: Invocation): boolean {
  const wanted = invocationOf(line.command);
  const name = wanted.operands[0]?.value ?? 'run';
  // `pnpm dev` is short for `pnpm run dev`.
  const isScript = listed(SCRIPT_RUNNERS, wanted.program) && name !== 'run' && !listed(RUNNER_COMMANDS, name);
  return (
    matchesInvocation(line, wanted, actual) ||
    (isScript &&
      matchesInvocation(line, invocationOf(line.command.replace(` ${name}`, () => ` run ${name}`)), actual))
  );
}

function matchesInvocation(line: CommandLine, wanted: Invocation, actual: Invocation): boolean {
  const { program } = wanted;
  if (program !== actual.program || !hasOperands(wanted, actual)) return false;
  const flags = line.flags ?? [];
  const asksForHelp = actual.options.all.some(
    ({ name, position }) => name === '--help' && position <= wanted.operands.length,
  );
  const isPresent = ({ name, value, position }: Option): boolean =>
    position === 0 && program === 'git'
      ? actual.options.all.some((option) => option.name === name && option.value?.value === value?.value)
      : hasFlag(value?.value ? `${name}=${value.value}` : name, actual);
  return (
    !asksForHelp &&
    wanted.options.all.every(isPresent) &&
    (flags.length === 0 || flags.some((flag) => hasFlag(flag, actual)))
  );
}
