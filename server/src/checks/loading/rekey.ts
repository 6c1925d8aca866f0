import { areWellFormed, intendedPatterns } from '../../agents/header-patterns';
import { DIALECTS } from '../../agents/patterns';
import type { Project } from '../../agents/project';
import { type Fix, insert } from '../../edits/edit';
import { FIELD_WRITERS, rewriteField } from '../../edits/header';
import type { AgentId } from '../../protocol';
import type { Document } from '../../text/document';
import type { HeaderField } from '../../text/header';

/** Puts the patterns of another agent's key under this agent's. */
export function rekey(project: Project, document: Document, field: HeaderField, agent: AgentId): Fix[] {
  const dialect = DIALECTS.find((one) => one.agent === agent);
  const patterns = intendedPatterns(document, field).map((pattern) => pattern.replace(/^\.\//, ''));
  const text = FIELD_WRITERS[agent]?.(patterns);
  if (!dialect || !text || !areWellFormed(patterns)) return [];
  // Patterns that match nothing would unload the rule, so that takes a person's decision.
  const automatic = !project.workspace.files.matching(dialect.compile(patterns)).next().done;
  const owner = DIALECTS.find(({ key, agent: other }) => key === field.key && project.agents.includes(other));
  const isShared =
    owner &&
    project
      .survey(owner.agent)
      .some((source) => source.document === document && owner.place.test(source.path));
  return isShared
    ? [
        {
          title: `Add ${dialect.key} beside ${field.key}`,
          edits: [insert(document, field.span.end, `\n${text}`)],
          automatic,
        },
      ]
    : [
        {
          title: `Turn ${field.key} into ${dialect.key}`,
          edits: [rewriteField(document, field, text)],
          automatic,
        },
      ];
}
