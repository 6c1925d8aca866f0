import type { AgentId, OptionalHook } from '../protocol';
import { listOf, messageOf } from '../text/wording';
import { DENY_FILE, type GuardedAgent, HOOK_FILES, SCRIPT_FILE } from './files';
import { isObject, parseObject } from './json';
import { addProperty, appendItem, removeMember } from './json-text';
import { EVENTS, type Hook, entryFor, findEntry, isRegistered } from './registration';

/** A file's text by its path from the root, or undefined if it is missing. */
export type ReadFile = (path: string) => string | undefined;

/** New texts by path. Undefined removes the file. */
export type Changes = Map<string, string | undefined>;

export interface Plan {
  changes: Changes;
  notes: string[];
}

/** Nothing may be changed, and the message says why. */
export class Refusal extends Error {}

const GUARDED = Object.keys(HOOK_FILES) as GuardedAgent[];

function checkSettings(agent: GuardedAgent, text: string): void {
  const refuse = (why: string): never => {
    throw new Refusal(`Nothing was changed, because ${HOOK_FILES[agent]} ${why}. Correct it and try again.`);
  };
  let settings: unknown;
  try {
    settings = JSON.parse(text.trim());
  } catch (error) {
    refuse(`is not valid JSON, which allows no comments or trailing commas (${messageOf(error)})`);
  }
  if (!isObject(settings)) return refuse('is not a JSON object');
  const { hooks = {} } = settings;
  if (!isObject(hooks)) return refuse('has a "hooks" that is not an object');
  const odd = Object.values(EVENTS[agent]).find((event) => event in hooks && !Array.isArray(hooks[event]));
  if (odd) refuse(`has a "${odd}" that is not a list`);
}

/** The settings with just the wanted hooks of ours. Undefined when nothing else is left in them. */
function withHooks(
  agent: GuardedAgent,
  original: string | undefined,
  wanted: readonly Hook[],
): string | undefined {
  if (wanted.length === 0 && !original?.replaceAll('\\\\', '/').includes(SCRIPT_FILE)) return original;
  let text = original?.trim() ? original : '{}\n';
  checkSettings(agent, text);
  if (agent === 'cursor' && wanted.length > 0 && !parseObject(text)?.version)
    text = addProperty(text, 'version', 1);

  for (const [hook, event] of Object.entries(EVENTS[agent]) as [Hook, string][]) {
    let found = findEntry(parseObject(text), event);
    if (wanted.includes(hook)) {
      if (!found) text = appendItem(text, ['hooks', event], entryFor(agent));
      // With a key written twice, the text that was changed is not the one that counts.
      if (!isRegistered(agent, parseObject(text), hook)) throw repeatedKey(agent);
      continue;
    }
    for (; found; found = findEntry(parseObject(text), event)) {
      const shorter = removeMember(text, found);
      if (shorter === text) throw repeatedKey(agent);
      text = shorter;
    }
  }
  const keys = Object.keys(parseObject(text) ?? {});
  return keys.every((key) => agent === 'cursor' && key === 'version') ? undefined : text;
}

function repeatedKey(agent: GuardedAgent): Refusal {
  return new Refusal(`Nothing was changed, because ${HOOK_FILES[agent]} has the same key twice.`);
}

function installNotes(read: ReadFile, guarded: GuardedAgent[], inUse: readonly AgentId[]): string[] {
  const uncovered = [inUse.includes('copilot') && 'Copilot', inUse.includes('gemini') && 'Gemini CLI'];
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
      'Codex: trust the project and approve the hook in /hooks. Until then it is skipped.',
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
  const changes = changesTo(read, [
    [SCRIPT_FILE, script],
    [DENY_FILE, read(DENY_FILE) ?? ''],
    ...guarded.map((agent): [string, string | undefined] => [
      HOOK_FILES[agent],
      withHooks(agent, read(HOOK_FILES[agent]), ['guard', ...hooks]),
    ]),
  ]);
  const empty = read(DENY_FILE)?.trim() ? [] : [`Nothing is forbidden yet: add lines to ${DENY_FILE}.`];
  return { changes, notes: [...empty, ...installNotes(read, guarded, inUse)] };
}

export function planUninstall(read: ReadFile): Plan {
  const hasLines = Boolean(read(DENY_FILE)?.trim());
  const changes = changesTo(read, [
    ...GUARDED.map((agent): [string, string | undefined] => [
      HOOK_FILES[agent],
      withHooks(agent, read(HOOK_FILES[agent]), []),
    ]),
    [SCRIPT_FILE, undefined],
    [DENY_FILE, hasLines ? read(DENY_FILE) : undefined],
  ]);
  const notes = hasLines ? [`Your lines in ${DENY_FILE} are kept, and nothing enforces them now.`] : [];
  return { changes, notes: changes.size > 0 ? [...notes, 'Restart any agent that is running.'] : notes };
}
