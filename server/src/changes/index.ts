/** What a change does to each rule that an agent gets. */
import type { AgentId, ChangeKind } from '../protocol';
import { cached, groupBy, memoizeBy } from '../text/memo';
import { type Fate, type Held, fatesOf, pathOf } from './losses';
import { type Part, type Passage, isTitle, partsOf } from './passages';
import { type Text, type Versions, versionsIn } from './rewording';
import { type Sides, pathAfter, reversed } from './sides';
import { type Shortfall, type Way, shortfallOf } from './ways';

/** Some sentences of one passage, and how they get to the agent. */
export interface Side {
  passage: Passage;
  parts: Part[];
  ways: Way[];
}

export interface Change {
  kind: ChangeKind;
  /** Each is absent where the agent has no such words. */
  before?: Side;
  after?: Side;
  /** The two sides have other words. */
  isReworded: boolean;
  /** A file that only one side has the rule for, by its path before and after. */
  example?: Shortfall['example'];
}

function sideOf(held: readonly [Held, ...Held[]]): Side {
  const [{ part, ways }] = held;
  return { passage: part.passage, parts: held.map((one) => one.part), ways };
}

const OPPOSITES: Partial<Record<ChangeKind, ChangeKind>> = {
  lost: 'gained',
  gained: 'lost',
  narrowed: 'widened',
  widened: 'narrowed',
};

/** A change that was found from the later side, as seen from the earlier. */
export const turnedRound = ({ kind, before, after, isReworded, example }: Change): Change => ({
  kind: OPPOSITES[kind] ?? kind,
  before: after,
  after: before,
  isReworded,
  example: example && { before: example.after, after: example.before },
});

const inSameFile = (fate: Fate): Held | undefined => fate.heirs.find((heir) => pathOf(heir) === pathOf(fate));

/** One direction of a comparison. */
class Direction implements Text {
  readonly fates: readonly Fate[];
  readonly vanished: ReadonlySet<Fate>;
  /** By their words, the sentences in files that the agent did not get them from on the first side. */
  private readonly arrivals: Map<string, Fate[]>;

  constructor(
    private readonly sides: Sides,
    agent: AgentId,
  ) {
    this.fates = fatesOf(sides, agent);
    const arrivals = fatesOf(reversed(sides), agent).filter((fate) => !inSameFile(fate));
    this.arrivals = groupBy(arrivals, ({ part }) => part.key);
    this.vanished = new Set(this.fates.filter((fate) => this.hasVanished(fate)));
  }

  /** It is lost, and its words have left their file and come to no other. */
  private hasVanished(fate: Fate): boolean {
    const { passage, key } = fate.part;
    if (!fate.shortfall || this.arrivals.has(key) || passage.kind === 'skill' || passage.kind === 'file')
      return false;
    const later = this.sides.after.workspace.document(pathAfter(this.sides, pathOf(fate)));
    return !later || !partsOf(later).has(key);
  }

  /** Of several copies, the one that stayed, or else the one that went where its file did. */
  private heirOf(fate: Fate): Held | undefined {
    const arrivals = this.arrivals.get(fate.part.key) ?? [];
    const renamed = pathAfter(this.sides, pathOf(fate));
    return (
      inSameFile(fate) ?? arrivals.find((one) => pathOf(one) === renamed) ?? arrivals[0] ?? fate.heirs[0]
    );
  }

  lossOf(fate: Fate): Change | undefined {
    const { shortfall } = fate;
    const heir = shortfall && this.heirOf(fate);
    return (
      shortfall && {
        kind: shortfall.isTotal ? 'lost' : 'narrowed',
        before: sideOf([fate]),
        after: heir && sideOf([heir]),
        isReworded: false,
        example: shortfall.example,
      }
    );
  }

