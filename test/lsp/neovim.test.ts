import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIST, workspace } from '../support/workspace';

const hasNeovim =
  spawnSync('nvim', ['--clean', '--headless', '-c', 'if has("nvim-0.11") | quit | else | cquit | endif'])
    .status === 0;

const DRIVER = `
local function codes() return vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(0)) end
vim.cmd('edit CLAUDE.md')
assert(vim.wait(30000, function() return vim.tbl_contains(codes(), 'broken-import') end), 'no diagnostic')
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find('^Change to') end })
assert(vim.wait(30000, function() return #codes() == 0 end), 'the finding stayed')
vim.cmd('write')
`;

test.runIf(hasNeovim)("the manual's Neovim recipe shows a finding and applies its fix", () => {
  const recipe = /```lua\n([^]*?)```/.exec(readFileSync('docs/command-line.md', 'utf8'))![1];
  const script =
    recipe.replace(
      "'rulescope', 'lsp'",
      [process.execPath, `${DIST}/rulescope.js`, 'lsp'].map((word) => JSON.stringify(word)).join(', '),
    ) + DRIVER;
  const place = workspace({
    'CLAUDE.md': '規則 🙂 @guides/style.md を参照\n',
    'docs/style.md': '',
    '~/test.lua': script,
  });
  const { status, stderr } = spawnSync(
    'nvim',
    ['--clean', '--headless', '-n', '--cmd', 'filetype on', '-l', place.path('~/test.lua')],
    {
      cwd: place.root,
      env: { PATH: process.env.PATH, HOME: place.home },
      encoding: 'utf8',
      timeout: 55_000,
    },
  );
  expect(status, stderr).toBe(0);
  expect(place.read('CLAUDE.md')).toBe('規則 🙂 @docs/style.md を参照\n');
});
