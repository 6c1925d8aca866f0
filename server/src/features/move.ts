/** The choices that "Move Section…" offers, and the effects of a move on each agent. */
import { linkFolderOf } from '../agents/link-folder';
import { isPayload } from '../agents/payload';
import type { Project } from '../agents/project';
import { type Reach, agentsLoading, filesGovernedBy, reachOf } from '../agents/reach';
import { AGENTS } from '../agents/registry';
import { filesIn } from '../agents/scope';
import type { Diagnostic } from '../analysis';
import { type Move, movableSections, moveSections, ownerOf, titleOf } from '../edits/move';
import { slugOf } from '../edits/move/destinations';
import { newDocumentFor, suggestedDestinations } from '../edits/move/offers';
import { projectAfter, projectBefore } from '../edits/outcome';
import { harmOf } from '../edits/safety';
import { factsOf } from '../prose';
import type { AgentId, Destination, MoveEffect, SectionsView } from '../protocol';
import type { Document } from '../text/document';
import { groupBy } from '../text/memo';
import { ancestry, dirname, resolve } from '../text/paths';
import { movablePart, sectionsOf } from '../text/sections';
import { contains } from '../text/span';
import { estimateTokens } from '../text/tokens';
import { formatNumber, listOf, plural } from '../text/wording';

const LISTED_FOLDERS = 5000;

const UNCHECKED: MoveEffect = {
  subject: 'Findings',
  detail: 'A linked document is not checked, so any in this text will go unreported.',
};

/** The findings that moving sections answers. */
export const asksForMove = ({ code }: Diagnostic): boolean =>
  code === 'file-too-long' || code === 'truncated' || code === 'context-budget';

/** Shallow ones first. */
function foldersUnder({ workspace }: Project, owner: string): string[] {
  const parents = new Set(
    filesIn(workspace, { folder: owner })
      .filter((file) => !isPayload(file))
      .map((file) => dirname(workspace.absolute(file))),
  );
  const depthOf = (folder: string): number => folder.split('/').length;
  return [...new Set([...parents].flatMap((folder) => ancestry(folder)))]
    .filter((folder) => folder.length > owner.length && !folder.slice(owner.length).includes('/.'))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, LISTED_FOLDERS)
    .map((folder) => workspace.display(folder));
}

export function sectionsView(project: Project, document: Document): SectionsView {
  const { lines } = document;
  return {
    path: project.workspace.display(document.path),
    lines: lines.count,
    maxLines: project.workspace.settings.maxLines,
    folders: foldersUnder(project, ownerOf(project, document)),
    sections: movableSections(document).map((section) => {
      const span = movablePart(document, section);
      const line = lines.lineAt(span.start);
      return {
        line,
        title: titleOf(section),
        level: section.level,
        lines: lines.lineAt(span.end) - line + 1,
        tokens: estimateTokens(document.slice(span)),
        slug: slugOf(section.title),
        newDocument: newDocumentFor(project, document, section),
        suggested: suggestedDestinations(project, document, section),
      };
    }),
  };
}

const filesReached = ({ workspace }: Project, reaches: readonly Reach[]): Set<string> =>
  new Set(reaches.flatMap(({ scope }) => filesIn(workspace, scope)));

/** When an agent learns of a skill that is among these documents, if it ever does. */
function whenListed(project: Project, agent: AgentId, documents: readonly Document[]): string | undefined {
  const { workspace } = project;
  for (const launch of project.launchesOf(agent)) {
    const skill = project
      .sourcesOf(launch)
      .find(({ kind, document }) => kind === 'skill' && document && documents.includes(document));
    if (!skill) continue;
    if (skill.scope) return `when a file in ${workspace.display(skill.scope.folder)}/ is read`;
    return launch.folder === workspace.root
      ? 'at launch'
      : `when started in ${workspace.display(launch.folder)}/`;
  }
  return undefined;
}

