import type { Hooks } from '../hooks';

export const hooks: Hooks = {
  agent: 'claude',
  file: '.claude/settings.json',
  events: { guard: 'PreToolUse', remind: 'UserPromptSubmit', learn: 'Stop', observe: 'InstructionsLoaded' },
  projectVariable: 'CLAUDE_PROJECT_DIR',
  canAsk: true,
  // Cursor runs these hooks too.
  needsAllow: true,
};
