import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type RecordedAgent, type Recording, type Scenario, withLaidOut } from './scenario';

const PACKAGES: Record<RecordedAgent, string> = {
  claude: '@anthropic-ai/claude-code',
  codex: '@openai/codex',
  gemini: '@google/gemini-cli',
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

/** Runs a real agent in a bubblewrap sandbox with an empty environment and no network but loopback, against a stand-in model. */
export function record(agentsFolder: string, scenario: Scenario): Recording {
  const modules = resolve(agentsFolder, 'node_modules');
  return withLaidOut(scenario, { realGit: true }, (root) => {
    writeFileSync(join(root, 'out/scenario.json'), JSON.stringify(scenario));
    const run = spawnSync(
      'bwrap',
      [
        ...'--unshare-all --die-with-parent --clearenv --setenv HOME /home/user --setenv PATH /usr/bin:/bin'.split(
          ' ',
        ),
        ...'--ro-bind /usr /usr --symlink usr/lib /lib --symlink usr/lib64 /lib64 --symlink usr/bin /bin'.split(
          ' ',
        ),
        ...'--proc /proc --dev /dev --tmpfs /tmp'.split(' '),
        ...[
          '--ro-bind',
          modules,
          '/agents/node_modules',
          '--ro-bind',
          resolve('scripts/record/drivers'),
          '/record',
        ],
        ...['/home', '/repo', '/etc', '/out'].flatMap((top) => ['--bind', join(root, top), top]),
        ...['node', `/record/${scenario.agent}.mjs`],
      ],
      { encoding: 'utf8', timeout: 120_000 },
    );
    if (run.status !== 0) throw new Error(run.error?.message ?? run.stderr.slice(-2000));
    const { version } = JSON.parse(
      readFileSync(join(modules, PACKAGES[scenario.agent], 'package.json'), 'utf8'),
    );
    return { ...scenario, version, seen: JSON.parse(run.stdout) };
  });
}
