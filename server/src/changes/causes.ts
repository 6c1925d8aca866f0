/** Why a rule changed, in words that name no agent, so that agents which fare alike can share them. */
import { owningFolder, placeOf } from '../agents/discovery';
import type { Project } from '../agents/project';
import { type Scope, covers } from '../agents/scope';
import { type Source, endsPastCut } from '../agents/source';
import type { AgentId } from '../protocol';
import type { Document } from '../text/document';
import { memoizeBy } from '../text/memo';
import { dirname } from '../text/paths';
import { listOf, someOf } from '../text/wording';
import { type Change, type Excerpt, isLoss, turnedRound } from '.';
import { type Part, isWholeFile, oppositeKeyOf, partsOf } from './passages';
import { cutOffIn } from './cut-off';
import { arrivalOf } from './remains';
import { type Sides, pathAfter, reversed } from './sides';
import { type Way, holdsAll, sourcesAt } from './ways';

export interface Cause {
  /** A clause, such as `removed from CLAUDE.md`. */
  text: string;
  /** For a whole file that came or went, the folder under which many such can be told as one. */
  folder?: string;
  /** Where the words stand on the side on which the agent does not get them. */
  unloaded?: Part;
}

/** A cause is found as that of a loss. It is then said of the loss, or of the gain that would undo it. */
type Wordings = Omit<Cause, 'text'> & { loss: string; gain: string };

const PATTERNS_SHOWN = 3;

const patternsOf = ({ patterns }: Scope): string =>
  someOf(patterns?.written.map((pattern) => `\`${pattern}\``) ?? [], PATTERNS_SHOWN);

/** Such as `under api/`. */
function when({ workspace }: Project, ways: readonly Way[]): string {
  const widest = ways.filter((way, at) => !ways.slice(0, at).some(({ scope }) => holdsAll(scope, way.scope)));
  const phrases = widest.map(({ scope, source }) => {
    if (!scope) return `not for sure (${source.summary})`;
    const folder = workspace.relative(scope.folder);
    const place = folder ? `${source.loads === 'launch' ? 'when started in' : 'under'} ${folder}/` : '';
    return scope.patterns ? `for ${patternsOf(scope)} ${place}`.trim() : place || 'everywhere';
  });
  return listOf([...new Set(phrases)]);
}

/** `db/a.ts` and `database/a.ts` give their folders, if the first is gone. */
function renamed({ after: { workspace } }: Sides, from: string, to: string): [string, string] {
  let [old, now] = [from.split('/'), to.split('/')];
  while (old.length > 1 && now.length > 1 && old.at(-1) === now.at(-1)) {
    if (workspace.files.hasFolder(old.slice(0, -1).join('/'))) break;
    [old, now] = [old.slice(0, -1), now.slice(0, -1)];
  }
  const slash = old.join('/') === from ? '' : '/';
  return [old.join('/') + slash, now.join('/') + slash];
}

const renameOutOf = memoizeBy((sides: Sides, scope: Scope): [string, string] | undefined => {
  const pair = [...sides.renames].find(([from]) => covers(scope, sides.before.workspace.absolute(from)));
  return pair && renamed(sides, ...pair);
});

function emptied(sides: Sides, name: string, scope: Scope, pair = renameOutOf(sides, scope)): Wordings {
  const isSeveral = (scope.patterns?.written.length ?? 0) > 1;
  const what = scope.patterns ? patternsOf(scope) : `${sides.before.workspace.display(scope.folder)}/`;
  const verb = scope.patterns ? (isSeveral ? 'match' : 'matches') : 'holds';
  return {
    loss: `${name}: ${what} ${verb} nothing ${pair ? `since ${pair[0]} became ${pair[1]}` : 'now'}`,
    gain: `${name}: ${what} ${verb} files ${pair ? `since ${pair[1]} became ${pair[0]}` : 'now'}`,
  };
}

/** The last one, so that a file which Codex loads when started beside it counts as loaded. */
const sourceAfter = ({ after }: Sides, agent: AgentId, path: string): Source | undefined =>
  sourcesAt(after, agent, path).at(-1);

/** How the file that some words have moved to fails to bring them to the agent. */
function stateOf(after: Project, source?: Source): string {
  if (source?.kind === 'skill') return 'read only when the skill is used';
  if (source?.scope) return `${when(after, [{ source, scope: source.scope, key: '' }])}, which is no file`;
  return !source || source.loads === 'never' ? 'not loaded' : source.summary;
}

/** Why words that are still in their file do not get to the agent. */
function unloaded(sides: Sides, name: string, { ways }: Excerpt, part: Part, source?: Source): Wordings {
  const { workspace } = sides.before;
  if (source && endsPastCut(source, part.span))
    return { loss: `${name} is cut off before this`, gain: `${name} is no longer cut off before this` };
  if (source?.scope) return emptied(sides, name, source.scope);
  if (source)
    return {
      loss: `${name} no longer loads${source.loads === 'never' ? '' : ' for sure'}: ${source.summary}`,
      gain: `${name} loads now (before: ${source.summary})`,
    };
  const importer = ways.find((way) => way.source.importedBy)?.source.importedBy?.document.path;
  return importer
    ? {
        loss: `${name} is no longer imported through ${workspace.display(importer)}`,
        gain: `${name} is now imported by ${workspace.display(importer)}`,
      }
    : { loss: `${name} is no longer looked for`, gain: `${name} is now looked for` };
}

