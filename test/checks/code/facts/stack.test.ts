import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { commitAll } from '../../../support/git';
import { type Files, workspace } from '../../../support/workspace';

const json = (value: unknown) => JSON.stringify(value, null, 2);
const needs = (dependencies: Record<string, string>, more = {}) => ({
  'package.json': json({ dependencies, ...more }),
});

const messages = async (text: string, files: Files, path = 'AGENTS.md') =>
  (await workspace({ [path]: `${text}\n`, ...files }).check('stale-fact')).map(({ message }) => message);

/** The text is committed with the first files, which then change. */
async function afterChange(text: string, then: Files, now: Files, ...deleted: string[]) {
  const repo = workspace({ 'AGENTS.md': `${text}\n`, ...then }, { git: true });
  commitAll(repo.root);
  repo.write(now);
  for (const path of deleted) rmSync(repo.path(path));
  return (await repo.check('stale-fact')).map(
    (found) => `${found.text}: ${found.message.replace(/\b[\da-f]{7}\b/, 'COMMIT')}`,
  );
}

async function fixed(text: string, files: Files) {
  const repo = workspace({ 'AGENTS.md': text, ...files });
  await repo.fix('stale-fact');
  return repo.read('AGENTS.md');
}

describe('versions', () => {
  it.each<[string, string, string, string]>([
    ['Runs on Node 20.', '.nvmrc', 'v24.1.0\r\n', 'Says Node 20; .nvmrc:1 says v24.1.0.'],
    [
      '- **Node.js**: 20',
      '.tool-versions',
      'ruby 3.3.0\nnodejs 24.1.0\n',
      'Says Node.js 20; .tool-versions:2 says 24.1.0.',
    ],
    [
      'Python 3.11で動かす。',
      'mise.toml',
      '[tools]\npython = "3.13"\n',
      'Says Python 3.11; mise.toml:2 says 3.13.',
    ],
    [
      'Needs Python ≥3.9.',
      'pyproject.toml',
      '[project]\nrequires-python = ">=3.11"\n',
      'Says Python 3.9 or later; pyproject.toml:2 says >=3.11.',
    ],
    [
      '| Library | Version |\n|---|---|\n| Django | 4.2 |',
      'requirements.txt',
      'Django[argon2]~=5.1 # web\n',
      'Says Django 4.2; requirements.txt:1 says ~=5.1.',
    ],
    ['Go 1.24+', 'go.mod', 'module a\n\ngo 1.25.1\n', 'Says Go 1.24 or later; go.mod:3 says 1.25.1.'],
    [
      'Route with chi v5.0.1.',
      'go.mod',
      'require (\n\texample.com/x/chi/v5 v5.2.0\n)\n',
      'Says chi 5.0.1; go.mod:2 says v5.2.0.',
    ],
    [
      'MSRV: 1.80',
      'Cargo.toml',
      '[package]\nrust-version = "1.88"\n',
      'Says MSRV 1.80 or later; Cargo.toml:2 says 1.88.',
    ],
    [
      'Serves with axum 0.7.',
      'Cargo.toml',
      '[dependencies]\naxum = { version = "0.8" }\n',
      'Says axum 0.7; Cargo.toml:2 says 0.8.',
    ],
    [
      'Rust 1.80',
      'rust-toolchain.toml',
      '[toolchain]\nchannel = "1.90.0"\n',
      'Says Rust 1.80; rust-toolchain.toml:2 says 1.90.0.',
    ],
    [
      '## Ruby on Rails 7\n\nIt is one app.',
      'Gemfile',
      "gem 'rails', '~> 8.0', '>= 8.0.2'\n",
      'Says Rails 7; Gemfile:1 says ~> 8.0, >= 8.0.2.',
    ],
    [
      'Laravel 10',
      'composer.json',
      json({ require: { 'laravel/framework': '^11.0|^12.0' } }),
      'Says Laravel 10; composer.json:3 says ^11.0|^12.0.',
    ],
    [
      'Phoenix 1.6',
      'mix.exs',
      '[\n  {:phoenix, "~> 1.7.2"}\n]\n',
      'Says Phoenix 1.6; mix.exs:2 says ~> 1.7.2.',
    ],
    [
      'Java 17',
      'build.gradle.kts',
      'kotlin { jvmToolchain(21) }\n',
      'Says Java 17; build.gradle.kts:1 says 21.',
    ],
    [
      'Rust 2021 edition',
      'Cargo.toml',
      '[package]\nedition = "2024"\n',
      'Says Rust edition 2021; Cargo.toml:2 says 2024.',
    ],
    ['Java 17', 'pom.xml', '<java.version>21</java.version>\n', 'Says Java 17; pom.xml:1 says 21.'],
    [
      'The app is React 18.',
      'pnpm-workspace.yaml',
      'catalog:\n  react: ^19.1.0\n',
      'Says React 18; pnpm-workspace.yaml:2 says ^19.1.0.',
    ],
  ])('holds "%s" against %s', async (text, path, content, message) => {
    expect(await messages(text, { [path]: content })).toEqual([message]);
  });

  it.each([
    'React 19',
    'React 19.4',
    'React 18+',
    'React Router 7',
    'Do not write for React 18.',
    'We moved here from React 18.',
    'Since React 18, effects run twice.',
    'Supports React 18 and 19.',
    'Built on React 19. Some tests run React 18.',
    'Ids are UUID v4.',
    'The cache is Redis 7.2.',
    'Next 3 steps are manual.',
    '- **React:** 2-space indentation',
    '```json\n{ "note": "React 18" }\n```',
  ])('leaves "%s" alone', async (text) => {
    expect(
      await messages(text, needs({ react: '^19.1.0', uuid: '^11.0.0', redis: '^5.0.0', next: '16.0.0' })),
    ).toEqual([]);
  });

  it.each<[string, string, string]>([
    ['Write Python 3.10+ union types.', 'pyproject.toml', '[project]\nrequires-python = ">=3.12"\n'],
    ['Prefer `match` (Python 3.10+).', 'pyproject.toml', '[project]\nrequires-python = ">=3.12"\n'],
    ['Python 3.8+', 'pyproject.toml', '[project]\nrequires-python = ">3.8"\n'],
    [
      'Building needs Rust 1.90+. The binary works with Rust 1.60+.',
      'Cargo.toml',
      '[package]\nrust-version = "1.90"\n',
    ],
    ['Rust 2024', 'rust-toolchain', '1.90.0\n'],
    ['Tauri 2.0', 'Cargo.toml', '[dependencies]\ntauri = "2.9"\n'],
    ['kiln 3.1.0', 'Cargo.toml', '[dependencies]\nkiln = { path = "../kiln", version = "0.5.0" }\n'],
    ['Go 1.24', 'go.mod', 'require example.com/json/go v1.1.12\n'],
    ['React 19', 'package.json', json({ dependencies: { react: '19.0.0-rc.1' } })],
  ])('leaves "%s" alone beside %s', async (text, path, content) => {
    expect(await messages(text, { [path]: content })).toEqual([]);
  });

  it('is quiet if any declaration in scope bears the claim out, or cannot be read', async () => {
    const files = {
      'a/package.json': json({ dependencies: { vue: '^2.7.0' } }),
      'b/package.json': json({ dependencies: { vue: '^3.5.0' } }),
    };
    expect(await messages('Vue 2', files)).toEqual([]);
    expect(await messages('Vue 2', files, 'b/AGENTS.md')).toEqual([
      'Says Vue 2; b/package.json:3 says ^3.5.0.',
    ]);
    expect(await messages('Node 20', { '.nvmrc': 'lts/iron\n', 'a/.nvmrc': '24\n' })).toEqual([]);
    expect(await messages('Node 20+', { '.nvmrc': '24\n' })).toEqual([]);
  });

  it('writes the version at the precision of the claim, and links the proof', async () => {
    const files = { 'go.mod': 'go 1.25.3\n' };
    expect(await fixed('\ufeff# A\r\n\r\n- Go 1.24+\r\n', files)).toBe('\ufeff# A\r\n\r\n- Go 1.25+\r\n');
    expect(await fixed('- Go 1.25.0 or later\n', files)).toBe('- Go 1.25.3 or later\n');
    const [found] = await workspace({ 'AGENTS.md': 'Go 1.24\n', ...files }).check('stale-fact');
    expect(found).toMatchObject({ severity: 'warning', text: '1.24', related: ['go.mod:1'] });
  });

  it.each([
    'The backend repo (acme/api) runs on Node 18.',
    'The Lambda runtime is Node 18.',
    'Customers run our CLI on Node 18.',
    'Our build server has Node 18.',
    'Бэкенд работает на Node 18.',
    'バックエンドは Node 18 で動く。',
    '后端使用 Node 18。',
    'The billing service uses Node 18.',
  ])('needs history for "%s"', async (text) => {
    expect(await messages(text, { '.nvmrc': '24' })).toEqual([]);
    expect(await afterChange(text, { '.nvmrc': '18' }, { '.nvmrc': '24' })).toHaveLength(1);
  });

  it.each([
    'This project runs on Node 18.',
    'We use Node 18.',
    'Built with Node 18.',
    '本项目使用 Node 18。',
    'Always use Node 18.',
    'Node 18 is required.',
    'The runtime is Node 18.',
    '- **Backend**: Node 18',
    'Нужен Node.js версии 18.',
  ])('takes "%s" to be of the project', async (text) =>
    expect(await messages(text, { '.nvmrc': '24' })).toHaveLength(1),
  );

  it.each(['Node.js 18 или 20', 'Node.js 18 または 20', 'Node.js 18 或 20'])(
    'reads "%s" as a list',
    async (text) => expect(await messages(text, { '.nvmrc': '24' })).toEqual([]),
  );

  it('lets no open range outweigh the pin that a line means', async () => {
    const files = (pin: string) => ({ ...needs({}, { engines: { node: '>=20' } }), '.nvmrc': pin });
    expect(await messages('Use Node 20 (see `.nvmrc`).', files('24'))).toEqual([
      'Says Node 20; .nvmrc:1 says 24.',
    ]);
    expect(await afterChange('Use Node 20.', files('20'), files('24'))).toHaveLength(1);
    expect(await afterChange('Use Node 20.', files('22'), files('24'))).toEqual([]);
    expect(await afterChange('Use Node 20+.', files('20'), files('24'))).toEqual([]);
  });

  it('writes no version for a range without a lower bound', async () => {
    const files = { 'requirements.txt': 'django<5\n' };
    expect(await messages('Django 5.1', files)).toHaveLength(1);
    await expect(fixed('Django 5.1', files)).rejects.toThrow('No fix');
  });

  it('needs history for images and actions', async () => {
    const text = 'The image is `node:20-slim`.\n\nCI takes `actions/cache@v3`.';
    const files = (node: number, cache: number) => ({
      Dockerfile: `FROM node:${node}-slim\n`,
      '.github/workflows/ci.yml': `steps:\n  - uses: actions/cache@v${cache}\n`,
    });
    expect(await messages(text, files(22, 4))).toEqual([]);
    expect(await afterChange(text, files(20, 3), files(22, 4))).toEqual([
      '20: Says node 20; Dockerfile:1 says 22-slim.',
      '3: Says actions/cache 3; .github/workflows/ci.yml:2 says v4.',
    ]);
  });
});

