import { describe, expect, it } from 'vitest';
import { explain } from '../../server/src/features/why';
import { proposalsFor } from '../../server/src/guard/proposals';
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
  'Leave `db/a.sql` untouched.',
  'Editing `db/a.sql` is strictly forbidden.',
  'Never write to `db/a.sql`.',
  'Never edit `db/a.sql` due to its size.',
  'You cannot edit `db/a.sql`.',
  '`db/a.sql` is read-only.',
  '`db/a.sql` is off-limits.',
  '`db/a.sql`: do not edit',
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
  '❌ `git stash` — loses work',
  '❌ Using `git stash`',
  'Using `git stash` is forbidden.',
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
  '❌ No `console.log`',
  '❌ `console.log(...)`',
  '❌ `console.log` - use the logger instead',
  '❌ `console.log` → ✅ `logger.info`',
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
  ['Never delete `a.sql`', 'delete'],
  ['Never edit `a.sql`. But its header may change.', 'Never edit `a.sql`. But its header may change.'],
  ['`db/` の `a.sql` を編集しないでください', '`a.sql`'],
  ["Don't just run `git commit`.", 'just'],
  ['Never run `npm` (globally).', 'globally'],
  ['Skip `npm test`.', 'Skip'],
  ['Never edit `a.sql` alone.', 'alone'],
])('%j is a ban with %j unread', (text, unread) => {
  const document = new Document('/r/a.md', `- ${text}`);
  const [ban] = statementsOf(rulesOf(document)[0]!, 'command', 'path');
  expect(ban!.unread.map((span) => document.slice(span))).toEqual([unread]);
  expect(isOutrightBan(ban!)).toBe(false);
});

const asFile = (text: string): string => (text.includes('\n') ? text : `- ${text}`);

/** The commands and paths of the deny lines that a text gets. */
function denied(text: string) {
  const files = { 'a.sql': '', 'package.json': '{}', 'web/package.json': '{}', 'CLAUDE.md': asFile(text) };
  const { project } = workspace(files).analyse();
  return [...project.documents]
    .flatMap(rulesOf)
    .flatMap((rule) => proposalsFor(project.workspace, rule, ''))
    .flatMap(({ lines }) => lines.map((line) => ('command' in line ? line.command : line.path)));
}

it.each([
  '❌ `npm install` | ✅ `pnpm install`',
  '❌ `npm install`, ✅ `pnpm install`',
  '❌ `npm install` / ✅ `pnpm install`',
  '❌ `npm install` (✅ `pnpm install`)',
  '❌ `npm install` — `pnpm install`',
  '❌ `npm install` - `pnpm install`',
  '❌ `npm install`: `pnpm install`',
  '✅ `pnpm install` | ❌ `npm install`',
  '`pnpm install` ✅ / `npm install` ❌',
  '## Never\n- `npm install`: use `pnpm install`',
  '## Never run\n- `npm install`',
  '## Forbidden\n- Using `npm install`',
  '## CI status\n- Never run `npm install`',
  'Never run `npm install` as it rewrites the lock file.',
])('%j denies `npm install` and nothing else', (text) => {
  expect(denied(text)).toEqual(['npm install']);
});

it.each([
  '## Mandatory workflow (do not bypass)\n1. **Phase 1:** `npm test`.',
  '## Workflow (do not bypass)\n- Run `npm test`',
  '## Never skip\n- `npm test`',
  '## Do not remove\n- `npm test`',
  '## Do not edit\n- Run `make gen`',
  '## Do not edit\n### To regenerate\n- `make gen`',
  '## Forbidden\n- **npm**: use `pnpm`',
  '❌ npm: `pnpm install`',
  '❌ `git push` — on Fridays',
  '❌ `git commit`: empty messages',
  'Never run `git stash` — on main',
  '- ❌ `cargo test`\n- ✅ `cargo test -p core`',
  "## Don't\n- `git push`\n\n## Do\n- `git push -u origin HEAD`",
  'No `npm install` required.',
  'No changes to `a.sql` are required.',
  'It is not forbidden to edit `a.sql`.',
  'Editing `a.sql` is not forbidden',
  "`git stash` isn't banned.",
  '`git stash` не запрещён',
  '不禁止使用 `git stash`',
  '`a.sql` is unchanged.',
  '`a.sql` is not read-only.',
  '## CI status\n- ✅ `npm run lint`\n- ❌ `npm test`',
  '## Changelog\n- No changes to `a.sql`',
  'Never update `chart.js`',
  '**`web/`**: never edit `package.json`',
  '## `web/`\n- Never edit `package.json`',
  'Never run `npm install`. Apart from in CI.',
  'Never run `git push` as this user',
])('%j gets no deny line', (text) => {
  expect(denied(text)).toEqual([]);
});

it.each([
  ['Never edit `src/`, except `src/a.ts`', [{ path: 'src/', except: [{ path: 'src/a.ts' }] }]],
  ['Never edit files other than `b.ts`', []],
  ['Never edit `a.sql` without running `gen.sh`', [{ path: 'a.sql', except: [] }]],
  ['Never edit `a.sql` unless `b.ts` fails', [{ path: 'a.sql', except: [] }]],
  ['Never run `git stash`, except `git stash list`', [{ command: 'git stash' }]],
  ['Never run `npm` (use `pnpm`)', [{ command: 'npm' }]],
  ['❌ `npm install` → `pnpm install`', [{ command: 'npm install' }]],
  ['Never invoke `deploy.sh`', [{ command: 'deploy.sh', unread: [] }]],
  ['**`web/`**: never edit `a.sql`', [{ path: 'a.sql', within: [[{ path: 'web/' }]] }]],
  ['**`web/`**: never edit `web/a.sql`', [{ path: 'web/a.sql', within: [] }]],
])('%j forbids only its object', (text, bans) => {
  const [rule] = rulesOf(new Document('/r/a.md', `- ${text}`));
  expect(statementsOf(rule!, 'command', 'path')).toMatchObject(bans);
});
