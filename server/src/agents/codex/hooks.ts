import type { Hooks } from '../hooks';

export const hooks: Hooks = {
  agent: 'codex',
  file: '.codex/hooks.json',
  events: { guard: 'PreToolUse', remind: 'UserPromptSubmit' },
  looksUpwards: true,
};
