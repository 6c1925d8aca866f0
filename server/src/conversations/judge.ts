/** Holds each step against the rules that govern it. */
import type { Launch } from '../agents/context';
import type { Project } from '../agents/project';
import type { Source } from '../agents/source';
import { syntaxOf } from '../evidence/source/files';
import type { Effects } from '../guard/shell/run';
import type { Rule } from '../prose';
import { LIMITS } from '../text/limits';
import { cached, groupBy } from '../text/memo';
import { Checkouts } from './checkouts';
import type { Attempt } from './conversation';
import type { Break, Judgement } from './judgement';
import { bansBroken, callBansIn, isChance, offenceAgainst } from './judging/calls';
import { causeOf } from './judging/causes';
import {
  type CodeBan,
  type LexedWrite,
  addedLine,
  codeBansIn,
  couldBreak,
  lexWrite,
  probeDeed,
  usesGained,
} from './judging/code';
import { Governing, type Governors } from './judging/governing';
import { type RulesPast, learnPast } from './judging/past';
import { type Write, rewrittenBy, statedEffects, writesOf } from './judging/writes';

type Offence = Pick<Break, 'deed' | 'file' | 'line' | 'example'>;

/** Whether Rulescope can tell from a tool call that this rule was broken. */
export const canJudge = (project: Project, rule: Rule): boolean =>
  [...callBansIn(project, rule.document), ...codeBansIn(project, rule.document)].some(
    (ban) => ban.rule === rule,
  );

/** Judges one step against all rules. */
class Trial {
  private readonly chances = new Set<Rule>();
  private readonly broke = new Map<Rule, Break>();
  private unjudged?: string;

  constructor(
    private readonly project: Project,
    private readonly past: RulesPast,
    private readonly checkouts: Checkouts,
    private readonly governing: Governing,
    private readonly attempt: Attempt,
  ) {}

  judgement(): Judgement {
    const { attempt, checkouts } = this;
    const { workspace } = this.project;
    const effects = statedEffects(attempt, checkouts.place);
    const writes = writesOf(attempt, effects, checkouts, (path) => {
      const content = workspace.relative(path) && workspace.host.readOnce(path);
      return content && 'text' in content ? content.text : undefined;
    });
    this.tryCall(effects, writes);
    for (const [path, ofFile] of groupBy(writes, (write) => write.path)) this.tryFile(path, ofFile);
    for (const path of rewrittenBy(effects, checkouts)) this.noteRewritten(path);
    const { unjudged } = this;
    return { chances: [...this.chances], broke: [...this.broke.values()], ...(unjudged && { unjudged }) };
  }

  private tryCall(effects: Effects, writes: readonly Write[]): void {
    const { project, attempt, checkouts } = this;
    const place = checkouts.placeWithLinks;
    const governors = this.governing.forCalls(attempt.step);
    const bans = [...governors].flatMap(([document, source]) => {
      // A command in a rule for certain files is forbidden while the agent works on those.
      const isDormant = source?.scope?.patterns && !attempt.step.inContext.has(document.path);
      return callBansIn(project, document).filter((ban) => !(isDormant && 'command' in ban));
    });
    const { broken, isPartial } = bansBroken(bans, attempt, effects, writes, place);
    if (isPartial || effects.incomplete)
      this.unjudged = 'The call is too long or too deeply nested to follow to its end.';
    for (const ban of bans) {
      if (broken.includes(ban)) this.record(ban.rule, governors, offenceAgainst(ban, effects, checkouts));
      else if (isChance(ban, attempt, effects, place)) this.record(ban.rule, governors);
    }
  }

  /** The writes to one file count together, since one hunk may put back what another takes away. */
  private tryFile(file: string, writes: readonly Write[]): void {
    const { project } = this;
    const relative = project.workspace.relative(file);
    if (!relative) return;
    const governors = this.governing.forFile(file, this.attempt.step);
    const bans = [...governors.keys()].flatMap((document) => codeBansIn(project, document));
    if (bans.length === 0) return;
    const tallies = new Map<CodeBan, { gained: number; offence?: Offence }>();
    for (const write of writes) {
      const lexed = this.lex(relative, write);
      if (!lexed) continue;
      for (const ban of bans.filter((one) => couldBreak(one, lexed))) {
        const tally = cached(tallies, ban, () => ({ gained: 0 }));
        tally.gained += usesGained(ban, lexed);
        const line = tally.offence ? undefined : addedLine(project, ban, lexed);
        if (line === undefined) continue;
        const deed = `${relative} ${probeDeed(ban.probe)}`;
        tally.offence = { deed, file, line: ['new', 'whole'].includes(write.extent) ? line : undefined };
      }
    }
    for (const [ban, { gained, offence }] of tallies)
      this.record(
        ban.rule,
        governors,
        offence && gained > 0 ? { ...offence, example: this.exampleFor(ban) } : undefined,
      );
  }

