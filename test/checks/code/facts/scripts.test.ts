import { describe, expect, test } from 'vitest';
import { commitAll } from '../../../support/git';
import { type Files, workspace } from '../../../support/workspace';

const messagesOf = async (repo: ReturnType<typeof workspace>) =>
  (await repo.check('stale-reference')).map(({ message }) => message.replace(/\(\w{7}\)/, '(commit)'));
const stale = (text: string, files: Files) => messagesOf(workspace({ 'AGENTS.md': `${text}\n`, ...files }));
const fence = (...lines: string[]) => ['```sh', ...lines, '```'].join('\n');
const json = JSON.stringify;

describe('package managers', () => {
  const FILES = {
    'package.json': json({ scripts: { lint: 'a' }, devDependencies: { '@changesets/cli': '1' } }),
    'pnpm-workspace.yaml': 'packages:\n  - apps/*\n',
    'apps/shop/package.json': json({
      name: '@acme/storefront',
      scripts: { seed: 'b', changeset: 'c', tsc: 'tsc -b' },
    }),
    'apps/shop/src/main.ts': '',
    'apps/admin/package.json': json({ name: '@acme/admin', scripts: { 'db:reset': 'd' } }),
  };
  const IN_SHOP = 'has no script `seed`. apps/shop/package.json has it.';

  test.each([
    ['Run `pnpm seed`.', `package.json ${IN_SHOP}`],
    ['Run `npm run seed -w apps/admin`.', `apps/admin/package.json ${IN_SHOP}`],
    ['Run `pnpm --filter=admin run seed`.', `apps/admin/package.json ${IN_SHOP}`],
    ['Run `yarn workspace @acme/admin seed`.', `apps/admin/package.json ${IN_SHOP}`],
    ['Unlike the shop, `cd apps/admin && bun run seed`.', `apps/admin/package.json ${IN_SHOP}`],
    [`## Shop\n\nIt sells.\n\n## Data\n\n${fence('npm run seed')}`, `package.json ${IN_SHOP}`],
    ['Run `npm test`.', 'package.json has no script `test`.'],
    ['Run `pnpm -r build`.', 'No selected package has a script `build`.'],
    [
      'Run `pnpm -F @acme/admim db:reset`.',
      'There is no package `@acme/admim` in the workspace. Did you mean `@acme/admin`?',
    ],
  ])('reports %j', async (text, message) => expect(await stale(text, FILES)).toEqual([message]));

  test.each([
    'Run `pnpm -C apps/shop seed`, `npm --prefix=apps/admin run db:reset` and `pnpm -r seed`.',
    'Run `pnpm --filter "@acme/*" seed` and `pnpm --filter <package> db:reset`.',
    'Run `pnpm install`, `pnpm changeset`, `pnpm tsc`, `bun test`, `bun build` and `yarn db:reset`.',
    'Run `cd apps/shop/src && npm run seed` or `cd ~/other && npm run deploy`.',
    'In `apps/shop/`, run `npm run seed`.',
    'For the storefront:\n\n- Run `npm run seed`.',
    `## Shop\n\n### Data\n\n${fence('npm run seed')}`,
    fence('# in apps/shop', 'npm run seed'),
    fence('cd apps/shop', 'npm run seed', 'cd apps/admin', 'npm run db:reset', 'npm run lint'),
    `${fence('cd apps/shop')}\n\nThen:\n\n${fence('npm run seed')}`,
    fence('# ❌', 'npm run deploy', '# ✅', 'npm run lint'),
  ])('is quiet on %j', async (text) => expect(await stale(text, FILES)).toEqual([]));

  test('writes `run` before the name that replaces a shortcut', async () => {
    const repo = workspace({
      'AGENTS.md': 'Run `npm test`.',
      'package.json': json({ scripts: { tests: 'a' } }),
    });
    await repo.fix('stale-reference');
    expect(repo.read('AGENTS.md')).toBe('Run `npm run tests`.');
  });

  test('takes the package that has the script when the starting folder has none', async () => {
    expect(
      await stale('Run `npm run seed` and `npm run sow`.', {
        'web/package.json': json({ scripts: { seed: 'a' } }),
      }),
    ).toEqual(['Nothing in the repository defines the script `sow`.']);
  });
});

