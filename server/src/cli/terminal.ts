import type { Host } from '../workspace/host';
import { resolve } from '../text/paths';
import { inRealFolder, markedRoot } from '../workspace/root';

/** A mistake of the caller's. It is printed without a stack trace, and the exit code is 2. */
export class UsageError extends Error {}

/** Makes users' text safe to print: a control character could move the cursor or forge a line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    /\s/.test(character) ? ' ' : '\ufffd',
  );

/** Tabs and line breaks stay, so that git can apply it. */
export const printablePatch = (patch: string): string => patch.replace(/(?:[^\t\r\n]|\r(?!\n))+/g, printable);

export interface Whereabouts {
  /** The working directory, with links resolved. */
  cwd: string;
  /** The git root, else the working directory. */
  root: string;
  /** An argument as an absolute path. Its folder is resolved; the name itself may be a link. */
  locate(argument: string): string;
}

export function whereabouts(host: Host): Whereabouts {
  const cwd = host.realPath(resolve(process.cwd()));
  return {
    cwd,
    root: markedRoot(host, cwd) ?? cwd,
    locate: (argument) => inRealFolder(host, resolve(cwd, argument)),
  };
}