describe('package managers', () => {
  const pnpm = needs(
    { zod: '4.0.0' },
    { name: 'kiln', packageManager: 'pnpm@10.1.0', scripts: { build: 'tsc' } },
  );

  it('reports each command of another manager', async () => {
    const text = '```sh\nnpm ci\nyarn build\n```\n\n- Package manager: Yarn';
    expect(await messages(text, pnpm)).toEqual(
      ['npm', 'yarn', 'yarn'].map((name) => `Says ${name}; package.json:6 says pnpm.`),
    );
    expect(await fixed('Run `npm run build`.\n', pnpm)).toBe('Run `pnpm run build`.\n');
  });

  it('takes a lock file as proof against an install', async () => {
    expect(await messages('Run `poetry install`, then `pip install build`.', { 'uv.lock': '' })).toEqual([
      "Says poetry; the lock file is uv's, uv.lock.",
    ]);
  });

  it.each([
    'Run `npm install -g pnpm`.',
    'Run `npm i -g corepack`.',
    'Run `npx tsc`.',
    'Release with `npm publish`.',
    'People get it with `npm install kiln`.',
    'Never run `npm install`.',
    'Run `cd ../site && npm install`.',
    'Run `bun run build`.',
    'It is published to npm.',
  ])('leaves "%s" alone', async (text) => {
    expect(await messages(text, pnpm)).toEqual([]);
  });

  it('needs history in a file that has the right manager too', async () => {
    const text = 'Build with `pnpm build`.\n\nFirst run `npm install`.';
    expect(await messages(text, pnpm)).toEqual([]);
    expect(
      await afterChange(text, { ...needs({}), 'package-lock.json': '{}' }, pnpm, 'package-lock.json'),
    ).toEqual(['npm: Says npm; package.json:6 says pnpm.']);
  });

  it('allows the manager of a folder below', async () => {
    expect(await messages('Run `npm install`.', { ...pnpm, 'site/package-lock.json': '{}' })).toEqual([]);
  });
});

