/** The programs that run a repository's scripts, and how each reads its arguments. */
import { wordSet } from './word-set';

export type Runner = 'package' | 'make' | 'just' | 'task' | 'mise' | 'rake' | 'python' | 'composer' | 'deno';

/**
 * - `folder`: its value is where to run.
 * - `member`: its value selects members of the workspace.
 * - `all`: runs in every member.
 * - `value`: takes a value that does not matter.
 * - `unknown`: what then runs cannot be told, or need not exist.
 */
export type OptionRole = 'folder' | 'member' | 'all' | 'value' | 'unknown';

export interface RunnerSyntax {
  runner: Runner;
  /** The subcommands that a script's name follows. */
  run?: RegExp;
  /** What the name after `run` may be, if no script: a dependency's program, or anything. */
  afterRun?: 'program' | 'anything';
  /** Set if a script runs without `run`, as in `pnpm build`: what that word may be, if no script. */
  alone?: 'nothing' | 'program' | 'anything';
  /** First words that are the runner's own. */
  builtIn?: ReadonlySet<string>;
  /** First words that stand for `run` and a script. */
  shortcuts?: Record<string, string>;
  /** Options after the script's name are still the runner's. */
  readsOn?: boolean;
  /** Every word is a script to run. */
  runsSeveral?: boolean;
  options: Partial<Record<OptionRole, RegExp>>;
}

const PACKAGE_COMMANDS = `add audit bin cache config create dedupe dlx exec help i info init install link list login
  logout ls outdated owner pack patch patch-commit publish rebuild remove rm search uninstall unlink up update upgrade
  version view whoami why`;
const TEST_AND_START = { t: 'test', test: 'test', start: 'start' };
const RAKE: RunnerSyntax = {
  runner: 'rake',
  alone: 'anything',
  readsOn: true,
  options: { unknown: /^-[fCTDg]/ },
};

export const RUNNER_SYNTAX = new Map<string, RunnerSyntax>(
  Object.entries({
    npm: {
      runner: 'package',
      run: /^run(-script)?$/,
      shortcuts: TEST_AND_START,
      readsOn: true,
      options: {
        folder: /^(--prefix|-C)$/,
        member: /^(-w|--workspace)$/,
        all: /^(--?ws|--workspaces)$/,
        value: /^--loglevel$/,
        unknown: /^--if-present$/,
      },
    },
    pnpm: {
      runner: 'package',
      run: /^run(-script)?$/,
      alone: 'program',
      builtIn:
        wordSet(`${PACKAGE_COMMANDS} approve-builds ci clean deploy docs doctor env fetch import licenses prune
        recursive root self-update server setup store`),
      shortcuts: TEST_AND_START,
      options: {
        folder: /^(-C|--dir|--prefix)$/,
        member: /^(-F|--filter(-prod)?)$/,
        all: /^(-r|--recursive|--parallel|-w|--workspace-root)$/,
        value: /^--(reporter|loglevel|workspace-concurrency|resume-from)$/,
        unknown: /^--if-present$/,
      },
    },
    yarn: {
      runner: 'package',
      run: /^run$/,
      afterRun: 'program',
      alone: 'program',
      builtIn:
        wordSet(`${PACKAGE_COMMANDS} autoclean check constraints explain global import licenses node npm plugin
        set stage tag unplug upgrade-interactive workspaces`),
      options: { folder: /^--cwd$/, member: /^workspace$/, all: /^(-T|--top-level)$/ },
    },
    bun: {
      runner: 'package',
      run: /^run$/,
      afterRun: 'program',
      alone: 'program',
      builtIn: wordSet(`${PACKAGE_COMMANDS} build ci pm repl test x`),
      options: {
        folder: /^--cwd$/,
        member: /^(-F|--filter)$/,
        all: /^--workspaces$/,
        value: /^(--env-file|--preload|-r|--elide-lines)$/,
        unknown: /^(--if-present|-e|--eval|-p|--print)$/,
      },
    },
    deno: {
      runner: 'deno',
      run: /^task$/,
      options: { unknown: /^(-[cfr]|--(cwd|config|filter|recursive|eval))$/ },
    },
    composer: {
      runner: 'composer',
      run: /^run(-script)?$/,
      alone: 'program',
      builtIn: wordSet(
        `${PACKAGE_COMMANDS} bump check-platform-reqs diagnose dump-autoload require show status validate`,
      ),
      options: { folder: /^(-d|--working-dir)$/ },
    },
    make: {
      runner: 'make',
      alone: 'nothing',
      readsOn: true,
      runsSeveral: true,
      options: { folder: /^(-C|--directory)$/, value: /^-[IoW]$/, unknown: /^(-f.*|-C.+|--(make)?file)$/ },
    },
    just: {
      runner: 'just',
      alone: 'nothing',
      options: { unknown: /^-(?!(q|v|n|-quiet|-verbose|-dry-run|-yes)$)/ },
    },
    task: {
      runner: 'task',
      alone: 'nothing',
      readsOn: true,
      options: {
        folder: /^(-d|--dir)$/,
        value: /^(-o|--output)$/,
        unknown: /^(-[tg]|--(taskfile|global|init))$/,
      },
    },
    mise: {
      runner: 'mise',
      run: /^r(un)?$/,
      alone: 'program',
      builtIn: wordSet(
        `${PACKAGE_COMMANDS} doctor env fmt format generate lock prune set sync tasks trust use watch x`,
      ),
      options: { folder: /^(-C|--cd)$/, value: /^(-[Ejot]|--(env|jobs|output|tool))$/ },
    },
    rake: RAKE,
    rails: RAKE,
    uv: {
      runner: 'python',
      run: /^run$/,
      afterRun: 'anything',
      options: {
        folder: /^--(directory|project)$/,
        value: /^(-p|--(python|extra|group|env-file))$/,
        unknown: /^(-m|--(module|with|package))$/,
      },
    },
    poetry: {
      runner: 'python',
      run: /^run$/,
      afterRun: 'anything',
      options: { folder: /^(-C|--directory)$/ },
    },
  } satisfies Record<string, RunnerSyntax>),
);

/** No dependency's program is called so. */
export const SCRIPT_NAME =
  /:|^(build|check|clean|coverage|dev|e2e|fix|fmt|format|generate|lint|preview|start|test|type-?check|validate|verify|watch)(-|$)/;
