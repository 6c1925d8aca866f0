/** What a change does to each rule that an agent gets. */
import type { AgentId, ChangeKind } from '../protocol';
import { cached, memoizeBy } from '../text/memo';
import { type Fate, type Held, fatesOf, pathOf } from './losses';
import { type Part, type Passage, isTitle, isWholeFile, partsOf } from './passages';
import { type ChangedText, type Versions, versionsIn } from './rewording';
import { type Sides, pathAfter, reversed } from './sides';
import { type Shortfall, type Way, shortfallOf } from './ways';

/** Some sentences of one passage, and how they get to the agent. */
export interface Excerpt {
  passage: Passage;
  parts: Part[];
  ways: readonly Way[];
}

export interface Change {
  kind: ChangeKind;
  /** Each is absent where the agent has no such words. */
  before?: Excerpt;
  after?: Excerpt;
  /** The two sides have other words. */
  isReworded: boolean;
  /** A file that only one side has the rule for, by its path before and after. */
  example?: Shortfall['example'];
}

export const isLoss = (kind: ChangeKind): boolean => kind === 'lost' || kind === 'narrowed';

const inOrder = (a: Part, b: Part): number => a.span.start - b.span.start;

function excerptOf(held: readonly [Held, ...Held[]]): Excerpt {
  const parts = held.map(({ part }) => part).sort(inOrder);
  return { passage: (parts[0] ?? held[0].part).passage, parts, ways: held[0].ways };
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

const inSameFile = (fate: Fate): Held | undefined => fate.heirs.get(pathOf(fate));

/** One direction of a comparison. */
class Direction implements ChangedText {
  readonly fates: readonly Fate[];
  readonly vanished: ReadonlySet<Fate>;
  /** For each sentence, the files that it has come to. */
  private readonly arrivals = new Map<string, Set<string>>();

  constructor(
    private readonly sides: Sides,
    agent: AgentId,
  ) {
    this.fates = fatesOf(sides, agent);
    for (const fate of fatesOf(reversed(sides), agent))
      if (!inSameFile(fate)) cached(this.arrivals, fate.part.key, () => new Set()).add(pathOf(fate));
    this.vanished = new Set(this.fates.filter((fate) => this.hasVanished(fate)));
  }

  /** It is lost, and its words have left their file and come to no other. */
  private hasVanished(fate: Fate): boolean {
    const { passage, key } = fate.part;
    if (!fate.shortfall || this.arrivals.has(key) || isWholeFile(passage)) return false;
    const later = this.sides.after.workspace.document(pathAfter(this.sides, pathOf(fate)));
    return !later || !partsOf(later).has(key);
  }

  /** Of several new places, the one where its file went. */
  private arrivalOf(fate: Fate): Held | undefined {
    const arrivals = this.arrivals.get(fate.part.key);
    const renamed = pathAfter(this.sides, pathOf(fate));
    const [path = ''] = arrivals?.has(renamed) ? [renamed] : (arrivals ?? []);
    return fate.heirs.get(path);
  }

  lossOf(fate: Fate): Change | undefined {
    const { shortfall } = fate;
    const heir = shortfall && (inSameFile(fate) ?? this.arrivalOf(fate) ?? fate.heirs.values().next().value);
    return (
      shortfall && {
        kind: shortfall.isTotal ? 'lost' : 'narrowed',
        before: excerptOf([fate]),
        after: heir && excerptOf([heir]),
        isReworded: false,
        example: shortfall.example,
      }
    );
  }

  /** To another file, or to another moment of loading, for the same files. */
  moveOf(fate: Fate): Change | undefined {
    const isAtLaunch = ({ ways }: Held): boolean => ways.some(({ source }) => source.loads === 'launch');
    const stayed = inSameFile(fate);
    const heir = stayed ? isAtLaunch(stayed) !== isAtLaunch(fate) && stayed : this.arrivalOf(fate);
    return heir
      ? { kind: 'moved', before: excerptOf([fate]), after: excerptOf([heir]), isReworded: false }
      : undefined;
  }
}

function changeBetween(sides: Sides, agent: AgentId, { gone, added, hasSameWords }: Versions): Change[] {
  const [before, after] = [excerptOf(gone), excerptOf(added)];
  const asLoss = (from: Sides, one: Excerpt, other: Excerpt): Change | undefined => {
    const shortfall = shortfallOf(from, agent, one.ways, other.ways);
    const kind = shortfall?.isTotal ? 'lost' : 'narrowed';
    return (
      shortfall && { kind, before: one, after: other, isReworded: !hasSameWords, example: shortfall.example }
    );
  };
  const [loss, gain] = [asLoss(sides, before, after), asLoss(reversed(sides), after, before)];
  const change = loss ?? (gain && turnedRound(gain));
  if (change) return [change];
  if (!hasSameWords) return [{ kind: 'reworded', before, after, isReworded: true }];
  return pathOf(gone[0]) === pathOf(added[0]) ? [] : [{ kind: 'moved', before, after, isReworded: false }];
}

/** The side that a change is counted on. */
export const subjectOf = ({ kind, before, after }: Change): Excerpt =>
  (kind === 'gained' || kind === 'widened' || kind === 'reworded' ? after : before) as Excerpt;

/** Sentences of one rule that fare alike are one change. */
function byRule(changes: readonly Change[]): Change[] {
  const rules = new Map<Passage, Map<string, Change>>();
  for (const change of changes) {
    const { passage } = subjectOf(change);
    const known = cached(rules, passage, () => new Map());
    const fate = [
      change.kind,
      change.isReworded,
      change.before?.passage.document.path,
      change.after?.passage.document.path,
    ].join('\0');
    const first = known.get(fate);
    if (!first) known.set(fate, change);
    first?.before?.parts.push(...(change.before?.parts ?? []));
    first?.after?.parts.push(...(change.after?.parts ?? []));
  }
  const merged = [...rules.values()].flatMap((known) => [...known.values()]);
  for (const { before, after } of merged) for (const excerpt of [before, after]) excerpt?.parts.sort(inOrder);
  return merged;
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
  const isChecked = ({ passage: { document } }: Excerpt): boolean =>
    [sides.before, sides.after].some(({ workspace }) => !workspace.isUnchecked(document.path));
  return withoutLesser(byRule(changes)).filter(
    (change) =>
      isChecked(subjectOf(change)) && (change.kind === 'reworded' || !isTitle(subjectOf(change).passage)),
  );
});
