import type { Agent } from '../agents/agent';
import type { Hook } from '../agents/hooks';
import { ALL_AGENTS, DEFAULT_AGENT } from '../agents/registry';
import type { AgentId, OptionalHook } from '../protocol';
import { parseObject } from '../text/json';
import { listOf } from '../text/wording';
import { DENY_FILE, FOUND_EMPTY_FILE, SCRIPT_FILE } from './files';
import { foundEmptyText, parseFoundEmpty } from './found-empty';
import { type HookSettings, namesTheScript, settingsIn, withHooks } from './hook-settings';
import { isRegistered } from './registration';

/** A file's text by its path from the root, or undefined if it is missing. */
export type ReadFile = (path: string) => string | undefined;

/** New texts by path. Undefined removes the file. */
export type Changes = Map<string, string | undefined>;

export interface Plan {
  changes: Changes;
  notes: string[];
}

/** Each agent's settings file by its path, as it should be. */
function settingsWith(read: ReadFile, agents: Agent[], wanted: Hook[]): [string, HookSettings][] {
  const found = parseFoundEmpty(read(FOUND_EMPTY_FILE));
  return agents
    .flatMap(({ hooks }) => hooks ?? [])
    .map((hooks) => [
      hooks.file,
      withHooks(hooks, { text: read(hooks.file), foundEmpty: found[hooks.file] ?? [] }, wanted),
    ]);
}

const textsOf = (settings: [string, HookSettings][]): [string, string | undefined][] =>
  settings.map(([file, { text }]) => [file, text]);

function installNotes(read: ReadFile, guarded: Agent[], inUse: readonly AgentId[]): string[] {
  const others = ALL_AGENTS.filter(({ id, hooks }) => inUse.includes(id) && !hooks);
  const uncovered = others
    .filter(({ runsHooksOf }) => !runsHooksOf)
    .map(({ name, fullName }) => fullName ?? name);
  return [
    `Commit ${listOf(['.rulescope/', ...guarded.flatMap(({ hooks }) => hooks?.file ?? [])])}. If git ignores one of them, teammates get no hook. They need only Node 20 or later.`,
    ...[...guarded, ...others].flatMap(
      (agent) => agent.installNotes?.((path) => parseObject(read(path))) ?? [],
    ),
    ...(uncovered.length > 0 ? [`Not covered: ${listOf(uncovered)}.`] : []),
    'The guard stops mistakes and is no security boundary: what a script or program does inside is not covered.',
  ];
}

function changesTo(read: ReadFile, wanted: [string, string | undefined][]): Changes {
  // Git may have changed the line breaks of a committed file.
  const plain = (text: string | undefined): string | undefined => text?.replaceAll('\r\n', '\n');
  return new Map(wanted.filter(([path, text]) => plain(read(path)) !== plain(text)));
}

export function planInstall(
  read: ReadFile,
  { script, inUse, hooks }: { script: string; inUse: readonly AgentId[]; hooks: readonly OptionalHook[] },
): Plan {
  const guarded = ALL_AGENTS.filter(
    ({ id, hooks: own }) =>
      own &&
      (id === DEFAULT_AGENT.id || inUse.includes(id) || isRegistered(own, settingsIn(own, read(own.file)))),
  );
  const settings = settingsWith(read, guarded, ['guard', ...hooks]);
  const found = Object.fromEntries(settings.map(([file, { foundEmpty }]) => [file, foundEmpty]));
  const changes = changesTo(read, [
    [SCRIPT_FILE, script],
    [DENY_FILE, read(DENY_FILE) ?? ''],
    [FOUND_EMPTY_FILE, foundEmptyText(found)],
    ...textsOf(settings),
  ]);
  const empty = read(DENY_FILE)?.trim() ? [] : [`Nothing is forbidden yet: add lines to ${DENY_FILE}.`];
  return { changes, notes: [...empty, ...installNotes(read, guarded, inUse)] };
}

export function planUninstall(read: ReadFile): Plan {
  const hasLines = Boolean(read(DENY_FILE)?.trim());
  const texts = textsOf(settingsWith(read, ALL_AGENTS, []));
  const changes = changesTo(read, [
    ...texts,
    [FOUND_EMPTY_FILE, undefined],
    [SCRIPT_FILE, undefined],
    [DENY_FILE, hasLines ? read(DENY_FILE) : undefined],
  ]);
  const notes = [
    hasLines && `Your lines in ${DENY_FILE} are kept, and nothing enforces them now.`,
    ...texts.map(
      ([file, text]) =>
        namesTheScript(text) && `${file} still names ${SCRIPT_FILE}, in an entry of your own.`,
    ),
    changes.size > 0 && 'Restart any agent that is running.',
  ];
  return { changes, notes: notes.filter((note) => note !== false) };
}
