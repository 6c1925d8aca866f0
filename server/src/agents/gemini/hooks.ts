import type { Hooks } from '../hooks';

// It has an `ask` too, but without a terminal that ends the run, and the model is told nothing.
export const hooks: Hooks = {
  agent: 'gemini',
  file: '.gemini/settings.json',
  events: { guard: 'BeforeTool' },
  projectVariable: 'GEMINI_PROJECT_DIR',
  allowsComments: true,
  reply: ({ denial, warnings = [] }) => ({
    decision: denial && 'deny',
    reason: denial,
    systemMessage: warnings.join('\n') || undefined,
  }),
};
