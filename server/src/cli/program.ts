import { Command, CommanderError, Option } from 'commander';
import { version } from '../../../package.json';
import { UnknownRevision } from '../host/git/revisions';
import { AGENT_IDS, BRIEF_SIZES } from '../protocol';
import { messageOf } from '../text/wording';
import { WORST_FIRST } from '../workspace/severity';
import { runCheck } from './check';
import { runContext } from './context';
import { runCoverage } from './coverage';
import { runDiff } from './diff';
import { runFix } from './fix';
import { addGuardCommands } from './guard';
import { runMap } from './map';
import { runReplay } from './replay';
import { runReview } from './review';
import { runShare } from './share';
import { UsageError, printable } from './terminal';
import { runWhy } from './why';

const format = (...choices: string[]): Option =>
  new Option('--format <format>', 'the output format').choices(choices).default('text');

const aboutOneAgent = (command: Command): Command =>
  command
    .addOption(new Option('--agent <agent>', 'the agent (default: the first in use)').choices(AGENT_IDS))
    .option('--from <folder>', 'the folder that the agent is started in (default: the workspace root)')
    .option(
      '--subagent <name>',
      'a subagent of Claude Code, such as Explore, in place of the main conversation',
    );

const someAgents = (usual = 'those in the settings, or else all'): Option =>
  new Option('--agent <agents...>', `only these agents (default: ${usual})`).choices(AGENT_IDS);

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function addFixCommand(program: Command): void {
  program
    .command('fix')
    .description('apply the fixes that `check --fixes` lists, or move text to where it is needed')
    .argument('[ids...]', 'from `check --fixes`; all are applied, or none')
    .option('--dry-run', 'print the changes as a diff, and make none')
    .addOption(
      new Option('--fill <text>', 'the text for a blank; repeat it for each')
        .argParser(repeated)
        .conflicts(['move', 'keep']),
    )
    .option('--user', 'for ids from `check --user`')
    .option('--move <file>', 'move sections out of this file; with no other flag, list them')
    .option('--section <title>', "a section's title, or its heading's line; repeat it for more", repeated)
    .option('--to-folder <folder>', "into that folder's instruction file")
    .option('--to-rule <pattern>', 'into a rule for the files that match; repeat it for more', repeated)
    .option('--to-skill <name>', 'into a skill, which also takes --description')
    .option('--description <text>', 'when the agent should use the skill')
    .option('--to-document <file>', 'into a Markdown file, to which a link stays')
    .option('--keep <file:line[:column]>', 'move this rule to the root, where compaction keeps it')
    .addOption(format('text', 'json'))
    .action(runFix);
}

function createProgram(): Command {
  const program = new Command('rulescope')
    .description('See which of your rules a coding agent has in context, and why it ignores the others.')
    .version(version)
    .exitOverride();
  program
    .command('check')
    .description('check the instruction files of this workspace')
    .argument('[paths...]', 'report only on these; a file is read as an instruction file whatever its name')
    .addOption(format('text', 'json', 'sarif', 'github'))
    .option('--user', 'include your own files, git-ignored ones and those above the workspace')
    .option('--hints', 'list hints too, as JSON always does')
    .option('--all', 'list hints, and each vague rule of a file that has many')
    .addOption(
      new Option('--fail-on <severity>', 'exit with 1 for a finding of this severity or a worse one')
        .choices(WORST_FIRST)
        .default('warning'),
    )
    .option('--fix', 'first apply the fixes that need no judgement')
    .option('--fixes', 'list the fixes of each finding, with the ids that `rulescope fix` takes')
    .addOption(
      new Option(
        '--since <revision>',
        'report only the findings that have come since a commit or branch',
      ).conflicts(['updateBaseline', 'fix']),
    )
    .option('--update-baseline', 'accept the present findings, in .rulescope/baseline.json')
    .option('--no-baseline', 'report the findings that the baseline lists too')
    .action(runCheck);
  addFixCommand(program);
  program
    .command('diff')
    .description('show what a change does to the rules that reach each agent')
    .argument('[base]', 'a revision, or main...topic for what a branch did (default: HEAD)')
    .argument('[head]', 'a revision (default: the working tree)')
    .addOption(format('text', 'json', 'markdown'))
    .addOption(
      new Option('--fail-on <change>', 'exit with 1 if a rule is lost or narrowed').choices(['lost']),
    )
    .addOption(someAgents('those in use on either side'))
    .option('--all', 'list every rule and finding')
    .option('--no-findings', 'do not look for new findings, which takes most of the time')
    .action(runDiff);
  aboutOneAgent(program.command('context'))
    .description('show which rules an agent has in context for a file, before and after compaction')
    .argument('<file>', 'any file; it need not exist yet')
    .addOption(format('text', 'json'))
    .option('--rules', 'list each rule in text output too')
    .action(runContext);
  aboutOneAgent(program.command('why'))
    .description('explain why a rule is ignored')
    .argument('<file:line[:column]>', 'where the rule is; a column picks one of several on a line')
    .option('--for <file>', 'the file that the agent was working on (default: one that the rule is about)')
    .option('--replay', "also read this workspace's conversations")
    .addOption(format('text', 'json'))
    .action(runWhy);
  aboutOneAgent(program.command('map'))
    .description("write a page that shows each agent's tokens by source")
    .argument('[file]', 'any file (default: a new one in the working directory)')
    .option('-o, --output <file>', 'where to write the page', 'context-map.html')
    .action(runMap);
  program
    .command('coverage')
    .description('show which agent gets which instruction file, and why the others do not')
    .addOption(someAgents())
    .addOption(format('text', 'json'))
    .action(runCoverage);
  program
    .command('share')
    .description(
      'give all agents one text: AGENTS.md in each folder, with bridges and settings that lead there',
    )
    .option('--dry-run', 'print the changes as a diff, and make none')
    .option('--merge <files...>', 'move what only these files say into the AGENTS.md beside them')
    .option(
      '--keep <files...>',
      'keep what only these files say for their own agent, which gets the AGENTS.md too',
    )
    .option('-y, --yes', 'ask nothing, as when there is no terminal')
    .addOption(someAgents())
    .addOption(format('text', 'json'))
    .action(runShare);
  program
    .command('replay')
    .description("hold this workspace's conversations with Claude Code and Codex against its rules")
    .argument('[transcripts...]', 'only these transcripts (default: all that ran in this workspace)')
    .option('--since <when>', 'only conversations that went on after this: 2h, 3d, 1w, yesterday or a date')
    .addOption(format('text', 'json', 'html'))
    .action(runReplay);
  program
    .command('review')
    .description('print a brief that has your own model look for contradictions, or verify its answer')
    .addOption(
      new Option('--answer <file>', "the model's answer to a brief; - reads standard input").conflicts([
        'size',
        'restart',
      ]),
    )
    .option('--size <characters>', `the most instruction text in one brief (default: ${BRIEF_SIZES.usual})`)
    .option('--restart', 'ask again about files that have not changed')
    .addOption(format('text', 'json'))
    .action(runReview);
  addGuardCommands(program);
  // Listed for the help: main.ts starts the server before the command line is parsed.
  program.command('lsp').description('serve an editor over standard input and output');
  return program;
}

/** Exit codes: 0 for no finding that reaches `--fail-on`, 1 for any, 2 if it could not run. */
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
      `rulescope: ${error instanceof UsageError || error instanceof UnknownRevision ? '' : 'could not run: '}${printable(messageOf(error))}`,
    );
    if (process.env.RULESCOPE_DEBUG) console.error(error);
    process.exitCode = 2;
  }
}
