/** Files that hold no rules of their own, and only lead to another. */
import { type Block, blocksOf } from '../text/blocks';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { dirname, resolve } from '../text/paths';
import type { Workspace } from '../workspace/workspace';

export const SHARED_NAME = 'AGENTS.md';

/** For an agent that reads the shared file by itself, so that an import would send it twice. */
export const pointerTo = (link: string): string => `The rules are in [${SHARED_NAME}](${link}).`;

const LEADS_ON = /^((@\S+\s*)+|The rules are in \[AGENTS\.md\]\(\S+\)\.)$/;

const isComment = (text: string): boolean =>
  text.startsWith('<!--') && text.indexOf('-->') === text.length - 3;

/** Without comments, lines that only lead on, and a title that stands over nothing else. */
export const sayingsOf = memoize((document: Document): Block[] => {
  const textOf = ({ span }: Block): string => document.slice(span).trim();
  const blocks = blocksOf(document).filter((block) => !isComment(textOf(block)));
  const sayings = blocks.filter((block) => !LEADS_ON.test(textOf(block)));
  return sayings.length < blocks.length && sayings.every(({ isTitle }) => isTitle) ? [] : sayings;
});

export const isStub = (document: Document): boolean => !document.refusal && sayingsOf(document).length === 0;

/** Git for Windows checks out a symbolic link as a file that holds its target's path. Gives that target. */
export function flattenedLinkIn(workspace: Workspace, { text, path }: Document): string | undefined {
  if (text.length > 200 || !/^[\w./-]+\.mdc?\n?$/.test(text)) return undefined;
  const target = resolve(dirname(path), text.trim());
  return target !== path && workspace.kind(target) === 'file' ? target : undefined;
}

/** Git goes on taking the file for a link, whatever is written into it. */
export const UNLINK_ADVICE =
  'After you change such a file, run `git rm --cached` and `git add` on it, or git may commit its new text as a broken link.';
