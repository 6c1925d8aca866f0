import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function isRejected(path: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `server/src/${path}` });
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-syntax');
}

test.each([
  ['checks/a.ts', "id === 'codex';", true],
  ['edits/a.ts', 'const names = { gemini: 1 };', true],
  ['guard/a.ts', 'let names: Partial<Record<AgentId, string>>;', true],
  ['features/a.ts', 'AGENTS.claude;', true],
  ['features/a.ts', "import { rules } from '../agents/cursor/rules';", true],
  ['features/a.ts', 'AGENTS[id].rules;', false],
  ['agents/codex/a.ts', "id === 'codex';", false],
  ['agents/codex/a.ts', "import { AGENTS } from '../registry';", true],
  ['agents/codex/hooks.ts', "import { probe } from '../source';", true],
  ['agents/codex/hooks.ts', "import type { Hooks } from '../hooks';", false],
])('in %s, the linter rejects `%s`: %s', { timeout: 60_000 }, async (path, code, expected) => {
  expect(await isRejected(path, code)).toBe(expected);
});
