// Adds, updates and removes our hooks in the text of one agent's settings.
import type { JSONPath } from 'jsonc-parser';
import { messageOf } from '../text/wording';
import { type GuardedAgent, HOOK_FILES, SCRIPT_FILE } from './files';
import { hookCommand } from './hook-command';
import { isObject, parseObject } from './json';
import { addProperty, appendItem, isEmptyAt, removeMember, replaceValue } from './json-text';
import { EVENTS, type Hook, entryFor, isRegistered, ourHandlers } from './registration';

/** Nothing may be changed, and the message says why. */
export class Refusal extends Error {}

export interface HookSettings {
  /** Undefined for no file. */
  text: string | undefined;
  /** The parts that are the user's even though they hold nothing else. See `FoundEmpty`. */
  foundEmpty: string[];
}

export const namesTheScript = (text: string | undefined): boolean =>
  text?.replaceAll('\\\\', '/').includes(SCRIPT_FILE) ?? false;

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

/** With a key written twice, the text that was changed is not the one that counts. */
function repeatedKey(agent: GuardedAgent): Refusal {
  return new Refusal(`Nothing was changed, because ${HOOK_FILES[agent]} has the same key twice.`);
}

const hasOnlyVersion = (text: string): boolean => Object.keys(parseObject(text) ?? {}).join() === 'version';

/** The dotted names of the parts that our hooks are about to fill. */
function emptyParts(agent: GuardedAgent, text: string, wanted: readonly Hook[]): string[] {
  if (agent === 'cursor' && hasOnlyVersion(text)) return ['version'];
  const lists = wanted.flatMap((hook) => EVENTS[agent][hook] ?? []).map((event) => ['hooks', event]);
  return [[], ['hooks'], ...lists].filter((path) => isEmptyAt(text, path)).map((path) => path.join('.'));
}

/** An entry that is there keeps its place, and whatever the user has added to it, such as a timeout. */
function withHook(agent: GuardedAgent, text: string, hook: Hook, event: string): string {
  const handlers = ourHandlers(agent, parseObject(text), hook);
  const result =
    handlers.length === 0
      ? appendItem(text, ['hooks', event], entryFor(agent))
      : handlers.reduce((sofar, path) => replaceValue(sofar, [...path, 'command'], hookCommand(agent)), text);
  if (!isRegistered(agent, parseObject(result), hook)) throw repeatedKey(agent);
  return result;
}

/** Removes a handler, and each part around it that was there only to hold it. */
function withoutHandler(text: string, handler: JSONPath, foundEmpty: string[]): string {
  let result = removeMember(text, handler);
  for (let depth = handler.length - 1; depth > 0; depth--) {
    const holder = handler.slice(0, depth);
    if (!isEmptyAt(result, holder) || foundEmpty.includes(holder.join('.'))) break;
    // A group without handlers goes whole, even if it has a matcher.
    if (holder.at(-1) === 'hooks' && depth > 1) depth--;
    result = removeMember(result, handler.slice(0, depth));
  }
  return result;
}

function withoutHook(agent: GuardedAgent, text: string, hook: Hook, foundEmpty: string[]): string {
  const result = ourHandlers(agent, parseObject(text), hook).reduceRight(
    (sofar, handler) => withoutHandler(sofar, handler, foundEmpty),
    text,
  );
  if (isRegistered(agent, parseObject(result), hook)) throw repeatedKey(agent);
  return result;
}

/** The settings with just the wanted hooks of ours, each with today's command. */
export function withHooks(agent: GuardedAgent, before: HookSettings, wanted: readonly Hook[]): HookSettings {
  if (wanted.length === 0 && !namesTheScript(before.text)) return before;
  let text = before.text?.trim() ? before.text : '{}\n';
  checkSettings(agent, text);
  const filled = before.text === undefined ? [] : emptyParts(agent, text, wanted);
  const foundEmpty = [...new Set([...before.foundEmpty, ...filled])];

  if (agent === 'cursor' && wanted.length > 0 && !('version' in (parseObject(text) ?? {})))
    text = addProperty(text, 'version', 1);
  for (const [hook, event] of Object.entries(EVENTS[agent]) as [Hook, string][])
    text = wanted.includes(hook)
      ? withHook(agent, text, hook, event)
      : withoutHook(agent, text, hook, foundEmpty);
  if (agent === 'cursor' && hasOnlyVersion(text) && !foundEmpty.includes('version'))
    text = removeMember(text, ['version']);
  return { text: isEmptyAt(text, []) && !foundEmpty.includes('') ? undefined : text, foundEmpty };
}
