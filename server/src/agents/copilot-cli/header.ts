import type { Document } from '../../text/document';
import { type Globs, anchoredGlobs, splitPatterns } from '../../text/globs';
import { unquote } from '../../text/header';
import { memoize } from '../../text/memo';
import { dig, stringsIn } from '../../workspace/json';
import { isCatchAll } from '../copilot/rules';
import { INVALID, parseYaml } from '../yaml';

/** Where a header is not YAML, Copilot CLI takes each `key: value` line for text. */
const valuesOf = memoize(({ header }: Document): unknown => {
  if (header?.span.start !== 0) return undefined;
  const data = parseYaml(header.raw);
  return data === INVALID
    ? Object.fromEntries(header.fields.map(({ key, value }) => [key, unquote(value)]))
    : data;
});

/** A pattern with a slash starts at the git root, and one without is a file's name. */
function anchored(pattern: string): string {
  const path = pattern.replace(/^\.\//, '');
  // A `**` that is glued to other text is a plain star.
  return (path.includes('/') ? path : `**/${path}`).replace(/(?<=[^/])\*\*|\*\*(?=[^/])/g, '*');
}

/** Any one pattern may match, so `!x` adds all other files and takes none out. */
export function copilotCliGlobs(patterns: readonly string[]): Globs {
  const wanted = anchoredGlobs(patterns.filter((pattern) => !pattern.startsWith('!')).map(anchored));
  const negated = patterns
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => anchoredGlobs([anchored(pattern.slice(1))]));
  return {
    alternatives: negated.length > 0 ? ['**'] : wanted.alternatives,
    refusal: [wanted, ...negated].find(({ refusal }) => refusal)?.refusal,
    matches: (path) => wanted.matches(path) || negated.some((globs) => !globs.matches(path)),
  };
}

/** A rule's patterns, under either key in either folder. Undefined if they leave it unscoped. */
export const patternsOf = memoize((document: Document): { written: string[]; globs: Globs } | undefined => {
  const value = dig(valuesOf(document), 'applyTo') ?? dig(valuesOf(document), 'paths');
  const written = typeof value === 'string' ? splitPatterns(value) : stringsIn(value);
  return written.every(isCatchAll) ? undefined : { written, globs: copilotCliGlobs(written) };
});

export const isExcluded = (document: Document): boolean =>
  stringsIn(dig(valuesOf(document), 'excludeAgent')).some((name) => /^(coding|cloud)-agent$/.test(name));
