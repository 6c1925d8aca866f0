import { type DenyFile, parseDenyFile } from '../deny-line';
import { DENY_FILE, HOOK_FILES, LOADS_LOG } from '../files';
import { type JsonObject, isObject, parseObject, textOf } from '../json';
import { type ToolCall, judge } from '../judge';
import type { LoadRecord } from '../loads';
import { blockMessage, warningsAbout } from '../messages';
import { type Place, locate, pathWithin, physicalPath } from '../place';
import { isRegistered } from '../registration';
import { readIfThere, slashed } from './disk';
import { appendRecord } from './log';

export interface Answer {
  blocks?: boolean;
  stdout?: string;
  stderr?: string;
}

export function readDenyFile({ root }: Place): DenyFile {
  const text = readIfThere(`${root}/${DENY_FILE}`);
  if (text.includes('\0')) throw new Error(`${DENY_FILE} is not UTF-8`);
  return parseDenyFile(text);
}

export function folderOf(payload: JsonObject, place: Place): string {
  return locate(place, place.root, textOf(payload.cwd) || slashed(process.cwd()));
}

function callIn(payload: JsonObject, place: Place): ToolCall {
  const cwd = folderOf(payload, place);
  const { hook_event_name: event, tool_name: tool, tool_input: input } = payload;
  if (event === 'beforeShellExecution') return { tool: 'Shell', input: payload, cwd };
  if (event === 'beforeReadFile') return { tool: 'Read', input: payload, cwd };
  return {
    tool: textOf(tool) ?? '',
    input: isObject(input) ? input : (parseObject(textOf(input) ?? '') ?? {}),
    cwd,
  };
}

/** `registeredFor` is the agent whose settings started this call. */
export function guard(payload: JsonObject, place: Place, registeredFor: string | undefined): Answer {
  const inCursor = registeredFor === 'cursor' || 'cursor_version' in payload;
  if (inCursor && registeredFor === 'claude') {
    // Cursor runs Claude Code's hooks as well as its own.
    if (isRegistered('cursor', parseObject(readIfThere(`${place.root}/${HOOK_FILES.cursor}`)))) return {};
  }
  const file = readDenyFile(place);
  const verdict = judge(file.lines, callIn(payload, place), place);
  const warnings = warningsAbout(file, verdict);
  if (!verdict.blockedBy) {
    const stderr = warnings.join('\n');
    // The user sees nothing of a successful hook's stderr.
    return { stderr, stdout: stderr && !inCursor ? JSON.stringify({ systemMessage: stderr }) : '' };
  }
  const reason = blockMessage(verdict.blockedBy);
  const stdout = inCursor
    ? JSON.stringify({ permission: 'deny', user_message: reason, agent_message: reason })
    : '';
  return { blocks: true, stdout, stderr: [reason, ...warnings].join('\n') };
}

export function observe(payload: JsonObject, place: Place): Answer {
  const stored = (value: unknown): string | undefined => {
    if (typeof value !== 'string') return undefined;
    const path = physicalPath(place.disk, locate(place, place.root, value), false);
    return path === place.root ? '.' : (pathWithin(place, place.root, path) ?? path);
  };
  const path = stored(payload.file_path);
  if (!path) return {};
  const record: LoadRecord = {
    at: new Date().toISOString(),
    session: textOf(payload.session_id) ?? '',
    path,
    reason: textOf(payload.load_reason) ?? '',
    launchFolder: stored(`${process.env.CLAUDE_PROJECT_DIR ?? place.root}/.`) ?? '.',
    prompt: textOf(payload.prompt_id),
    trigger: stored(payload.trigger_file_path),
    parent: stored(payload.parent_file_path),
  };
  appendRecord(place.root, LOADS_LOG, record);
  return {};
}
