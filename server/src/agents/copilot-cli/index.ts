import type { Document } from '../../text/document';
import { basename, child, dirname, foldersBelow, isWithin, resolve } from '../../text/paths';
import { markedRoot } from '../../workspace/root';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { applyToOnRootFile, files, misplaced, wrongExtension } from '../copilot/files';
import {
  type Session,
  type Source,
  type Verdict,
  atLaunch,
  copyOf,
  never,
  onRead,
  probe,
  probeRules,
  sourceOf,
} from '../source';
import { isExcluded, patternsOf } from './header';
import { withImports } from './imports';
import { NAME } from './name';
import { rules } from './rules';

const IMPORTING_NAMES = ['.github/copilot-instructions.md', 'AGENTS.md', 'CLAUDE.md'];
const DOT_CLAUDE = '.claude/CLAUDE.md';
const NEVER_AGAIN = 'Writing a new file loads nothing, and after compaction it is not sent again.';

const OWN = atLaunch(`${NAME} loads your own files at every launch.`, 'recorded');
const IN_CHAIN = atLaunch(
  `${NAME} loads it at launch, because it lies between the git root and the launch folder.`,
  'recorded',
);
const UNREAD = never(
  'other-agent',
  'not a name it knows',
  `${NAME} reads a CLAUDE.md, but not this variant.`,
  'recorded',
);
const NOT_HERE = never(
  'other-agent',
  'not read here',
  `${NAME} reads ${DOT_CLAUDE} in any folder but the git root and the launch folder.`,
  'recorded',
);
const LINKS_OUT = never(
  'outside-launch',
  'a link out of the project',
  `On a read, ${NAME} follows no link that leaves the project.`,
  'recorded',
);
const EXCLUDED = never(
  'excluded',
  'excluded by its header',
  `Its excludeAgent keeps it from ${NAME}.`,
  'recorded',
);
const PASSED_OVER = never(
  'outside-launch',
  'above the launch folder',
  `${NAME} takes rules from the git root and the launch folder, and from no folder between them.`,
  'recorded',
);

/** The name in any letter case, and as it is written if there are several. */
function probeLoosely(workspace: Workspace, path: string, verdict: Verdict): Source[] {
  const [folder, name] = [dirname(path), basename(path)];
  const entries = workspace.list(folder);
  const entry = entries.includes(name)
    ? name
    : entries.find((one) => one.length === name.length && one.toLowerCase() === name.toLowerCase());
  return entry ? probe(workspace, child(folder, entry), verdict) : [];
}

/** At launch, files with the very same text are sent once. */
function withoutCopies(workspace: Workspace, groups: Source[][]): Source[] {
  const firsts = new Map<string, Source>();
  return groups.flatMap((group) => {
    const [top] = group;
    if (!top?.document || top.loads !== 'launch') return group;
    const text = group.map(({ document }) => document?.raw).join('\0');
    const first = firsts.get(text) ?? top;
    firsts.set(text, first);
    return first.document === top.document
      ? group
      : sourceOf(top, copyOf(workspace.display(first.path), NAME));
  });
}

function start(workspace: Workspace, launchFolder: string): Session {
  const { host } = workspace;
  const home = resolve(launchFolder, workspace.env('COPILOT_HOME') || child(host.home, '.copilot'));
  const root = markedRoot(host, launchFolder) ?? launchFolder;
  const chain = [root, ...foldersBelow(root, launchFolder)];
  const addedFolders = (workspace.env('COPILOT_CUSTOM_INSTRUCTIONS_DIRS') ?? '')
    .split(',')
    .flatMap((folder) => (folder.trim() ? resolve(launchFolder, folder.trim()) : []));

  const isEndOfChain = (folder: string): boolean => folder === root || folder === launchFolder;
  const named = (folder: string, verdict: Verdict): Source[][] => [
    ...[...IMPORTING_NAMES, ...(isEndOfChain(folder) ? [] : [DOT_CLAUDE])]
      .flatMap((name) => probeLoosely(workspace, child(folder, name), verdict))
      .map((source) => withImports(workspace, source, root)),
    probeLoosely(workspace, child(folder, 'GEMINI.md'), verdict),
    isEndOfChain(folder) ? probe(workspace, child(folder, DOT_CLAUDE), NOT_HERE) : [],
    probe(workspace, child(folder, 'CLAUDE.local.md'), UNREAD),
  ];

  /** @param unscoped How a rule without patterns loads. One with patterns waits for a file in the same scope. */
  const judge =
    (unscoped: Verdict) =>
    (document: Document): Verdict => {
      const patterns = patternsOf(document);
      if (isExcluded(document)) return EXCLUDED;
      if (!patterns || unscoped.loads === 'never') return unscoped;
      const scope = { folder: unscoped.scope?.folder ?? root, patterns: { ...patterns, bases: [root] } };
      const reason = `${NAME} loads it when it reads a file that its patterns match from the git root. ${NEVER_AGAIN}`;
      return onRead(scope, 'lost', reason, 'recorded');
    };
  const instructionsIn = (folder: string, unscoped: Verdict): Source[] =>
    probeRules(
      workspace,
      folder,
      /\.md$/i,
      (document, path) => wrongExtension(NAME, path, 'recorded') ?? judge(unscoped)(document),
    );
  const rulesOf = (folder: string, unscoped: Verdict): Source[] => [
    ...instructionsIn(child(folder, rules.folder), unscoped),
    ...probeRules(workspace, child(folder, '.claude/rules'), /\.md$/i, judge(unscoped)),
  ];

  return {
    readsWithin: root,
    atLaunch: [
      ...withoutCopies(workspace, [
        ...probe(workspace, child(home, 'copilot-instructions.md'), OWN).map((source) =>
          withImports(workspace, source, home),
        ),
        ...chain.flatMap((folder) => named(folder, IN_CHAIN)),
      ]),
      ...misplaced(workspace, NAME, launchFolder),
      ...instructionsIn(child(home, 'instructions'), OWN),
      ...addedFolders
        .flatMap((folder) => instructionsIn(folder, OWN))
        .filter(({ cause }) => cause !== 'wrong-extension'),
      ...chain.flatMap((folder) => rulesOf(folder, isEndOfChain(folder) ? IN_CHAIN : PASSED_OVER)),
    ],
    inFolder(folder) {
      const reason = `${NAME} loads it when it reads a file under ${workspace.display(folder)}/. ${NEVER_AGAIN}`;
      const verdict = onRead({ folder }, 'lost', reason, 'recorded');
      return [...named(folder, verdict), ...rulesOf(folder, verdict).map((rule) => [rule])].flatMap(
        (group) =>
          group[0] && !isWithin(host.realPath(root), host.realPath(group[0].path))
            ? sourceOf(group[0], LINKS_OUT)
            : group,
      );
    },
  };
}

export const copilotCli: Agent = {
  id: 'copilot-cli',
  name: NAME,
  note: "By VS Code's documents, its recommended Copilot agent runs on this runtime.",
  version: '1.0.102',
  files: { ...files, loadsNested: true },
  start,
  imports: 'paths',
  repeatsImports: true,
  rules,
  runsHooksOf: 'claude',
  installNotes: () => [
    `${NAME}: trust the folder. It runs the hook in .claude/settings.json, and needs no other.`,
  ],
  findings: { frontmatter: applyToOnRootFile },
};
