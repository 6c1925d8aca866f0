import type { Project } from '../agents/project';
import { type Source, never, sourceOf } from '../agents/source';
import type { AgentId } from '../protocol';
import type { Place } from '../text/document';

/** The source that holds a rule, if any does. A rule past the cut of a loaded file is not loaded. */
export function standingAmong(sources: readonly Source[], { document, span }: Place): Source | undefined {
  const source = sources.find((one) => !one.key && (one.document === document || one.path === document.path));
  if (!source?.cut || span.start < source.cut.offset) return source;
  const { reason, evidence } = source.cut;
  return sourceOf(
    source,
    never('over-budget', 'past the cut', `This line is past the cut. ${reason}`, evidence),
  );
}

/** What an agent started at the root does with a rule, if it comes across its file at all. */
export const standingOf = (project: Project, agent: AgentId, place: Place): Source | undefined =>
  standingAmong(project.verdicts(agent), place);
