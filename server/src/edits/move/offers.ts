/** The moves that need no input from the user: to a place that a section names itself, or to a linked document. */
import type { Project } from '../../agents/project';
import { agentsLoading } from '../../agents/reach';
import { AGENTS } from '../../agents/registry';
import type { Destination } from '../../protocol';
import type { Document } from '../../text/document';
import { child, pathWithin } from '../../text/paths';
import type { Section } from '../../text/sections';
import { isGenerated } from '../../text/wrappers';
import { listOf } from '../../text/wording';
import type { Fix } from '../../text/edit';
import { movableSections, moveSections, ownerOf } from '.';
import { freePath, slugOf } from './destinations';
import { subjectOf } from './subject';

const OFFERED_SECTIONS = 3;
/** A link that stays behind takes three lines. */
const FEWEST_LINES_TO_LINK = 6;

/** Where a section's own words say that it belongs. */
export function suggestedDestinations(project: Project, document: Document, section: Section): Destination[] {
  const owner = ownerOf(project, document);
  const subject = subjectOf(project.workspace, document, section, owner);
  if (!subject) return [];
  if ('patterns' in subject) return [{ kind: 'rule', ...subject }];
  const pattern = `${pathWithin(owner, subject.folder)?.replace(/[[\]]/g, '\\$&')}/**/*`;
  return [
    { kind: 'folder', folder: project.workspace.display(subject.folder) },
    { kind: 'rule', patterns: [pattern] },
  ];
}

/** A name for a new linked document, relative to the root. */
export function newDocumentFor(project: Project, document: Document, { title }: Section): string {
  const owner = ownerOf(project, document);
  const folder = child(
    owner,
    project.workspace.relative(owner)?.match(/(^|\/)docs$/) ? 'agents' : 'docs/agents',
  );
  return project.workspace.display(freePath(project, slugOf(title), (name) => child(folder, `${name}.md`)));
}

/** For the fix's title, since the move is made without a further question. */
function drawbackOf(project: Project, document: Document, { kind }: Destination): string {
  if (kind === 'document') return ' (agents read it only if they choose to)';
  const names = agentsLoading(project, document)
    .map((id) => AGENTS[id])
    .filter(({ files, rules }) => !(kind === 'folder' ? files.loadsNested : rules))
    .map(({ name }) => name);
  if (names.length === 0) return '';
  return ` (${listOf(names)} will ${kind === 'folder' ? 'not load it from the root' : 'get only a link'})`;
}

export function movesOf(project: Project, document: Document, section: Section): Fix[] {
  const { lines } = document;
  const isLong =
    lines.lineAt(section.span.end) - lines.lineAt(section.span.start) + 1 >= FEWEST_LINES_TO_LINK;
  const destinations = suggestedDestinations(project, document, section);
  if (isLong) destinations.push({ kind: 'document', path: newDocumentFor(project, document, section) });
  return destinations.flatMap((destination) => {
    const move = moveSections(project, document, [section], destination);
    return typeof move === 'string'
      ? []
      : { ...move, title: move.title + drawbackOf(project, document, destination) };
  });
}

/** The moves that would shorten a file most. */
export function moveLargestSections(project: Project, document: Document): Fix[] {
  const size = ({ span }: Section): number => span.end - span.start;
  return movableSections(document)
    .filter(({ span }) => !isGenerated({ document, span: { ...span, end: span.start } }))
    .sort((a, b) => size(b) - size(a))
    .slice(0, OFFERED_SECTIONS)
    .flatMap((section) => movesOf(project, document, section));
}
