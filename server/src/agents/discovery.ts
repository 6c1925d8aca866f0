/** Which of a workspace's files are instruction files, and which agents it uses. */
import { AGENT_IDS, type AgentId } from '../protocol';
import { memoize } from '../text/memo';
import type { FileList } from '../workspace/file-list';

const BY_NAME =
  /(^|\/)(CLAUDE(\.local)?\.md|AGENTS(\.override)?\.md|GEMINI\.md|\.cursorrules|\.github\/copilot-instructions\.md)$/;
const BY_PLACE =
  /(^|\/)(\.claude\/(rules|output-styles)\/.+\.md|\.cursor\/rules\/.+\.mdc?|\.github\/instructions\/.+\.instructions\.md)$/;
const UNREAD_README = /(^|\/)\.cursor\/rules\/(.+\/)?readme[^/]*\.md$/i;
const AGENT_FOLDER =
  /(^|\/)\.((claude|cursor|codex|gemini)\/(rules?(\/|$)|output-styles\/|[^/]+$)|github\/(instructions\/|copilot-instructions\.md$))/;

/** A file that is part of a skill, a template or a test's input: no agent is started there, and it is not addressed to one. */
export const isPayload = (path: string): boolean =>
  /(^|\/)(skills|templates?|fixtures?|__fixtures__|testdata|vendor|third_party|node_modules)\//.test(path);

/** Whether an agent recognises the name or the place. */
export const hasInstructionName = (path: string): boolean =>
  BY_NAME.test(path) || (BY_PLACE.test(path) && !UNREAD_README.test(path));

/** The folder whose files an instruction file is about: its own, or the one that holds its agent's folder. Both are relative. */
export function owningFolder(path: string): string {
  const end = AGENT_FOLDER.exec(path)?.index ?? path.lastIndexOf('/');
  return path.slice(0, Math.max(0, end));
}

const OWN_FILES: Record<AgentId, RegExp> = {
  claude: /(^|\/)(CLAUDE(\.local)?\.md$|\.claude(\/|$))/,
  cursor: /(^|\/)(\.cursorrules$|\.cursor(\/|$))/,
  codex: /(^|\/)(AGENTS(\.override)?\.md$|\.codex(\/|$))/,
  copilot: /^\.github\/(copilot-instructions\.md$|instructions(\/|$))/,
  gemini: /(^|\/)(GEMINI\.md$|\.gemini(\/|$))/,
};

/** The agent whose name or folder a file has, even in a place where that agent does not look. AGENTS.md is everyone's. */
export function namesakeOf(path: string): AgentId | undefined {
  if (path.endsWith('AGENTS.md')) return undefined;
  const own = path.slice(owningFolder(path).length).replace(/^\//, '');
  return AGENT_IDS.find((id) => OWN_FILES[id].test(own));
}

export interface Discovery {
  /** Files with an instruction file's name or place. */
  named: string[];
  /** `.mdc` files elsewhere, which count if they have Cursor's header keys. */
  otherMdc: string[];
  /** The folders below the root in which a loader can find something. */
  folders: string[];
  agents: AgentId[];
}

export function discoverAmong(paths: readonly string[]): Discovery {
  const relevant = paths.filter((path) =>
    /\.mdc?$|\.(claude|cursor|codex|gemini|github\/instructions)/.test(path),
  );
  const named = relevant.filter(hasInstructionName);
  const inAgentFolder = relevant.filter((path) => /\/\.(claude|cursor)\/rules(\/|$)/.test(path));
  const found = AGENT_IDS.filter((id) => relevant.some((path) => OWN_FILES[id].test(path)));
  const onlyAgentsMd =
    found.length === 1 && found[0] === 'codex' && !relevant.some((path) => /(^|\/)\.codex\//.test(path));
  return {
    named,
    otherMdc: relevant.filter((path) => path.endsWith('.mdc') && !hasInstructionName(path)),
    folders: [...new Set([...named, ...inAgentFolder].map(owningFolder))].filter(Boolean).sort(),
    agents: onlyAgentsMd ? ['claude', 'codex'] : found,
  };
}

export const discover = memoize((files: FileList) => discoverAmong(files.all));
