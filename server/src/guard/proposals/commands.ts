import type { Statement } from '../../prose';
import { splitWords } from '../command-match';
import type { CommandLine } from '../deny-line';
import { asWords, readInvocation } from '../shell/invocation';
import { entry } from '../shell/programs';

/** A line before it has a reason and a scope. */
type BareLine = Pick<CommandLine, 'command' | 'flags' | 'branch'> & { blocks: string[]; allows: string[] };

export type Command = Pick<Statement<'command'>, 'command' | 'flags'> & { branches?: string[] };

const SPELLINGS: Record<string, string[][]> = {
  'git push': [
    ['--force', '-f'],
    ['--delete', '-d'],
  ],
  'git commit': [
    ['--no-verify', '-n'],
    ['--all', '-a'],
  ],
  'git add': [
    ['--all', '-A'],
    ['--force', '-f'],
  ],
  'git clean': [['--force', '-f']],
  'git rebase': [['--interactive', '-i']],
  'npm install': [['--global', '-g']],
};

const USUAL_WORDS = new Map([
  ['git push', 'origin main'],
  ['git commit', '-m fix'],
]);

/** Alone these print the environment, and with more words they do another job, which a line would stop too. */
const OTHER_WHEN_ALONE = new Set(['env', 'set', 'export', 'declare', 'typeset']);

export const isMeantAlone = ({ command, flags }: Pick<CommandLine, 'command' | 'flags'>): boolean =>
  !flags && OTHER_WHEN_ALONE.has(command);

/** A push that names its branch, which has other spellings too. */
const PUSH_TO = /^(git push(?: -\S+)*) origin (main|master|develop|trunk)((?: -\S+)*)$/;

export function commandLineFor({ command: code, flags, branches = [] }: Command): BareLine {
  const [, push, named, rest = ''] = (branches.length === 0 && PUSH_TO.exec(code)) || [];
  const line = lineOnAnyBranch(push ? push + rest : code, flags);
  const branch = named ? [named] : branches;
  if (branch.length === 0) return line;
  const flag = line.flags?.[0] ?? [];
  const run = (...words: string[]): string => [line.command, ...words, flag].flat().join(' ');
  const names = branch.map((name) => name.replaceAll('*', 'x'));
  const examples = line.command.startsWith('git push')
    ? {
        blocks: names.flatMap((name) => [run('origin', name), run('origin', `HEAD:${name}`)]),
        allows: [run('origin', `my-${names[0]}-fix`)],
      }
    : {
        blocks: names.map((name) => `git switch ${name} && ${run()}`),
        allows: [`git switch -c my-fix && ${run()}`],
      };
  return { command: line.command, ...(line.flags && { flags: line.flags }), branch, ...examples };
}

/** It stops only a `git add` that names the file. Keeping it out of `git add .` is the job of `.gitignore`. */
export function stagingLineFor(path: string): BareLine {
  const command = `git add ${path}`;
  return { command, blocks: [command, `${command} -f`], allows: [`${command}.example`] };
}

function lineOnAnyBranch(code: string, moreFlags: string[]): BareLine {
  const words = splitWords(code);
  const options = readInvocation(asWords(words)).options.all;
  const own = options.length === 1 && /^--?[a-zA-Z][\w-]*$/.test(words.at(-1) ?? '') ? words.splice(-1) : [];
  const command = words.join(' ');
  const written = [...own, ...moreFlags];
  const quoted = `echo '${[command, ...written.slice(0, 1)].join(' ')}'`;
  if (written.length === 0) return { command, blocks: [command], allows: [quoted] };

  const known = entry(SPELLINGS, command);
  const flags = [
    ...new Set(written.flatMap((flag) => [flag, ...(known?.find((same) => same.includes(flag)) ?? [])])),
  ];
  const usual = [command, USUAL_WORDS.get(command) ?? []].flat().join(' ');
  const lease = command === 'git push' && flags.includes('--force') && !flags.includes('--force-with-lease');
  return {
    command,
    flags,
    blocks: written.map((flag) => `${usual} ${flag}`),
    allows: [lease ? 'git push --force-with-lease' : usual, quoted],
  };
}
