import type { AgentId, OptionalHook } from '../protocol';
import { listOf } from '../text/wording';
import { DENY_FILE, FOUND_EMPTY_FILE, type GuardedAgent, HOOK_FILES, SCRIPT_FILE } from './files';
import { foundEmptyText, parseFoundEmpty } from './found-empty';
import { type HookSettings, namesTheScript, withHooks } from './hook-settings';
import { parseObject } from './json';
import { type Hook, isRegistered } from './registration';

/** A file's text by its path from the root, or undefined if it is missing. */
export type ReadFile = (path: string) => string | undefined;

/** New texts by path. Undefined removes the file. */
export type Changes = Map<string, string | undefined>;

export interface Plan {
  changes: Changes;
  notes: string[];
}

const GUARDED = Object.keys(HOOK_FILES) as GuardedAgent[];

/** Each agent's settings file by its path, as it should be. */
function settingsWith(read: ReadFile, agents: GuardedAgent[], wanted: Hook[]): [string, HookSettings][] {
  const found = parseFoundEmpty(read(FOUND_EMPTY_FILE));
  return agents.map((agent) => {
    const file = HOOK_FILES[agent];
    return [file, withHooks(agent, { text: read(file), foundEmpty: found[file] ?? [] }, wanted)];
  });
}

const textsOf = (settings: [string, HookSettings][]): [string, string | undefined][] =>
  settings.map(([file, { text }]) => [file, text]);

function installNotes(read: ReadFile, guarded: GuardedAgent[], inUse: readonly AgentId[]): string[] {
  const uncovered = [
    inUse.includes('copilot') && 'Copilot in VS Code',
    inUse.includes('gemini') && 'Gemini CLI',
  ];
  const names = uncovered.filter((name) => name !== false);
  const hooksAreOff = [HOOK_FILES.claude, '.claude/settings.local.json'].find(
    (path) => parseObject(read(path) ?? '')?.disableAllHooks === true,
  );
  return [
    `Commit ${listOf(['.rulescope/', ...guarded.map((agent) => HOOK_FILES[agent])])}. Teammates need only Node 20 or later.`,
    'Claude Code: restart it, at the root. Launched in a subfolder, it does not read these settings and is not guarded.',
    hooksAreOff && `Claude Code runs no hook while ${hooksAreOff} sets disableAllHooks.`,
    guarded.includes('cursor') && 'Cursor: restart it if the hook is not listed in its settings.',
    guarded.includes('codex') &&
      'Codex: trust the project and approve the hook in /hooks, again if it was updated. Until then it is skipped. Up to 0.153 it hides the folder that a command runs in, so a scope or a relative path can miss.',
    names.length > 0 && `Not covered: ${listOf(names)}.`,
    'The guard stops mistakes and is no security boundary: what a script or program does inside is not covered.',
  ].filter((note) => typeof note === 'string');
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
  const guarded = GUARDED.filter(
    (agent) =>
      agent === 'claude' ||
      inUse.includes(agent) ||
      isRegistered(agent, parseObject(read(HOOK_FILES[agent]) ?? '')),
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
  const texts = textsOf(settingsWith(read, GUARDED, []));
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
