import { rulesIn } from '../../server/src/agents/context';
import { Project } from '../../server/src/agents/project';
import type { Source } from '../../server/src/agents/source';
import { stagesOf } from '../../server/src/features/context';
import { DiskHost } from '../../server/src/host/disk-host';
import type { Host } from '../../server/src/workspace/host';
import { Workspace } from '../../server/src/workspace/workspace';
import { type Scenario, type Seen, withLaidOut } from './scenario';

/** The disk as the sandbox showed it to the agent, with `root` as `/`. */
function sandboxView(root: string, env: Host['env']): Host {
  const disk = new DiskHost({ env, useGit: false });
  const view: Partial<Host> = {
    home: '/home/user',
    platform: 'linux',
    files: (path) => disk.files(root + path),
    kind: (path) => disk.kind(root + path),
    list: (path) => disk.list(root + path),
    read: (path) => disk.read(root + path),
    realPath: (path) => disk.realPath(root + path).slice(root.length) || '/',
  };
  return Object.assign(Object.create(disk), view);
}

/** The marks that Rulescope says the agent sends at each stage. */
export function predict(scenario: Scenario): Seen {
  return withLaidOut(scenario, { realGit: false }, (root) => {
    const workspace = new Workspace(sandboxView(root, scenario.env ?? {}), '/repo', { includeUser: true });
    const stages = stagesOf(
      new Project(workspace)
        .launch(scenario.agent, scenario.cwd, scenario.subagent)
        .contextFor(scenario.file),
    );
    // A skill's description and an imported file of code are sent, but hold no rules.
    const textOf = (source: Source): string =>
      rulesIn(source).length === 0 && !source.cut && source.document
        ? (source.sent?.(source.document) ?? (source.kind === 'import' ? source.document.text : ''))
        : rulesIn(source)
            .map(({ text }) => text)
            .join('\n');
    const marks = (sources: Source[]): string[] =>
      sources.flatMap((source) => textOf(source).match(/MARK-[a-z0-9-]+/g) ?? []);
    return {
      launch: marks(stages.atLaunch),
      afterRead: marks(stages.beforeCompaction),
      afterCompaction: marks(stages.afterCompaction),
      afterReread: marks(stages.beforeCompaction.filter(({ afterCompaction }) => afterCompaction !== 'lost')),
    };
  });
}
