import type { Span } from '../../../text/span';
import { FILE_ENDING } from '../../meanings/file-names';

export interface PathFact {
  span: Span;
  path: string;
  /**
   * - `link`: a link's target, which is a path for certain.
   * - `code`: a code span, which may only look like one.
   * - `prose`: a word of a sentence.
   * - `snippet`: a word within code, which is often made up.
   * - `label`: a bare word that heads an item, and is a path only if those beside it are.
   * - `entry`: a line of a folder tree.
   */
  form: 'link' | 'code' | 'prose' | 'snippet' | 'label' | 'entry';
  /** A slash stands before it. */
  isRooted?: boolean;
  /** The list, table or level of a tree in which it heads an item. */
  listing?: Listing;
  /** As in `a.ts:12-20`. */
  lines?: { span: Span; first: number; last: number };
  /** What follows a link's `#`. The path is empty for a link within the document. */
  anchor?: Span;
}

/** Entries that may lie in one folder. */
export interface Listing {
  entries: PathFact[];
  /** What may name that folder, nearest first: the parent item, the lead and the headings. */
  leads: PathFact[];
  /** In a tree, the entry above, which does name it. */
  parent?: PathFact;
  /** Every entry of the tree, if this is a level of one. */
  tree?: PathFact[];
}

export const PATH = /^[\p{L}\p{N}_.*[(][\p{L}\p{M}\p{N}_.+@$()[\]{},*/-]*$/u;

/** Its shape alone says that it is a file or a folder. */
export const isPlainlyPath = (text: string): boolean => FILE_ENDING.test(text) || /[^./]\/$/.test(text);
