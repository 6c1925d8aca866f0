import type { Hook, Hooks } from '../agents/hooks';
import type { OptionalHook } from '../protocol';
import { isObject, textOf } from '../text/json';
import { isOurCommand } from './hook-command';

export const OPTIONAL_HOOKS: readonly OptionalHook[] = ['remind', 'learn', 'observe'];

/** Where the script is registered for a hook, as the path of each handler in the settings. */
export function ourHandlers(hooks: Hooks, settings: unknown, hook: Hook): (string | number)[][] {
  const event = hooks.events[hook];
  const entries = event && isObject(settings) && isObject(settings.hooks) && settings.hooks[event];
  if (!event || !Array.isArray(entries)) return [];
  const isOurs = (handler: unknown): boolean =>
    isObject(handler) && isOurCommand(hooks, textOf(handler.command) ?? '');
  return entries.flatMap((entry: unknown, index) => {
    const path = ['hooks', event, index];
    if (!isObject(entry) || !Array.isArray(entry.hooks)) return isOurs(entry) ? [path] : [];
    return entry.hooks.flatMap((handler, at) => (isOurs(handler) ? [[...path, 'hooks', at]] : []));
  });
}

export function isRegistered(hooks: Hooks, settings: unknown, hook: Hook = 'guard'): boolean {
  return ourHandlers(hooks, settings, hook).length > 0;
}
