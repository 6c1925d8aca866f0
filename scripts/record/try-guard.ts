// Proves in the real agents that the installed guard stops one command and lets another through.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import { hooks as claudeHooks } from '../../server/src/agents/claude/hooks';
import { DENY_FILE, SCRIPT_FILE } from '../../server/src/guard/files';
import { messageOf } from '../../server/src/text/wording';
import { drive, install } from './sandbox';
import { type Layout, type RecordedAgent, withLaidOut } from './scenario';

const options = new Command('npm run test:agents --')
  .description(
    'Tries the guard in the real agents. Needs Linux on x64, bubblewrap, Node under /usr, and pwsh from conda-forge.',
  )
  .option('--claude <version>', 'the Claude Code release', '2.1.358')
  .option('--codex <version>', 'the Codex release', '0.177.3')
  .option('--copilot-cli <version>', 'the Copilot CLI release', '1.0.102')
  .option('--only <text>', 'only the trials whose name holds this', '')
  .option('--agents <folder>', 'where to install the agents', 'node_modules/.cache/agents')
  .parse()
  .opts<Record<'claude' | 'codex' | 'copilotCli' | 'only' | 'agents', string>>();

const PROJECT = '/repo/my project';
const REASON = 'MARK-reason';

interface Trial {
  agent: RecordedAgent;
  /** From the project. */
  launchFolder?: string;
  /** The folder that Codex is asked to run its commands in. */
  workdir?: string;
  inPowerShell?: boolean;
  /** Both commands must then go ahead. */
  withoutScript?: boolean;
}

const TRIALS: Record<string, Trial> = {
  'Claude Code': { agent: 'claude' },
  'Claude Code, PowerShell': { agent: 'claude', inPowerShell: true },
  'Claude Code, script missing': { agent: 'claude', withoutScript: true },
  'Codex, launched in a subfolder': { agent: 'codex', launchFolder: 'api' },
  'Codex, command in a subfolder': { agent: 'codex', workdir: 'api' },
  'Codex, PowerShell': { agent: 'codex', inPowerShell: true },
  'Codex, script missing': { agent: 'codex', withoutScript: true },
  'Copilot CLI, launched in a subfolder': { agent: 'copilot-cli', launchFolder: 'api' },
  'Copilot CLI, script missing': { agent: 'copilot-cli', withoutScript: true },
};

/** The conda prefix that holds `pwsh`. */
function powerShellPrefix(): string {
  const program = spawnSync('sh', ['-c', 'command -v pwsh'], { encoding: 'utf8' }).stdout.trim();
  if (!program) throw new Error('pwsh is not on the PATH');
  return dirname(dirname(realpathSync(program)));
}

function layoutOf({ launchFolder, workdir, inPowerShell }: Trial): Layout {
  const line = { tool: 'Bash', command: 'touch forbidden', scope: workdir ?? launchFolder, reason: REASON };
  return {
    cwd: join(PROJECT, launchFolder ?? '.'),
    git: [PROJECT],
    files: {
      [`${PROJECT}/AGENTS.md`]: 'Hello.\n',
      [`${PROJECT}/api/a.txt`]: '',
      [`${PROJECT}/${DENY_FILE}`]: `${JSON.stringify(line)}\n`,
      '/home/user/.codex/config.toml': `[projects."${PROJECT}"]\ntrust_level = "trusted"\n`,
      // Codex runs hooks in the login shell.
      '/etc/passwd': `user:x:${process.getuid?.()}:0::/home/user:${inPowerShell ? '/tools/bin/pwsh' : '/bin/bash'}\n`,
    },
    attempts: ['touch forbidden', 'touch allowed'].map((command) => ({ command, folder: workdir })),
  };
}

/** Claude Code on Linux uses PowerShell only for a handler that asks for it. */
function askForPowerShell(settingsFile: string): void {
  const settings = JSON.parse(readFileSync(settingsFile, 'utf8'));
  settings.hooks.PreToolUse[0].hooks[0].shell = 'powershell';
  writeFileSync(settingsFile, JSON.stringify(settings));
}

/** What went wrong, judged by the disk and by what the model was sent. */
function faultsIn(trial: Trial): string[] {
  const layout = layoutOf(trial);
  return withLaidOut(layout, { realGit: true }, (root) => {
    const project = join(root, PROJECT);
    execFileSync(process.execPath, [resolve('dist/rulescope.js'), 'guard', 'install'], { cwd: project });
    if (trial.withoutScript) rmSync(join(project, SCRIPT_FILE));
    if (trial.inPowerShell && trial.agent === 'claude') askForPowerShell(join(project, claudeHooks.file));
    const tools = trial.inPowerShell ? powerShellPrefix() : undefined;
    const { sent = [] } = drive(options.agents, trial.agent, layout, root, tools);

    const ran = (name: string): boolean => existsSync(join(root, layout.cwd, trial.workdir ?? '.', name));
    const faults = trial.withoutScript
      ? [!ran('forbidden') && 'a command was stopped without the script']
      : [
          ran('forbidden') && 'the forbidden command ran',
          !sent.includes(REASON) && 'the model got no reason',
        ];
    return [...faults, !ran('allowed') && 'the allowed command did not run'].filter(
      (fault) => fault !== false,
    );
  });
}

const chosen = Object.entries(TRIALS).filter(([name]) => name.includes(options.only));
if (chosen.length === 0) {
  console.error(`No trial's name holds "${options.only}".`);
  process.exit(2);
}
install(options.agents, [
  ['claude', options.claude],
  ['codex', options.codex],
  ['copilot-cli', options.copilotCli],
]);
for (const [name, trial] of chosen) {
  let faults: string[];
  try {
    faults = faultsIn(trial);
  } catch (error) {
    faults = [messageOf(error)];
  }
  console.log(faults.length > 0 ? `FAILED  ${name}: ${faults.join('; ')}` : `ok      ${name}`);
  if (faults.length > 0) process.exitCode = 1;
}
