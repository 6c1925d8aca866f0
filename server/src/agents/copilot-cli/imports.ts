import type { Document } from '../../text/document';
import { LIMITS } from '../../text/limits';
import { memoize } from '../../text/memo';
import { dirname, isWithin, resolve } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import { type Mention, looksLikeFile } from '../mention';
import { type Source, type Verdict, asImport, importedTooDeep, never, sourceOf } from '../source';
import { NAME } from './name';

const MAX_HOPS = 8;
const FENCE = /^\s*(`{3,}|~{3,})/;
const BACKTICKS_OR_MENTION = /`+|(?<![\w.@-])@([^\s`]+)/g;
const CLOSERS = '.,;:!?)]}>"\'';

/** A run of backticks hides what follows, up to an equal run or the end of its line. */
function mentionsInLine(line: string, offset: number): Mention[] {
  let open: string | undefined;
  return [...line.matchAll(BACKTICKS_OR_MENTION)].flatMap(({ 0: whole, 1: written, index }) => {
    if (written === undefined) open = open === whole ? undefined : (open ?? whole);
    if (written === undefined || open) return [];
    let end = written.length;
    while (end > 0 && CLOSERS.includes(written.charAt(end - 1))) end--;
    const start = offset + index;
    return end > 0 ? { target: written.slice(0, end), span: { start, end: start + 1 + end } } : [];
  });
}

/** Copilot CLI knows fences and code spans, and no other Markdown. */
export const copilotMentionsOf = memoize(({ text, refusal }: Document): Mention[] => {
  const mentions: Mention[] = [];
  let fence: string | undefined;
  let offset = 0;
  for (const line of refusal || !text.includes('@') ? [] : text.split('\n')) {
    const marks = FENCE.exec(line)?.[1];
    if (marks && (!fence || marks.startsWith(fence))) fence = fence ? undefined : marks;
    else if (!fence) mentions.push(...mentionsInLine(line, offset).slice(0, LIMITS.importsPerFile));
    if (mentions.length >= LIMITS.importsPerFile) break;
    offset += line.length + 1;
  }
  return mentions;
});

function refuse(workspace: Workspace, boundary: string, path: string, target: string): Verdict | undefined {
  const { host } = workspace;
  const exists = isWithin(boundary, path) && workspace.kind(path) === 'file';
  if (
    /^[~/]/.test(target) ||
    !isWithin(boundary, path) ||
    (exists && !isWithin(host.realPath(boundary), host.realPath(path)))
  )
    return never(
      'import-outside',
      'outside the project',
      `${NAME} imports only by a relative path inside the repository.`,
      'recorded',
    );
  return exists ? undefined : never('import-missing', 'missing', 'There is no such file.', 'recorded');
}

/** A file and all that it imports from within `boundary`, with each import that fails. */
export function withImports(workspace: Workspace, top: Source, boundary: string): Source[] {
  const visited = new Set([top.document]);
  function importsOf(importer: Source, hop: number): Source[] {
    const from = importer.document;
    if (!from) return [];
    // Only a link that it finds at launch imports from where the link is.
    const folder = dirname(importer === top && top.loads === 'launch' ? top.path : from.path);
    return copilotMentionsOf(from).flatMap(({ target, span }): Source[] => {
      const path = resolve(folder, target);
      const details = { path, kind: 'import' as const, importedBy: { document: from, span } };
      const refusal = refuse(workspace, boundary, path, target);
      if (refusal) return looksLikeFile(target) && !/[*\]#]/.test(target) ? [sourceOf(details, refusal)] : [];
      const document = workspace.document(path);
      if (visited.has(document)) return [];
      if (hop > MAX_HOPS) return [sourceOf(details, importedTooDeep(NAME, MAX_HOPS))];
      visited.add(document);
      const source = sourceOf(
        { ...details, document },
        asImport(top, workspace.display(importer.path), NAME),
      );
      return [source, ...importsOf(source, hop + 1)];
    });
  }
  return [top, ...importsOf(top, 1)];
}
