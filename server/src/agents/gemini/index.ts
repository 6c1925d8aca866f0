import { child, foldersBelow, resolve } from '../../text/paths';
import { digLast } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { configuredNames, configuredRoot } from '../configured';
import { NearMisses } from '../near-misses';
import { type Session, type Source, type Verdict, atLaunch, never, onRead, probe } from '../source';
import { hooks } from './hooks';
import { NAME, geminiMentionsOf, withImports } from './imports';
import { flatFileName } from './settings';
import { isDistrusted } from './trust';

const OWN = atLaunch(`${NAME} loads your own file at every launch.`, 'recorded');
const IN_CHAIN = atLaunch(
  `${NAME} loads it at launch, because it lies between the git root and the launch folder. You must have trusted the folder.`,
  'recorded',
);
const UNTRUSTED = never(
  'switched-off',
  'folder not trusted',
  `${NAME} loads no files of a folder that you marked untrusted.`,
  'recorded',
);
const UNLISTED = never(
  'other-agent',
  'not in context.fileName',
  `${NAME} reads AGENTS.md only if its context.fileName setting lists it.`,
  'recorded',
);

function start(workspace: Workspace, launchFolder: string): Session {
  const { host } = workspace;
  const home = resolve(launchFolder, workspace.env('GEMINI_CLI_HOME') || host.home, '.gemini');
  const isTrusted = !isDistrusted(workspace, home, launchFolder);
  const layers = [child(home, 'settings.json'), ...(isTrusted ? [child(launchFolder, hooks.file)] : [])].map(
    (path) => workspace.json(path),
  );
  const names = [...new Set([...configuredNames(digLast(layers, 'context', 'fileName')), 'GEMINI.md'])];
  const markers = digLast(layers, 'context', 'memoryBoundaryMarkers');
  const rootOf = (folder: string): string => configuredRoot(host, folder, markers) ?? folder;
  const near = new NearMisses(workspace, NAME, launchFolder);
  const root = rootOf(launchFolder);
  const found = (folder: string, verdict: Verdict): Source[] =>
    names.flatMap((name) => probe(workspace, child(folder, name), verdict));

  function inProject(folder: string, verdict: Verdict): Source[] {
    if (!isTrusted) return found(folder, UNTRUSTED);
    const own = found(folder, verdict);
    const above = own.length > 0 ? [home, root, ...foldersBelow(root, folder)].slice(0, -1) : [];
    // Of two names for one file only the first is read, and its imports start from there.
    const taken = new Set(above.flatMap((other) => found(other, verdict)).map(({ document }) => document));
    return [
      ...own
        .filter(({ document }) => !taken.has(document) && taken.add(document))
        .flatMap((source) => withImports(workspace, source, verdict, rootOf(folder))),
      ...(names.includes('AGENTS.md') ? [] : probe(workspace, child(folder, 'AGENTS.md'), UNLISTED)),
    ];
  }

  return {
    configuredNames: names.filter((name) => name !== 'GEMINI.md'),
    atLaunch: [
      ...found(home, OWN).flatMap((source) => withImports(workspace, source, OWN, home)),
      ...[root, ...foldersBelow(root, launchFolder)].flatMap((folder) => inProject(folder, IN_CHAIN)),
      ...near.misplaced('.gemini/GEMINI.md', 'GEMINI.md', 'read-in-source'),
      ...near.misnamed('GEMINI.md', 'read-in-source'),
    ],
    inFolder(folder) {
      const reason = `${NAME} loads it when it reads or writes a file under ${workspace.display(folder)}/. A new file is written before it arrives, and after compaction it is not sent again.`;
      return inProject(folder, onRead({ folder }, 'lost', reason, 'recorded'));
    },
  };
}

export const gemini: Agent = {
  id: 'gemini',
  name: NAME,
  version: '0.72.0',
  files: {
    names: ['GEMINI.md'],
    folder: '.gemini',
    // Gemini Code Assist, which reviews pull requests.
    foreign: ['.gemini/config.yaml', '.gemini/styleguide.md'],
    loadsNested: true,
  },
  start,
  imports: 'any-word',
  repeatsImports: true,
  mentionsIn: geminiMentionsOf,
  bridge: { name: 'GEMINI.md' },
  hooks,
  installNotes: () => [
    `${NAME}: trust the folder, and start it at the root. Launched in a subfolder, it does not read these settings and is not guarded.`,
  ],
  findings: { 'never-loaded': flatFileName },
};
