import type { Project } from '../agents/project';
import { AGENTS, describeEvidence } from '../agents/registry';
import { isLoaded } from '../agents/source';
import { ruleAt } from '../rules/extract';
import type { Document } from '../text/document';
import { type Span, contains } from '../text/span';
import { compactionSummary } from './context';
import { standingOf } from './standing';

export interface HoverEntry {
  agent: string;
  summary: string;
  /** Plain sentences. */
  details: string[];
  evidence?: string;
}

/** Who loads the rule under the cursor, when, and what compaction does to it. */
export function hoverAt(
  project: Project,
  document: Document,
  offset: number,
): { span: Span; entries: HoverEntry[] } | undefined {
  const { line, column } = document.lines.positionAt(offset);
  const rule = project.documents.has(document) ? ruleAt(document, line, column) : undefined;
  if (!rule || !contains(rule.span, offset) || project.agents.length === 0) return undefined;
  const entries = project.agents.map((id): HoverEntry => {
    const source = standingOf(project, id, rule);
    const agent = AGENTS[id].name;
    if (!source) return { agent, summary: 'does not read this file', details: [] };
    return {
      agent,
      summary: source.loads === 'never' ? `not loaded, ${source.summary}` : source.summary,
      details: [
        source.reason,
        ...(isLoaded(source) ? [`After compaction: ${compactionSummary(source)}.`] : []),
      ],
      evidence: describeEvidence(id, source.evidence),
    };
  });
  return { span: rule.span, entries };
}