  /** To another file, or to another moment of loading, for the same files. */
  moveOf(fate: Fate): Change | undefined {
    const heir = fate.shortfall ? undefined : this.heirOf(fate);
    const arrival = this.arrivals.get(fate.part.key)?.find(({ part }) => part === heir?.part);
    const isAtLaunch = ({ ways }: Held): boolean => ways.some(({ source }) => source.loads === 'launch');
    const hasMoved = heir === inSameFile(fate) ? heir && isAtLaunch(heir) !== isAtLaunch(fate) : arrival;
    return heir && hasMoved
      ? { kind: 'moved', before: sideOf([fate]), after: sideOf([heir]), isReworded: false }
      : undefined;
  }
}

function changeBetween(sides: Sides, agent: AgentId, { gone, added, isSame }: Versions): Change[] {
  const [before, after] = [sideOf(gone), sideOf(added)];
  const asLoss = (from: Sides, one: Side, other: Side): Change | undefined => {
    const shortfall = shortfallOf(from, agent, one.ways, other.ways);
    const kind = shortfall?.isTotal ? 'lost' : 'narrowed';
    return shortfall && { kind, before: one, after: other, isReworded: !isSame, example: shortfall.example };
  };
  const [loss, gain] = [asLoss(sides, before, after), asLoss(reversed(sides), after, before)];
  const change = loss ?? (gain && turnedRound(gain));
  if (change) return [change];
  if (!isSame) return [{ kind: 'reworded', before, after, isReworded: true }];
  return pathOf(gone[0]) === pathOf(added[0]) ? [] : [{ kind: 'moved', before, after, isReworded: false }];
}

/** The side that a change is counted on. */
export const subjectOf = ({ kind, before, after }: Change): Side =>
  (kind === 'gained' || kind === 'widened' || kind === 'reworded' ? after : before) as Side;

/** Sentences of one rule that fare alike are one change. */
function byRule(changes: readonly Change[]): Change[] {
  const rules = new Map<Passage, Map<string, Change>>();
  for (const change of changes) {
    const { passage, parts } = subjectOf(change);
    const known = cached(rules, passage, () => new Map());
    const fate = [
      change.kind,
      change.before?.passage.document.path,
      change.after?.passage.document.path,
    ].join('\0');
    const first = known.get(fate);
    if (first) subjectOf(first).parts.push(...parts);
    else known.set(fate, change);
  }
  return [...rules.values()].flatMap((known) => [...known.values()]);
}

/** That a rule moved, or reaches some new files, is not worth saying beside a graver change of it. */
function withoutLesser(changes: readonly Change[]): Change[] {
  const passagesOf = (some: readonly Change[]): Set<Passage | undefined> =>
    new Set(
      some.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()).map(({ passage }) => passage),
    );
  const narrowed = passagesOf(changes.filter(({ kind }) => kind === 'narrowed'));
  const changed = passagesOf(changes.filter(({ kind }) => kind !== 'moved'));
  return changes.filter(({ kind, before, after }) =>
    kind === 'moved'
      ? !changed.has(before?.passage) && !changed.has(after?.passage)
      : kind !== 'widened' || !narrowed.has(after?.passage),
  );
}

export const changesOf = memoizeBy((sides: Sides, agent: AgentId): Change[] => {
  const [forth, back] = [new Direction(sides, agent), new Direction(reversed(sides), agent)];
  const versions = versionsIn(sides, forth, back);
  const paired = new Set(versions.flatMap(({ gone, added }) => [...gone, ...added]));
  const isSingle = (fate: Fate): boolean => !paired.has(fate);
  const changes = [
    ...forth.fates.filter(isSingle).flatMap((fate) => forth.lossOf(fate) ?? forth.moveOf(fate) ?? []),
    ...back.fates
      .filter(isSingle)
      .flatMap((fate) => back.lossOf(fate) ?? [])
      .map(turnedRound),
    ...versions.flatMap((pair) => changeBetween(sides, agent, pair)),
  ];
  const isChecked = ({ passage: { document } }: Side): boolean =>
    [sides.before, sides.after].some(({ workspace }) => !workspace.isUnchecked(document.path));
  return withoutLesser(byRule(changes)).filter(
    (change) =>
      isChecked(subjectOf(change)) && (change.kind === 'reworded' || !isTitle(subjectOf(change).passage)),
  );
});
