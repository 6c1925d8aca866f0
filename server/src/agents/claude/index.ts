import { Document } from '../../text/document';
import { cached } from '../../text/memo';
import { ancestry, child, dirname, foldersBelow } from '../../text/paths';
import { dig } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { NearMisses } from '../near-misses';
import { type Session, type Source, atLaunch, isLoaded, never, onRead, probe, sourceOf } from '../source';
import { contextHooks } from './context-hooks';
import { STYLE_KEYS, autoMemory, outputStyles } from './extras';
import { FolderReader, type Pass, offByMode } from './folders';
import { futilePaths } from './futile-paths';
import { hiddenAgentsFiles } from './hidden-agents-md';
import { hooks } from './hooks';
import { isImportedType } from './imports';
import { rules } from './rules';
import { ClaudeSettings, ignoredSettings } from './settings';
import { nestedSkills, skills } from './skills';
import { subagentsOf } from './subagents';
import { transcripts } from './transcripts';
import { unseenImports } from './unseen-imports';

const NAME = 'Claude Code';

/** Files that sit one slip away from where Claude Code looks. */
function misplaced(workspace: Workspace, folder: string, readsAgentsMd: boolean): Source[] {
  const near = new NearMisses(workspace, NAME, folder);
  const variant = never(
    'other-agent',
    'not a name it knows',
    `${NAME} reads no variant of AGENTS.md. Its personal file is CLAUDE.local.md.`,
    'recorded',
  );
  const singular = child(folder, '.claude/rule');
  const names = [
    'CLAUDE.md',
    'CLAUDE.local.md',
    ...(readsAgentsMd ? ['AGENTS.md'] : []),
    '.claude/CLAUDE.md',
  ];
  return [
    ...names.flatMap((name) => near.misnamed(name, 'recorded')),
    ...['AGENTS.local.md', 'AGENTS.override.md'].flatMap((name) =>
      probe(workspace, child(folder, name), variant),
    ),
    ...near.misplaced('.claude/CLAUDE.local.md', 'CLAUDE.local.md', 'recorded'),
    ...workspace
      .walk(singular)
      .filter((path) => path.endsWith('.md'))
      .map((path) => path.slice(singular.length))
      .flatMap((rest) => near.misplaced(`.claude/rule${rest}`, `.claude/rules${rest}`, 'recorded')),
  ];
}

/** Managed settings can hold instructions as a string. */
function managedText(settings: ClaudeSettings): Source[] {
  return settings.layers.flatMap(({ path, value, owner }): Source[] => {
    const text = owner === 'managed' && dig(value, 'claudeMd');
    if (typeof text !== 'string') return [];
    const verdict = atLaunch(
      "It is the claudeMd text of your organisation's managed settings.",
      'documented',
    );
    return [{ path, kind: 'instructions', key: 'claudeMd', document: new Document(path, text), ...verdict }];
  });
}

const DISABLED = never(
  'switched-off',
  'switched off',
  'CLAUDE_CODE_DISABLE_CLAUDE_MDS is set.',
  'documented',
);

