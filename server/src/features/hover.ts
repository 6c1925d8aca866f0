import type { Project } from '../agents/project';
import { describeEvidence } from '../agents/registry';
import { type Source, isLoaded } from '../agents/source';
import type { Judged } from '../conversations/judgement';
import { ruleAt } from '../prose';
import type { Document } from '../text/document';
import { type Span, contains } from '../text/span';
import { listOf } from '../text/wording';
import { compactionSummary } from './context';
import { scoreViewOf } from './scorecard';
import { standingOf } from './standing';

export interface HoverEntry {
  agent: string;
  summary: string;
  /** Plain sentences. */
  details: string[];
  evidence?: string;
}

function describe(source: Source): Pick<HoverEntry, 'summary' | 'details'> {
  const { loads, summary, reason, importedBy, scope } = source;
  if (!isLoaded(source)) return { summary: loads === 'never' ? 'not loaded' : summary, details: [reason] };
  // The summary says it all, unless a folder or an import is involved.
  const why = importedBy || (scope && !scope.patterns) ? [reason] : [];
  return { summary, details: [...why, `After compaction: ${compactionSummary(source)}.`] };
}

/** Who loads the rule under the cursor, when, what compaction does to it, and how it fared in a replay. */
export function hoverAt(
  project: Project,
  document: Document,
  offset: number,
  replay?: Judged,
): { span: Span; entries: HoverEntry[] } | undefined {
  const { line, column } = document.lines.positionAt(offset);
  const rule = project.documents.has(document) ? ruleAt(document, line, column) : undefined;
  if (!rule || !contains(rule.span, offset) || project.agents.length === 0) return undefined;
  const entries: HoverEntry[] = [];
  const strangers: string[] = [];
  for (const { id, name } of project.inUse) {
    const source = standingOf(project, id, rule);
    if (!source) strangers.push(name);
    else entries.push({ agent: name, ...describe(source), evidence: describeEvidence(id, source.evidence) });
  }
  if (strangers.length > 0) entries.push({ agent: listOf(strangers), summary: 'never read', details: [] });
  const score = scoreViewOf(project, replay, rule);
  // A hover is cut off after a few lines, and counts are worth more than the rest.
  const at = score?.chances ? 0 : entries.length;
  if (score)
    entries.splice(at, 0, { agent: 'Conversations', summary: score.summary, details: [score.detail] });
  return { span: rule.span, entries };
}
