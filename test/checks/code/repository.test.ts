import { describe, expect, test } from 'vitest';
import type { DiskHost } from '../../../server/src/host/disk-host';
import { type Files, workspace } from '../../support/workspace';

const messages = async (code: string, text: string, files: Files) =>
  (await workspace({ 'CLAUDE.md': `${text}\n`, ...files }).check(code)).map(({ message }) => message);

describe('stale-reference', () => {
  const FILES = {
    'package.json': '{"scripts":{"test:unit":"x","build":"x"},"devDependencies":{"vitest":"1"}}',
    'packages/api/package.json': '{"scripts":{"migrate":"x"}}',
    'packages/api/src/db/client.ts': '',
    'src/routes/orders.ts': '',
    'src/App.tsx': '',
    'docs/設計/概要.md': '',
    'docs/guide.md': '',
    '.github/pull_request_template.md': '',
    '.gitignore': 'reports/\n',
    Makefile: 'VERSION := 1\nlint check: deps\n\tx\nimage-%:\n\tx\n',
    justfile: 'set dotenv-load := true\nalias f := format\n@format target="a":\n  x\n',
  };
  const stale = (text: string, files: Files = FILES) => messages('stale-reference', text, files);

  test.each([
    ['Routes are in `src/routes/order.ts`.', 'Routes are in `src/routes/orders.ts`.'],
    ['See `src/orders.ts:12`.', 'See `src/routes/orders.ts:12`.'],
    ['The root is `./src/App.jsx`.', 'The root is `./src/App.tsx`.'],
    ['Fill in `.github/PULL_REQUEST_TEMPLATE.md`.', 'Fill in `.github/pull_request_template.md`.'],
    ['Read [the guide](docs/guides.md#top).', 'Read [the guide](docs/guide.md#top).'],
    ['Run `npm run test-unit` first.', 'Run `npm run test:unit` first.'],
    ['```sh\ncd . && pnpm run biuld --watch\n```', '```sh\ncd . && pnpm run build --watch\n```'],
    ['Run `npm\u00a0run unit:test`.', 'Run `npm\u00a0run test:unit`.'],
    ['Run `make lnt`.', 'Run `make lint`.'],
    ['Run `just formt`.', 'Run `just format`.'],
  ])('offers the near match in %j', async (before, after) => {
    const repo = workspace({ 'CLAUDE.md': before, ...FILES });
    await repo.fix('stale-reference');
    expect(repo.read('CLAUDE.md')).toBe(after);
    expect(await repo.check('stale-reference')).toEqual([]);
  });

  test.each([
    ['Helpers are in `src/utils/`.', 'There is no `src/utils/` in the repository.'],
    ['Deploy with `scripts/deploy.sh`.', 'There is no `scripts/deploy.sh` in the repository.'],
    ['Never edit `src/schema.ts` by hand.', 'There is no `src/schema.ts` in the repository.'],
    ['Run `npm run typecheck`; do not skip it.', 'package.json has no script `typecheck`.'],
    ['Run `make release`.', 'Makefile has no target `release`.'],
  ])('reports %j', async (text, message) => expect(await stale(text)).toEqual([message]));

  test.each([
    'We use `React/Next.js`, Node `18/20/22` and `MIT/Apache-2.0`.',
    'See `example.com/docs/intro.html`, `process.env` and `@acme/api/src/db`.',
    'The image is `ghcr.io/acme/api`; branches are `docs/short-name` or `feature/`.',
    'Results go in `src/reports/latest.json` and `dist/index.js`.',
    'The SDK is in `../sdk/src/index.ts`.',
    'Pages are `src/routes/<name>.ts`, `src/**/*.ts` and `src/routes/my-page.ts`.',
    'Name a route for its noun, e.g. `src/routes/users.ts`.',
    'Create `src/routes/health.ts` first.',
    'There is no `src/index.ts`.',
    'Do not add `src/utils/`.',
    '`src/old.ts` was removed.',
    'Read `docs/設計/概要.md`.',
    'In the API, `src/db/client.ts` and `packages/api/db/client.ts` open the pool, and `./routes/orders.js` imports it.',
    'Run `npm run migrate` in the api, `pnpm vitest`, `yarn run vitest`, `npm run <script>` and `npm run lint --if-present`.',
    'Run `make check`, `make image-api`, `make -C other all`, `just f` and `make VERSION=2`.',
    'Run `make check / make lint`.',
    '```\nmake sure that it works\njust try it\n```',
  ])('is quiet on %j', async (text) => expect(await stale(text)).toEqual([]));

  test('takes nothing from a manifest that is empty, malformed or open-ended', async () => {
    const text = 'Run `npm run lint` and `make all`.';
    expect(await stale(text, { 'package.json': '', Makefile: '' })).toEqual([]);
    expect(
      await stale(text, { 'package.json': '{"scripts":', Makefile: 'include $(TOOLS)/rules\n' }),
    ).toEqual([]);
  });

  test("reads a Python package's folders as those of src", async () => {
    const files = { 'src/shop/__init__.py': '', 'src/shop/tools/a.py': '' };
    expect(await stale('Tools are in `src/tools/`.', files)).toEqual([]);
    expect(await stale('Prompts are in `src/prompts/`.', files)).toHaveLength(1);
  });

  test('follows an edit to the manifest', () => {
    const repo = workspace({ 'CLAUDE.md': 'Run `npm run lint`.', 'package.json': '{}' });
    const analysis = repo.analyse();
    const count = () => analysis.diagnostics.filter(({ code }) => code === 'stale-reference').length;
    expect(count()).toBe(1);
    (analysis.host as DiskHost).setBuffer(repo.path('package.json'), '{"scripts":{"lint":"x"}}');
    analysis.invalidate();
    expect(count()).toBe(0);
  });
});

