/** The answers behind the Conversations view and the timeline. None of them reads a transcript. */
import { AGENTS } from '../agents/registry';
import type { Analysis } from '../analysis';
import type { Conversation } from '../conversations/conversation';
import { type JudgedStep, unjudgedIn } from '../conversations/judgement';
import type { ConversationView } from '../protocol';
import type { Fix } from '../text/edit';
import { plainWords } from '../text/plain';
import { shorten } from '../text/wording';
import { fixesForBreak } from './break-fixes';
import type { PageOptions } from './page';
import type { Replay } from './replay';
import { casesOf, deedOf, type Incident, incidentsOf, ruleNow } from './timeline-breaks';
import { linkIds, renderTimeline } from './timeline-page';

/** One conversation, and the replay that it is part of. */
export interface Replayed {
  analysis: Analysis;
  replay: Replay;
  conversation: Conversation<JudgedStep>;
}

export interface FilePlace {
  path: string;
  line?: number;
}

export function conversationView(
  { project: { workspace } }: Analysis,
  conversation: Conversation<JudgedStep>,
): Omit<ConversationView, 'id' | 'rootUri'> {
  const { agent, ended, launchFolder, steps, compactions, isInferred } = conversation;
  const numbered = casesOf(conversation)
    .flatMap(({ number, incidents }) => incidents.map((incident) => ({ incident, card: number })))
    .sort((a, b) => a.incident.step.index - b.incident.step.index);
  return {
    agentName: AGENTS[agent].name,
    ended,
    launchFolder: workspace.display(launchFolder),
    steps: steps.length,
    unjudgedSteps: unjudgedIn(conversation),
    compactions: compactions.length,
    isInferred,
    breaks: numbered.map(({ incident, card }) => ({
      id: incident.id,
      card,
      time: incident.step.time,
      deed: deedOf(incident),
      rule: shorten(plainWords(incident.broken.rule), 200),
      cause: incident.broken.cause,
      why: incident.broken.why,
    })),
  };
}

/** None for a rule that has been reworded or removed since. */
function fixesFor(analysis: Analysis, replay: Replay, { step, broken }: Incident): Fix[] {
  const rule = ruleNow(analysis.project, broken.rule);
  return rule?.text === broken.rule.text ? fixesForBreak(analysis, replay, step, { ...broken, rule }) : [];
}

/** @param only The one conversation to draw, where not all are wanted. */
export const timelinePage = (
  analysis: Analysis,
  replay: Replay,
  options: PageOptions,
  only?: Conversation<JudgedStep>,
): string =>
  renderTimeline(
    {
      project: analysis.project,
      ...(only ? { conversations: [only], problems: [] } : replay),
      fixesFor: (incident) => fixesFor(analysis, replay, incident),
    },
    options,
  );

function rulePlace({ project }: Analysis, { broken: { rule } }: Incident): FilePlace {
  return { path: rule.document.path, line: (ruleNow(project, rule) ?? rule).line };
}

/** Where a link leads. A page can open only what its conversation names. */
export function placesBehind({ analysis, conversation }: Replayed, id: string): FilePlace[] {
  const incidents = incidentsOf(conversation);
  for (const incident of incidents) {
    const { file, line } = incident.broken;
    const code = file ? [{ path: file, line }] : [];
    if (id === linkIds.code(incident)) return code;
    if (id === linkIds.rule(incident)) return [rulePlace(analysis, incident)];
    // The code may have been deleted, or its write refused.
    if (id === incident.id)
      return [
        rulePlace(analysis, incident),
        ...code.filter(({ path }) => analysis.host.kind(path) === 'file'),
      ];
  }
  const contexts = new Set(conversation.steps.flatMap(({ inContext, dropped }) => [inContext, dropped]));
  const path = [
    ...incidents.map(({ broken }) => broken.rule.document.path),
    ...[...contexts].flatMap((context) => [...context.keys()]),
  ].find((one) => linkIds.file(one) === id);
  return path ? [{ path }] : [];
}

/** The fix behind a button, made anew from the files as they are now. */
export function fixBehind(
  { analysis, replay, conversation }: Replayed,
  id: string,
): { fix: Fix; rule: FilePlace } | undefined {
  const incident = incidentsOf(conversation).find((one) => id.startsWith(`${one.id}:`));
  if (!incident) return undefined;
  const fix = fixesFor(analysis, replay, incident).find(
    (one, order) => linkIds.fix(incident, one, order) === id,
  );
  return fix && { fix, rule: rulePlace(analysis, incident) };
}
