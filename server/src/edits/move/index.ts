/** Moves sections out of a file that loads for everything. An import would save no context. */
import { owningFolder } from '../../agents/discovery';
import { linkFolderOf } from '../../agents/link-folder';
import type { Project } from '../../agents/project';
import { agentsLoading, reachOf } from '../../agents/reach';
import type { Destination } from '../../protocol';
import type { Document } from '../../text/document';
import { relative } from '../../text/paths';
import { type Section, movablePart, sectionsOf } from '../../text/sections';
import { type Span, contains } from '../../text/span';
import { plural, shorten } from '../../text/wording';
import { type Edit, type Fix, replace } from '../../text/edit';
import { linkTarget, linksToMovedHeadings } from '../relocate';
import { remove } from '../remove';
import { isShared } from '../shared';
import { type Cargo, type MoveRefusal, deliver } from './destinations';

export interface Move extends Fix {
  /** The files that hold the text afterwards. */
  paths: readonly string[];
  leavesLink: boolean;
}

/** The folder whose files a document is about. */
export function ownerOf(project: Project, document: Document): string {
  const { workspace } = project;
  const folders = reachOf(project, document).map(({ scope }) => scope.folder);
  return (
    folders.sort((a, b) => a.length - b.length)[0] ??
    workspace.absolute(owningFolder(workspace.relative(document.path) ?? ''))
  );
}

/** Every section but the one that the file's title heads. */
export function movableSections(document: Document): Section[] {
  const all = sectionsOf(document);
  const [first, second] = all;
  if (!first) return [];
  const hasParts = !!second && contains(first.span, second.span.start);
  const isTitle =
    first.level === 1 ? hasParts || !second : hasParts && first.span.end === all.at(-1)?.span.end;
  return all.slice(isTitle ? 1 : 0);
}

export const sectionHeadedAt = (document: Document, line: number): Section | undefined =>
  movableSections(document).find(({ heading }) => document.lines.lineAt(heading.start) === line);

export const titleOf = ({ title }: Section): string => title.replace(/\s*<!--.*?-->/g, '');

/** Neighbours become one span, so that the blank lines between them go once. */
function joined(document: Document, spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans) {
    const last = result.at(-1);
    if (last && !document.text.slice(last.end, start).trim()) last.end = end;
    else result.push({ start, end });
  }
  return result;
}

/** The section that stays behind and says where the text went. */
function signpost({ project, document, sections }: Cargo, level: number, path: string): string {
  const folder = linkFolderOf(project.workspace, document);
  const link = `[${relative(folder, path).replace(/[[\]]/g, '\\$&')}](${linkTarget(folder, path)})`;
  const titles = sections.map(titleOf);
  const [title, subject] =
    titles.length === 1 ? [titles[0], 'this'] : ['More instructions', `any of these: ${titles.join('; ')}`];
  return `${'#'.repeat(level)} ${title}\n\nRead ${link} when your work touches ${subject}.`;
}

function departures(cargo: Cargo, linked: string | undefined): Edit[] {
  const { document, sections, spans } = cargo;
  // Only a heading of the level that was there leaves the sections below it under the parents that they had.
  const top = sections.reduce((a, b) => (b.level < a.level ? b : a));
  return spans.flatMap((span) => {
    if (!linked || !contains(span, top.span.start)) return remove({ document, span });
    return replace({ document, span }, signpost(cargo, top.level, linked));
  });
}

/** The fix that moves these sections there. It has yet to pass the test of safety. */
export function moveSections(
  project: Project,
  document: Document,
  chosen: readonly Section[],
  destination: Destination,
): Move | MoveRefusal {
  if (!isShared(project.workspace, document))
    return "A personal file's text is not moved into files that the team shares.";
  const sections = chosen
    .filter(
      ({ heading }) =>
        !chosen.some(({ span }) => span.start < heading.start && contains(span, heading.start)),
    )
    .sort((a, b) => a.span.start - b.span.start);
  const [first] = sections;
  if (!first) return 'No section was chosen.';
  const spans = joined(
    document,
    sections.map((section) => movablePart(document, section)),
  );
  const agents = agentsLoading(project, document);
  const cargo = { project, document, sections, spans, agents, owner: ownerOf(project, document) };
  const delivery = deliver(cargo, destination);
  if (typeof delivery === 'string') return delivery;
  const { name, paths, edits, needsLink = false } = delivery;
  const what =
    sections.length === 1 ? `“${shorten(titleOf(first), 40)}”` : plural(sections.length, 'section');
  return {
    title: `Move ${what} to ${name}`,
    edits: [
      ...edits,
      ...departures(cargo, needsLink ? paths[0] : undefined),
      ...linksToMovedHeadings(
        document,
        spans,
        linkTarget(linkFolderOf(project.workspace, document), paths[0]),
      ),
    ],
    moves: spans.map((span) => ({ document, span })),
    paths,
    leavesLink: needsLink,
  };
}
