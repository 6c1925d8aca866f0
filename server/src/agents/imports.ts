/** How links, completion and moves read an `@path`: as Claude Code does, unless a file's own agent reads it otherwise. */
import type { Document } from '../text/document';
import { isFileOf } from './agent';
import { claudeMentionsOf } from './claude/mentions';
import type { Mention } from './mention';
import { ALL_AGENTS } from './registry';

export { isImportedType, resolveImport } from './claude/imports';
export { claudeMentionsOf as mentionsOf };

/** What may be an import, for whatever follows one or must keep it working. */
export const followedMentionsOf = (document: Document): readonly Mention[] =>
  ALL_AGENTS.find((agent) => isFileOf(agent, document.path))?.mentionsIn?.(document) ??
  claudeMentionsOf(document);
