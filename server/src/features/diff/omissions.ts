/** Changes that no entry of a report shows. They are named, so that the report does not read as "no change". */
import { AGENTS } from '../../agents/registry';
import { changesOf } from '../../changes';
import { type Part, isTitle, passagesOf } from '../../changes/passages';
import type { Sides } from '../../changes/sides';
import { type Holding, holdingsOf, waysOf } from '../../changes/ways';
import type { AgentId } from '../../protocol';
import type { Document } from '../../text/document';
import { groupBy } from '../../text/memo';

export interface Omission {
  /** The start of a sentence that ends in the files. */
  reason: string;
  /** Absolute. */
  paths: string[];
}

const partsInOrder = (document: Document): Part[] => passagesOf(document).flatMap(({ parts }) => parts);
const isFrame = ({ passage }: Part): boolean => passage.kind === 'heading' || isTitle(passage);

/** Each sentence that both versions have, in order, with the heading or label that it stands under. */
function framed(document: Document, other: Document): string {
  const kept = new Set(partsInOrder(other).map(({ key }) => key));
  let frame = '';
  const parts = partsInOrder(document).flatMap((part) => {
    if (isFrame(part)) frame = part.words;
    // Only the first of several copies counts, since a copy may come or go.
    return !isFrame(part) && kept.delete(part.key) ? `${frame} ${part.key}` : [];
  });
  return parts.join('\0');
}

const framesOf = (document: Document): string =>
  String(
    partsInOrder(document)
      .filter(isFrame)
      .map(({ words }) => words),
  );

const unsent = (holding: Holding): string =>
  String(
    partsInOrder(holding.document).flatMap((part) => (waysOf(holding, part).length > 0 ? [] : part.key)),
  );

function reasonsFor(sides: Sides, agents: readonly AgentId[], path: string, isReported: boolean): string[] {
  const [earlier, later] = [sides.before, sides.after].map(({ workspace }) => workspace.document(path));
  if (earlier?.text === later?.text) return [];
  const holdings = agents.map((agent) => ({
    agent,
    before: holdingsOf(sides.before, agent).get(path),
    after: holdingsOf(sides.after, agent).get(path),
  }));
  if (holdings.every(({ before, after }) => !before && !after))
    return ['Changed, but loaded by no agent on either side'];
  if (sides.before.workspace.isUnchecked(path) && sides.after.workspace.isUnchecked(path))
    return ['Changed, but left out by the "ignore" setting'];
  const isReframed =
    earlier &&
    later &&
    (framed(earlier, later) !== framed(later, earlier) ||
      (!isReported && framesOf(earlier) !== framesOf(later)));
  return [
    ...(isReframed ? ['Headings, labels or the order of rules changed, which is not compared'] : []),
    ...holdings.flatMap(({ agent, before, after }) => {
      const cutOff = after && unsent(after);
      return cutOff && cutOff !== (before && unsent(before))
        ? `Changed past the point where ${AGENTS[agent].name} stops reading`
        : [];
    }),
  ];
}

export function omissionsOf(sides: Sides, agents: readonly AgentId[]): Omission[] {
  const paths = new Set(
    [sides.before, sides.after].flatMap((project) =>
      [
        ...project.documents,
        ...agents
          .flatMap((agent) => [...holdingsOf(project, agent).values()].map(({ document }) => document))
          .filter(({ path }) => project.workspace.isUnchecked(path)),
      ].map(({ path }) => path),
    ),
  );
  const reported = new Set(
    agents
      .flatMap((agent) => changesOf(sides, agent))
      .flatMap(({ before, after }) => [before, after].map((one) => one?.passage.document.path)),
  );
  const all = [...paths]
    .sort()
    .flatMap((path) =>
      reasonsFor(sides, agents, path, reported.has(path)).map((reason) => ({ reason, path })),
    );
  return [...groupBy(all, ({ reason }) => reason)].map(([reason, own]) => ({
    reason,
    paths: own.map(({ path }) => path),
  }));
}
