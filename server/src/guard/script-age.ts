/** Whether the script that a workspace has committed understands its deny lines. */
import type { Host } from '../workspace/host';
import { child } from '../text/paths';
import type { DenyLine } from './deny-line';
import { SCRIPT_FILE } from './files';

/** The first release's script passes over these, and so blocks more than a line says. */
const LATER_KEYS = ['except', 'branch', 'decision'] as const;
/** The build writes this into the script's opening comment. */
const KEYS_LINE = /^It also reads the keys: (.*)/m;

interface InstalledScript {
  isInstalled: boolean;
  /** The keys of a line that the installed script would pass over. */
  unknownKeysIn(line: DenyLine): string[];
}

export function scriptIn(host: Host, root: string): InstalledScript {
  const path = child(root, SCRIPT_FILE);
  const isInstalled = host.kind(path) !== undefined;
  let known: string[] | undefined;
  const knows = (key: string): boolean => {
    if (!known) {
      const content = host.read(path);
      known = ('text' in content && KEYS_LINE.exec(content.text)?.[1]?.match(/\w+/g)) || [];
    }
    return known.includes(key);
  };
  const limits = (line: Partial<Record<(typeof LATER_KEYS)[number], unknown>>): string[] =>
    LATER_KEYS.filter((key) => line[key] && line[key] !== 'deny');
  return { isInstalled, unknownKeysIn: (line) => limits(line).filter((key) => isInstalled && !knows(key)) };
}

export const outdatedMessage = (key: string): string =>
  `The installed ${SCRIPT_FILE} does not know "${key}", so it blocks more than the line says. Run: rulescope guard install`;
