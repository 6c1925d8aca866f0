import { type Launch, totalTokens } from '../agents/context';
import { namesakeOf } from '../agents/discovery';
import type { Project } from '../agents/project';
import { exampleFile, reachOf, scopesOf } from '../agents/reach';
import { DEFAULT_AGENT, describeEvidence } from '../agents/registry';
import { type Source, isLoaded } from '../agents/source';
import type { Analysis, Diagnostic } from '../analysis';
import { isSuppressed } from '../checks/suppression';
import { type Fix, effectOf } from '../text/edit';
import { keepAfterCompaction } from '../edits/keep-rule';
import { safeFixes } from '../edits/safety';
import { denyDocumentOf } from '../guard/project-lines';
import { AGENT_IDS, type AgentId, type WhyStep } from '../protocol';
import { type Rule, claimsOf, readingOf, rulesOf } from '../prose';
import { overlap } from '../text/span';
import { formatTokens, plural } from '../text/wording';
import { wholeFile } from '../workspace/failures';
import type { CheckCode } from '../workspace/settings';
import { type ContextQuery, compactionSummary, firstWriteNote, stagesOf, totalsOf } from './context';
import { lastReplay } from './replay';
import { standingAmong, standingOf } from './standing';
import { type StepAnswer, cause, clear, unseen } from './why-answer';
import { searchedCode } from './why-code';
import { triedGuard } from './why-enforced';
import { UNSEEN_CAUSES, replayedSteps } from './why-replayed';

export interface WhyQuery extends Partial<ContextQuery> {
  /** Without `agent`: the one to answer for, unless the rule's file is meant for another. */
  preferredAgent?: AgentId;
}

export interface Explanation {
  agent: AgentId;
  subagent?: string;
  /** Absolute. */
  file: string;
  steps: WhyStep[];
  /** The cures of the causes found, in the same order. */
  fixes: Fix[];
}

type Step = [question: string, answer: StepAnswer];

const UNREAD = unseen('Rulescope cannot read the language that it is written in.');

/** The agent that the rule's file was most likely written for. */
function likelyAgent(project: Project, rule: Rule, preferred: AgentId | undefined): AgentId {
  const meets = (agent: AgentId): boolean => {
    const source = standingOf(project, agent, rule);
    return source !== undefined && source.cause !== 'other-agent';
  };
  if (preferred && meets(preferred)) return preferred;
  const namesake = namesakeOf(project.workspace.display(rule.document.path));
  if (namesake && project.agents.includes(namesake)) return namesake;
  return (
    project.agents.find(meets) ??
    namesake ??
    AGENT_IDS.find(meets) ??
    preferred ??
    project.agents[0] ??
    DEFAULT_AGENT.id
  );
}

function likelyFile(project: Project, agent: AgentId, rule: Rule): string {
  const { workspace } = project;
  const scope = standingOf(project, agent, rule)?.scope ?? scopesOf(project, rule.document)[0];
  return exampleFile(workspace, scope ?? { folder: workspace.root });
}

