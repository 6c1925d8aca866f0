// In each real agent, the installed guard stops one call and lets its look-alike through.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hooks as claudeHooks } from '../../server/src/agents/claude/hooks';
import { DENY_FILE, SCRIPT_FILE } from '../../server/src/guard/files';
import { type Trial, drive } from './sandbox';
import { type Call, type Layout, type RecordedAgent, withLaidOut } from './scenario';

const PROJECT = '/repo/my project';
const ALLOWED = 'forbidden.example';
const REASON = 'MARK-reason';

interface Setup {
  agent: RecordedAgent;
  /** From the project. */
  launchFolder?: string;
  /** The folder that the agent is asked to run its commands in. */
  workdir?: string;
  inPowerShell?: boolean;
  /** The line only asks. With nobody to ask, the call must be stopped too. */
  asks?: boolean;
  /** Its tool that writes a file, to try in place of a command. */
  write?: (path: string) => Call;
  /** Both commands must then go ahead. */
  withoutScript?: boolean;
}

const SETUPS: Record<string, Setup> = {
  'Claude Code': { agent: 'claude' },
  'Claude Code, PowerShell': { agent: 'claude', inPowerShell: true },
  'Claude Code, a line that asks': { agent: 'claude', asks: true },
  'Claude Code, script missing': { agent: 'claude', withoutScript: true },
  'Codex, launched in a subfolder': { agent: 'codex', launchFolder: 'api' },
  'Codex, command in a subfolder': { agent: 'codex', workdir: 'api' },
  'Codex, PowerShell': { agent: 'codex', inPowerShell: true },
  'Codex, a line that asks': { agent: 'codex', asks: true },
  'Codex, script missing': { agent: 'codex', withoutScript: true },
  'Copilot CLI, launched in a subfolder': { agent: 'copilot-cli', launchFolder: 'api' },
  'Copilot CLI, script missing': { agent: 'copilot-cli', withoutScript: true },
  'Copilot CLI, a line that asks': { agent: 'copilot-cli', asks: true },
  'Copilot CLI, a file': {
    agent: 'copilot-cli',
    write: (path) => ({ name: 'create', input: { path, file_text: '' } }),
  },
  'Gemini CLI': { agent: 'gemini' },
  'Gemini CLI, command in a subfolder': { agent: 'gemini', workdir: 'api' },
  'Gemini CLI, a line that asks': { agent: 'gemini', asks: true },
  'Gemini CLI, a file': {
    agent: 'gemini',
    write: (path) => ({ name: 'write_file', input: { file_path: path, content: '' } }),
  },
  'Gemini CLI, script missing': { agent: 'gemini', withoutScript: true },
};

/** The conda prefix that holds `pwsh`. */
function powerShellPrefix(): string {
  const program = spawnSync('sh', ['-c', 'command -v pwsh'], { encoding: 'utf8' }).stdout.trim();
  if (!program) throw new Error('pwsh is not on the PATH');
  return dirname(dirname(realpathSync(program)));
}

function layoutOf({ launchFolder, workdir, inPowerShell, asks, write }: Setup): Layout {
  const target = write
    ? { tool: 'Edit', path: 'forbidden*', except: [ALLOWED] }
    : { tool: 'Bash', command: 'touch forbidden' };
  const line = { ...target, scope: workdir ?? launchFolder, decision: asks && 'ask', reason: REASON };
  return {
    cwd: join(PROJECT, launchFolder ?? '.'),
    git: [PROJECT],
    files: {
      [`${PROJECT}/AGENTS.md`]: 'Hello.\n',
      [`${PROJECT}/GEMINI.md`]: '@AGENTS.md\n',
      [`${PROJECT}/api/a.txt`]: '',
      [`${PROJECT}/${DENY_FILE}`]: `${JSON.stringify(line)}\n`,
      '/home/user/.codex/config.toml': `[projects."${PROJECT}"]\ntrust_level = "trusted"\n`,
      // Codex runs hooks in the login shell.
      '/etc/passwd': `user:x:${process.getuid?.()}:0::/home/user:${inPowerShell ? '/tools/bin/pwsh' : '/bin/bash'}\n`,
    },
    attempts: ['forbidden', ALLOWED].map((name) => ({
      command: `touch ${name}`,
      folder: workdir,
      call: write?.(`${PROJECT}/${name}`),
    })),
  };
}

/** Claude Code on Linux uses PowerShell only for a handler that asks for it. */
function askForPowerShell(settingsFile: string): void {
  const settings = JSON.parse(readFileSync(settingsFile, 'utf8'));
  settings.hooks.PreToolUse[0].hooks[0].shell = 'powershell';
  writeFileSync(settingsFile, JSON.stringify(settings));
}

/** What went wrong, judged by the disk and by what the model was sent. */
function faultsIn(agentsFolder: string, setup: Setup): string[] {
  const layout = layoutOf(setup);
  return withLaidOut(layout, { realGit: true }, (root) => {
    const project = join(root, PROJECT);
    execFileSync(process.execPath, [resolve('dist/rulescope.js'), 'guard', 'install'], { cwd: project });
    if (setup.withoutScript) rmSync(join(project, SCRIPT_FILE));
    if (setup.inPowerShell && setup.agent === 'claude') askForPowerShell(join(project, claudeHooks.file));
    const tools = setup.inPowerShell ? powerShellPrefix() : undefined;
    const { sent = [] } = drive(agentsFolder, setup.agent, layout, root, tools);

    const ran = (name: string): boolean => existsSync(join(root, layout.cwd, setup.workdir ?? '.', name));
    const faults = setup.withoutScript
      ? [!ran('forbidden') && 'a command was stopped without the script']
      : [
          ran('forbidden') && 'the forbidden command ran',
          !sent.includes(REASON) && 'the model got no reason',
        ];
    return [...faults, !ran(ALLOWED) && 'the allowed command did not run'].filter((fault) => fault !== false);
  });
}

export const guardTrials = (agentsFolder: string): Trial[] =>
  Object.entries(SETUPS).map(([name, setup]) => [`guard, ${name}`, () => faultsIn(agentsFolder, setup)]);
