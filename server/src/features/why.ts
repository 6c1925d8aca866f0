import { rulesIn, totalTokens } from '../agents/context';
import type { Project } from '../agents/project';
import { scopesOf, sharedFile } from '../agents/reach';
import { AGENTS, describeEvidence } from '../agents/registry';
import { type Source, isLoaded } from '../agents/source';
import type { Analysis, Diagnostic } from '../analysis';
import type { Fix } from '../edits/edit';
import { keepAfterCompaction } from '../edits/keep-rule';
import { AGENT_IDS, type AgentId, type WhyStep } from '../protocol';
import { readingOf } from '../rules/reading';
import type { Rule } from '../rules/rule';
import { child } from '../text/paths';
import { formatTokens, plural } from '../text/wording';
import type { CheckCode } from '../workspace/settings';
import { type ContextQuery, compactionSummary } from './context';
import { guardMarks } from './guard-marks';
import { forPlace, standingOf } from './standing';

export interface Explanation {
  agent: AgentId;
  /** Absolute. */
  file: string;
  steps: WhyStep[];
  /** The cures of the causes found, in the same order. */
  fixes: Fix[];
}

type Step = WhyStep & { fixes?: Fix[] };

const FRESH_START = 'A fresh conversation tests this.';
const UNSEEN_CAUSES: Step[] = [
  {
    question: 'Is it far back in a long conversation?',
    verdict: 'unseen',
    detail: `Rulescope cannot see the conversation. ${FRESH_START}`,
  },
  {
    question: 'Was the file edited after launch?',
    verdict: 'unseen',
    detail: `An agent may still have the text that it read before. ${FRESH_START}`,
  },
];

/** The agent that the rule's file was most likely written for. */
function likelyAgent(project: Project, rule: Rule): AgentId {
  const meantFor = (agent: AgentId): boolean => {
    const source = standingOf(project, agent, rule);
    return source !== undefined && source.cause !== 'other-agent';
  };
  return [...project.agents, ...AGENT_IDS].find(meantFor) ?? project.agents[0] ?? 'claude';
}

function likelyFile(project: Project, agent: AgentId, rule: Rule): string {
  const { workspace } = project;
  const scope = standingOf(project, agent, rule)?.scope ??
    scopesOf(project, rule.document)[0] ?? { folder: workspace.root };
  const file = sharedFile(workspace, scope, scope);
  return file === undefined ? child(scope.folder, 'example') : workspace.absolute(file);
}

class Inquiry {
  private readonly project: Project;

  constructor(
    private readonly analysis: Analysis,
    private readonly rule: Rule,
    private readonly agent: AgentId,
    private readonly file: string,
    private readonly sources: readonly Source[],
  ) {
    this.project = analysis.project;
  }

  reached(source: Source | undefined): Step {
    const question = 'Does it reach the model?';
    const { name } = AGENTS[this.agent];
    if (source && isLoaded(source))
      return {
        question,
        verdict: 'clear',
        detail: `Yes. ${source.reason} ${describeEvidence(this.agent, source.evidence)}`,
      };
    const elsewhere = standingOf(this.project, this.agent, this.rule);
    const unrelated =
      elsewhere && isLoaded(elsewhere)
        ? `It does not apply to ${this.project.workspace.display(this.file)}. ${elsewhere.reason}`
        : undefined;
    const detail = source
      ? `${source.reason} ${describeEvidence(this.agent, source.evidence)}`
      : (unrelated ?? elsewhere?.reason ?? `${name} does not read this file.`);
    const own = this.findings(['never-loaded', 'frontmatter', 'dead-glob', 'truncated'], 'file');
    const mention = source?.importedBy;
    const atImport = mention
      ? this.analysis.diagnosticsIn(mention.document).filter(({ span }) => span.start === mention.span.start)
      : [];
    const lead = !source || source.loads === 'never' ? 'No.' : 'Not for certain.';
    return {
      question,
      verdict: source?.loads === 'unknown' ? 'unseen' : 'cause',
      detail: `${lead} ${detail}`,
      fixes: this.fixesOf([...own, ...atImport]),
    };
  }

  survives(source: Source): Step {
    const question = 'Does it survive compaction?';
    if (source.afterCompaction === 'kept')
      return { question, verdict: 'clear', detail: 'Yes. It is sent again afterwards.' };
    const fixes = keepAfterCompaction(this.project, this.rule);
    return source.afterCompaction === 'unknown'
      ? {
          question,
          verdict: 'unseen',
          detail: `Nothing settles what ${AGENTS[this.agent].name} does with such a file.`,
          fixes,
        }
      : { question, verdict: 'cause', detail: `No. It is ${compactionSummary(source)}.`, fixes };
  }

