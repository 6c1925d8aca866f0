import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../text/limits';
import type { FileContent } from '../workspace/host';

const FAILURES: Record<string, string> = {
  EACCES: 'permission to read it is denied',
  EPERM: 'permission to read it is denied',
  ENOENT: 'it, or the file that it links to, does not exist',
  ELOOP: 'it is a loop of symbolic links',
};

const tooLarge = (bytes: number): FileContent => ({
  failure: `it is over ${LIMITS.fileBytes / 2 ** 20} MiB`,
  bytes,
});

/** Holds text from the disk or from an editor to the same limits. */
export function asContent(text: string): FileContent {
  const bytes = Buffer.byteLength(text);
  if (bytes > LIMITS.fileBytes) return tooLarge(bytes);
  return text.includes('\0') ? { failure: 'it is binary or UTF-16, and agents read UTF-8', bytes } : { text };
}

export function readText(path: string): FileContent {
  try {
    const stats = statSync(path);
    // Opening a named pipe would wait for ever.
    if (!stats.isFile()) return { failure: 'it is not a regular file' };
    return stats.size > LIMITS.fileBytes ? tooLarge(stats.size) : asContent(readFileSync(path, 'utf8'));
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    return { failure: FAILURES[code] ?? `reading it failed (${code})` };
  }
}
