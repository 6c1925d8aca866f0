/** Where the guard keeps things, from the workspace root. Installed hooks name these, so they never change. */
export const DENY_FILE = '.rulescope/deny.jsonl';
export const SCRIPT_FILE = '.rulescope/guard.cjs';
export const FOUND_EMPTY_FILE = '.rulescope/found-empty.json';
export const LOCAL_FOLDER = '.rulescope/local';
export const DRAFTS_LOG = `${LOCAL_FOLDER}/drafts.jsonl`;
export const LOADS_LOG = `${LOCAL_FOLDER}/loads.jsonl`;
export const CODE_CACHE = `${LOCAL_FOLDER}/guard.cache`;

/** A full log is moved here, in place of the one before it. */
export const olderPart = (log: string): string => log.replace(/\.jsonl$/, '.old.jsonl');