describe('other runners', () => {
  test.each<[string, string[], string, Files]>([
    [
      'make',
      ['make -j 4 one two V=1', 'make -C lib three', 'make image-api'],
      'Makefile has no target `absent`.',
      {
        Makefile: 'include mk/*.mk\none \\\n  image-%:\n\ta\n',
        'mk/a.mk': 'two:\n\tb\n',
        'lib/Makefile': 'three:\n',
      },
    ],
    [
      'just',
      ['just one argument', 'just two', 'just docs build', 'just --list'],
      'justfile has no recipe `absent`.',
      {
        justfile: "import 'ci.just'\nmod docs\none name:\n  a\n",
        'ci.just': "import 'justfile'\ntwo:\n  b\n",
      },
    ],
    [
      'task',
      ['task one', 'task o', 'task db:two', 'task run-api -- other'],
      'Taskfile.yml has no task `absent`.',
      {
        'Taskfile.yml': 'includes:\n  db: ./db\ntasks:\n  one:\n    aliases: [o]\n  run-*: a\n',
        'db/Taskfile.yml': 'tasks:\n  two: b\n',
      },
    ],
    [
      'mise run',
      [
        'mise run one',
        'mise r test:unit',
        'mise run u',
        'mise install',
        'mise run two',
        '(cd web && mise run one)',
      ],
      'mise.toml has no task `absent`.',
      {
        'mise.toml': '[tasks.one]\nrun = "a"\n',
        'web/mise.toml': '[tools]\n',
        'mise.ci.toml': '[tasks]\ntwo = "b"\n',
        'mise-tasks/test/unit.sh': '#MISE alias="u"\n',
      },
    ],
    [
      'composer run',
      ['composer test', 'composer install', 'composer normalize'],
      'composer.json has no script `absent`.',
      { 'composer.json': json({ scripts: { test: ['a'] } }) },
    ],
    [
      'deno task',
      ['deno task one', 'deno fmt'],
      'deno.json has no task `absent`.',
      { 'deno.json': json({ tasks: { one: 'a' } }) },
    ],
  ])('%s', async (runner, good, message, files) =>
    expect(await stale(fence(...good, `${runner} absent`), files)).toEqual([message]),
  );

  test('reports a runner without a manifest, unless something writes one', async () => {
    expect(await stale('Run `make test`.', { 'go.mod': '' })).toEqual([
      'The repository tracks no Makefile for `make` to read.',
    ]);
    expect(await stale('Run `make test`.', { 'go.mod': '', 'CMakeLists.txt': '' })).toEqual([]);
    expect(await stale('Run `make test`.', {})).toEqual([]);
    expect(await stale('It shortens the output of `npm test`.', { 'go.mod': '' })).toEqual([]);
  });
});

describe('what a command is given', () => {
  const FILES = {
    'scripts/build.sh': '',
    'api/tools/seed.py': '',
    'api/tests/test_cart.py': 'def test_total():\n  pass\n',
    'pkg/cart/cart_test.go': 'func Test_Total(t *testing.T) {}\n',
  };

  test.each([
    ['./scripts/deploy.sh --now', 'scripts/deploy.sh'],
    ['cd api && uv run python tools/export.py', 'tools/export.py'],
    ['docker compose -f scripts/stack.yml up', 'scripts/stack.yml'],
    ['go test ./pkg/cart -run TestTotal', 'Did you mean `Test_Total`?'],
    ['pytest api/tests/test_cart.py::test_totals', 'Did you mean `test_total`?'],
  ])('reports %j', async (line, part) =>
    expect(await stale(fence(line), FILES)).toEqual([expect.stringContaining(part)]),
  );

  test.each([
    'cd api && python tools/seed.py scripts/input.json',
    'cp scripts/build.sh scripts/copy.sh',
    'pytest api/tests/test_whatever_changed.py',
    'go test ./pkg/... -run Test_Tot',
    'go test ./pkg/cart -run TestSomething',
    'docker exec app cat scripts/inside.sh',
  ])('is quiet on %j', async (line) => expect(await stale(fence(line), FILES)).toEqual([]));
});

