import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type Layout,
  type RecordedAgent,
  type Recording,
  type Scenario,
  type Seen,
  withLaidOut,
} from './scenario';

/** A name, and a run of a real agent that says what went wrong. */
export type Trial = [name: string, faultsIn: () => string[]];

const PACKAGES: Record<RecordedAgent, string> = {
  claude: '@anthropic-ai/claude-code',
  codex: '@openai/codex',
  gemini: '@google/gemini-cli',
  'copilot-cli': '@github/copilot',
  opencode: 'opencode-ai',
};

/** Installs the agents' npm packages into a folder, without running their install scripts. */
export function install(folder: string, versions: [RecordedAgent, string][]): void {
  const packages = versions.map(([agent, version]) => `${PACKAGES[agent]}@${version}`);
  execFileSync(
    'npm',
    ['install', '--prefix', folder, '--ignore-scripts', '--loglevel', 'error', ...packages],
    { stdio: ['ignore', 'ignore', 'inherit'] },
  );
}

/**
 * Runs a real agent in a bubblewrap sandbox with an empty environment and no network but loopback, against a
 * stand-in model. `root` is where the scenario is laid out, and `tools` a prefix whose `bin` joins the path.
 */
export function drive(
  agentsFolder: string,
  agent: RecordedAgent,
  scenario: Layout,
  root: string,
  tools?: string,
): Seen {
  writeFileSync(join(root, 'out/scenario.json'), JSON.stringify(scenario));
  const run = spawnSync(
    'bwrap',
    [
      ...'--unshare-all --die-with-parent --clearenv --setenv HOME /home/user'.split(' '),
      ...['--setenv', 'PATH', tools ? '/usr/bin:/bin:/tools/bin' : '/usr/bin:/bin'],
      ...'--ro-bind /usr /usr --symlink usr/lib /lib --symlink usr/lib64 /lib64 --symlink usr/bin /bin'.split(
        ' ',
      ),
      ...'--proc /proc --dev /dev --tmpfs /tmp'.split(' '),
      ...['--ro-bind', resolve(agentsFolder, 'node_modules'), '/agents/node_modules'],
      ...['--ro-bind', resolve('scripts/record/drivers'), '/record'],
      ...(tools ? ['--ro-bind', tools, '/tools'] : []),
      ...['/home', '/repo', '/etc', '/out'].flatMap((top) => ['--bind', join(root, top), top]),
      ...['node', `/record/${agent}.mjs`],
    ],
    { encoding: 'utf8', timeout: 120_000 },
  );
  if (run.status !== 0) throw new Error(run.error?.message ?? run.stderr.slice(-2000));
  return JSON.parse(run.stdout);
}

export function record(agentsFolder: string, scenario: Scenario): Recording {
  const seen = withLaidOut(scenario, { realGit: true }, (root) =>
    drive(agentsFolder, scenario.agent, scenario, root),
  );
  return { ...scenario, version: versionOf(agentsFolder, scenario.agent), seen };
}

export const versionOf = (agentsFolder: string, agent: RecordedAgent): string =>
  JSON.parse(readFileSync(join(agentsFolder, 'node_modules', PACKAGES[agent], 'package.json'), 'utf8'))
    .version;
