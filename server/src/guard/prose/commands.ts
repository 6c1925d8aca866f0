import { splitWords } from '../command-match';
import type { CommandLine } from '../deny-line';
import { readInvocation } from '../shell/invocation';
import { listed } from '../shell/programs';

/** What a rule forbids, before it has a reason and a scope. */
export type CommandBan = Pick<CommandLine, 'command' | 'flags'> & { blocks: string[]; allows: string[] };

/** Names that mean a program even on their own. */
const PROGRAMS =
  'git gh npm npx pnpm yarn pip pip3 poetry conda pipenv sudo rm curl wget kubectl terraform helm brew';
/** Names that may as well be a library, a language or a keyword, until more words follow. */
const PROGRAMS_WITH_WORDS =
  'go cargo uv bun deno docker docker-compose make just task python python3 node prisma drizzle-kit alembic rails rake bundle composer dotnet mvn gradle flutter wrangler vercel supabase firebase aws gcloud az apt apt-get chmod chown sed killall pkill';
const SCRIPT_NAMES =
  'build dev start serve test tests lint format check typecheck deploy release publish install update migrate seed generate clean reset watch e2e push pull commit rebase merge';
const SUBCOMMANDS =
  'push commit reset rebase stash clean checkout restore merge add install publish update upgrade apply destroy delete';

/** A command in plain prose, where only words that we know can be told from the sentence around it. */
export const PLAIN_COMMAND = `(?:${PROGRAMS.replaceAll(' ', '|')})(?: (?:${SUBCOMMANDS.replaceAll(' ', '|')}))?(?: --?[a-zA-Z][\\w-]*)*(?! force)`;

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

export const isFlag = (code: string): boolean => /^--?[a-zA-Z][\w-]*$/.test(code);

/** Whether code is a command with nothing to fill in. `isRun` says that the rule speaks of running it. */
export function isCommand(code: string, isRun: boolean): boolean {
  if (!/^[a-z./][\w./@:=+-]*( [\w./@:=+~-]+)*$/.test(code) || /\.\.\.|\b[A-Z_]{3,}\b/.test(code))
    return false;
  const [program = '', ...rest] = code.split(' ');
  if (listed(PROGRAMS, program)) return true;
  if (rest.length > 0 && (listed(PROGRAMS_WITH_WORDS, program) || rest.some(isFlag))) return true;
  // "Never run `build`" names a script, and "never run `a.test.ts`" a file.
  const isName = /^[a-z][\w-]+$/.test(program) && !listed(SCRIPT_NAMES, program);
  return (
    isRun &&
    (isName ||
      /\.sh$|^\.?\/?(scripts?|bin)\/[\w-]+$/.test(program) ||
      (rest.length > 0 && program.includes('/')))
  );
}

/** The ban on a command as a rule writes it, with any one of `moreFlags`. */
export function commandBan(code: string, moreFlags: string[] = []): CommandBan {
  const words = splitWords(code);
  const { options } = readInvocation(words.map((value) => ({ value })));
  const own = options.length === 1 && isFlag(words.at(-1) ?? '') ? words.splice(-1) : [];
  const command = words.join(' ');
  const written = [...own, ...moreFlags];
  const quoted = `echo '${[command, ...written.slice(0, 1)].join(' ')}'`;
  if (written.length === 0) return { command, blocks: [command], allows: [quoted] };

  const known = Object.hasOwn(SPELLINGS, command) ? SPELLINGS[command] : undefined;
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

/** Flags that name their command well enough. */
export function bansForFlag(flag: string): CommandBan[] | undefined {
  if (flag === '--no-verify')
    return [commandBan('git commit --no-verify'), commandBan('git push --no-verify')];
  return flag === '--amend' ? [commandBan('git commit --amend')] : undefined;
}
