import { escapeRegExp } from '../../text/wording';
import type { FileList } from '../../workspace/file-list';
import type { Syntax } from '../source/files';
import type { SourceFile } from '../source/source-file';

/** Something to look for in a file's code. */
export interface Target {
  /** The same for two targets that find the same places. */
  key: string;
  syntaxes: readonly Syntax[];
  /** A whole word that every match has, in lower case. It lets one pass over a file serve thousands of targets. */
  word?: string;
  /** For a rule about names or places, the files that break it. No other file is read. */
  selects?(path: string, files: FileList): boolean;
  /** A cheap test of the raw text. A file that fails it is never lexed. */
  mayBeIn(text: string): boolean;
  /** The offsets of the matches, in any order. */
  find(file: SourceFile): number[];
}

/** Stands before a name that must not be the end of a longer one, or a member. */
export const NOT_AFTER_NAME = '(?<![\\w$.#]|::)';

/** Code as written, whatever the spacing. */
export const spacedPattern = (code: string): string =>
  (code.match(/[\w$]+|\S/g) ?? [])
    .map((token) => escapeRegExp(token) + (/\w$/.test(token) ? '(?![\\w$])' : ''))
    .join('\\s*');

/** The commonest characters of source code, in order. */
const COMMON = ' etnrisaocldupm.f,gh;()y=b_v"\'w:/kx';

/** Finds a literal by its rarest character, which the engine looks for several times faster than for a whole word. */
export function literalSearch(literal: string): (text: string) => boolean {
  const rarity = (at: number): number => COMMON.indexOf(literal.charAt(at)) >>> 0;
  let from = 0;
  for (let at = 1; at < literal.length - 1; at++) if (rarity(at) > rarity(from)) from = at;
  const piece = literal.slice(from, from + 6);
  return (text) => {
    for (let at = text.indexOf(piece, from); at >= 0; at = text.indexOf(piece, at + 1))
      if (text.startsWith(literal, at - from)) return true;
    return false;
  };
}

export const longestWord = (text: string): string | undefined =>
  text
    .match(/\w+/g)
    ?.reduce((longest, word) => (word.length >= longest.length ? word : longest))
    .toLowerCase();

const eitherOf = (a: Target, b: Target): Target => ({
  key: `${a.key} or ${b.key}`,
  syntaxes: [...new Set([...a.syntaxes, ...b.syntaxes])],
  word: a.word === b.word ? a.word : undefined,
  mayBeIn: (text) => a.mayBeIn(text) || b.mayBeIn(text),
  find: (file) => [a, b].flatMap((one) => (one.syntaxes.includes(file.syntax) ? one.find(file) : [])),
});

export function anyOf(...targets: (Target | undefined)[]): Target | undefined {
  const given = targets.filter((target) => !!target);
  return given.length > 0 ? given.reduce(eitherOf) : undefined;
}
