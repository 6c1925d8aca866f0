/** What a manifest says that the project needs. */
import type { Document } from '../../text/document';
import { escapeRegExp } from '../../text/wording';

export interface Entry {
  name: string;
  /** As written. Empty if there is none. */
  version: string;
  /** The versions that it admits, in npm's notation. Undefined if that cannot be told. */
  range: string | undefined;
  /**
   * - `requires`: a dependency, or a runtime that the project needs.
   * - `pins`: the version that its developers run.
   * - `runs`: an image, an action or a workflow's runtime, which may serve a side job.
   */
  role: 'requires' | 'pins' | 'runs';
  /** Looked for only when a message needs it. */
  line(): number;
}

export type Reader = (document: Document) => Entry[];

/** Parsers of data keep no places. This is the first line that has the name and the version, or else the name. */
export function lineOf({ text, lines }: Document, name: string, version = ''): number {
  const key = `(?<![\\w/@-])${escapeRegExp(name)}(?![\\w/-])`;
  const at = text.search(new RegExp(`${key}.*${escapeRegExp(version)}`));
  return lines.lineAt(Math.max(0, at >= 0 ? at : text.search(new RegExp(key))));
}
