// Uninstall removes a list, an object or a file that held only our hooks. This record tells it which of
// those the user had before, empty as they were.
import { parseObject } from '../text/json';

/** For each settings file, dotted names such as `hooks.Stop`. The empty name is the file itself. */
type FoundEmpty = Record<string, string[]>;

export function parseFoundEmpty(text: string | undefined): FoundEmpty {
  const entries = Object.entries(parseObject(text) ?? {});
  return Object.fromEntries(entries.map(([file, names]) => [file, [names].flat().map(String)]));
}

/** Undefined when there is nothing to remember. */
export function foundEmptyText(found: FoundEmpty): string | undefined {
  const entries = Object.entries(found).filter(([, names]) => names.length > 0);
  return entries.length > 0 ? `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n` : undefined;
}