/** How one agent gets the text after the move, read from its loader. */
function fateOf(before: Project, after: Project, document: Document, move: Move, agent: AgentId): string {
  const { workspace } = after;
  const holders = move.paths.flatMap((path) => workspace.document(path) ?? []);
  const isOwn = ({ launch }: Reach): boolean => launch.agent.id === agent;
  const reaches = holders.flatMap((holder) => reachOf(after, holder)).filter(isOwn);
  const fromRoot = reaches.filter(({ launch }) => launch.folder === workspace.root);
  const [first] = (fromRoot.length > 0 ? fromRoot : reaches).toSorted(
    (a, b) => a.scope.folder.length - b.scope.folder.length,
  );
  if (!first) {
    const listed = whenListed(after, agent, holders);
    if (listed) return `Loaded only when the skill is used. The skill's description loads ${listed}.`;
    return move.leavesLink
      ? 'Only a link is loaded. The agent may or may not open it.'
      : 'Not known to be loaded at all.';
  }
  const { source, scope } = first;
  const folder = `${workspace.display(scope.folder)}/`;
  if (fromRoot.length === 0) return `Loaded only when started in ${folder}.`;
  if (source.loads === 'launch') return 'Still loaded at launch, so nothing is saved.';
  const had = filesReached(before, reachOf(before, document).filter(isOwn));
  const has = filesReached(after, fromRoot);
  const losers = [...had].filter((file) => !has.has(file));
  const trigger = scope.patterns ? scope.patterns.written.join(', ') : `files in ${folder}`;
  const loss =
    losers.length > 0
      ? ` ${formatNumber(losers.length)} of ${plural(had.size, 'file')} no longer get it.`
      : '';
  const compaction =
    source.afterCompaction === 'kept' || source.afterCompaction === 'unknown' ? '' : ' Compaction drops it.';
  return `Loaded only for ${trigger}.${has.size === 0 ? ' No file matches that.' : ''}${loss}${compaction}`;
}

/** Links and imports are rewritten. A path in a sentence is the author's wording, and may stop leading anywhere. */
function strandedPaths({ workspace }: Project, document: Document, move: Move): MoveEffect[] {
  const [from, to] = [linkFolderOf(workspace, document), dirname(move.paths[0] ?? '')];
  const paths = factsOf(document, 'path').flatMap(({ path, form, span }) => {
    const target = resolve(from, path);
    const stillLeads = [to, workspace.root].some((base) => resolve(base, path) === target);
    const moves = move.moves?.some((moved) => contains(moved.span, span.start));
    return form !== 'link' && moves && !stillLeads && workspace.kind(target) ? path : [];
  });
  const detail = `Correct by hand what starts from ${workspace.display(from)}/, such as ${paths[0]}.`;
  return paths.length > 0 ? [{ subject: plural(new Set(paths).size, 'relative path'), detail }] : [];
}

function effectsOf(project: Project, document: Document, move: Move, after: Project): MoveEffect[] {
  const before = projectBefore(project);
  const byFate = groupBy(agentsLoading(project, document), (agent) =>
    fateOf(before, after, document, move, agent),
  );
  const imports = project.agents
    .flatMap((agent) => project.survey(agent))
    .filter(
      ({ importedBy: mention, loads }) =>
        loads !== 'never' &&
        mention?.document === document &&
        move.moves?.some(({ span }) => contains(span, mention.span.start)),
    )
    .map(({ path }) => project.workspace.display(path));
  const titles = move.paths.flatMap((path) => {
    const [there, now] = [before, after]
      .map(({ workspace }) => workspace.document(path))
      .map((one) => one && sectionsOf(one).findLast(({ level }) => level === 1));
    const isInherited =
      there && there.heading.start === now?.heading.start && there.title !== sectionsOf(document)[0]?.title;
    return isInherited
      ? { subject: project.workspace.display(path), detail: `The text will stand under “${there.title}”.` }
      : [];
  });
  return [
    ...titles,
    ...strandedPaths(project, document, move),
    ...[...byFate].map(([detail, ids]) => ({ subject: listOf(ids.map((id) => AGENTS[id].name)), detail })),
    ...[...new Set(imports)].map((subject) => ({
      subject,
      detail: 'Its import moves too, so it may load at other times, or not at all.',
    })),
  ];
}

export type PlannedMove =
  { refusal: string } | { move: Move; linesAfter: number; effects: MoveEffect[]; matchesNothing: boolean };

/** `lines` are those of the chosen headings. */
export function planMove(
  project: Project,
  document: Document,
  lines: readonly number[],
  destination: Destination,
): PlannedMove {
  const sections = movableSections(document).filter(({ heading }) =>
    lines.includes(document.lines.lineAt(heading.start)),
  );
  if (sections.length < new Set(lines).size) return { refusal: 'A chosen heading is no longer on its line.' };
  const move = moveSections(project, document, sections, destination);
  if (typeof move === 'string') return { refusal: move };
  const refusal = harmOf(project, move);
  if (refusal) return { refusal };
  const after = projectAfter(project, move.edits);
  return {
    move,
    linesAfter: after.workspace.open(document.path).lines.count,
    effects: [
      ...effectsOf(project, document, move, after),
      ...(destination.kind === 'document' ? [UNCHECKED] : []),
    ],
    matchesNothing:
      destination.kind === 'rule' &&
      !move.paths.some((path) => filesGovernedBy(after, after.workspace.open(path)).length > 0),
  };
}
