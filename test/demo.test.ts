import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXAMPLE } from '../scripts/demo/example.mjs';
import { QUESTIONS } from '../scripts/demo/questions.mjs';
import { workspace } from './support/workspace';

test('the demo reports the faults that its example has, and no others', async () => {
  const found = await workspace(EXAMPLE).check();
  expect(found.map(({ at, code, text, related }) => [at, code, text, ...related])).toEqual([
    ['CLAUDE.md:7', 'contradiction', 'Use pnpm to install packages.', 'packages/api/CLAUDE.md:3'],
    ['CLAUDE.md:9', 'unenforced-prohibition', 'Never run `git push --force`.'],
    ['CLAUDE.md:13', 'vague-rule', 'clean'],
    [
      'CLAUDE.md:14',
      'counter-evidence',
      'Never import `axios`; use `fetch`.',
      'packages/api/src/legacy/invoices.ts:1',
      'packages/api/src/legacy/refunds.ts:1',
    ],
    ['packages/api/AGENTS.md:1', 'never-loaded', '# API', 'CLAUDE.md:1'],
    ['packages/api/CLAUDE.md:3', 'contradiction', 'Use npm to install packages.', 'CLAUDE.md:7'],
    ['packages/api/CLAUDE.md:5', 'vague-rule', 'careful'],
  ]);
});

test("the demo asks the README's opening questions, in its order", () => {
  const headings = [...readFileSync('README.md', 'utf8').matchAll(/^## (.*)/gm)].map(([, title]) => title);
  expect(QUESTIONS.map(({ question }) => question)).toEqual(headings.slice(0, 3));
});
