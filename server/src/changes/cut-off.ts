import type { Project } from '../agents/project';
import type { AgentId } from '../protocol';
import { groupBy, memoizeBy } from '../text/memo';
import { type Part, partsOf } from './passages';
import { arrivalOf } from './remains';
import type { Sides } from './sides';

const sourcesByDocument = memoizeBy((project: Project, agent: AgentId) =>
  groupBy(
    project.launchesOf(agent).flatMap((launch) => project.sourcesOf(launch)),
    ({ document }) => document,
  ),
);

/** The file in which some words stand after a change, if that is past where the agent stops reading. */
export function cutOffIn(sides: Sides, agent: AgentId, part: Part): string | undefined {
  const { after } = sides;
  const own = after.workspace.document(part.passage.document.path);
  const later = (own && partsOf(own).get(part.key)?.[0]) ?? arrivalOf(sides, part);
  if (!later) return undefined;
  const { document } = later.passage;
  const ways = sourcesByDocument(after, agent).get(document) ?? [];
  const isCutOff = ways.some(
    ({ cut, cause }) => cause === 'over-budget' || (cut && later.span.end > cut.offset),
  );
  return isCutOff ? after.workspace.display(document.path) : undefined;
}