describe('tools and libraries', () => {
  const oxlint = needs({ oxlint: '1.0.0', vitest: '4.0.0', '@testing-library/jest-dom': '6.0.0' });

  it('reports a tool whose job a rival has', async () => {
    expect(await messages('- Lint with ESLint.\n- Tests run in Jest.', oxlint)).toEqual([
      'Says ESLint, which no manifest or configuration has; package.json:3 has oxlint.',
      'Says Jest, which no manifest or configuration has; package.json:4 has vitest.',
    ]);
  });

  it.each([
    'Lint with oxlint, not ESLint.',
    'The rules are ESLint-compatible.',
    'Oxlint runs the ESLint rules.',
    'ESLint は使わない。',
    'ESLint를 사용하지 마세요.',
    'Format with Prettier.',
  ])('leaves "%s" alone', async (text) => expect(await messages(text, oxlint)).toEqual([]));

  it('takes a configuration file as a sign of the tool', async () => {
    expect(await messages('Lint with ESLint.', { ...oxlint, 'web/.eslintrc.json': '{}' })).toEqual([]);
  });

  it('takes a malformed manifest for no proof', async () => {
    const after = (text: string) =>
      afterChange('Built with React.', needs({ react: '19' }), { 'package.json': text });
    expect(await after('{ "dependencies": {')).toEqual([]);
    expect(await after('{}')).toHaveLength(1);
  });

  it('reports a dependency that has gone since the line was written', async () => {
    const text =
      '## Libraries\n\n- Paper Trail keeps the audit log.\n- Night Shift is our scheduler.\n- Never call Money Tree.';
    const gems = (...names: string[]) => ({ Gemfile: names.map((name) => `gem "${name}"\n`).join('') });
    expect(await afterChange(text, gems('rake', 'paper_trail', 'money_tree'), gems('rake'))).toEqual([
      'Paper Trail: Says Paper Trail, but no manifest has `paper_trail` now. Gemfile had it when this line was written (COMMIT).',
    ]);
  });
});

