/** Settings that several agents have under names of their own. */
import type { Host } from '../workspace/host';
import { stringsIn } from '../workspace/json';
import { markedRoot } from '../workspace/root';

/** The names of instruction files that a setting lists. */
export const configuredNames = (setting: unknown): string[] =>
  stringsIn(setting).filter((name) => name && !name.includes('..'));

/** The project's root by the markers that a setting lists, or else by git's. */
export const configuredRoot = (host: Host, folder: string, setting: unknown): string | undefined =>
  markedRoot(host, folder, Array.isArray(setting) ? stringsIn(setting) : undefined);