  private noteRewritten(file: string): void {
    const relative = this.project.workspace.relative(file);
    if (!relative || !syntaxOf(relative)) return;
    const documents = [...this.governing.forFile(file, this.attempt.step).keys()];
    if (documents.some((one) => codeBansIn(this.project, one).some((ban) => ban.covers(relative))))
      this.unjudged = 'A command edits a file in place, and the transcript does not show the new text.';
  }

  private lex(relative: string, write: Write): LexedWrite | undefined {
    const lexed = write.after.length > LIMITS.fileBytes ? 'long' : lexWrite(relative, write);
    if (lexed === 'long') this.unjudged = `The text for ${relative} is too long to search.`;
    else if (lexed === 'unclear')
      this.unjudged = `The edit of ${relative} may start inside a string, and the transcript does not show the text around it.`;
    else return lexed;
    return undefined;
  }

  /** A file that the agent had just read, and that breaks the rule too. */
  private exampleFor(ban: CodeBan): string | undefined {
    const { project, attempt } = this;
    return attempt.justRead.find(({ path, text = '' }) => {
      const relative = project.workspace.relative(path);
      const change = relative && lexWrite(relative, { path, before: '', after: text, extent: 'new' });
      return (
        typeof change === 'object' &&
        this.governing.forFile(path, attempt.step).has(ban.rule.document) &&
        couldBreak(ban, change) &&
        addedLine(project, ban, change) !== undefined
      );
    })?.path;
  }

  /** The file that held the rule at the time. Undefined if the rule was not there yet, or not for this step. */
  private homeOf(
    rule: Rule,
    governors: Governors,
  ): { path: string; offset: number; source?: Source } | undefined {
    const { step } = this.attempt;
    const path = this.past.homeAt(rule, step.time, this.project);
    const document = path && this.project.workspace.document(path);
    if (!document || !governors.has(document)) return undefined;
    const source = governors.get(document);
    // A file that loads at launch, and never arrived, did not exist at the time.
    const wasMissing =
      source?.loads === 'launch' && !step.thread.kind && !step.inContext.has(path) && !step.dropped.has(path);
    return wasMissing
      ? undefined
      : { path, offset: document === rule.document ? rule.span.start : 0, source };
  }

  private mayBeNewer(rule: Rule): boolean {
    if (this.past.changeOf(rule) !== 'uncommitted') return false;
    const saved = this.project.workspace.host.logs?.stat(rule.document.path)?.modified;
    return (saved ?? Infinity) > (this.attempt.step.time ?? 0);
  }

  private record(rule: Rule, governors: Governors, offence?: Offence): void {
    const { workspace } = this.project;
    const home = this.homeOf(rule, governors);
    if (!home) return;
    this.chances.add(rule);
    if (!offence || this.broke.has(rule)) return;
    const { cause, why } = causeOf(workspace, this.attempt.step, home, home.source);
    const example = cause === 'in-context' ? offence.example : undefined;
    const notes = [
      example && `The agent had just read ${workspace.display(example)}, which breaks it too.`,
      home.path !== rule.document.path && `It was in ${workspace.display(home.path)} then.`,
      this.mayBeNewer(rule) && 'Its present wording is not committed, and may be newer than this step.',
    ];
    this.broke.set(rule, {
      rule,
      ...offence,
      example,
      cause,
      why: [why, ...notes].filter(Boolean).join(' '),
    });
  }
}

export async function judgeFor(
  project: Project,
  signal = new AbortController().signal,
): Promise<(attempt: Attempt) => Judgement> {
  const past = await learnPast(project, signal);
  const checkouts = new Checkouts(project.workspace);
  const byLaunch = new Map<Launch, Governing>();
  return (attempt) => {
    const launch = project.launch(attempt.agent, attempt.launchFolder);
    const governing = cached(byLaunch, launch, () => new Governing(project, launch));
    return new Trial(project, past, checkouts, governing, attempt).judgement();
  };
}
