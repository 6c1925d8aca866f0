import type { ContextView, RuleView, SourceKind, SourceView } from '../../../server/src/protocol';
import { count, joined, tokenEstimate } from '../text';
import { changesNote, lostGroup } from './changes';
import { sourceLabel } from './labels';
import { outlineRows } from './outline';
import { findingLines, findingsNote, tallyProblems, type Row } from './row';

type Group = 'before' | 'after' | 'may' | 'never';

const SOURCE_ICONS: Record<SourceKind, string> = {
  instructions: 'book',
  rule: 'law',
  import: 'mention',
  memory: 'history',
  'output-style': 'symbol-color',
  skill: 'tools',
  hook: 'zap',
};

const OBSERVATIONS: Record<NonNullable<SourceView['observed']>, { mark: string; sentence: string }> = {
  seen: { mark: 'seen', sentence: 'Seen loading in the latest conversation.' },
  dropped: {
    mark: 'seen, then compacted',
    sentence: 'Seen loading in the latest conversation, and not since it was compacted.',
  },
  unpredicted: {
    mark: 'seen, not predicted',
    sentence: 'The latest conversation loaded this file, which Rulescope did not predict.',
  },
};

const isLoaded = ({ loads }: SourceView): boolean => loads === 'launch' || loads === 'on-read';
const isDropped = ({ afterCompaction: fate }: SourceView): boolean =>
  fate === 'returns-on-read' || fate === 'lost';
const rulesOf = (sources: SourceView[]): RuleView[] => sources.flatMap((source) => source.rules);

/** The tree's groups. All but the two moments are left out when they are empty. */
export function groupRows(view: ContextView): Row[] {
  const loaded = view.sources.filter(isLoaded);
  const never = view.sources.filter(({ loads }) => loads === 'never');
  const possible = view.sources.filter((source) => !isLoaded(source) && source.loads !== 'never');
  const { rules, tokens } = view.beforeCompaction;
  const before: Row = {
    id: 'before',
    label: 'Before compaction',
    description: joined(' · ', count(rules, 'rule'), tokens > 0 && tokenEstimate(tokens)),
    tooltip: `What the agent has once it has read this file. Of that, ${count(view.atLaunch.rules, 'rule')} (${tokenEstimate(view.atLaunch.tokens)}) come at launch.`,
    children: sourceRows('before', loaded, view),
  };
  const after: Row = {
    id: 'after',
    label: 'After compaction',
    description: compactionNote(view, loaded),
    tooltip: 'What is left when the agent has summarised a long conversation to make room.',
    children: sourceRows('after', loaded, view),
  };
  const mayLoad: Row = {
    id: 'may',
    label: 'May load',
    description: count(possible.length, 'file'),
    tooltip:
      'These load only if the model, you or a setting calls for them, or it is not known whether they do.',
    children: sourceRows('may', possible, view),
  };
  const notLoaded: Row = {
    id: 'never',
    label: 'Not loaded',
    description: count(never.length, 'file'),
    tooltip: 'These look as if they apply to this file, but the agent does not get them.',
    children: sourceRows('never', never, view),
  };
  return [lostGroup(view), before, after, mayLoad, notLoaded]
    .filter((group) => group === before || group === after || group.children.length > 0)
    .map((group) => ({ ...group, expanded: true }));
}

function compactionNote(view: ContextView, loaded: SourceView[]): string {
  const unknown = loaded.filter((source) => source.afterCompaction === 'unknown');
  if (unknown.length > 0 && unknown.length === loaded.length) return 'unknown for this agent';
  const droppedRules = rulesOf(loaded.filter(isDropped)).length;
  const unknownRules = rulesOf(unknown).length;
  return joined(
    ' · ',
    count(view.afterCompaction.rules, 'rule'),
    droppedRules > 0 && `${droppedRules} dropped`,
    unknownRules > 0 && `${unknownRules} unknown`,
  );
}

/** Skills hold no rules and come by the dozen, so they share one row. */
function sourceRows(group: Group, sources: SourceView[], view: ContextView): Row[] {
  const rowsOf = (some: SourceView[]): Row[] =>
    some.map((source) => sourceRow(group, source, sourceLabel(source, view.sources)));
  const skills = sources.filter(({ kind }) => kind === 'skill');
  if (skills.length < 2) return rowsOf(sources);
  const children = rowsOf(skills);
  const size = tokenEstimate(skills.reduce((sum, { tokens }) => sum + (tokens ?? 0), 0));
  return [
    ...rowsOf(sources.filter(({ kind }) => kind !== 'skill')),
    {
      id: `${group}/skills`,
      label: count(skills.length, 'skill description'),
      description: size,
      tooltip: 'Only the description of a skill counts here. Its body loads when the skill is used.',
      icon: SOURCE_ICONS.skill,
      dimmed: children.every(({ dimmed }) => dimmed),
      children,
    },
  ];
}

function sourceRow(group: Group, source: SourceView, label: string): Row {
  const summary = group === 'after' ? source.compactionSummary : source.summary;
  const dimmed = group === 'never' || (group === 'after' && isDropped(source));
  const id = `${group}/${source.id}`;
  const observation = source.observed && OBSERVATIONS[source.observed];
  const findings = tallyProblems([source, ...source.rules]);
  const size =
    source.tokens === null
      ? 'size unknown'
      : `${count(source.rules.length, 'rule')} · ${tokenEstimate(source.tokens)}`;
  return {
    id,
    label,
    description: joined(' · ', observation?.mark, changesNote(source.rules), summary),
    tooltip: joined(
      '\n\n',
      joined(' · ', source.path, size, findingsNote(findings)),
      joined(' ', source.reason, isLoaded(source) && `After compaction: ${source.compactionSummary}.`),
      observation?.sentence,
      source.evidence,
      ...findingLines(source.findings),
    ),
    icon: observation ? 'eye' : SOURCE_ICONS[source.kind],
    dimmed,
    findings,
    target: { uri: source.uri },
    children: outlineRows(source, id, dimmed),
  };
}
