import { Project } from '../../agents/project';
import { Document } from '../../text/document';
import { type Edit, afterEdit, plainText, replace } from '../../text/edit';
import { basename, dirname } from '../../text/paths';
import { FileList } from '../../workspace/file-list';
import type { Host } from '../../workspace/host';
import { Workspace } from '../../workspace/workspace';
import { hostAfter } from '../outcome';

/** Says why a file is left as it is. */
export type Leave = (path: string, reason: string) => void;

/** The smallest one replacement that gives a document this text. */
function changeTo(document: Document, text: string): Edit {
  const old = document.text;
  const most = Math.min(old.length, text.length);
  let [start, kept] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  // Whole lines, so that no character is split.
  start = start === 0 ? 0 : old.lastIndexOf('\n', start - 1) + 1;
  while (kept < most - start && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  while (kept > 0 && old.at(-kept) !== '\n') kept--;
  return replace(
    { document, span: { start, end: old.length - kept } },
    text.slice(start, text.length - kept),
  );
}

/** Changes that build on each other, and the project that the team would have after them. Nothing is written. */
export class Draft {
  /** What each change does, in a sentence. */
  readonly steps: string[] = [];
  private readonly written = new Map<string, Document>();
  private current?: Project;

  /** @param start A view without the user's own files. */
  constructor(readonly start: Project) {
    this.current = start;
  }

  document(path: string): Document | undefined {
    const original = this.start.workspace.document(path);
    return this.written.get(original?.path ?? path) ?? original;
  }

  /** Why no file can be made here, in a sentence. */
  obstacleAt(path: string): string | undefined {
    const { workspace } = this.start;
    if (this.document(path)) return undefined;
    const name = workspace.display(path);
    if (workspace.isGitIgnored(path)) return `Git ignores ${name}, so the team would not get it.`;
    const folder = dirname(path);
    const isTaken = workspace.host
      .list(folder)
      .some((entry) => entry.toLowerCase() === basename(path).toLowerCase());
    if (isTaken) return `${name} cannot be made, because that name is taken, perhaps in another letter case.`;
    return workspace.host.kind(folder) && workspace.kind(folder) !== 'folder'
      ? `${name} cannot be made there.`
      : undefined;
  }

  /** @param edits At most one for each file, made against `document`. */
  apply(step: string, ...edits: Edit[]): void {
    const changed = edits.flatMap((edit) => {
      if (edit.kind === 'rename') return [];
      if (edit.kind === 'create') return new Document(edit.path, plainText(edit.text));
      const after = afterEdit(edit.document, edit);
      return after.text === edit.document.text ? [] : after;
    });
    if (changed.length === 0) return;
    for (const document of changed) this.written.set(document.path, document);
    this.steps.push(step);
    this.current = undefined;
  }

  get edits(): Edit[] {
    return [...this.written].map(([path, { text, raw }]) => {
      const original = this.start.workspace.document(path);
      return original ? changeTo(original, text) : { kind: 'create', path, text: raw };
    });
  }

  get project(): Project {
    if (this.current) return this.current;
    const { workspace } = this.start;
    const files = new FileList([
      ...workspace.files.all,
      ...[...this.written.keys()].map((path) => workspace.display(path)),
    ]);
    const host: Host = Object.assign(hostAfter(workspace.host, this.edits).host, { files: () => files });
    return (this.current = new Project(new Workspace(host, workspace.root, workspace.options, workspace)));
  }
}
