import { DENY_FILE } from '../guard/files';
import type { GuardOutcome } from '../protocol';
import type { Host } from '../workspace/host';
import { markedRoot } from '../workspace/root';
import { UsageError, printable, whereabouts } from './terminal';

/** The nearest folder with a deny file, so that a workspace without git works from its subfolders too. */
export function guardRoot(host: Host): string {
  const { cwd, root } = whereabouts(host);
  return markedRoot(host, cwd, ['.git', DENY_FILE]) ?? root;
}

export function printOutcome({ ok, messages }: GuardOutcome): void {
  if (!ok) throw new UsageError(messages.join(' '));
  for (const message of messages) console.log(printable(message));
}
