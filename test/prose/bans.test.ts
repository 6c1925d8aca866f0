import { describe, expect, it } from 'vitest';
import { explain } from '../../server/src/features/why';
import { isOutrightBan, rulesOf, statementsOf } from '../../server/src/prose';
import { Document } from '../../server/src/text/document';
import { workspace } from '../support/workspace';

const EDITS = [
  'Never edit `db/a.sql`.',
  'Never update `db/a.sql`.',
  'Do not modify `db/a.sql`.',
  'Please don’t touch `db/a.sql`.',
  'Editing `db/a.sql` is forbidden.',
  'You are not allowed to alter `db/a.sql`.',
  '`db/a.sql` must not be modified.',
  '`db/a.sql` should never be changed.',
  'Under no circumstances edit `db/a.sql`.',
  'Refrain from editing `db/a.sql`.',
  'It is forbidden to change `db/a.sql`.',
  'No editing `db/a.sql`.',
  'No changes to `db/a.sql`.',
  'Do not make changes to `db/a.sql`.',
  'Leave `db/a.sql` alone.',
  '❌ Edit `db/a.sql`',
  '**Never**: edit `db/a.sql`',
  'Не обновляй `db/a.sql`.',
  '`db/a.sql` の編集は禁止です。',
  '禁止更新 `db/a.sql`。',
];
const COMMANDS = [
  'Never run `git stash`.',
  'Do not use `git stash`.',
  'Running `git stash` is forbidden.',
  '`git stash` must not be used.',
  'No `git stash`.',
  'Stop using `git stash`.',
  '❌ `git stash`',
  'Никогда не запускай `git stash`.',
  '`git stash` は使用禁止。',
  '不要运行 `git stash`。',
];
const CODE = [
  'Never use `console.log`.',
  'Do not call `console.log`.',
  'Using `console.log` is forbidden.',
  'No `console.log`.',
  '❌ `console.log`',
];

const FILES = { 'db/a.sql': '', 'api/a.ts': 'console.log(1);\n' };
const findings = (files, code: string) => workspace({ ...FILES, ...files }).check(code);

/** The questions to which `why` finds a cause. */
async function causes(text: string) {
  const analysis = workspace({ ...FILES, 'CLAUDE.md': `- ${text}\n` }).analyse();
  await analysis.scan();
  const [rule] = [...analysis.project.documents].flatMap(rulesOf);
  return explain(analysis, rule!, {})
    .steps.filter(({ verdict }) => verdict === 'cause')
    .map(({ question }) => question);
}

describe.each([
  ['editing `db/a.sql`', 'Always edit `db/a.sql`.', EDITS],
  ['running `git stash`', 'Always use `git stash`.', COMMANDS],
])('a ban on %s', (deed, opposite, wordings) => {
  it.each(wordings)('is the same to every check as %j', async (text) => {
    const ban = `- ${text}\n`;
    expect(await findings({ 'CLAUDE.md': ban }, 'unenforced-prohibition')).toMatchObject([
      { message: expect.stringContaining(deed) },
    ]);
    expect(await findings({ 'CLAUDE.md': `${ban}- ${opposite}\n` }, 'contradiction')).not.toEqual([]);
    expect(await findings({ 'api/CLAUDE.md': ban }, 'lost-on-compaction')).toHaveLength(1);
    const repeated = { 'api/CLAUDE.md': ban, 'CLAUDE.md': wordings[0] };
    expect(await findings(repeated, 'lost-on-compaction')).toEqual([]);
    expect(await causes(text)).toEqual([expect.stringMatching(/only prose/)]);
  });
});

it.each(CODE)('a ban on `console.log` is the same to every check as %j', async (text) => {
  const ban = `- ${text}\n`;
  expect(await findings({ 'CLAUDE.md': ban }, 'counter-evidence')).toHaveLength(1);
  expect(
    await findings({ 'CLAUDE.md': `${ban}- Always use \`console.log\`.\n` }, 'contradiction'),
  ).not.toEqual([]);
  expect(await findings({ 'CLAUDE.md': ban }, 'unenforced-prohibition')).toEqual([]);
  expect(await causes(text)).toEqual([expect.stringMatching(/code/)]);
});

it.each([
  ['Never edit `a.sql` again.', 'again'],
  ['No need to update `a.sql`.', 'No need to'],
  ['Never change it to `a.sql`.', 'to'],
  ['Never change the option in `a.json`.', 'option'],
  ['Never edit critical files in `db/`.', 'critical'],
  ['Never edit `a.sql` in `db/`.', '`db/`'],
  ['Never change `a.js` → `a.ts`.', '`a.ts`'],
  ['Never read `a.sql` or edit `b.sql`.', 'edit'],
  ['Never delete `a.sql`', 'Never delete `a.sql`'],
  ['Never edit `a.sql`. But its header may change.', 'Never edit `a.sql`. But its header may change.'],
  ['`db/` の `a.sql` を編集しないでください', '`a.sql`'],
  ["Don't just run `git commit`.", 'just'],
  ['Never run `npm` (use `pnpm`).', '`pnpm`'],
  ['Skip `npm test`.', 'Skip'],
])('%j is a ban with %j unread', (text, unread) => {
  const document = new Document('/r/a.md', `- ${text}`);
  const [ban] = statementsOf(rulesOf(document)[0]!, 'command', 'path');
  expect(ban!.unread.map((span) => document.slice(span))).toEqual([unread]);
  expect(isOutrightBan(ban!)).toBe(false);
});
