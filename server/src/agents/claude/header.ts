import type { Document } from '../../text/document';
import { type Globs, expandBraces, gitignoreGlobs, splitPatterns } from '../../text/globs';
import { memoize } from '../../text/memo';
import { dig, scalarText, stringsIn } from '../../workspace/json';
import { INVALID, parseYaml } from '../yaml';

interface ClaudeHeader {
  data: unknown;
  /** Not YAML even after Claude Code's repair, so all of it is ignored. */
  broken: boolean;
  /** Where a `---` inside a line ends the header early. */
  endsEarlyAt?: number;
}

/** Claude Code's second try: quote the top-level values that YAML trips over, and indent with spaces. */
function repair(raw: string): string {
  const quote = (line: string, key: string, value: string): string => {
    const text = value.trimEnd();
    const isQuoted = /^(["']).*\1$/.test(text);
    const isList = text.startsWith('[') && Array.isArray(parseYaml(text));
    return isQuoted || isList || !/[{}[\]*&#!|>%@`]|: /.test(text) ? line : `${key}: ${JSON.stringify(text)}`;
  };
  return raw
    .replace(/^([A-Za-z_-]+):[ \t]+(\S.*)$/gm, quote)
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

export const claudeHeaderOf = memoize(({ header }: Document): ClaudeHeader => {
  if (header?.span.start !== 0) return { data: undefined, broken: false };
  const early = header.raw.indexOf('---');
  const raw = early < 0 ? header.raw : header.raw.slice(0, early);
  const first = parseYaml(raw);
  const data = first === INVALID ? parseYaml(repair(raw)) : first;
  return {
    data: data === INVALID ? undefined : data,
    broken: data === INVALID,
    endsEarlyAt: early < 0 ? undefined : header.rawStart + early,
  };
});

export const headerValue = (document: Document, key: string): string =>
  scalarText(dig(claudeHeaderOf(document).data, key));

const dropFinalGlobstar = (pattern: string): string => pattern.replace(/\/\*\*$/, '');

/** Claude Code matches `paths` as gitignore patterns, whatever the letter case. */
export const claudeGlobs = (patterns: readonly string[]): Globs =>
  gitignoreGlobs(patterns, { rewrite: dropFinalGlobstar });

/** A rule's `paths`, or undefined if they leave it unscoped. */
export const claudePathsOf = memoize(
  (document: Document): { written: string[]; globs: Globs } | undefined => {
    const written = stringsIn(dig(claudeHeaderOf(document).data, 'paths')).flatMap(splitPatterns);
    const isEverything = (pattern: string): boolean =>
      expandBraces(pattern)?.every((one) => /^(\*\*)?$/.test(dropFinalGlobstar(one))) ?? false;
    return written.every(isEverything) ? undefined : { written, globs: claudeGlobs(written) };
  },
);
