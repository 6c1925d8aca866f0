import { type Command, Option } from 'commander';
import { Analysis } from '../analysis';
import { type NumberedLine, asks, parseDenyFile, toolFamily } from '../guard/deny-line';
import { decodeDenyFile } from '../guard/deny-text';
import { DENY_FILE } from '../guard/files';
import { judge } from '../guard/judge';
import { askMessage, blockMessage, warningsAbout } from '../guard/messages';
import { OPTIONAL_HOOKS } from '../guard/registration';
import { bytesIfThere, placeOnDisk } from '../guard/runtime/disk';
import { outdatedMessage, scriptIn } from '../guard/script-age';
import { DiskHost } from '../host/disk-host';
import { guardStatus, installGuard, uninstallGuard } from '../host/guard';
import type { OptionalHook } from '../protocol';
import { orUndefined } from '../text/or-undefined';
import { child } from '../text/paths';
import { guardRoot, printOutcome } from './guard-output';
import { runDraftReview } from './guard-review';
import { runSuggest } from './guard-suggest';
import { UsageError, printable, whereabouts } from './terminal';

const HOOK_HELP: Record<OptionalHook, string> = {
  remind: 'repeat the deny lines and past mistakes that share words with each prompt',
  learn: 'draft a deny line after an admitted mistake or a correction',
  observe: 'log the instruction files that Claude Code really loads',
};

function runInstall(chosen: Partial<Record<OptionalHook, boolean>>): void {
  const host = new DiskHost();
  const root = guardRoot(host);
  const present = guardStatus(root).hooks;
  const hooks = OPTIONAL_HOOKS.filter((hook) => chosen[hook] ?? present.includes(hook));
  printOutcome(installGuard(new Analysis(host, root, { includeUser: false }).project, hooks));
}

const describeRuling = (line: NumberedLine): string =>
  asks(line)
    ? `The user is asked first, and an agent that cannot ask is blocked. ${askMessage(line)}`
    : blockMessage(line);

function runTest(subject: string, options: { tool: string; field?: string; format: string }): void {
  const host = new DiskHost();
  const root = guardRoot(host);
  const path = child(root, DENY_FILE);
  const content = host.read(path);
  // The hook takes more than the checks do, such as UTF-16.
  const bytes = orUndefined(() => bytesIfThere(path));
  if ('failure' in content && !bytes?.length)
    throw new UsageError(`${DENY_FILE} cannot be used, because ${content.failure}.`);
  const file = parseDenyFile(bytes ? decodeDenyFile(bytes) : '');
  const field = options.field ?? (toolFamily(options.tool) === 'bash' ? 'command' : 'file_path');
  const call = { tool: options.tool, input: { [field]: subject }, cwd: whereabouts(host).cwd };
  const ruling = judge(file.lines, call, placeOnDisk(root));
  const { blockedBy } = ruling;
  const [unknownKey] = file.lines.flatMap(scriptIn(host, root).unknownKeysIn);
  const warnings = [...warningsAbout(file, ruling), ...(unknownKey ? [outdatedMessage(unknownKey)] : [])];
  if (options.format === 'json') {
    const result = {
      blocked: Boolean(blockedBy),
      decision: blockedBy ? (blockedBy.decision ?? 'deny') : 'allow',
      line: blockedBy?.number ?? null,
      reason: blockedBy?.reason ?? null,
    };
    console.log(JSON.stringify({ ...result, warnings }, null, 2));
  } else {
    console.log(printable(blockedBy ? describeRuling(blockedBy) : 'Allowed.'));
    if (blockedBy && !guardStatus(root).installed)
      warnings.push('No agent is stopped yet. Run: rulescope guard install');
    for (const warning of warnings) console.error(printable(warning));
  }
  process.exitCode = blockedBy ? 1 : 0;
}

export function addGuardCommands(program: Command): void {
  const format = (): Option =>
    new Option('--format <format>', 'the output format').choices(['text', 'json']).default('text');
  const guard = program.command('guard').description(`enforce the prohibitions in ${DENY_FILE}`);

  const install = guard
    .command('install')
    .description('write the hook script and register it with the agents');
  for (const hook of OPTIONAL_HOOKS) {
    install.option(`--${hook}`, HOOK_HELP[hook]).option(`--no-${hook}`, `remove the ${hook} hook`);
  }
  install.action(runInstall);

  guard
    .command('uninstall')
    .description('remove the script and its hooks, and keep the deny lines')
    .action(() => printOutcome(uninstallGuard(guardRoot(new DiskHost()))));

  guard
    .command('test')
    .description('say whether a command would be blocked, without running it; exits with 1 if so')
    .argument('<command>', 'a shell command in quotes, or a path for --tool Edit or Read')
    .option('--tool <name>', 'the tool that is called', 'Bash')
    .option('--field <name>', "the field of the tool's input that the argument fills")
    .addOption(format())
    .action(runTest);

  guard
    .command('suggest')
    .description('list every prohibition as enforced, ready to add or prose only')
    .addOption(new Option('--add <id...>', 'add the lines of these prohibitions').conflicts('addAll'))
    .option('--add-all', 'add the lines of all that are ready')
    .option('--all', 'also list each prohibition that is about code, or names no command or path')
    .addOption(format())
    .action(runSuggest);

  guard
    .command('review')
    .description('edit, accept or discard the drafted deny lines')
    .addOption(new Option('--accept <id>', 'add this draft to the deny file').conflicts('discard'))
    .option('--line <json>', 'with --accept, the line to add instead')
    .option('--discard <id>', 'drop this draft')
    .addOption(format())
    .action(runDraftReview);
}
