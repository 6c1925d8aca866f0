import type { OptionalHook } from '../protocol';
import type { GuardedAgent } from './files';
import { hookCommand, isOurCommand } from './hook-command';
import { type JsonObject, isObject, textOf } from './json';

export type Hook = 'guard' | OptionalHook;
export const OPTIONAL_HOOKS: readonly OptionalHook[] = ['remind', 'learn', 'observe'];

export const EVENTS: Record<GuardedAgent, Partial<Record<Hook, string>>> = {
  claude: { guard: 'PreToolUse', remind: 'UserPromptSubmit', learn: 'Stop', observe: 'InstructionsLoaded' },
  cursor: { guard: 'preToolUse' },
  codex: { guard: 'PreToolUse', remind: 'UserPromptSubmit' },
};

/** What goes in an event's list. */
export function entryFor(agent: GuardedAgent): JsonObject {
  const command = hookCommand(agent);
  return agent === 'cursor' ? { command } : { hooks: [{ type: 'command', command }] };
}

/** Where the script is registered for a hook, as the path of each handler in the settings. */
export function ourHandlers(agent: GuardedAgent, settings: unknown, hook: Hook): (string | number)[][] {
  const event = EVENTS[agent][hook];
  const entries = event && isObject(settings) && isObject(settings.hooks) && settings.hooks[event];
  if (!event || !Array.isArray(entries)) return [];
  const isOurs = (handler: unknown): boolean =>
    isObject(handler) && isOurCommand(agent, textOf(handler.command) ?? '');
  return entries.flatMap((entry: unknown, index) => {
    const path = ['hooks', event, index];
    if (!isObject(entry) || !Array.isArray(entry.hooks)) return isOurs(entry) ? [path] : [];
    return entry.hooks.flatMap((handler, at) => (isOurs(handler) ? [[...path, 'hooks', at]] : []));
  });
}

export function isRegistered(agent: GuardedAgent, settings: unknown, hook: Hook = 'guard'): boolean {
  return ourHandlers(agent, settings, hook).length > 0;
}
