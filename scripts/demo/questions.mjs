import { EXAMPLE_FILE } from './example.mjs';

/** The README's three questions, each with the command and the place in the editor that answer it. */
export const QUESTIONS = [
  {
    question: 'What does the agent get?',
    args: ['context', EXAMPLE_FILE],
    inEditor: 'Click the Rulescope icon in the activity bar.',
  },
  {
    question: 'What in it is wrong?',
    args: ['check'],
    inEditor: 'Open the Problems panel, click a finding and open its light bulb.',
  },
  {
    question: 'Why did it break this rule?',
    args: ['replay'],
    needsConversation: true,
    inEditor: "Open Conversations in the Rulescope sidebar, and click yesterday's.",
  },
];
