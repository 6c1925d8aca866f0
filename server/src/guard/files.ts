/** Where the guard keeps things, from the workspace root. Installed hooks name these, so they never change. */
export const DENY_FILE = '.rulescope/deny.jsonl';
export const SCRIPT_FILE = '.rulescope/guard.cjs';
export const FOUND_EMPTY_FILE = '.rulescope/found-empty.json';
export const LOCAL_FOLDER = '.rulescope/local';
export const DRAFTS_LOG = `${LOCAL_FOLDER}/drafts.jsonl`;
export const LOADS_LOG = `${LOCAL_FOLDER}/loads.jsonl`;
export const CODE_CACHE = `${LOCAL_FOLDER}/guard.cache`;

export const HOOK_FILES = {
  claude: '.claude/settings.json',
  cursor: '.cursor/hooks.json',
  codex: '.codex/hooks.json',
} as const;
export type GuardedAgent = keyof typeof HOOK_FILES;

/** A full log is moved here, in place of the one before it. */
export const olderPart = (log: string): string => log.replace(/\.jsonl$/, '.old.jsonl');
