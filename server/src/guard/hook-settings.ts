// Adds, updates and removes our hooks in the text of one agent's settings.
import { type JSONPath, stripComments } from 'jsonc-parser';
import type { Hook, Hooks } from '../agents/hooks';
import { type JsonObject, isObject, parseObject } from '../text/json';
import { addProperty, appendItem, isEmptyAt, removeMember, replaceValue } from '../text/json-edits';
import { messageOf } from '../text/wording';
import { SCRIPT_FILE } from './files';
import { hookCommand } from './hook-command';
import { isRegistered, ourHandlers } from './registration';

export interface HookSettings {
  /** Undefined for no file. */
  text: string | undefined;
  /** The parts that are the user's even though they hold nothing else. See `FoundEmpty`. */
  foundEmpty: string[];
}

export const namesTheScript = (text: string | undefined): boolean =>
  text?.replaceAll('\\\\', '/').includes(SCRIPT_FILE) ?? false;

const withoutComments = (form: Hooks, text: string): string =>
  form.allowsComments ? stripComments(text, ' ') : text;

/** An agent's settings as it reads them. */
export const settingsIn = (form: Hooks, text = ''): JsonObject | undefined =>
  parseObject(withoutComments(form, text));

/** Why the settings cannot be edited, as the end of a sentence that starts with their name. */
function faultIn(form: Hooks, text: string): string | undefined {
  let settings: unknown;
  try {
    settings = JSON.parse(withoutComments(form, text).trim());
  } catch (error) {
    return `is not valid JSON, which allows no ${form.allowsComments ? '' : 'comments or '}trailing commas (${messageOf(error)})`;
  }
  if (!isObject(settings)) return 'is not a JSON object';
  const { hooks = {} } = settings;
  if (!isObject(hooks)) return 'has a "hooks" that is not an object';
  const odd = Object.values(form.events).find((event) => event in hooks && !Array.isArray(hooks[event]));
  return odd && `has a "${odd}" that is not a list`;
}

const hasOnlyVersion = (text: string): boolean => Object.keys(parseObject(text) ?? {}).join() === 'version';

/** The dotted names of the parts that our hooks are about to fill. */
function emptyParts(form: Hooks, text: string, wanted: readonly Hook[]): string[] {
  if (form.version && hasOnlyVersion(text)) return ['version'];
  const lists = wanted.flatMap((hook) => form.events[hook] ?? []).map((event) => ['hooks', event]);
  return [[], ['hooks'], ...lists].filter((path) => isEmptyAt(text, path)).map((path) => path.join('.'));
}

/** An entry that is there keeps its place, and whatever the user has added to it, such as a timeout. */
function withHandler(form: Hooks, text: string, event: string, handlers: JSONPath[]): string {
  const command = hookCommand(form);
  const entry = form.isFlat ? { command } : { hooks: [{ type: 'command', command }] };
  return handlers.length === 0
    ? appendItem(text, ['hooks', event], entry)
    : handlers.reduce((sofar, path) => replaceValue(sofar, [...path, 'command'], command), text);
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

/** The settings with just the wanted hooks of ours, each with today's command. */
export function withHooks(form: Hooks, before: HookSettings, wanted: readonly Hook[]): HookSettings {
  if (wanted.length === 0 && !namesTheScript(before.text)) return before;
  let text = before.text?.trim() ? before.text : '{}\n';
  const fault = faultIn(form, text);
  if (fault) throw new Error(`Nothing was changed, because ${form.file} ${fault}. Correct it and try again.`);
  const filled = before.text === undefined ? [] : emptyParts(form, text, wanted);
  const foundEmpty = [...new Set([...before.foundEmpty, ...filled])];

  if (form.version && wanted.length > 0 && !('version' in (parseObject(text) ?? {})))
    text = addProperty(text, 'version', form.version);
  for (const [hook, event] of Object.entries(form.events) as [Hook, string][]) {
    const handlers = ourHandlers(form, settingsIn(form, text), hook);
    text = wanted.includes(hook)
      ? withHandler(form, text, event, handlers)
      : handlers.reduceRight((sofar, handler) => withoutHandler(sofar, handler, foundEmpty), text);
    // With a key written twice, the text that was changed is not the one that counts.
    if (isRegistered(form, settingsIn(form, text), hook) !== wanted.includes(hook))
      throw new Error(`Nothing was changed, because ${form.file} has the same key twice.`);
  }
  if (form.version && hasOnlyVersion(text) && !foundEmpty.includes('version'))
    text = removeMember(text, ['version']);
  return { text: isEmptyAt(text, []) && !foundEmpty.includes('') ? undefined : text, foundEmpty };
}
