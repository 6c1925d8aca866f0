/** A report as its reader sees it, in any format: by cause, and each change once for all the agents that it affects. */
import { AGENTS } from '../../agents/registry';
import type { PassageKind } from '../../changes/passages';
import type { AgentId, ChangeKind } from '../../protocol';
import { cached, groupBy } from '../../text/memo';
import type { Show } from '../../text/paths';
import { formatNumber, listOf, plural, shorten, someOf } from '../../text/wording';
import { type DiffReport, type Entry, GRAVEST_FIRST, type Spot } from './report';

/** A rule, or for many whole files, one of those. */
export interface Item {
  text: string;
  was?: string;
  /** Absent where the later side has no such place. */
  spot?: Spot;
  /** Such as `CLAUDE.md:12`, on whichever side has it. */
  place: string;
}

export interface Group {
  change: ChangeKind;
  /** Such as `12 rules`. */
  count: string;
  cause: string;
  items: Item[];
}

export interface Section {
  /** The agents' names. */
  title: string;
  /** Such as `at launch ~3,800 → ~2,100 tokens`. */
  tokens?: string;
  groups: Group[];
}

const FEWEST_FILES_AS_FOLDER = 3;
const TEXT_LENGTH = 110;
const CONTEXT_LENGTH = 25;

export function countOf(entries: readonly Entry[]): string {
  const ofKind = (wanted: PassageKind): Entry[] => entries.filter(({ kind }) => kind === wanted);
  const counts = {
    rule: ofKind('rule').length,
    'code line': ofKind('code').reduce((sum, { text }) => sum + text.split('\n').length, 0),
    skill: ofKind('skill').length,
    file: ofKind('file').length,
  };
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : []))
    .join(', ');
}

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ⏎ ').replace(/\s+/g, ' ');

/** Two long wordings are shown from just before their first difference. */
function wordingsOf({ text, was }: Entry): Pick<Item, 'text' | 'was'> {
  if (was === undefined) return { text: shorten(oneLine(text), TEXT_LENGTH) };
  const [now, then] = [oneLine(text), oneLine(was)];
  let same = 0;
  while (same < now.length && now[same] === then[same]) same++;
  const isLong = Math.max(now.length, then.length) > TEXT_LENGTH && same > 2 * CONTEXT_LENGTH;
  const start = isLong ? now.lastIndexOf(' ', same - CONTEXT_LENGTH) + 1 || same - CONTEXT_LENGTH : 0;
  const cut = (whole: string): string => shorten((start > 0 ? '…' : '') + whole.slice(start), TEXT_LENGTH);
  return { text: cut(now), was: cut(then) };
}

const fileOf = ({ before, after }: Entry): string => (after ?? before)?.path ?? '';

function itemOf(entry: Entry, show: Show): Item {
  const spot = entry.after ?? entry.unloaded;
  const { path = '', line } = entry.after ?? entry.before ?? {};
  return { ...wordingsOf(entry), spot, place: `${show(path)}:${line}` };
}

function groupOf(entries: [Entry, ...Entry[]], show: Show): Group {
  const [{ change, cause, folder, example }] = entries;
  const files = groupBy(entries, fileOf);
  const count = countOf(entries);
  if (folder === undefined || files.size === 1) {
    const proof =
      example && !cause.includes(' became ')
        ? ` (${change === 'narrowed' ? 'not' : 'also'} for ${show(example)})`
        : '';
    // The cause has named a skill already.
    const items = entries.flatMap((entry) => (entry.kind === 'skill' ? [] : itemOf(entry, show)));
    return { change, count, cause: cause + proof, items };
  }
  return {
    change,
    count,
    cause: `${folder}/: ${plural(files.size, 'file')} ${change === 'lost' ? 'were deleted' : 'are new'}`,
    items: [...files].map(([path, own]) => ({ text: countOf(own), spot: own[0]?.after, place: show(path) })),
  };
}

function groupsOf(entries: readonly Entry[], show: Show): Group[] {
  const folderKey = ({ change, folder }: Entry): string => `${change} ${folder}`;
  const inFolders = groupBy(
    entries.filter(({ folder }) => folder !== undefined),
    folderKey,
  );
  const crowded = new Set(
    [...inFolders].flatMap(([key, own]) =>
      new Set(own.map(fileOf)).size >= FEWEST_FILES_AS_FOLDER ? key : [],
    ),
  );
  const keyOf = (entry: Entry): string =>
    crowded.has(folderKey(entry)) ? folderKey(entry) : `${entry.change}\0${entry.cause}`;
  return [...groupBy(entries, keyOf).values()].map((own) => groupOf(own as [Entry], show));
}

/** Estimates differ from the vendors' counts by more than these digits would say. */
const roughly = (tokens: number): string =>
  `~${formatNumber(tokens < 1000 ? tokens : Math.round(tokens / 10) * 10)}`;

function sectionsOf({ entries, launchTokens }: DiffReport, show: Show): Section[] {
  const shared = new Map<string, { agents: AgentId[]; group?: Group; tokens?: string }>();
  for (const { agent, before, after } of launchTokens) {
    const tokens = `at launch ${roughly(before)} → ${roughly(after)} tokens`;
    if (roughly(before) !== roughly(after))
      cached(shared, tokens, () => ({ agents: [], tokens })).agents.push(agent);
  }
  for (const [agent, own] of groupBy(entries, (entry) => entry.agent))
    for (const group of groupsOf(own, show))
      cached(shared, JSON.stringify(group), () => ({ agents: [], group })).agents.push(agent);
  const rankOf = (group?: Group): number =>
    group ? GRAVEST_FIRST.indexOf(group.change) : GRAVEST_FIRST.length;
  return [...groupBy(shared.values(), ({ agents }) => listOf(agents.map((id) => AGENTS[id].name)))]
    .map(([title, parts]) => ({
      title,
      tokens: parts.find(({ tokens }) => tokens)?.tokens,
      groups: parts.flatMap(({ group }) => group ?? []).sort((a, b) => rankOf(a) - rankOf(b)),
    }))
    .sort((a, b) => rankOf(a.groups[0]) - rankOf(b.groups[0]));
}

const FILES_NAMED = 3;

function totalOf({ entries, problems, omissions }: DiffReport): string {
  const counts = [...groupBy(entries, ({ change }) => change)]
    .sort(([a], [b]) => GRAVEST_FIRST.indexOf(a) - GRAVEST_FIRST.indexOf(b))
    .map(([change, own]) => {
      // A rule counts once, however many agents it affects.
      const rules = new Map(
        own.map((entry) => [JSON.stringify([entry.text, entry.before ?? entry.after]), entry]),
      );
      return `${countOf([...rules.values()])} ${change}`;
    });
  if (counts.length > 0) return `In all: ${counts.join('; ')}.`;
  return problems.length + omissions.length > 0
    ? 'No rule changed in what was compared.'
    : 'No rule changed for any agent.';
}

export interface Outline {
  sections: Section[];
  /** One sentence, with none of the workspace's text in it. */
  total: string;
  /** What the sections leave out, a sentence each. */
  notes: string[];
}

export function outlineOf(report: DiffReport, show: Show): Outline {
  const omitted = report.omissions.map(
    ({ reason, paths }) => `${reason}: ${someOf(paths.map(show), FILES_NAMED)}.`,
  );
  return {
    sections: sectionsOf(report, show),
    total: totalOf(report),
    notes: [...report.problems, ...omitted],
  };
}