/** The questions about one rule, for one agent that works on one file. */
class Inquiry {
  private readonly project: Project;
  private readonly sources: readonly Source[];
  /** The rule's file in that context, if the agent comes across it. */
  private readonly source: Source | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly rule: Rule,
    private readonly launch: Launch,
    private readonly file: string,
    /** Otherwise the file is an example, and may be made up. */
    private readonly isNamed: boolean,
  ) {
    this.project = analysis.project;
    this.sources = launch.contextFor(file);
    this.source = standingAmong(this.sources, rule);
  }

  steps(): Step[] {
    const { source } = this;
    const ifLoaded: Step[] =
      source && isLoaded(source) ? [['Does it survive compaction?', this.survives(source)]] : [];
    const late = source && this.isNamed && firstWriteNote(this.launch, this.file, [source]);
    const ifNew: Step[] = late ? [['Is it there when this new file is written?', cause(`No. ${late}`)]] : [];
    const steps: Step[] = [
      ['Does it reach the model?', this.reached()],
      ...ifNew,
      ...ifLoaded,
      [
        'Could anyone check it?',
        this.byCheck('vague-rule') ?? this.byCheck('unfilled-blank') ?? this.checkable(),
      ],
      ['Does another rule say the opposite?', this.contradicted()],
      ['Does the code show the opposite?', this.counterEvidence()],
      ['Does it drown in too much text?', this.crowded()],
      ['Is it only prose, where it must never be broken?', this.enforced()],
    ];
    const replay = lastReplay(this.analysis);
    if (replay) return [...steps, ...replayedSteps(this.analysis, replay, this.launch.agent.id, this.rule)];
    return steps.some(([, { verdict }]) => verdict === 'cause') ? steps : [...steps, ...UNSEEN_CAUSES];
  }

  private reached(): StepAnswer {
    const { project, source } = this;
    const { agent } = this.launch;
    const failed = source ? undefined : this.sources.find(({ failure }) => failure);
    if (failed) return unseen(failed.reason);
    const reason = source
      ? `${source.reason} ${describeEvidence(agent.id, source.evidence)}`
      : this.absence();
    const isUnsettled = source?.loads === 'unknown' || source?.evidence === 'unsettled';
    if (source && isLoaded(source)) return isUnsettled ? unseen(reason) : clear(`Yes. ${reason}`);
    const mention = source?.importedBy;
    const atImport = mention
      ? this.analysis.diagnosticsIn(mention.document).filter(({ span }) => span.start === mention.span.start)
      : [];
    const own = this.inFile('never-loaded', 'frontmatter', 'dead-glob', 'truncated');
    const fixes = fixesOf(project, [...own, ...atImport]);
    if (isUnsettled) return unseen(reason, fixes);
    return cause(`${!source || source.loads === 'never' ? 'No.' : 'Not for certain.'} ${reason}`, fixes);
  }

  /** Why the rule's file is not even a candidate for this context. */
  private absence(): string {
    const { project } = this;
    const { agent } = this.launch;
    const elsewhere = standingOf(project, agent.id, this.rule);
    if (!elsewhere) return `${agent.name} does not read this file.`;
    return isLoaded(elsewhere)
      ? `It does not apply to ${project.workspace.display(this.file)}. ${elsewhere.reason}`
      : elsewhere.reason;
  }

  private survives(source: Source): StepAnswer {
    if (source.afterCompaction === 'kept') return clear('Yes. It is sent again afterwards.');
    const fixes = safeFixes(this.project, this.rule.document, (now) => keepAfterCompaction(now, this.rule));
    return source.afterCompaction === 'unknown'
      ? unseen(`It is not known what ${this.launch.agent.name} does with such a file.`, fixes)
      : cause(`No. It is ${compactionSummary(source)}.`, fixes);
  }

  private checkable(): StepAnswer {
    const { language, kind } = readingOf(this.rule);
    if (!language) return UNREAD;
    if (this.rule.form === 'row') return unseen('The rows of a table are not judged.');
    return kind === 'rule'
      ? clear('Nothing vague was found in it.')
      : unseen('Rulescope does not read it as an order.');
  }

  /** Only a rule that this agent has in context for this file can compete with it. */
  private contradicted(): StepAnswer {
    const { project, rule, launch, source } = this;
    if (!source || source.loads === 'never')
      return unseen('It is not in this context, so it meets no other rule there.');
    const loaded = new Set(this.sources.filter(isLoaded).map(({ document }) => document?.path));
    const found = isLoaded(source)
      ? this.onRule('contradiction').filter(({ related }) => related?.some(({ path }) => loaded.has(path)))
      : [];
    const answer = this.byCheck('contradiction', found);
    if (answer) return answer;
    if (!isLoaded(source)) return unseen('Only rules that are sure to load are compared.');
    if (!reachOf(project, rule.document).some((reach) => reach.launch.agent === launch.agent))
      return unseen(
        `Rules are compared only for the agents in use, and not in this context of ${launch.agent.name}.`,
      );
    if (!readingOf(rule).language) return UNREAD;
    const rules = rulesOf(rule.document);
    return claimsOf(rule, rules.indexOf(rule), rules).some(({ kind }) => kind !== 'text')
      ? clear('None was found by comparing their wording, which can miss one.')
      : unseen('Rulescope reads nothing in it that it can compare with another rule.');
  }

  /** A finding on the rule's clause, such as that it can go, shows no offender. */
  private counterEvidence(): StepAnswer {
    const { project, rule } = this;
    const found = this.onRule('counter-evidence').filter(({ span }) => span.start === rule.span.start);
    return this.byCheck('counter-evidence', found) ?? searchedCode(project, rule);
  }

  private crowded(): StepAnswer {
    const { maxLines, maxLaunchTokens, checks } = this.project.workspace.settings;
    if (checks['file-too-long'] === 'off' && checks['context-budget'] === 'off')
      return unseen('The file-too-long and context-budget checks are off.');
    const { name } = this.launch.agent;
    const { atLaunch, beforeCompaction } = stagesOf(this.sources);
    const overBudget = atLaunch
      .flatMap(({ document }) => (document ? this.analysis.diagnosticsIn(document) : []))
      .filter(({ code, message }) => code === 'context-budget' && message.startsWith(name));
    const lines = this.rule.document.lines.count;
    // The sizes are measured here, so an excess is reported even where its finding is silenced.
    const excess = [
      lines > maxLines && `This file has ${plural(lines, 'line')}, over the limit of ${maxLines}.`,
      totalTokens(atLaunch) > maxLaunchTokens &&
        `${name} starts with ${formatTokens(totalTokens(atLaunch))} tokens of instructions, over the budget.`,
    ].filter(Boolean);
    const answer =
      this.byFindings([...this.inFile('file-too-long'), ...overBudget]) ??
      (excess.length > 0 ? cause(excess.join(' ')) : clear('No.'));
    const { rules, tokens } = totalsOf(beforeCompaction);
    const size = `The context for this file has ${plural(rules, 'rule')} in ${formatTokens(tokens)} tokens.`;
    return { ...answer, detail: `${answer.detail} ${size}` };
  }

  private enforced(): StepAnswer {
    const unread = denyDocumentOf(this.project.workspace)?.readFailure;
    if (unread) return unseen(`The deny lines were not read, because ${unread}.`);
    const tried = triedGuard(this.launch, this.rule);
    return tried.verdict === 'clear' ? tried : (this.byCheck('unenforced-prohibition') ?? tried);
  }

  /** Undefined if the check looked at the rule's place and reported nothing, which alone does not clear it. */
  private byCheck(code: CheckCode, found = this.onRule(code)): StepAnswer | undefined {
    const { documents, workspace } = this.project;
    const { document, line, span } = this.rule;
    if (found.length > 0) return this.byFindings(found);
    if (workspace.settings.checks[code] === 'off') return unseen(`The ${code} check is off.`);
    if (!documents.has(document)) return unseen('The file is ignored, or is not an instruction file.');
    for (let at = line; at <= document.lines.lineAt(span.end); at++)
      if (isSuppressed(document, code, at)) return unseen(`A comment switches off the ${code} check here.`);
    const [trouble] = [
      ...this.onRule('not-checked'),
      ...this.inFile('not-checked').filter((failure) => failure.span === wholeFile(document).span),
      ...this.inFile('unreadable'),
    ];
    return trouble && unseen(trouble.message);
  }

  private byFindings(found: readonly Diagnostic[]): StepAnswer | undefined {
    if (found.length === 0) return undefined;
    return cause(found.map(({ message }) => message).join(' '), fixesOf(this.project, found));
  }

  private inFile(...codes: CheckCode[]): Diagnostic[] {
    return this.analysis.diagnosticsIn(this.rule.document).filter(({ code }) => codes.includes(code));
  }

  private onRule(code: CheckCode): Diagnostic[] {
    return this.inFile(code).filter(({ span }) => overlap(span, this.rule.span));
  }
}

const fixesOf = (project: Project, found: readonly Diagnostic[]): Fix[] =>
  found.flatMap(({ fixes }) => fixes?.(project) ?? []);

/** Walks the causes for which a rule is ignored, from the most basic on. */
export function explain(analysis: Analysis, rule: Rule, query: WhyQuery): Explanation {
  const { project } = analysis;
  const agent = query.agent ?? likelyAgent(project, rule, query.preferredAgent);
  const file = query.file ?? likelyFile(project, agent, rule);
  const launch = project.launch(agent, query.launchFolder, query.subagent);
  const steps = new Inquiry(analysis, rule, launch, file, query.file !== undefined).steps();
  const fixes = new Map(steps.flatMap(([, { fixes = [] }]) => fixes).map((fix) => [effectOf(fix), fix]));
  return {
    agent,
    subagent: launch.subagent,
    file,
    steps: steps.map(([question, { verdict, detail }]) => ({ question, verdict, detail })),
    fixes: [...fixes.values()],
  };
}
