import { endsPastCut } from '../agents/source';
import type { AgentId } from '../protocol';
import { type Part, partsOf } from './passages';
import { arrivalOf } from './remains';
import type { Sides } from './sides';
import { sourcesAt } from './ways';

/** The file in which some words stand after a change, if that is past where the agent stops reading. */
export function cutOffIn(sides: Sides, agent: AgentId, part: Part): string | undefined {
  const { after } = sides;
  const own = after.workspace.document(part.passage.document.path);
  const later = (own && partsOf(own).get(part.key)?.[0]) ?? arrivalOf(sides, part);
  if (!later) return undefined;
  const { path } = later.passage.document;
  const isCutOff = sourcesAt(after, agent, path).some(
    (source) => source.cause === 'over-budget' || endsPastCut(source, later.span),
  );
  return isCutOff ? after.workspace.display(path) : undefined;
}
