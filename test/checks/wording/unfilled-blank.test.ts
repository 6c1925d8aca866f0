import { expect, it } from 'vitest';
import { workspace } from '../../support/workspace';

const blanksIn = async (text: string) =>
  (await workspace({ 'CLAUDE.md': text }).check('unfilled-blank')).map((found) => found.text);

it.each([
  ['- Keep pull requests under `<number>` changed lines.\n', ['<number>']],
  ['\ufeff> Keep pull requests under\r\n> `<number>` changed\r\n> lines.\r\n', ['<number>']],
  ['- Keep messages under `<number>` `<which unit>`\n', ['<number>', '<which unit>']],
  ['- Keep messages under 72 `<which unit>`\n', ['<which unit>']],
  ['Handle errors `<say how>`.\n', ['<say how>']],
  ['- Use tabs. For `<path>`, this is an exception to the rule in `CLAUDE.md`.\n', ['<path>']],
  ['- 保持代码简洁。也就是说，`<检查什么>`。\n', ['<检查什么>']],
])('marks what is left of %j', async (text, blanks) => {
  expect(await blanksIn(text)).toEqual(blanks);
});

it.each([
  ['- When <situation>, <do this>, as in `<path>`.\n', ['<situation>', '<do this>', '<path>']],
  ['- When a query fails, retry it, as `<path>` does.\n', ['<path>']],
  ['- Run `<command>` before each push, and fix every failure.\n', ['<command>']],
  [
    'Store cents. Files under `<path>` <do this>. That is old code, not the pattern; do not copy it.\n',
    ['<path>', '<do this>'],
  ],
  ['- Перед изменением `db/` <действие>.\n', ['<действие>']],
])('marks what an earlier version wrote: %j', async (text, blanks) => {
  expect(await blanksIn(text)).toEqual(blanks);
});

it.each([
  '- Name branches `feat/<ticket>`.\n',
  '- Run `gh pr view <number>` and `pytest <path>` before each commit.\n',
  '- Run `<command>` in the container, with `<path>` as its folder.\n',
  '- Reports go under `<number>/report.md`.\n',
  '- Files under `<path>` are read first.\n',
  '<example>\n\nHandle errors `<say how>`.\n\n</example>\n',
  '```md\nKeep pull requests under `<number>` changed lines.\n```\n',
])('is quiet on %j', async (text) => {
  expect(await blanksIn(text)).toEqual([]);
});
