import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  CONVERSATIONS,
  type RecordedConversation,
  mistakes,
  replayed,
} from '../../scripts/record/conversation';

const recordings: RecordedConversation[] = readFileSync(CONVERSATIONS, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Writes in folders whose rules had not come yet, had come, and had gone again, the last of them in a fork. */
const CAUSES: Record<string, Record<string, string>> = {
  claude: {
    toolu_2: 'a/CLAUDE.md not-loaded',
    toolu_5: 'a/CLAUDE.md in-context',
    toolu_57: 'c/CLAUDE.md dropped',
  },
  codex: { call_6: 'a/AGENTS.md in-context', call_9: 'b/AGENTS.md not-loaded' },
};

test.each(recordings)('$id: each step once, with what the agent really sent', (recording) => {
  const conversations = replayed(recording);
  expect(Object.keys(recording.seen).length).toBeGreaterThan(10);
  expect(mistakes(recording, conversations)).toEqual([]);
  expect(conversations.flatMap(({ unexpected }) => unexpected)).toEqual([]);

  const steps = conversations.flatMap((conversation) => conversation.steps);
  for (const [id, cause] of Object.entries(CAUSES[recording.id.split('/')[0]!]!)) {
    const { broke } = steps.find((step) => step.id === id)!;
    expect(broke.map((one) => `${one.path} ${one.cause}`)).toContain(cause);
  }
});