describe('boilerplate', () => {
  const VUE = { 'package.json': '{"dependencies":{"vue":"3"}}', 'src/a.ts': '' };

  test.each([
    ['You are an expert in TypeScript and Vue. Use pnpm.\n', 'Use pnpm.\n'],
    ['- Act as a senior backend engineer.\n- Use pnpm.\n', '- Use pnpm.\n'],
    ['Ты — опытный разработчик.\n\nИспользуй pnpm.\n', 'Используй pnpm.\n'],
    ['あなたは優秀なエンジニアです。pnpm を使う。\n', 'pnpm を使う。\n'],
    ['你是一位资深前端工程师。\n\n使用 pnpm。\n', '使用 pnpm。\n'],
  ])('removes the persona from %j', async (before, after) => {
    const repo = workspace({ 'CLAUDE.md': before });
    await repo.fix('boilerplate');
    expect(repo.read('CLAUDE.md')).toBe(after);
  });

  test.each([
    [
      '## Python\n\n- Use type hints.\n- Run `ruff`.',
      'This file has 2 rules for Python, but the repository has no `.py` file.',
    ],
    [
      '- Use React hooks.\n- Write React components as functions.',
      'This file has 2 rules for React, but no manifest in the repository depends on it.',
    ],
  ])('reports %j', async (text, message) =>
    expect(await messages('boilerplate', text, VUE)).toEqual([message]),
  );

  test.each<[string, Files]>([
    ['You are in a monorepo. You are a guest here, so ask first.', VUE],
    ['## Vue\n\n- Use `ref`.\n- Use `computed`.', VUE],
    ['- Do not use React.\n- Never add Redux or React Native.', VUE],
    ['## Go to production\n\n- Tag it.\n- Run `deploy`.', VUE],
    ['## TypeScript and Python\n\n- Use types.\n- Run the linter.', VUE],
    ['## React\n\n- Use hooks.\n- Use keys.', { ...VUE, 'package.json': '' }],
    ['## Python\n\n- Use type hints.\n- Run `ruff`.', {}],
  ])('is quiet on %j', async (text, files) => expect(await messages('boilerplate', text, files)).toEqual([]));
});

