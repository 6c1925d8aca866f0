import type { Project } from '../agents/project';
import { type Source, never, sourceOf } from '../agents/source';
import type { AgentId } from '../protocol';
import type { Place } from '../text/document';

/** A rule past the cut of a loaded file is not loaded. */
export function forPlace(source: Source, { span }: Place): Source {
  const { cut } = source;
  return cut && span.start >= cut.offset
    ? sourceOf(
        source,
        never('over-budget', 'past the cut', `This line is past the cut. ${cut.reason}`, cut.evidence),
      )
    : source;
}

/** What an agent started at the root does with a rule, if it comes across its file at all. */
export function standingOf(project: Project, agent: AgentId, place: Place): Source | undefined {
  const { document } = place;
  const source = project
    .verdicts(agent)
    .find((one) => !one.key && (one.document === document || one.path === document.path));
  return source && forPlace(source, place);
}
