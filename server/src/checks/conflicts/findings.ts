/** A finding on each of the two places of a conflict. */
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import type { Place } from '../../text/document';
import type { Fix } from '../../text/edit';
import { groupBy } from '../../text/memo';
import { shorten } from '../../text/wording';
import { type Finding, relatedTo } from '../check';
import type { Conflict, Party } from './conflict';
import { conflictFixes, placeOf } from './fixes';

/** One party's view of a conflict. */
interface Side {
  conflict: Conflict;
  at: 0 | 1;
  own: Party;
  other: Party;
}

const MAX_RELATED = 10;

export const keyOf = ({ document, span }: Place): string => `${span.start} ${document.path}`;

function byPlace({ other: a, conflict: one }: Side, { other: b, conflict: two }: Side): number {
  if (a.document !== b.document) return a.document.path < b.document.path ? -1 : 1;
  return a.span.start - b.span.start || (one.why < two.why ? -1 : 1);
}

/** For each place, its conflicts with each other place once, in a fixed order. */
export function sidesOf(conflicts: readonly Conflict[]): [Side, ...Side[]][] {
  const sides = conflicts.flatMap((conflict): Side[] => {
    const [a, b] = conflict.parties;
    return [
      { conflict, at: 0, own: a, other: b },
      { conflict, at: 1, own: b, other: a },
    ];
  });
  const isRepeat = ({ other }: Side, before?: Side): boolean =>
    !!before && keyOf(other) === keyOf(before.other);
  return [...groupBy(sides, ({ own }) => keyOf(own)).values()].map(
    (list) => list.sort(byPlace).filter((side, at) => !isRepeat(side, list[at - 1])) as [Side, ...Side[]],
  );
}

function whoGets({ conflict, at }: Side): string {
  const { agents, file } = conflict.audience;
  const names = agents.map((agent) => AGENTS[agent].name);
  return names.length === 1
    ? `${names[0]} loads both for ${file}.`
    : `${names[at]} gets this rule and ${names[1 - at]} the other, for ${file}.`;
}

const quote = ({ document, span, rule }: Party): string => shorten(rule?.text ?? document.slice(span).trim());

const fixesFor =
  ({ conflict, own, other }: Side) =>
  (project: Project): Fix[] => [
    ...(conflict.fixes?.(({ path }) => project.workspace.display(path)) ?? []),
    ...conflictFixes(project, own, other),
  ];

export const conflictFindings = (project: Project, conflicts: readonly Conflict[]): Finding[] =>
  sidesOf(conflicts).map((sides) => {
    const first =
      sides.find(({ conflict }) => conflict.verdict) ??
      sides.find(({ conflict }) => conflict.isProved) ??
      sides[0];
    const { why, verdict, isProved, audience } = first.conflict;
    const values = first.own.value ? `, ${first.own.value} here and ${first.other.value} there` : '';
    const others = [first, ...sides.filter((side) => side !== first)].slice(0, MAX_RELATED);
    return {
      document: first.own.document,
      span: first.own.span,
      severity:
        isProved && !audience.agents.some((agent) => project.isSuperseded(agent)) ? undefined : 'info',
      message: `Conflicts with "${quote(first.other)}" (${placeOf(project, first.other)}): ${why}${values}. ${verdict ? `${verdict.message}. ` : ''}${whoGets(first)}`,
      related: [...others.map(({ other }) => relatedTo(other, quote(other))), ...(verdict ? [verdict] : [])],
      relatedCount: sides.length + Number(!!verdict),
      fixes: fixesFor(first),
    };
  });
