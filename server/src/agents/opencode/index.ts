import { ancestry, child, isWithin } from '../../text/paths';
import { markedRoot } from '../../workspace/root';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { NearMisses } from '../near-misses';
import { type Session, type Source, type Verdict, atLaunch, never, onRead, probe } from '../source';
import { CONFIG_NAMES, homeOf, listedFiles } from './config';
import { listInSettings } from './share';

const NAME = 'opencode';

const OWN = atLaunch(`${NAME} loads your own file at every launch.`, 'recorded');
const IN_CHAIN = atLaunch(
  `${NAME} loads it at launch, because it lies between the git root and the launch folder.`,
  'recorded',
);
const LISTED = atLaunch(
  `The instructions setting of ${NAME} lists it, so it loads at launch whatever its header says.`,
  'recorded',
);

/** Of several lists of paths, opencode takes the first in which a file exists, even an empty one. */
function firstFound(workspace: Workspace, choices: string[][], verdict: Verdict): Source[] {
  const [taken = [], ...rest] = choices
    .map((paths) => paths.filter((path) => workspace.document(path)))
    .filter(({ length }) => length > 0);
  const [other] = taken;
  if (!other) return [];
  const name = workspace.display(other);
  const reason = `${NAME} reads it only where it finds no file that it prefers, and ${name} exists.`;
  const hidden = never('hidden', `hidden by ${name}`, reason, 'recorded');
  return [
    ...taken.flatMap((path) => probe(workspace, path, verdict)),
    ...rest.flat().flatMap((path) => probe(workspace, path, hidden, { other })),
  ];
}

function start(workspace: Workspace, launchFolder: string): Session {
  const { host } = workspace;
  const root = markedRoot(host, launchFolder);
  const chain = ancestry(launchFolder).filter((folder) => !root || isWithin(root, folder));
  const readsClaude = !['OPENCODE_DISABLE_CLAUDE_CODE', 'OPENCODE_DISABLE_CLAUDE_CODE_PROMPT'].some((name) =>
    /^(1|true)$/i.test(workspace.env(name) ?? ''),
  );
  const names = ['AGENTS.md', ...(readsClaude ? ['CLAUDE.md'] : []), 'CONTEXT.md'];
  const userFiles = [
    child(homeOf(workspace), 'AGENTS.md'),
    ...(readsClaude ? [child(host.home, '.claude/CLAUDE.md')] : []),
  ];
  const sources = [
    ...firstFound(
      workspace,
      userFiles.map((path) => [path]),
      OWN,
    ),
    ...firstFound(
      workspace,
      names.map((name) => chain.map((folder) => child(folder, name))),
      IN_CHAIN,
    ),
    ...listedFiles(workspace, chain).flatMap((path) => probe(workspace, path, LISTED)),
  ];
  const near = new NearMisses(workspace, NAME, launchFolder);

  return {
    atLaunch: [
      ...sources,
      ...near.misnamed('AGENTS.md', 'recorded'),
      ...near.misplaced('.opencode/AGENTS.md', 'AGENTS.md', 'recorded'),
    ],
    inFolder(folder) {
      const reason = `${NAME} loads it when it reads a file under ${workspace.display(folder)}/. Writing a new file loads nothing.`;
      const choices = names.map((name) => [child(folder, name)]);
      return firstFound(workspace, choices, onRead({ folder }, 'returns-on-read', reason, 'recorded'));
    },
  };
}

export const opencode: Agent = {
  id: 'opencode',
  name: NAME,
  version: '1.19.5',
  files: { names: [], folder: '.opencode', settings: CONFIG_NAMES, loadsNested: true },
  start,
  shareBySetting: listInSettings,
};
