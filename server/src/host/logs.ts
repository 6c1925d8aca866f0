import { closeSync, constants, openSync, readSync, readdirSync, statSync } from 'node:fs';
import { LIMITS } from '../text/limits';
import { orUndefined } from '../text/or-undefined';
import type { LogLine, Logs } from '../workspace/host';

const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 10;

function readAt(path: string, into: Buffer, position: number): Buffer {
  // A pipe then fails instead of waiting.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return into.subarray(0, readSync(file, into, 0, into.length, position));
  } finally {
    closeSync(file);
  }
}

/** One buffer for all long lines, since the collector is slow to free large ones. */
let scratch: WeakRef<Buffer> | undefined;

/** A line that runs over several chunks is measured first and read again, so that one past the limit is never held. */
function textBetween(path: string, start: number, end: number): string | undefined {
  if (end - start > LIMITS.recordBytes) return undefined;
  const buffer = scratch?.deref() ?? Buffer.allocUnsafeSlow(LIMITS.recordBytes);
  scratch = new WeakRef(buffer);
  return readAt(path, buffer.subarray(0, end - start), start).toString();
}

function* lines(path: string): Generator<LogLine> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let position = 0;
  let start = 0;
  for (let chunk; (chunk = readAt(path, buffer, position)).length > 0; position += chunk.length) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, end + 1)) {
      const text =
        start < position
          ? textBetween(path, start, position + end)
          : chunk.toString('utf8', start - position, end);
      start = position + end + 1;
      yield { text, ended: true };
    }
  }
  if (start < position) yield { text: textBetween(path, start, position), ended: false };
}

export const diskLogs: Logs = {
  list(folder) {
    try {
      return readdirSync(folder).sort();
    } catch (error) {
      if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) return [];
      throw error;
    }
  },
  stat(path) {
    const stats = orUndefined(() => statSync(path));
    return stats?.isFile() ? { bytes: stats.size, modified: stats.mtimeMs } : undefined;
  },
  lines,
};
