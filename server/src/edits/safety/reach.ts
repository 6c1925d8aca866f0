/**
 * Compares what each agent loads before and after a fix. Creating a root CLAUDE.md, for one, hides every AGENTS.md
 * from Claude Code, and a longer root AGENTS.md can push a nested one past Codex's cap.
 */
import type { Launch } from '../../agents/context';
import type { Project } from '../../agents/project';
import { type Source, isLoaded } from '../../agents/source';
import { cached, memoizeBy } from '../../text/memo';
import { contains } from '../../text/span';
import type { Fix } from '../../text/edit';
import { projectAfter, projectBefore } from '../outcome';

/** For each file with text, the ways in which it is loaded. */
type Loaded = Map<string, Source[]>;

const loadedBy = memoizeBy((project: Project, launch: Launch): Loaded => {
  const loaded: Loaded = new Map();
  for (const source of project.sourcesOf(launch))
    if (isLoaded(source) && source.document?.text.trim())
      cached(loaded, source.document.path, () => []).push(source);
  return loaded;
});

const scopeOf = ({ scope }: Source): string => JSON.stringify([scope?.folder, scope?.patterns?.written]);

const charactersCut = (sources: readonly Source[]): number =>
  Math.min(...sources.map(({ cut, document }) => (cut && document ? document.text.length - cut.offset : 0)));

/** The files whose reach is the fix's own business: those whose header it edits, and what those or moved text import. */
function rescoped({ edits, moves = [] }: Fix, loaded: Loaded, after: Project): Set<string> {
  const paths = new Set(
    edits.flatMap((edit) => {
      if (edit.kind !== 'replace') return [];
      const { path } = edit.document;
      return edit.document.headerText === after.workspace.document(path)?.headerText ? [] : path;
    }),
  );
  const followsImport = ({ importedBy: mention }: Source): boolean =>
    !!mention &&
    (paths.has(mention.document.path) ||
      moves.some(
        ({ document, span }) => document === mention.document && contains(span, mention.span.start),
      ));
  // An importer comes before what it imports.
  for (const [path, sources] of loaded) if (sources.some(followsImport)) paths.add(path);
  return paths;
}

function harmAtLaunch(before: Project, after: Project, fix: Fix, launch: Launch): string | undefined {
  const { workspace } = before;
  const { id, name } = launch.agent;
  const [old, now] = [loadedBy(before, launch), loadedBy(after, after.launch(id, launch.folder))];
  const renames = new Map(
    fix.edits.flatMap((edit) => (edit.kind === 'rename' ? [[edit.from, edit.to]] : [])),
  );
  const exempt = rescoped(fix, old, after);
  for (const [path, ways] of old) {
    const newPath = renames.get(path) ?? path;
    if (exempt.has(path) || after.workspace.document(newPath)?.text.trim() === '') continue;
    const left = now.get(newPath) ?? [];
    if (!ways.every((way) => left.some((one) => one.loads === 'launch' || scopeOf(one) === scopeOf(way))))
      return `${name} would no longer load ${workspace.display(path)} as it does now.`;
    if (charactersCut(left) > charactersCut(ways))
      return `${name} would cut off more of ${workspace.display(path)}.`;
  }
  // Other fixes exist to make a file load. A move must not do so in passing.
  const woken =
    fix.moves && [...now.keys()].find((path) => !old.has(path) && workspace.document(path)?.text.trim());
  return woken && `${name} would start to load what is in ${workspace.display(woken)} already.`;
}

/** Why an agent in use would get other rules than it does now, in a sentence. */
export function reachHarm(project: Project, fix: Fix): string | undefined {
  const before = projectBefore(project);
  const after = projectAfter(project, fix.edits);
  for (const agent of project.agents) {
    for (const launch of before.launchesOf(agent)) {
      const harm = harmAtLaunch(before, after, fix, launch);
      if (harm) return harm;
    }
  }
  return undefined;
}
