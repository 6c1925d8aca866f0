import type { OptionalHook } from '../protocol';
import { type GuardedAgent, SCRIPT_FILE } from './files';
import { type JsonObject, isObject, textOf } from './json';

export type Hook = 'guard' | OptionalHook;
export const OPTIONAL_HOOKS: readonly OptionalHook[] = ['remind', 'learn', 'observe'];

export const EVENTS: Record<GuardedAgent, Partial<Record<Hook, string>>> = {
  claude: { guard: 'PreToolUse', remind: 'UserPromptSubmit', learn: 'Stop', observe: 'InstructionsLoaded' },
  cursor: { guard: 'preToolUse' },
  codex: { guard: 'PreToolUse', remind: 'UserPromptSubmit' },
};

// Codex starts a hook in the launch folder and names no root. This search reads the same in every shell.
const SEARCH_UPWARDS = `let d=process.cwd(),f;while(!fs.existsSync(f=path.join(d,'${SCRIPT_FILE}'))&&d!=(d=path.dirname(d)));require(f)`;

/** What goes in an event's list. */
export function entryFor(agent: GuardedAgent): JsonObject {
  if (agent === 'cursor') return { command: `node ${SCRIPT_FILE} cursor` };
  const command =
    agent === 'claude'
      ? `node "\${CLAUDE_PROJECT_DIR}/${SCRIPT_FILE}" claude`
      : `node -e "${SEARCH_UPWARDS}"`;
  return { hooks: [{ type: 'command', command }] };
}

const isOurs = (handler: unknown): boolean =>
  isObject(handler) && (textOf(handler.command)?.replaceAll('\\', '/').includes(SCRIPT_FILE) ?? false);

/** Where the script is registered for an event, as a path into the settings. */
export function findEntry(settings: unknown, event: string | undefined): (string | number)[] | undefined {
  const entries = event && isObject(settings) && isObject(settings.hooks) && settings.hooks[event];
  if (!event || !Array.isArray(entries)) return undefined;
  for (const [index, entry] of entries.entries()) {
    const handlers: unknown[] = isObject(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry];
    const at = handlers.findIndex(isOurs);
    if (at >= 0) return ['hooks', event, index, ...(handlers.length > 1 ? ['hooks', at] : [])];
  }
  return undefined;
}

export function isRegistered(agent: GuardedAgent, settings: unknown, hook: Hook = 'guard'): boolean {
  return findEntry(settings, EVENTS[agent][hook]) !== undefined;
}
