import { Project } from '../agents/project';
import { type Source, isLoaded } from '../agents/source';
import type { AgentId } from '../protocol';
import { cached } from '../text/memo';
import { ancestry, basename, child, dirname } from '../text/paths';
import type { Host } from '../workspace/host';
import { Workspace } from '../workspace/workspace';
import { type Edit, type Fix, applyReplacements, plainText } from './edit';

/** The files as they would be after the edits; undefined for one that would be gone. */
function contentsAfter(host: Host, edits: readonly Edit[]): Map<string, string | undefined> {
  const contents = new Map<string, string | undefined>();
  const replacements = edits.filter((edit) => edit.kind === 'replace');
  for (const document of new Set(replacements.map((edit) => edit.document))) {
    contents.set(
      document.path,
      applyReplacements(
        document,
        replacements.filter((edit) => edit.document === document),
      ),
    );
  }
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

/** The project as it would be after the edits. Nothing is written. */
function projectAfter({ workspace }: Project, edits: readonly Edit[]): Project {
  const { host } = workspace;
  const contents = contentsAfter(host, edits);
  const present = [...contents.keys()].filter((path) => contents.get(path) !== undefined);
  const added = new Map<string, Set<string>>();
  for (const path of present.flatMap((file) => ancestry(file).slice(1)))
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
  const imagined: Host = Object.assign(Object.create(host), overlay);
  return new Project(new Workspace(imagined, workspace.root, workspace.options, workspace), {
    open: present,
  });
}

/** How many characters of each loaded file an agent loses to a cut, by launch folder and file. */
function lossesOf(project: Project, agent: AgentId): Map<string, number> {
  const lost = ({ cut, document }: Source): number =>
    cut && document ? document.text.length - cut.offset : 0;
  const entries = project
    .launchesOf(agent)
    .flatMap(({ folder, atLaunch }) =>
      (folder === project.workspace.root ? project.survey(agent) : atLaunch)
        .filter((source) => isLoaded(source) && source.document?.text.trim())
        .map((source) => [`${folder}\n${source.document?.path}`, lost(source)] as const),
    );
  return new Map(entries);
}

/**
 * The fix, unless it would make an agent in use lose text that it loads now. Creating a root CLAUDE.md, for one,
 * hides every AGENTS.md from Claude Code, and a longer root AGENTS.md can push a nested one past Codex's cap.
 */
export function unlessHarmful(project: Project, fix: Fix): Fix[] {
  const { host, root, options } = project.workspace;
  if (
    fix.edits.some(
      (edit) => edit.kind !== 'replace' && host.kind(edit.kind === 'create' ? edit.path : edit.to),
    )
  )
    return [];
  // New files are in no file list, so only a view that includes unlisted files sees them.
  const before = options.includeUser
    ? project
    : new Project(new Workspace(host, root, { ...options, includeUser: true }, project.workspace));
  const after = projectAfter(before, fix.edits);
  const renamed = (key: string): string =>
    fix.edits.reduce(
      (now, edit) =>
        edit.kind === 'rename' && now.endsWith(`\n${edit.from}`)
          ? now.slice(0, -edit.from.length) + edit.to
          : now,
      key,
    );
  const isEmptied = (key: string): boolean =>
    after.workspace.document(key.slice(key.indexOf('\n') + 1))?.text.trim() === '';
  const harms = project.agents.some((agent) => {
    const losses = lossesOf(after, agent);
    return [...lossesOf(before, agent)].some(
      ([key, lost]) => (losses.get(renamed(key)) ?? Infinity) > lost && !isEmptied(key),
    );
  });
  return harms ? [] : [fix];
}
