import type { Answer, Hooks } from '../../agents/hooks';
import { type JsonObject, parseObject, textOf } from '../../text/json';
import { callIn } from '../call';
import { type DenyFile, asks, parseDenyFile } from '../deny-line';
import { decodeDenyFile } from '../deny-text';
import { DENY_FILE, LOADS_LOG } from '../files';
import { judge } from '../judge';
import type { LoadRecord } from '../loads';
import { askMessage, blockMessage, warningsAbout } from '../messages';
import { type Place, locate, pathWithin, physicalPath, slashed } from '../place';
import { isRegistered } from '../registration';
import { bytesIfThere, readIfThere } from './disk';
import { appendRecord } from './log';

export function readDenyFile({ root }: Place): DenyFile {
  return parseDenyFile(decodeDenyFile(bytesIfThere(`${root}/${DENY_FILE}`)));
}

export const hasOwnHook = ({ root }: Place, hooks: Hooks): boolean =>
  isRegistered(hooks, parseObject(readIfThere(`${root}/${hooks.file}`)));

export function guard(payload: JsonObject, place: Place, canAsk: boolean): Answer {
  const file = readDenyFile(place);
  const cwd = locate(place, place.root, textOf(payload.cwd) || slashed(process.cwd()));
  const ruling = judge(file.lines, callIn(payload, cwd), place);
  const { blockedBy } = ruling;
  const warnings = warningsAbout(file, ruling);
  if (blockedBy && asks(blockedBy) && canAsk) return { question: askMessage(blockedBy), warnings };
  return { denial: blockedBy && blockMessage(blockedBy), warnings };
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
