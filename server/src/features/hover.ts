import type { Project } from '../agents/project';
import { AGENTS, describeEvidence } from '../agents/registry';
import { isLoaded } from '../agents/source';
import { ruleAt } from '../prose';
import type { Document } from '../text/document';
import { type Span, contains } from '../text/span';
import { listOf } from '../text/wording';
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
  const standings = project.agents.map((id) => ({
    id,
    agent: AGENTS[id].name,
    source: standingOf(project, id, rule),
  }));
  const entries = standings.flatMap(({ id, agent, source }): HoverEntry[] => {
    if (!source) return [];
    const evidence = describeEvidence(id, source.evidence);
    if (!isLoaded(source))
      return [
        {
          agent,
          summary: source.loads === 'never' ? 'not loaded' : source.summary,
          details: [source.reason],
          evidence,
        },
      ];
    // The summary says it all, unless a folder or an import is involved.
    const why = source.importedBy || (source.scope && !source.scope.patterns) ? [source.reason] : [];
    return [
      {
        agent,
        summary: source.summary,
        details: [...why, `After compaction: ${compactionSummary(source)}.`],
        evidence,
      },
    ];
  });
  const strangers = standings.filter(({ source }) => !source).map(({ agent }) => agent);
  if (strangers.length > 0) entries.push({ agent: listOf(strangers), summary: 'never read', details: [] });
  return { span: rule.span, entries };
}