/** Where a reader would expect all the files of a kind. */
function folderOf(name: string, { passage }: Excerpt): string {
  const place = placeOf(name)?.folder;
  if (place) return [owningFolder(name), place].filter(Boolean).join('/');
  return passage.kind === 'skill' ? dirname(dirname(name)) : dirname(name);
}

function whyLost(sides: Sides, agent: AgentId, before: Excerpt): Wordings {
  const { workspace } = sides.after;
  const [first] = before.parts as [Part];
  const { document } = before.passage;
  const [name, later] = [
    workspace.display(document.path),
    workspace.document(pathAfter(sides, document.path)),
  ];
  if (later?.refusal) {
    const { reason } = later.refusal;
    return {
      loss: `${name} cannot be read, because ${reason}`,
      gain: `${name} could not be read before, because ${reason}`,
    };
  }
  const isWhole = isWholeFile(before.passage);
  const stayed = later && (isWhole ? first : partsOf(later).get(first.key)?.[0]);
  if (later && stayed && (later.path === document.path || isWhole))
    return {
      ...unloaded(sides, name, before, stayed, sourceAfter(sides, agent, later.path)),
      unloaded: isWhole ? undefined : stayed,
    };
  const arrival = stayed ?? arrivalOf(sides, first);
  if (arrival) {
    const { path } = arrival.passage.document;
    const state = cutOffIn(sides, agent, first)
      ? 'past where the agent stops reading'
      : stateOf(sides.after, sourceAfter(sides, agent, path));
    const there = workspace.display(path);
    return {
      loss: `moved from ${name} to ${there} (${state})`,
      gain: `moved to ${name} from ${there} (before: ${state})`,
      unloaded: arrival,
    };
  }
  return removed(sides, before, later);
}

/** The words stand nowhere now. */
function removed({ after: { workspace } }: Sides, before: Excerpt, later?: Document): Wordings {
  const { path } = before.passage.document;
  const name = workspace.display(path);
  if (later && before.parts.every((part) => partsOf(later).has(oppositeKeyOf(part)))) {
    const clause = `in ${name}, a heading or label that bans it came or went`;
    return { loss: clause, gain: clause };
  }
  const renamed = later && later.path !== path ? `, now ${workspace.display(later.path)}` : '';
  if (later) return { loss: `removed from ${name}${renamed}`, gain: `added to ${name}` };
  const left = workspace.host.kind(path);
  const state =
    left === 'file' ? 'is ignored by git now' : left === 'other' ? 'is a broken link now' : 'was deleted';
  return {
    loss: `${name} ${state}`,
    gain: `${name} is new`,
    folder: left ? undefined : folderOf(name, before),
  };
}

function whyNarrowed(
  sides: Sides,
  { example, isReworded }: Change,
  before: Excerpt,
  after: Excerpt,
): Wordings {
  const { workspace } = sides.after;
  const [name, later] = [before, after].map(({ passage }) => workspace.display(passage.document.path));
  const [wide, narrow] = [when(sides.before, before.ways), when(sides.after, after.ways)];
  if (wide === narrow && example && example.before !== example.after) {
    const [from, to] = renamed(sides, example.before, example.after);
    return {
      loss: `${name} loads ${wide}, and ${from} became ${to}`,
      gain: `${name} loads ${wide}, and ${to} became ${from}`,
    };
  }
  if (name === later)
    return {
      loss: `${name} now loads ${narrow} (before: ${wide})`,
      gain: `${name} now loads ${wide} (before: ${narrow})`,
    };
  const earlier = sides.before.workspace.document(after.passage.document.path);
  if (!isReworded && earlier && after.parts.every(({ key }) => partsOf(earlier).has(key)))
    return {
      loss: `no longer comes from ${name}, only from ${later}, which loads ${narrow}`,
      gain: `now also comes from ${name}, which loads ${wide}`,
    };
  return {
    loss: `moved from ${name} to ${later}, which loads only ${narrow}`,
    gain: `moved from ${later} to ${name}, which loads ${wide}`,
  };
}

function ofLoss(sides: Sides, agent: AgentId, change: Change): Wordings {
  const { kind, before, after } = change as Change & { before: Excerpt };
  return kind === 'narrowed' && after
    ? whyNarrowed(sides, change, before, after)
    : whyLost(sides, agent, before);
}

function ofSameReach(sides: Sides, { kind, before, after }: Change): string {
  const [name, later] = [before, after].map((side) =>
    sides.after.workspace.display(side?.passage.document.path ?? ''),
  );
  if (name !== later) return `from ${name} to ${later}`;
  return kind === 'reworded' ? `in ${name}` : `${name} now loads ${when(sides.after, after?.ways ?? [])}`;
}

export function causeOf(sides: Sides, agent: AgentId, change: Change): Cause {
  const { kind } = change;
  if (kind === 'moved' || kind === 'reworded') return { text: ofSameReach(sides, change) };
  const { loss, gain, ...rest } = isLoss(kind)
    ? ofLoss(sides, agent, change)
    : ofLoss(reversed(sides), agent, turnedRound(change));
  return { ...rest, text: isLoss(kind) ? loss : gain };
}
