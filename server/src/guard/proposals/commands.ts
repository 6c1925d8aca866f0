import type { Statement } from '../../prose';
import { splitWords } from '../command-match';
import type { CommandLine } from '../deny-line';
import { asWords, readInvocation } from '../shell/invocation';
import { entry } from '../shell/programs';

/** A line before it has a reason and a scope. */
type BareLine = Pick<CommandLine, 'command' | 'flags'> & { blocks: string[]; allows: string[] };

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

export function commandLineFor({ command: code, flags: moreFlags }: Statement<'command'>): BareLine {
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
