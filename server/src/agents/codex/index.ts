import { parse } from 'smol-toml';
import { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { child, foldersBelow, resolve } from '../../text/paths';
import { formatNumber } from '../../text/wording';
import { dig, digLast, scalarText } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { configuredNames, configuredRoot } from '../configured';
import { byteLengthOf, cutAfter } from '../cut';
import { NearMisses } from '../near-misses';
import { type Session, type Source, atLaunch, never, probe, sourceOf } from '../source';
import { hooks } from './hooks';
import { raiseCap } from './share';
import { skills } from './skills';
import { transcripts } from './transcripts';

const NAMES = ['AGENTS.override.md', 'AGENTS.md'];
const DEFAULT_BYTES = 32_768;

const IN_CHAIN = atLaunch(
  'Codex loads one file from each folder between the project root and the launch folder.',
  'recorded',
);
const USER_FILE = atLaunch('Codex loads your own file at every launch.', 'recorded');
const DEVELOPER = atLaunch("It is the developer_instructions text of Codex's settings.", 'recorded');
const UNTRUSTED = never(
  'switched-off',
  'project not trusted',
  'Codex loads no files of a project that you marked untrusted.',
  'reported',
);

interface Config {
  home: string;
  /** The folders from the project root down to the launch folder. */
  chain: string[];
  names: string[];
  maxBytes: number;
  untrusted: boolean;
  /** The strongest `developer_instructions`, and the settings file that holds them. */
  developer?: { path: string; text: string };
}

const tomlOf = memoize((document: Document): unknown => {
  try {
    return parse(document.text);
  } catch {
    return undefined;
  }
});

function readConfig(workspace: Workspace, launchFolder: string): Config {
  const { host, options } = workspace;
  const read = (path: string): unknown => {
    const document = workspace.document(path);
    return document && tomlOf(document);
  };
  const home = resolve(launchFolder, workspace.env('CODEX_HOME') || child(host.home, '.codex'));
  const user = read(child(home, 'config.toml'));
  const root = configuredRoot(host, launchFolder, dig(user, 'project_root_markers')) ?? launchFolder;
  const chain = [root, ...foldersBelow(root, launchFolder)];
  const trust = Object.entries(dig(user, 'projects') ?? {})
    .filter(([path]) => chain.includes(resolve(path)))
    .map(([, project]) => dig(project, 'trust_level'))
    .at(-1);
  // A project's own settings count once the user trusts it. A view without the user's files assumes that they do.
  const trusted = trust === 'trusted' || !options.includeUser ? chain : [];
  const paths = [child(home, 'config.toml'), ...trusted.map((folder) => child(folder, '.codex/config.toml'))];
  const layers = paths.map(read);
  const maxBytes = digLast(layers, 'project_doc_max_bytes');
  return {
    home,
    chain,
    names: [...new Set([...NAMES, ...configuredNames(digLast(layers, 'project_doc_fallback_filenames'))])],
    maxBytes: typeof maxBytes === 'number' && maxBytes >= 0 ? Math.floor(maxBytes) : DEFAULT_BYTES,
    untrusted: trust === 'untrusted',
    developer: paths
      .map((path) => ({ path, text: scalarText(dig(read(path), 'developer_instructions')) }))
      .findLast(({ text }) => text),
  };
}

/** Codex takes one file from a folder: the first of these. The others are overridden by it. */
function firstOf(
  workspace: Workspace,
  paths: string[],
  take: (path: string, document: Document) => Source,
): Source[] {
  const [first, ...rest] = paths.filter((path) => workspace.document(path));
  const document = first && workspace.document(first);
  if (!first || !document) return [];
  const name = workspace.display(first);
  const overridden = never(
    'overridden',
    `overridden by ${name}`,
    `Codex reads one file in each folder, and ${name} comes first.`,
    'recorded',
  );
  return [
    take(first, document),
    ...rest.flatMap((path) => probe(workspace, path, overridden, { other: first })),
  ];
}

function start(workspace: Workspace, launchFolder: string): Session {
  const { home, chain, names, maxBytes, untrusted, developer } = readConfig(workspace, launchFolder);
  const candidates = (folder: string): string[] => names.map((name) => child(folder, name));
  const near = new NearMisses(workspace, 'Codex', launchFolder);
  const budget = `Codex reads ${formatNumber(maxBytes)} bytes of project files in all, from the root down`;
  let remaining = maxBytes;

  function projectFile(path: string, document: Document): Source {
    if (untrusted) return sourceOf({ path, document }, UNTRUSTED);
    if (remaining === 0) {
      const reason = `${budget}, and none are left for this one.`;
      return sourceOf({ path, document }, never('over-budget', 'past the size cap', reason, 'recorded'));
    }
    const cut = cutAfter(document, remaining, `${budget}.`, 'recorded');
    if (/\S/.test(document.text)) remaining = Math.max(0, remaining - byteLengthOf(document));
    return sourceOf({ path, document, cut }, IN_CHAIN);
  }

  const userFiles = NAMES.map((name) => child(home, name)).filter((path) =>
    workspace.document(path)?.text.trim(),
  );
  const above = workspace.foldersAbove(launchFolder).filter((folder) => !chain.includes(folder));
  const aboveRoot = never(
    'outside-launch',
    'above the project root',
    'Codex looks no higher than the nearest git root, or without one the launch folder.',
    'recorded',
  );
  const claudeOnly = never(
    'other-agent',
    'not an AGENTS.md',
    'Codex reads CLAUDE.md only if project_doc_fallback_filenames lists it.',
    'recorded',
  );

  return {
    configuredNames: names.filter((name) => !NAMES.includes(name)),
    atLaunch: [
      ...(developer
        ? [
            sourceOf(
              {
                path: developer.path,
                key: 'developer_instructions',
                document: new Document(developer.path, developer.text),
              },
              DEVELOPER,
            ),
          ]
        : []),
      ...firstOf(workspace, userFiles, (path, document) => sourceOf({ path, document }, USER_FILE)),
      ...chain.flatMap((folder) => {
        const own = firstOf(workspace, candidates(folder), projectFile);
        return own.length > 0 ? own : probe(workspace, child(folder, 'CLAUDE.md'), claudeOnly);
      }),
      ...above.flatMap((folder) => probe(workspace, child(folder, 'AGENTS.md'), aboveRoot)),
      ...near.misplaced('.codex/AGENTS.md', 'AGENTS.md', 'read-in-source'),
      ...near.misnamed('AGENTS.md', 'recorded'),
      ...skills(workspace, home, chain),
    ],
    inFolder(folder) {
      const reason = `Codex loads nothing below the launch folder. Start it in ${workspace.display(folder)}/ to load this file.`;
      return candidates(folder).flatMap((path) =>
        probe(workspace, path, never('below-launch', 'below the launch folder', reason, 'recorded')),
      );
    },
  };
}

export const codex: Agent = {
  id: 'codex',
  name: 'Codex',
  version: '0.177.3',
  files: { names: NAMES, override: NAMES[0], folder: '.codex' },
  start,
  skills: '.agents/skills',
  shareBySetting: raiseCap,
  hooks,
  transcripts,
  installNotes: () => [
    'Codex: trust the project and approve the hook in /hooks, again if it was updated. Until then it is skipped. Codex 0.153 and earlier do not tell the hook which folder a command runs in, so a line with a scope or a relative path can miss.',
  ],
};
