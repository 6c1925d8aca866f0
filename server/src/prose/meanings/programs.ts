/** Which words are commands, in every human language. */
import { wordSet } from './word-set';

/** Names that mean a program even on their own. */
const PROGRAMS_ALONE = wordSet(
  'git gh npm npx pnpm yarn pip pip3 poetry conda pipenv sudo rm curl wget kubectl terraform helm brew grep bunx pipx',
);
/** Names that may as well be a library, a language or a keyword, until more words follow. */
const PROGRAMS_WITH_WORDS = wordSet(
  'go cargo uv bun deno docker docker-compose make just task python python3 node prisma drizzle-kit alembic rails rake bundle composer dotnet mvn gradle flutter wrangler vercel supabase firebase aws gcloud az apt apt-get chmod chown sed killall pkill',
);
/** Names that may be a library or a topic. Whoever turns one down for another does not want it run either. */
const RIVAL_TOOLS = wordSet(
  'jest mocha vitest eslint tslint prettier biome flake8 pylint isort mypy ts-node nodemon webpack bun',
);
/** Everyday words, which are programs only beside one that takes their place. */
const REPLACEMENTS = new Map([
  ['make', /\b(just|task|mise)\b/i],
  ['find', /\bfd\b/],
  ['black', /\bruff\b/i],
  ['node', /\b(bun|deno)\b/i],
  ['gradle', /\bgradlew\b/],
  ['mvn', /\bmvnw\b/],
]);
const SCRIPT_NAMES = wordSet(
  'build dev start serve test tests lint format check typecheck deploy release publish install update migrate seed generate clean reset watch e2e push pull commit rebase merge',
);
const SUBCOMMANDS = wordSet(
  'push commit reset rebase stash clean checkout restore merge add install publish update upgrade apply destroy delete',
);
const MANAGERS = wordSet('npm pnpm yarn pip poetry conda pipenv');

/** A command in plain prose, where only words that we know can be told from the sentence around it. */
export const PLAIN_COMMAND = `\\b(?:${[...PROGRAMS_ALONE].join('|')})(?: (?:${[...SUBCOMMANDS].join('|')}))?(?: --?[a-zA-Z][\\w-]*)*(?! force| hook|[\\w-]|[./]\\w)`;

export const isRivalTool = (name: string, chosen: string): boolean =>
  RIVAL_TOOLS.has(name) || !!REPLACEMENTS.get(name)?.test(chosen);

/** A package manager, whose name means the program however it is capitalised. */
export const isManager = (name: string): boolean => MANAGERS.has(name);

/** Without the placeholder at its end, if the command is never run without something there: `npx <package>`. */
export const withoutPlaceholder = (code: string): string =>
  code.replace(/^(npx|bunx|node|ts-node|\S+ (?:run|add|exec|dlx)) (?:<[\w .|-]+>|\.\.\.)$/, '$1');

export const isProgram = (name: string): boolean => PROGRAMS_ALONE.has(name) || PROGRAMS_WITH_WORDS.has(name);

export const isFlag = (code: string): boolean => /^--?[a-zA-Z][\w-]*$/.test(code);

/** Whether code is a command with nothing to fill in. `isRun` says that the rule speaks of running it. */
export function isCommand(code: string, isRun: boolean): boolean {
  if (!/^[a-z./][\w./@:=+-]*( [\w./@:=+~-]+)*$/.test(code) || /\.\.\.|\b[A-Z_]{3,}\b/.test(code))
    return false;
  const [program = '', ...rest] = code.split(' ');
  if (PROGRAMS_ALONE.has(program)) return true;
  if (rest.length > 0 && (PROGRAMS_WITH_WORDS.has(program) || rest.some(isFlag))) return true;
  // "Never run `build`" names a script, and "never run `a.test.ts`" a file.
  const isName = /^[a-z][\w-]+$/.test(program) && !SCRIPT_NAMES.has(program);
  return (
    isRun &&
    (isName ||
      /\.sh$|^\.?\/?(scripts?|bin)\/[\w-]+$/.test(program) ||
      (rest.length > 0 && program.includes('/')))
  );
}
