/** What the sidebar shows of a change, for one agent and one file. */
import { covers } from '../../agents/scope';
import { type Change, type Excerpt, changesOf, isLoss } from '../../changes';
import { type Sides, pathAfter, reversed } from '../../changes/sides';
import type { AgentId, ChangeMark, ContextView } from '../../protocol';
import type { Rule } from '../../prose';
import { groupBy, memoizeBy } from '../../text/memo';
import { plainWords } from '../../text/plain';
import { countOf } from './outline';
import { entryOf } from './report';

const placeOf = ({ document, span }: Pick<Rule, 'document' | 'span'>): string =>
  `${span.start} ${document.path}`;

const marksOf = memoizeBy((sides: Sides, agent: AgentId): Map<string, ChangeMark> => {
  const marks = changesOf(sides, agent).flatMap((change): [string, ChangeMark][] => {
    if (!change.after || change.kind === 'lost') return [];
    const { cause, was } = entryOf(sides, agent, change);
    return [[placeOf(change.after.passage), { change: change.kind, cause, was }]];
  });
  return new Map(marks);
});

export const markOf = (sides: Sides, agent: AgentId, rule: Rule): ChangeMark | undefined =>
  marksOf(sides, agent).get(placeOf(rule));

/** The rules that the agent had for a file, and has for it no more. */
export function lossesFor(
  sides: Sides,
  agent: AgentId,
  file: string,
  toUri: (path: string) => string,
): Pick<ContextView, 'lostSinceCommit' | 'lostInAll'> {
  const { workspace } = sides.after;
  const former = pathAfter(reversed(sides), file);
  const reaches = (side: Excerpt | undefined, path: string): boolean =>
    !!side?.ways.some(({ scope }) => scope && covers(scope, path));
  const concerns = ({ kind, before, after }: Change): boolean =>
    isLoss(kind) && reaches(before, former) && !reaches(after, file);
  const losses = changesOf(sides, agent)
    .filter(concerns)
    .map((change) => ({ side: change.before, entry: entryOf(sides, agent, change) }));
  const lostSinceCommit = [...groupBy(losses, ({ entry }) => entry.cause)].map(([cause, own]) => ({
    cause,
    count: countOf(own.map(({ entry }) => entry)),
    rules: own.map(({ side, entry: { text, before, after, unloaded } }) => {
      const now = after ?? unloaded;
      const isWholeRule = side?.passage.rule && text === side.passage.text;
      return {
        text: isWholeRule ? plainWords(side.passage) : text,
        place: `${workspace.display(before?.path ?? '')}, line ${before?.line}`,
        target: now && { uri: toUri(now.path), line: now.line },
      };
    }),
  }));
  return { lostSinceCommit, lostInAll: countOf(losses.map(({ entry }) => entry)) };
}