  /** A question that checks answer. */
  byChecks(question: string, codes: CheckCode[], found: Diagnostic[], allClear: string): Step {
    if (found.length > 0)
      return {
        question,
        verdict: 'cause',
        detail: found.map(({ message }) => message).join(' '),
        fixes: this.fixesOf(found),
      };
    const isOff = codes.every((code) => this.project.workspace.settings.checks[code] === 'off');
    return isOff
      ? { question, verdict: 'unseen', detail: `The ${codes.join(' and ')} check is off.` }
      : { question, verdict: 'clear', detail: allClear };
  }

  /** Only a rule that this agent has in context for this file can compete with it. */
  contradictions(): Diagnostic[] {
    const loaded = new Set(this.sources.filter(isLoaded).map(({ document }) => document?.path));
    if (!loaded.has(this.rule.document.path)) return [];
    return this.findings(['contradiction'], 'rule').filter(({ related }) =>
      related?.some(({ path }) => loaded.has(path)),
    );
  }

  crowding(): Step {
    const loaded = this.sources.filter(isLoaded);
    const rules = loaded.reduce((sum, source) => sum + rulesIn(source).length, 0);
    const size = `The context for this file has ${plural(rules, 'rule')} in ${formatTokens(totalTokens(loaded))} tokens.`;
    const overBudget = loaded
      .flatMap(({ document }) => (document ? this.analysis.diagnosticsIn(document) : []))
      .filter(
        ({ code, message }) => code === 'context-budget' && message.startsWith(AGENTS[this.agent].name),
      );
    const step = this.byChecks(
      'Does it drown in too much text?',
      ['file-too-long', 'context-budget'],
      [...this.findings(['file-too-long'], 'file'), ...overBudget],
      'No.',
    );
    return { ...step, detail: `${step.detail} ${size}` };
  }

  findings(codes: CheckCode[], extent: 'rule' | 'file'): Diagnostic[] {
    const { document, span } = this.rule;
    const overlaps = (found: Diagnostic): boolean =>
      found.span.start < span.end && found.span.end > span.start;
    return this.analysis
      .diagnosticsIn(document)
      .filter((found) => codes.includes(found.code) && (extent === 'file' || overlaps(found)));
  }

  private fixesOf(found: readonly Diagnostic[]): Fix[] {
    return found.flatMap(({ fixes }) => fixes?.(this.project) ?? []);
  }
}

/** Walks the causes for which a rule is ignored, from the most basic on. */
export function explain(analysis: Analysis, rule: Rule, query: Partial<ContextQuery>): Explanation {
  const { project } = analysis;
  const agent = query.agent ?? likelyAgent(project, rule);
  const file = query.file ?? likelyFile(project, agent, rule);
  const launch = project.launch(agent, query.launchFolder);
  const sources = launch.contextFor(file);
  const own = sources.find(
    ({ document, path, key }) => !key && (document === rule.document || path === rule.document.path),
  );
  const source = own && forPlace(own, rule);
  const inquiry = new Inquiry(analysis, rule, agent, file, sources);
  const byCheck = (question: string, code: CheckCode, allClear: string): Step =>
    inquiry.byChecks(question, [code], inquiry.findings([code], 'rule'), allClear);
  const forbids = readingOf(rule).clauses.some(({ polarity }) => polarity === 'dont');
  const enforcement = guardMarks(launch).isEnforced(rule)
    ? 'No. A deny line enforces it.'
    : forbids
      ? 'Nothing enforces it, and Rulescope has no deny line to offer for it.'
      : 'No. It forbids nothing.';

  const steps: Step[] = [
    inquiry.reached(source),
    ...(source && isLoaded(source) ? [inquiry.survives(source)] : []),
    byCheck('Could anyone check it?', 'vague-rule', 'Nothing vague was found in it.'),
    inquiry.byChecks(
      'Does another rule say the opposite?',
      ['contradiction'],
      inquiry.contradictions(),
      'None was found.',
    ),
    byCheck('Does the code show the opposite?', 'counter-evidence', 'No such code was found.'),
    inquiry.crowding(),
    byCheck('Is it only prose, where it must never be broken?', 'unenforced-prohibition', enforcement),
  ];
  if (steps.every(({ verdict }) => verdict !== 'cause')) steps.push(...UNSEEN_CAUSES);
  const fixes = new Map(steps.flatMap((step) => step.fixes ?? []).map((fix) => [fix.title, fix]));
  return {
    agent,
    file,
    steps: steps.map(({ question, verdict, detail }) => ({ question, verdict, detail })),
    fixes: [...fixes.values()],
  };
}