test('history proves what may have been a program or an example, and gives a new name', async () => {
  const repo = workspace(
    {
      'AGENTS.md': fence(
        'pnpm bundle',
        'pnpm tsc',
        'rake data:load',
        'rake db:migrate',
        'uv run serve',
        'cargo test -p core',
        'cargo test -p mine',
      ),
      'package.json': json({ scripts: { bundle: 'vite build' } }),
      Rakefile: 'namespace :data do\n  task :load do\n  end\nend\n',
      'pyproject.toml': '[project.scripts]\nserve = "app:main"\n',
      'Cargo.toml': '[package]\nname = "core"\n',
    },
    { git: true },
  );
  commitAll(repo.root);
  repo.write({
    'package.json': json({ scripts: { compile: 'vite build' } }),
    Rakefile: 'namespace :data do\nend\ntask :load do\nend\n',
    'pyproject.toml': '[project]\nname = "app"\n',
    'Cargo.toml': '[package]\nname = "engine"\n',
  });
  commitAll(repo.root);
  const THEN = 'It was there when this line was written (commit).';
  expect(await messagesOf(repo)).toEqual([
    `package.json has no script \`bundle\`. ${THEN} Did you mean \`compile\`?`,
    `Rakefile has no task \`data:load\`. ${THEN}`,
    `pyproject.toml has no script \`serve\`. ${THEN}`,
    `There is no crate \`core\` in the workspace. ${THEN}`,
  ]);
});

describe('what a script runs', () => {
  const make = (...steps: string[]) => ({
    Makefile: `up: deps\n${steps.map((step) => `\t${step}\n`).join('')}`,
    'ops/a.sh': '',
  });
  const playwright = (projects: string) => ({
    'package.json': json({ scripts: { e2e: 'playwright test --project="Mobile Safari"' } }),
    'playwright.config.ts': `export default defineConfig({ projects: [\n${projects}\n] });\n`,
  });

  test('reports a file that the script must read', async () => {
    expect(await stale('Run `make up`.', make('@echo hi', '@docker compose -f dev.yml up'))).toEqual([
      'The target `up` in Makefile fails. There is no `dev.yml` for it to read.',
    ]);
    const files = { 'package.json': json({ scripts: { seed: 'tsx ops/seed.ts' } }), 'ops/a.sh': '' };
    expect(await stale('Run `npm run seed`.', files)).toEqual([
      'The script `seed` in package.json fails. There is no `ops/seed.ts` for it to read.',
    ]);
  });

  test.each([
    ['exists', make('./ops/a.sh')],
    ['is made by an earlier step', make('./ops/a.sh > ops/b.sh', 'sh ops/b.sh')],
    ['is a target', { ...make(), Makefile: 'up: ops/b.sh\n\tsh ops/b.sh\nops/b.sh:\n\t./ops/a.sh\n' }],
    ['is ignored', { ...make('sh ops/b.sh'), '.gitignore': 'b.sh\n' }],
    ['may be missing', make('-sh ops/b.sh')],
    ['is tested for', make('if [ -f ops/b.sh ]; then sh ops/b.sh; fi')],
    ['lies in a folder that a build makes', make('node lib/main.js')],
  ])('leaves a file that %s', async (_, files) => expect(await stale('Run `make up`.', files)).toEqual([]));

  test('reports a test project that is commented out', async () => {
    const files = playwright("{ name: 'chromium', use: { ...devices.a } },\n// { name: 'Mobile Safari' },");
    const lack = (name: string) => `There is no project \`${name}\` in Playwright's configuration.`;
    expect(await stale('Run `npm run e2e` or `npx playwright test --project webkit`.', files)).toEqual([
      `The script \`e2e\` in package.json fails. ${lack('Mobile Safari')}`,
      lack('webkit'),
    ]);
  });

  test.each([
    "{ name: 'mobile safari' }",
    "{ name: 'a' }, ...more",
    "{ name: 'a' }, { name }",
    '{ name: `Mobile ${a}` }',
  ])('accepts the projects %s', async (projects) =>
    expect(await stale('Run `npm run e2e`.', playwright(projects))).toEqual([]),
  );
});

test('reads a Taskfile that includes itself once', async () => {
  const includes = Array.from({ length: 60 }, (_, at) => `  n${at}: ./Taskfile.yml\n`).join('');
  const repo = workspace({
    'AGENTS.md': 'Run `task n1:build` and `task deploy`.\n',
    'Taskfile.yml': `includes:\n${includes}tasks:\n  build: echo\n`,
  });
  expect((await repo.check('stale-reference')).map(({ text }) => text)).toEqual(['deploy']);
});
