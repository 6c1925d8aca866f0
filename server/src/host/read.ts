import { closeSync, constants, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { LIMITS } from '../text/limits';
import type { FileContent } from '../workspace/host';

export const MISSING = 'it, or the file that it links to, does not exist';

const FAILURES: Record<string, string> = {
  EACCES: 'permission to read it is denied',
  EPERM: 'permission to read it is denied',
  ENOENT: MISSING,
  ELOOP: 'it is a loop of symbolic links',
};

export const tooLarge = (bytes: number, limit: number = LIMITS.fileBytes): FileContent => ({
  failure: `it is over ${limit / 2 ** 20} MiB`,
  bytes,
});

/** Holds text from the disk or from an editor to the same limits. */
export function asContent(text: string, limit: number = LIMITS.fileBytes): FileContent {
  const bytes = Buffer.byteLength(text);
  if (bytes > limit) return tooLarge(bytes, limit);
  return text.includes('\0') ? { failure: 'it is binary or UTF-16, and agents read UTF-8', bytes } : { text };
}

function orFailure(read: () => FileContent): FileContent {
  try {
    return read();
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    return { failure: FAILURES[code] ?? `reading it failed (${code})` };
  }
}

export const readText = (path: string, limit: number = LIMITS.fileBytes): FileContent =>
  orFailure(() => {
    const stats = statSync(path);
    // Opening a named pipe would wait for ever.
    if (!stats.isFile()) return { failure: 'it is not a regular file' };
    return stats.size > limit ? tooLarge(stats.size, limit) : asContent(readFileSync(path, 'utf8'), limit);
  });

let scratch: Buffer | undefined;

/** One character a byte and no `stat`, which over thousands of source files is several times quicker than `readText`. */
export const readCode = (path: string): FileContent =>
  orFailure(() => {
    scratch ??= Buffer.allocUnsafe(LIMITS.fileBytes + 1);
    // A pipe then fails instead of waiting.
    const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const bytes = readSync(file, scratch, 0, scratch.length, 0);
      return bytes > LIMITS.fileBytes ? tooLarge(bytes) : { text: scratch.toString('latin1', 0, bytes) };
    } finally {
      closeSync(file);
    }
  });
