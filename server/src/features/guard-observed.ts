import type { Launch } from '../agents/context';
import { type Source, isLoaded, maybe } from '../agents/source';
import { loadsIn } from '../conversations/conversation';
import type { Judged } from '../conversations/judgement';
import { LOADS_LOG, olderPart } from '../guard/files';
import { latestConversation } from '../guard/loads';
import type { SourceView } from '../protocol';
import { child, resolve } from '../text/paths';

interface Observations {
  observed(source: Source): SourceView['observed'];
  /** Loads that the loader did not predict. */
  unpredicted: Source[];
}

function unpredictedSource({ workspace, agent }: Launch, path: string, when: string): Source {
  const reason = `${agent.name} loaded this ${when} the latest conversation, which Rulescope did not predict. The files may have changed since, or its version may differ.`;
  const verdict = maybe('unknown', 'loaded, not predicted', reason, 'recorded');
  return { path, kind: 'instructions', document: workspace.document(path), ...verdict };
}

/** What the observe hook logged, if the latest conversation was of this agent and launch folder, and the surprises in its transcript. */
export function observationsOf(launch: Launch, replay?: Judged): Observations {
  const { workspace, agent, folder } = launch;
  const { host, root } = workspace;
  const byRealPath = new Map<string, SourceView['observed']>();
  const observations: Observations = {
    observed: ({ document, kind }) =>
      document && kind !== 'hook' ? byRealPath.get(document.path) : undefined,
    unpredicted: [],
  };
  const latest = replay?.conversations.find((one) => one.agent === agent.id && one.launchFolder === folder);
  for (const { path, isUnexpected } of latest ? loadsIn(latest) : []) {
    if (!isUnexpected || byRealPath.has(path) || !workspace.kind(path)) continue;
    byRealPath.set(path, 'unpredicted');
    observations.unpredicted.push(unpredictedSource(launch, path, 'in'));
  }
  if (!agent.hooks?.events.observe) return observations;
  const parts = [olderPart(LOADS_LOG), LOADS_LOG].map((log) => host.read(child(root, log)));
  const conversation = latestConversation(parts.map((part) => ('text' in part ? part.text : '')).join('\n'));
  if (!conversation || resolve(root, conversation.launchFolder) !== folder) return observations;

  for (const load of conversation.loads) {
    const path = resolve(root, load.path);
    const real = host.realPath(path);
    if (!workspace.kind(path)) continue;
    const expected = load.trigger
      ? launch.contextFor(resolve(root, load.trigger)).filter(isLoaded)
      : launch.atLaunch.filter(({ loads }) => loads === 'launch');
    const predicted = expected.some(({ document }) => document?.path === real);
    byRealPath.set(real, !predicted ? 'unpredicted' : load.dropped ? 'dropped' : 'seen');
    if (!predicted)
      observations.unpredicted.push(
        unpredictedSource(launch, path, load.trigger ? `when it came to ${load.trigger} in` : 'at launch in'),
      );
  }
  return observations;
}
