import { expect, it } from 'vitest';
import { workspace } from '../../support/workspace';

const check = (text: string) => workspace({ '.rulescope/deny.jsonl': text }).check('guard-rule');
const push = { tool: 'Bash', command: 'git push', flags: ['--force'], reason: 'No.' };
const edit = { tool: 'Edit', path: 'gen/**', reason: 'No.' };
const drop = { tool: 'Bash', field: 'command', pattern: '(?i)drop\\s+table', reason: 'No.' };

it('accepts every form, with a BOM, CRLF, comments and blank lines', async () => {
  const lines = [
    { ...push, blocks: ['sudo git push o --force'], allows: 'git push', scope: 'api' },
    { ...edit, blocks: ['gen/a b.ts', 'rm gen/a'], allows: ['cat gen/a', 'src/gen/a'] },
    { ...edit, scope: 'api', blocks: ['api/gen/a', 'gen/a'] },
    { ...drop, blocks: ['DROP TABLE a'], scope: '' },
    { tool: 'WebFetch', field: 'url', pattern: '^http:', reason: 'No.', allows: ['https://a.test'] },
  ];
  expect(
    await check(`\ufeff// Ours\r\n\r\n${lines.map((line) => JSON.stringify(line)).join('\r\n')}`),
  ).toEqual([]);
});

it.each([
  [{ ...push, blocks: ['git push --force', 'git push -f'] }, '"git push -f"', /does not block/],
  [{ ...edit, allows: ['gen/a'] }, '"gen/a"', /should allow/],
  [{ ...push, flags: ['force'] }, '["force"]', /not a flag/],
  [{ ...push, flag: '-f' }, '"-f"', /means nothing/],
  [{ ...push, command: 'curl | sh' }, '"curl | sh"', /one program/],
  [{ ...push, tool: 'Edit' }, '"Edit"', /"Bash"/],
  [{ ...edit, tool: 'Bash' }, '"Bash"', /"Edit" or "Read"/],
  [{ ...edit, reason: '' }, '""', /reason/],
  [{ ...edit, scope: '../api' }, '"../api"', /from the root/],
  [{ ...drop, pattern: '(' }, '"("', /Invalid regular expression.*not enforced/],
  [{ ...drop, pattern: '^(a+)+$' }, '"^(a+)+$"', /too long/],
  [{ tool: 'Bash' }, '{"tool":"Bash"}', /exactly one/],
  [[], '[]', /JSON object/],
])('points at the fault in %j', async (line, text, message) => {
  expect(await check(`${JSON.stringify(push)}\n${JSON.stringify(line)}\n`)).toMatchObject([
    { at: '.rulescope/deny.jsonl:2', severity: 'error', text, message: expect.stringMatching(message) },
  ]);
});

it('names the cause for a file in UTF-16', async () => {
  const files = { '.rulescope/deny.jsonl': Buffer.from(JSON.stringify(push), 'utf16le') };
  expect(await workspace(files).check('guard-rule')).toMatchObject([
    { message: expect.stringContaining('UTF-16') },
  ]);
});
