import type { Hooks } from '../hooks';

export const hooks: Hooks = {
  agent: 'cursor',
  file: '.cursor/hooks.json',
  events: { guard: 'preToolUse' },
  version: 1,
  isFlat: true,
  alsoRuns: 'claude',
  needsAllow: true,
  marker: 'cursor_version',
  // Cursor takes silence for a fault, so it always gets an answer.
  reply({ denial, warnings = [] }, asksPermission) {
    if (!asksPermission) return { continue: true };
    const user_message = [denial ?? [], warnings].flat().join('\n') || undefined;
    return { permission: denial ? 'deny' : 'allow', user_message, agent_message: denial };
  },
};
