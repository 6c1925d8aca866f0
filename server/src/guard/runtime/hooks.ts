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
import type { Answer } from './reply';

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

export const hasCursorHook = ({ root }: Place): boolean =>
  isRegistered('cursor', parseObject(readIfThere(`${root}/${HOOK_FILES.cursor}`)));

export function guard(payload: JsonObject, place: Place): Answer {
  const file = readDenyFile(place);
  const verdict = judge(file.lines, callIn(payload, place), place);
  return {
    denial: verdict.blockedBy && blockMessage(verdict.blockedBy),
    warnings: warningsAbout(file, verdict),
  };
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