describe('formatter-rule', () => {
  const TS = { 'src/a.ts': '' };
  const PRETTIER = { ...TS, '.prettierrc': 'singleQuote: true\nsemi: false\nprintWidth: 100\n' };
  const RUFF = { 'a.py': '', 'pyproject.toml': '[tool.ruff]\nline-length = 120\n[tool.ruff.format]\n' };
  const verdicts = async (rule: string, files: Files) =>
    (await workspace({ 'CLAUDE.md': `- ${rule}\n`, ...files }).check('formatter-rule')).map(
      ({ severity, message }) => `${severity} ${message}`,
    );

  test.each<[string, Files, string]>([
    ['Use single quotes.', PRETTIER, 'hint Prettier already decides quotes'],
    ['No semicolons.', PRETTIER, 'hint Prettier already decides semicolons'],
    [
      '2 spaces, single quotes, no semicolons.',
      PRETTIER,
      'hint Prettier already decides indentation, quotes and semicolons',
    ],
    [
      'Use double quotes, not single quotes.',
      PRETTIER,
      'warning Prettier is set to single quotes, but this rule asks for double quotes.',
    ],
    ['Always end statements with semicolons.', PRETTIER, 'warning Prettier is set to no semicolons'],
    [
      'Keep lines under 80 characters.',
      PRETTIER,
      'warning Prettier is set to a line length of 100, but this rule asks for a line length of 80.',
    ],
    ['Use tabs, not spaces.', PRETTIER, 'warning Prettier is set to indentation with spaces'],
    ['Indent with tabs.', { ...PRETTIER, '.editorconfig': '[*]\nindent_style = tab\n' }, 'hint Prettier'],
    [
      'Use double quotes.',
      { ...TS, 'package.json': '{"prettier":{"singleQuote":true}}' },
      'warning Prettier',
    ],
    ['Use double quotes.', { ...TS, 'prettier.config.js': 'throw new Error("never run");' }, 'hint Prettier'],
    [
      'Use single quotes.',
      { ...TS, '.prettierrc': '{"overrides":[{"options":{"singleQuote":true}}]}' },
      'hint Prettier',
    ],
    [
      'Indent with 2 spaces.',
      { ...TS, 'biome.jsonc': '{ /* defaults */ }' },
      'warning Biome is set to indentation with tabs',
    ],
    [
      '**Indentation**: 4 spaces',
      { ...TS, '.editorconfig': '[*]\r\nindent_size = 4\r\n[*.{js,ts}]\r\nindent_size = 2\r\n' },
      'warning EditorConfig is set to an indent of 2',
    ],
    ['Line length: 88', RUFF, 'warning Ruff is set to a line length of 120'],
    ['Line length: 120', { ...RUFF, ...PRETTIER }, 'hint Ruff'],
    ['Maximum line width is 100.', { 'a.rs': '', 'rustfmt.toml': 'max_width = 80\n' }, 'warning rustfmt'],
    ['Отступы: 4 пробела.', PRETTIER, 'warning Prettier is set to an indent of 2'],
    ['セミコロンは使わない。', PRETTIER, 'hint Prettier'],
    ['使用双引号。', PRETTIER, 'warning Prettier'],
  ])('%s', async (rule, files, start) => {
    expect((await verdicts(rule, files)).map((verdict) => verdict.slice(0, start.length))).toEqual([start]);
  });

  test.each<[string, Files]>([
    ['Use single quotes.', TS],
    ['Use single quotes.', { ...TS, '.prettierrc': '' }],
    ['In Python, use double quotes.', { ...PRETTIER, 'a.py': '' }],
    ['Indent with 4 spaces.', { ...PRETTIER, 'a.py': '' }],
    ['Wrap commit messages at 72 columns.', PRETTIER],
    ['End SQL statements with semicolons.', PRETTIER],
    ['Keep files under 200 lines.', PRETTIER],
    ['Open links in a new tab.', PRETTIER],
    ['Avoid more than 3 levels of indentation.', PRETTIER],
  ])('is quiet on %j', async (rule, files) => expect(await verdicts(rule, files)).toEqual([]));

  test('offers to remove only a rule that says nothing else', async () => {
    const repo = workspace({
      'CLAUDE.md': '- Use single quotes.\n- No semicolons. Sort imports.\n',
      ...PRETTIER,
    });
    expect((await repo.check('formatter-rule')).map((found) => found.fixes().length)).toEqual([1, 0]);
    await repo.fix('formatter-rule');
    expect(repo.read('CLAUDE.md')).toBe('- No semicolons. Sort imports.\n');
  });
});