function start(workspace: Workspace, launchFolder: string): Session {
  const settings = new ClaudeSettings(workspace, launchFolder);
  const reader = new FolderReader(workspace, launchFolder, settings);
  const ancestors = ancestry(launchFolder);
  const hider = ancestors.map((folder) => reader.hider(folder)).findLast(Boolean);
  const unlessDisabled = (sources: Source[]): Source[] =>
    settings.flag('CLAUDE_CODE_DISABLE_CLAUDE_MDS')
      ? sources.map((source) => (isLoaded(source) ? sourceOf(source, DISABLED) : source))
      : sources;

  const visited = new Set<string>();
  const launchPass = (owner: Pass['owner'], reason: string): Pass => ({
    owner,
    visited,
    trigger: launchFolder,
    verdict:
      owner !== 'managed' && settings.agentsMode === 'managed-only'
        ? offByMode('managed-only')
        : atLaunch(reason, 'recorded'),
  });
  const managed = launchPass('managed', `${NAME} loads your organisation's managed files at every launch.`);
  const user = launchPass('user', `${NAME} loads your own files at every launch.`);
  const project = launchPass(
    'project',
    `${NAME} loads it at launch, because it belongs to the launch folder or one above.`,
  );

  // AGENTS.md is read in a sweep of its own, so it can import a rule that the first sweep set aside.
  const fallback = { ...project, visited: new Set<string>() };
  const ownFiles = [
    ...reader.file(child(settings.managedFolder, 'CLAUDE.md'), managed),
    ...managedText(settings),
    ...reader.rules(child(settings.managedFolder, '.claude/rules'), launchFolder, managed),
    ...reader.file(child(settings.userFolder, 'CLAUDE.md'), user),
    ...reader.rules(child(settings.userFolder, 'rules'), launchFolder, user),
  ];
  const seenBeforeFolders = [...visited];
  const sources = [
    ...unlessDisabled([
      ...ownFiles,
      ...ancestors.flatMap((folder) => reader.project(folder, project)),
      ...ancestors.flatMap((folder) => reader.agentsFiles(folder, fallback, hider)),
    ]),
    ...misplaced(workspace, launchFolder, !hider),
    ...autoMemory(settings),
    ...outputStyles(settings),
    ...skills(settings),
    ...contextHooks(settings),
  ];

  function readPass(folder: string, seen: Iterable<string>): Pass {
    const reason = `${NAME} loads it when it reads or writes a file under ${workspace.display(folder)}/. A new file is written before it arrives.`;
    const verdict = onRead({ folder }, 'returns-on-read', reason, 'recorded');
    return { owner: 'project', visited: new Set(seen), trigger: folder, verdict };
  }

  /** One read sweeps the folders from the top, and a file that one of them has taken or set aside is not taken again. */
  const sweeps = new Map<string, { found: Source[]; visited: Iterable<string> }>();
  const sweepTo = (folder: string): { found: Source[]; visited: Iterable<string> } =>
    cached(sweeps, folder, () => {
      const isNested = foldersBelow(launchFolder, folder).length > 1;
      const pass = readPass(folder, isNested ? sweepTo(dirname(folder)).visited : seenBeforeFolders);
      return { found: reader.project(folder, pass), visited: pass.visited };
    });

  return {
    atLaunch: sources,
    inFolder(folder) {
      // An AGENTS.md on the way counts as seen even if its neighbour hid it, so an import does not bring it back.
      const passed = hider
        ? []
        : foldersBelow(launchFolder, folder)
            .slice(0, -1)
            .map((above) => child(above, 'AGENTS.md'));
      return [
        ...unlessDisabled([
          ...sweepTo(folder).found,
          ...reader.agentsFiles(folder, readPass(folder, passed), hider ?? reader.hider(folder)),
        ]),
        ...nestedSkills(settings, folder),
      ];
    },
    subagents: () => subagentsOf(settings, sources),
  };
}

function installNotes(json: (path: string) => unknown): string[] {
  const off = [hooks.file, '.claude/settings.local.json'].find(
    (path) => dig(json(path), 'disableAllHooks') === true,
  );
  return [
    `${NAME}: restart it, at the root. Launched in a subfolder, it does not read these settings and is not guarded.`,
    ...(off ? [`${NAME} runs no hook while ${off} sets disableAllHooks.`] : []),
  ];
}

export const claude: Agent = {
  id: 'claude',
  name: NAME,
  version: '2.1.358',
  files: {
    names: ['CLAUDE.md', 'CLAUDE.local.md'],
    personal: 'CLAUDE.local.md',
    folder: '.claude',
    places: [{ folder: '.claude/output-styles', file: /\.md$/, kind: 'output-style', keys: STYLE_KEYS }],
    loadsNested: true,
  },
  start,
  imports: 'paths',
  bridge: { name: 'CLAUDE.md', hidesAgentsMd: true, imports: isImportedType },
  rules,
  skills: '.claude/skills',
  hooks,
  transcripts,
  installNotes,
  settings: (workspace, launchFolder) => new ClaudeSettings(workspace, launchFolder),
  findings: {
    'never-loaded': hiddenAgentsFiles,
    'broken-import': unseenImports,
    frontmatter: futilePaths,
    unreadable: ignoredSettings,
  },
};
