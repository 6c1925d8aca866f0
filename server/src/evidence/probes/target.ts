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

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The pattern needs the `g` flag. */
export const offsetsOf = (pattern: RegExp, code: string): number[] =>
  Array.from(code.matchAll(pattern), ({ index }) => index);

export const longestWord = (text: string): string | undefined =>
  text
    .match(/\w+/g)
    ?.reduce((longest, word) => (word.length >= longest.length ? word : longest))
    .toLowerCase();

export const eitherOf = (a: Target, b: Target): Target => ({
  key: `${a.key} or ${b.key}`,
  syntaxes: [...new Set([...a.syntaxes, ...b.syntaxes])],
  word: a.word === b.word ? a.word : undefined,
  mayBeIn: (text) => a.mayBeIn(text) || b.mayBeIn(text),
  find: (file) => [a, b].flatMap((one) => (one.syntaxes.includes(file.syntax) ? one.find(file) : [])),
});