describe('counts and workspaces', () => {
  const crates = Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((name) => [`crates/${name}/Cargo.toml`, `[package]\nname = "${name}"\n`]),
  );
  const files = { 'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\n', ...crates };
  const sources = (count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`jobs/j${at}.py`, '']));

  it('counts the crates of a workspace', async () => {
    expect(await messages('The workspace has 3 crates.', files)).toEqual([
      'Says 3 crates; the repository has 4.',
    ]);
    expect(await fixed('A workspace of 9+ crates.\n', files)).toBe('A workspace of 4+ crates.\n');
  });

  it.each([
    'The workspace has 4 crates.',
    'The workspace has 3+ crates.',
    'The workspace has ~5 crates.',
    '2 crates talk to the database.',
    'The workspace has 2 helper crates.',
  ])('leaves "%s" alone', async (text) => expect(await messages(text, files)).toEqual([]));

  it('counts nothing in a folder whose name only starts alike', async () => {
    const old = Object.fromEntries(Object.keys(sources(9)).map((path) => [`api-old/${path}`, '']));
    expect(await messages('`jobs/` has 4 Python files.', old, 'api/AGENTS.md')).toEqual([]);
  });

  it('counts files with some tolerance', async () => {
    expect(await messages('`jobs/` has 4 Python files.', sources(5))).toEqual([]);
    expect(await messages('`jobs/` has 4 Python files.', sources(9))).toEqual([
      'Says 4 `.py` files; jobs/ has 9.',
    ]);
    expect(await afterChange('```\n└── jobs/  # 4 modules\n```', sources(4), sources(9))).toEqual([
      '4: Says 4 files; jobs/ has 9.',
    ]);
  });

  it('reports a workspace that no manifest declares', async () => {
    const text = 'This is a Cargo workspace.';
    expect(await messages(text, { 'Cargo.toml': '[package]\nname = "a"\n' })).toEqual([
      'Says Cargo workspace, but neither Cargo.toml nor any other manifest declares a workspace.',
    ]);
    expect(await messages(text, files)).toEqual([]);
    expect(await messages(text, { 'Cargo.toml': '[workspace' })).toEqual([]);
  });
});

