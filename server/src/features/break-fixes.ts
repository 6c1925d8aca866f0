/** The fix for the cause of a break. */
import type { Project } from '../agents/project';
import type { Analysis } from '../analysis';
import { enforcementFixes } from '../checks/guard/enforcement-fixes';
import type { Step } from '../conversations/conversation';
import type { Break, Judged } from '../conversations/judgement';
import { keepAfterCompaction } from '../edits/keep-rule';
import { safeFixes } from '../edits/safety';
import { denyLinesOf } from '../guard/project-lines';
import { isCoveredBy, isForSomeFiles, isPersonal, isSkill, proposalsFor, scopeOf } from '../guard/proposals';
import type { Rule } from '../prose';
import { cached, memoize } from '../text/memo';
import type { Fix } from '../text/edit';
import { overlap } from '../text/span';
import type { CheckCode } from '../workspace/settings';
import { occasionsOf } from './scorecard';

/** So many breaks with the rule in context show that words are not enough. */
const AGAIN_AND_AGAIN = 2;
const LOADING_CHECKS: readonly CheckCode[] = ['never-loaded', 'truncated', 'frontmatter'];

function denyLineFixes(project: Project, rule: Rule): Fix[] {
  const { workspace } = project;
  const sources = project.agents.flatMap((agent) => project.survey(agent));
  const scope = scopeOf(workspace, rule.document, sources);
  // A user's own rule gives the team's deny file no line, and a line cannot say "while working on these files".
  if (scope === undefined || isPersonal(rule.document.path) || isSkill(rule.document.path)) return [];
  const own = sources.filter((source) => source.document === rule.document);
  const missing = proposalsFor(workspace, rule, scope)
    .flatMap(({ lines }) => lines)
    .filter((line) => !isForSomeFiles(line, own) && !isCoveredBy(denyLinesOf(workspace), line));
  return missing.length > 0 ? enforcementFixes(project, missing, []) : [];
}

/** The counter-evidence clause is among them only after `analysis.scan()`. */
export function fixesForBreak(analysis: Analysis, replay: Judged, step: Step, broken: Break): Fix[] {
  const { project } = analysis;
  const { rule, cause, example } = broken;
  const safe = (make: (now: Project, rule: Rule) => Fix[]): Fix[] =>
    safeFixes(project, rule.document, (now) => make(now, rule));
  if (cause === 'dropped') return safe(keepAfterCompaction);

  if (cause === 'not-loaded') {
    const loading = analysis
      .diagnosticsIn(rule.document)
      .flatMap(({ code, fixes }) => (LOADING_CHECKS.includes(code) ? (fixes?.(project) ?? []) : []));
    // No file reaches a subagent that starts with none, but a hook does.
    if (step.thread.startsBare) return safe(denyLineFixes);
    return loading.length > 0 ? loading : safe(keepAfterCompaction);
  }

  const clauses = (example ? analysis.diagnosticsIn(rule.document) : [])
    .filter(({ code, span }) => code === 'counter-evidence' && overlap(span, rule.span))
    .flatMap(({ fixes }) => fixes?.(project) ?? []);
  const repeats = occasionsOf(replay, rule).filter((one) => one.broken?.cause === 'in-context').length;
  return [...clauses, ...(repeats >= AGAIN_AND_AGAIN ? safe(denyLineFixes) : [])];
}

/** Gives the titles of a break's fixes. Breaks of one rule with one cause share them. */
export async function fixTitlesIn(
  analysis: Analysis,
  replay: Judged,
): Promise<(step: Step, broken: Break) => string[]> {
  const steps = replay.conversations.flatMap((conversation) => conversation.steps);
  if (steps.some(({ broke }) => broke.some(({ example }) => example))) await analysis.scan();
  const titlesFor = memoize<Rule, Map<string, string[]>>(() => new Map());
  return (step, broken) =>
    cached(titlesFor(broken.rule), `${broken.cause} ${!!broken.example} ${step.thread.startsBare}`, () =>
      fixesForBreak(analysis, replay, step, broken).map(({ title }) => title),
    );
}

export type FixTitles = Awaited<ReturnType<typeof fixTitlesIn>>;
