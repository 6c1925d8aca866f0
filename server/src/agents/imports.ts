// Whichever agent loads a file, links, completion and moves read its `@path` as Claude Code does.
export { isImportedType, resolveImport } from './claude/imports';
export { claudeMentionsOf as mentionsOf } from './claude/mentions';