describe('ports', () => {
  it('holds a port against the script that its line runs', async () => {
    const text = '`npm run dev` serves http://localhost:3000.';
    expect(await messages(text, needs({}, { scripts: { dev: 'next dev -p 3400' } }))).toEqual([
      'Says port 3000; package.json:4 says 3400.',
    ]);
    expect(
      await messages(text, needs({}, { scripts: { dev: 'next dev', docs: 'serve --port 3400' } })),
    ).toEqual([]);
  });

  it('reports a port that its setting has left', async () => {
    const vite = (port: number) => ({
      'vite.config.ts': `export default {\n  server: { port: ${port} },\n};\n`,
    });
    expect(
      await afterChange('The app is on port 4100, and the database on port 5432.', vite(4100), vite(4200)),
    ).toEqual(['4100: Says port 4100; vite.config.ts:2 says 4200.']);
  });
});

describe('a file that is said to use a dependency', () => {
  const TEXT = '- `src/main.ts` starts logging (pino) and metrics (statsy).';
  const files = (main: string) => ({ ...needs({ pino: '9', statsy: '1' }), 'src/main.ts': main });

  it('is reported once the file has dropped it', async () => {
    const then = files("import pino from 'pino';\nimport { count } from 'statsy';\n");
    expect(await afterChange(TEXT, then, files("import pino from 'pino';\n"))).toEqual([
      'statsy: src/main.ts no longer mentions statsy, which it imported when this line was written (COMMIT).',
    ]);
  });

  it('is left alone if the file never imported it', async () => {
    expect(await afterChange(TEXT, files("import './log';\n"), files("import './all';\n"))).toEqual([]);
  });
});

it('knows a member of the workspace that nothing depends on any more', async () => {
  const member = { 'packages/core/package.json': json({ name: '@acme/core' }) };
  const then = { ...needs({ '@acme/core': 'workspace:*' }), ...member };
  expect(await afterChange('The logic is in `@acme/core`.', then, needs({}))).toEqual([]);
  expect(
    await afterChange('The logic is in `@acme/core`.', then, needs({}), ...Object.keys(member)),
  ).toHaveLength(1);
});
