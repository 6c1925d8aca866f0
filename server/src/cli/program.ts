import { Command, CommanderError, Option } from 'commander';
import { version } from '../../../package.json';
import { messageOf } from '../text/wording';
import { runCheck } from './check';
import { addGuardCommands } from './guard';
import { UsageError, printable } from './terminal';

const format = (...choices: string[]): Option =>
  new Option('--format <format>', 'the output format').choices(choices).default('text');

function createProgram(): Command {
  const program = new Command('rulescope')
    .description('See which of your rules a coding agent has in context, and why it ignores the others.')
    .version(version)
    .exitOverride();
  program
    .command('check')
    .description('check the instruction files of this workspace')
    .argument('[paths...]', 'report only on these; a file is read as an instruction file whatever its name')
    .addOption(format('text', 'json'))
    .option('--user', 'include your own files, git-ignored ones and those above the workspace')
    .option('--hints', 'list hints in text output too')
    .action(runCheck);
  addGuardCommands(program);
  return program;
}

/** Exit codes: 0 for no warning or error, 1 for findings, 2 if it could not run. */
export async function runCli(argv: string[]): Promise<void> {
  // The reader of a pipe, such as `head`, may leave early.
  process.stdout.on('error', () => process.exit());
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    console.error(
      `rulescope: ${error instanceof UsageError ? '' : 'could not run: '}${printable(messageOf(error))}`,
    );
    if (process.env.RULESCOPE_DEBUG) console.error(error);
    process.exitCode = 2;
  }
}
