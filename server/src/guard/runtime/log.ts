import { appendFileSync, mkdirSync, renameSync, rmdirSync, statSync } from 'node:fs';
import { orUndefined } from '../../text/or-undefined';
import { olderPart } from '../files';
import { readIfThere } from './disk';
import { makeLocalFolder } from './local-folder';

export const MAX_LOG_BYTES = 256 * 1024;
const MAX_RECORD_BYTES = 16 * 1024;
const STALE_LOCK_MS = 10_000;

const isFull = (path: string): boolean =>
  (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES;

/** Under a lock, or a second writer would move the fresh log over the full one. Writers never wait for it. */
function rotate(path: string): void {
  const lock = `${path}.lock`;
  try {
    mkdirSync(lock);
  } catch {
    orUndefined(() => Date.now() - statSync(lock).mtimeMs > STALE_LOCK_MS && rmdirSync(lock));
    return;
  }
  orUndefined(() => isFull(path) && renameSync(path, olderPart(path)));
  orUndefined(() => rmdirSync(lock));
}

/** One write in append mode, which the system keeps whole among other writers. */
export function appendRecord(root: string, log: string, record: object): void {
  const line = `${JSON.stringify(record)}\n`;
  if (Buffer.byteLength(line) > MAX_RECORD_BYTES) return;
  makeLocalFolder(root);
  const path = `${root}/${log}`;
  if (isFull(path)) rotate(path);
  appendFileSync(path, line);
}

export function readLog(root: string, log: string): string {
  return [olderPart(log), log].map((part) => readIfThere(`${root}/${part}`)).join('\n');
}
