/** A workspace as it would be after a fix. Nothing is written. */
import { Project } from '../agents/project';
import { cached, memoize } from '../text/memo';
import { ancestry, basename, child, dirname } from '../text/paths';
import type { Host } from '../workspace/host';
import { Workspace } from '../workspace/workspace';
import { type Edit, applyReplacements, plainText, replacementsByDocument } from '../text/edit';

/** The files as they would be after the edits; undefined for one that would be gone. */
function contentsAfter(host: Host, edits: readonly Edit[]): Map<string, string | undefined> {
  const contents = new Map<string, string | undefined>();
  for (const [document, list] of replacementsByDocument(edits))
    contents.set(document.path, applyReplacements(document, list));
  for (const edit of edits) {
    if (edit.kind === 'create') contents.set(edit.path, plainText(edit.text));
    if (edit.kind !== 'rename') continue;
    const onDisk = host.read(edit.from);
    contents
      .set(edit.to, contents.get(edit.from) ?? ('text' in onDisk ? onDisk.text : ''))
      .set(edit.from, undefined);
  }
  return contents;
}

/** The host with the edits made, and the files that they leave changed or new. */
export function hostAfter(host: Host, edits: readonly Edit[]): { host: Host; written: string[] } {
  const contents = contentsAfter(host, edits);
  const written = [...contents.keys()].filter((path) => contents.get(path) !== undefined);
  const added = new Map<string, Set<string>>();
  for (const path of written.flatMap((file) => ancestry(file).slice(1)))
    cached(added, dirname(path), () => new Set()).add(basename(path));
  const isGone = (path: string): boolean => contents.has(path) && contents.get(path) === undefined;
  const overlay: Pick<Host, 'kind' | 'list' | 'read'> = {
    kind(path) {
      if (contents.has(path)) return isGone(path) ? undefined : 'file';
      const kind = host.kind(path);
      if (kind) return isGone(host.realPath(path)) ? undefined : kind;
      return added.has(path) ? 'folder' : undefined;
    },
    list(folder) {
      const names = new Set([...host.list(folder), ...(added.get(folder) ?? [])]);
      return [...names].filter((name) => !isGone(child(folder, name))).sort();
    },
    read: (path) => (contents.has(path) ? { text: contents.get(path) ?? '' } : host.read(path)),
  };
  return { host: Object.assign(Object.create(host), overlay), written };
}

/** New files are in no file list, so only a view that includes unlisted files can be compared with an outcome. */
export const projectBefore = memoize((project: Project): Project => {
  const { host, root, options } = project.workspace;
  return options.includeUser
    ? project
    : new Project(new Workspace(host, root, { ...options, includeUser: true }, project.workspace));
});

export function projectAfter(project: Project, edits: readonly Edit[]): Project {
  const { workspace, documents } = projectBefore(project);
  const { host, written } = hostAfter(workspace.host, edits);
  const unlisted = [...documents].map(({ path }) => path).filter((path) => host.kind(path));
  return new Project(new Workspace(host, workspace.root, workspace.options, workspace), {
    open: [...unlisted, ...written],
  });
}
