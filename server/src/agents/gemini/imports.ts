import type { Document } from '../../text/document';
import { LIMITS } from '../../text/limits';
import { memoize } from '../../text/memo';
import { basename, child, dirname, isWithin, resolve } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Mention } from '../mention';
import { type Cause, type Source, type Verdict, asImport, importedTooDeep, never } from '../source';

export const NAME = 'Gemini CLI';
const MAX_HOPS = 5;

/** Gemini CLI parses no Markdown: it skips only what stands between equal runs of backticks. */
export const geminiMentionsOf = memoize(({ text, refusal }: Document): Mention[] => {
  const mentions: Mention[] = [];
  const token = /`+|(?<!\S)@([A-Za-z./]\S*)/g;
  const unclosed = new Set<string>();
  for (let match; !refusal && mentions.length <= LIMITS.importsPerFile && (match = token.exec(text));) {
    const [whole, target] = match;
    if (target) mentions.push({ target, span: { start: match.index, end: token.lastIndex } });
    else if (!unclosed.has(whole)) {
      const close = text.indexOf(whole, token.lastIndex);
      if (close < 0) unclosed.add(whole);
      else token.lastIndex = close + whole.length;
    }
  }
  return mentions;
});

interface Walk {
  workspace: Workspace;
  /** Imports from outside this folder are refused. */
  boundary: string;
  verdict: Verdict;
  /** The fewest hops at which each file was reached under each name, since a link's imports start from the link. */
  reached: Map<string, number>;
}

const nameOf = ({ host }: Workspace, path: string): string =>
  child(host.realPath(dirname(path)), basename(path));

function followImports(walk: Walk, importer: Source, hop: number): Source[] {
  const { workspace, boundary, verdict, reached } = walk;
  const from = importer.document;
  if (!from) return [];
  return geminiMentionsOf(from)
    .slice(0, LIMITS.importsPerFile)
    .flatMap(({ target, span }): Source[] => {
      const path = resolve(dirname(importer.path), target);
      const entry = { path, kind: 'import' as const, importedBy: { document: from, span } };
      const failed = `${NAME} replaces it with an error comment.`;
      const refused = (cause: Cause, summary: string, reason: string): Source[] => [
        { ...entry, ...never(cause, summary, reason, 'recorded') },
      ];
      const { host } = workspace;
      if (!isWithin(boundary, path) || !isWithin(host.realPath(boundary), host.realPath(path)))
        return refused('import-outside', 'outside the project', `It lies outside the project, so ${failed}`);
      if (workspace.kind(path) !== 'file')
        return refused('import-missing', 'missing', `There is no such file, so ${failed}`);
      if ((reached.get(nameOf(workspace, path)) ?? Infinity) <= hop) return [];
      if (hop > MAX_HOPS) return [{ ...entry, ...importedTooDeep(NAME, MAX_HOPS) }];
      const document = workspace.open(path);
      reached.set(nameOf(workspace, path), hop);
      const source = { ...entry, document, ...asImport(verdict, workspace.display(importer.path), NAME) };
      return [source, ...followImports(walk, source, hop + 1)];
    });
}

/** A file and all that it imports from within `boundary`, with each import that fails. */
export function withImports(workspace: Workspace, top: Source, verdict: Verdict, boundary: string): Source[] {
  const reached = new Map([[nameOf(workspace, top.path), 0]]);
  return [top, ...followImports({ workspace, boundary, verdict, reached }, top, 1)];
}
