import type { Document } from '../../text/document';
import type { Globs } from '../../text/globs';
import { fieldOf, unquote } from '../../text/header';
import { basename, child, dirname, isWithin, resolve } from '../../text/paths';
import { dig } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import {
  type Judge,
  type Session,
  type Source,
  type Verdict,
  atLaunch,
  maybe,
  never,
  onRead,
  onRequest,
  probe,
  probeRules,
  sourceOf,
} from '../source';
import { applyToOnRootFile, files, misplaced, wrongExtension } from './files';
import { NAME, applyToOf, claudePathsOf, isCatchAll, rules } from './rules';

const PARENTS = 'chat.useCustomizationsInParentRepositories';
const ROOT_FILES = {
  '.github/copilot-instructions.md': 'github.copilot.chat.codeGeneration.useInstructionFiles',
  'AGENTS.md': 'chat.useAgentsMdFile',
  'CLAUDE.md': 'chat.useClaudeMdFile',
  'CLAUDE.local.md': 'chat.useClaudeMdFile',
  '.claude/CLAUDE.md': 'chat.useClaudeMdFile',
};
const USER_FILES = {
  '.claude/CLAUDE.md': 'chat.useClaudeMdFile',
  '.copilot/copilot-instructions.md': ROOT_FILES['.github/copilot-instructions.md'],
};

function start(workspace: Workspace, launchFolder: string): Session {
  const { home } = workspace.host;
  const settings = workspace.json(child(launchFolder, '.vscode/settings.json'));
  const setting = (key: string): unknown => dig(settings, key);
  const off = (key: string): Verdict =>
    maybe('conditional', `needs ${key}`, `The VS Code setting ${key} is off.`, 'documented', 'switched-off');
  const always = atLaunch(`${NAME} sends it with every request.`, 'read-in-source');

  const alwaysOn = (base: string, keys: Record<string, string>): Source[] =>
    Object.entries(keys).flatMap(([name, key]) => {
      const folder = dirname(child(base, name));
      const matches = workspace
        .list(folder)
        .filter((entry) => entry.toLowerCase() === basename(name).toLowerCase());
      return matches.flatMap((entry) =>
        probe(workspace, child(folder, entry), setting(key) === false ? off(key) : always),
      );
    });

  function scoped(patterns: { written: string[]; globs: Globs }): Verdict {
    if (setting('chat.includeApplyingInstructions') === false) return off('chat.includeApplyingInstructions');
    if (patterns.written.some(isCatchAll)) return always;
    const reason = `${NAME} sends it when a matching file is attached to the request. For a file that it reads later, the model decides.`;
    return onRead(
      { folder: launchFolder, patterns: { ...patterns, bases: [launchFolder] } },
      'returns-on-read',
      reason,
      'read-in-source',
    );
  }

  function instructions(document: Document, path: string): Verdict {
    const refusal = wrongExtension(NAME, path, 'documented');
    if (refusal) return refusal;
    if (applyToOf(document).written.length > 0) return scoped(applyToOf(document));
    return unquote(fieldOf(document.header, 'description')?.value ?? '')
      ? onRequest(
          'Without applyTo, the model sees its description and decides whether to load it.',
          'documented',
        )
      : maybe(
          'manual',
          'only when attached',
          'With no applyTo or description, it loads only when you attach it.',
          'documented',
        );
  }

  const claudeRule = (document: Document): Verdict =>
    claudePathsOf(document).written.length > 0 ? scoped(claudePathsOf(document)) : always;
  const rulesIn = (folder: string, judge: Judge): Source[] => probeRules(workspace, folder, /\.md$/i, judge);
  const above = workspace.foldersAbove(launchFolder);
  const addedFolders = Object.entries(setting('chat.instructionsFilesLocations') ?? {})
    .flatMap(([folder, enabled]) => (enabled === true ? [resolve(launchFolder, folder)] : []))
    .filter((folder) => folder !== launchFolder && isWithin(launchFolder, folder));

  return {
    atLaunch: [
      ...alwaysOn(home, USER_FILES),
      ...alwaysOn(launchFolder, ROOT_FILES),
      ...above
        .flatMap((folder) => alwaysOn(folder, ROOT_FILES))
        .map((source) => (setting(PARENTS) === true ? source : sourceOf(source, off(PARENTS)))),
      ...misplaced(workspace, NAME, launchFolder),
      ...[child(home, '.copilot/instructions'), child(launchFolder, '.github/instructions')].flatMap(
        (folder) => rulesIn(folder, instructions),
      ),
      ...addedFolders
        .flatMap((folder) => rulesIn(folder, instructions))
        .filter(({ cause }) => cause !== 'wrong-extension'),
      ...[home, launchFolder].flatMap((base) => rulesIn(child(base, '.claude/rules'), claudeRule)),
    ],
    inFolder(folder) {
      const nested =
        setting('chat.useNestedAgentsMdFiles') === true
          ? onRequest(
              `${NAME} lists a nested AGENTS.md by its path, and the model decides whether to open it.`,
              'read-in-source',
            )
          : off('chat.useNestedAgentsMdFiles');
      const notSearched = never(
        'other-agent',
        'not at the root',
        `${NAME} reads CLAUDE.md only at the root.`,
        'read-in-source',
      );
      return [
        ...probe(workspace, child(folder, 'AGENTS.md'), nested),
        ...probe(workspace, child(folder, 'CLAUDE.md'), notSearched),
      ];
    },
  };
}

export const copilot: Agent = {
  id: 'copilot',
  name: NAME,
  fullName: "Copilot's Local agent in VS Code",
  note: "VS Code's Local agent, which it now calls legacy.",
  successor: 'copilot-cli',
  files,
  start,
  rules,
  findings: { frontmatter: applyToOnRootFile },
};
