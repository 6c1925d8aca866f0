import { describe, expect, test } from 'vitest';
import { workspace } from '../support/workspace';
import { CODEBASE } from './codebase';

/** The offenders' file names without their last extension, or their paths where two share a name. */
async function offenders(rules: string, files = CODEBASE) {
  const found = await workspace({
    ...files,
    'CLAUDE.md': /^[#-]/.test(rules) ? rules : `- ${rules}\n`,
  }).check('counter-evidence');
  const names = found.flatMap(({ related }) =>
    related.map((place) => place.replace(/^.*\/|\.\w+:\d+$/g, '')),
  );
  return [...new Set(names)].sort().join(' ');
}

function table(cases: Record<string, string[]>, files = CODEBASE) {
  const rows = Object.entries(cases).flatMap(([wanted, rules]) =>
    rules.map((rule) => [rule, wanted] as const),
  );
  test.each(rows)('%j', async (rule, wanted) => expect(await offenders(rule, files)).toBe(wanted));
}

describe('banned imports', () =>
  table({
    dates: [
      'Never import `moment`.',
      'No moment.',
      'We have moved off `moment`; do not import it.',
      'Moment.js is banned.',
      '`moment` must not be used.',
      "We don't use moment here.",
      'Do not use `moment` for date handling; use `date-fns`.',
      'Use date-fns instead of moment.',
      'Prefer `dayjs` over `moment`.',
      'For dates, use `date-fns`, not `moment`.',
      'Dates are handled with `date-fns`, never `moment`.',
      '**Dates**: no `moment`.',
      '`moment` is deprecated. Use `Temporal`.',
      "Don't add imports of `moment`; it is too large.",
      'Stay away from the `moment` library because it bloats the bundle.',
      'Replace `moment` with `date-fns`.',
      '❌ Importing `moment`',
      '## Never\n\n- Import `moment`',
      'Не используй `moment`.',
      'Библиотека moment запрещена.',
      'Используйте `date-fns` вместо `moment`.',
      'Для дат используй `date-fns`, а не `moment`.',
      '`moment` は使用禁止。',
      'moment を使わないこと。',
      '日付には `moment` ではなく `date-fns` を使う。',
      '`moment` をインポートしないでください。',
      '禁止使用 `moment`。',
      '不要引入 moment，请使用 dayjs。',
      '使用 `dayjs` 而不是 `moment`。',
    ],
    calls: [
      'Use `httpx`, not `requests`.',
      'Use httpx for HTTP calls instead of requests.',
      'The `requests` package is off limits.',
      'HTTP calls use `httpx`. Do not import `requests`.',
      'Make HTTP requests with `httpx` rather than `requests`.',
    ],
    'axios.client dates': ['Do not use `axios` or `moment`.', 'No lodash, axios or moment.'],
    wraps: [
      'Do not use `github.com/pkg/errors`.',
      'Wrap errors with `fmt.Errorf`, not `pkg/errors`.',
      'Use `log/slog`, never the standard `log` package.',
      'Never call `log.Printf`.',
      'Write `any` instead of `interface{}`.',
    ],
    reads: ['`io/ioutil` is not allowed.', "Don't use ioutil.", 'No `fmt.Print*` calls.'],
    talks: ["Don't depend on `anyhow`.", 'Use `thiserror`, not `anyhow`, in library code.'],
    PriceTag: ['Do not use `React.FC`.', 'Never import `useEffect` from `react`.', 'Avoid `useEffect`.'],
    hints: ['Write `X | None` instead of `Optional[X]`.', 'Do not use `typing.Any`.'],
  }));

describe('banned calls', () =>
  table({
    'chatty chatty.test': [
      'No `console.log`; use the `logger`.',
      'Use the logger instead of console.log.',
      'Log through `web/lib/logger.ts`, never with `console.log`.',
      'Never leave `console.log()` statements in committed code. Use `logger.info`.',
      'Do not call console.log directly — use `logger`.',
      '`console.log` は使わず、`logger` を使う。',
      '不要使用 `console.log`，改用 `logger`。',
      'Не оставляй `console.log` в коде, используй `logger`.',
    ],
    'chatty logger': [
      'No `console.log` in production code.',
      'Never use `console.log` outside tests.',
      'Do not use `console.log` (except in tests).',
      'No `console.log`. Tests may use it.',
      'No `console.log` (fine in tests).',
      '- No `console.log`.\n  - Exception: test files.',
      'テスト以外では `console.log` を使わない。',
      '除测试外，禁止使用 `console.log`。',
      'Не используй `console.log`, кроме тестов.',
    ],
    'chatty chatty.test warns': ['No `console.*`; use `logger`.'],
    'chatty.test': [
      'Never commit `.only`.',
      'In tests, do not use `console.log`.',
      '## Testing\n\n- No `console.log`.',
    ],
    'prints seed test_prints': [
      'Never use `print()` for logging.',
      'Use `logging`, not `print`.',
      'No print statements.',
    ],
    prints: [
      'No `print` in `app/`.',
      'Code under `app/` must not call `print()`.',
      'Do not use `print` in library code.',
      '`print()` is only allowed in `scripts/` and `tests/`.',
      '`app/` 配下では `print` を使わない。',
      '`app/` 目录中禁止使用 `print`。',
      'В `app/` нельзя вызывать `print`.',
    ],
    hoisted: [
      '`eval` is forbidden.',
      'Never call eval().',
      'Use `import`, not `require()`.',
      'ES modules only.',
      'No `var`.',
      'Use `const`/`let` rather than `var`.',
    ],
    naps: ['Never call `time.sleep()`.', 'Use `asyncio.sleep` instead of `time.sleep`.'],
    clock_naive: ['Do not use `datetime.utcnow()`; use `datetime.now(UTC)`.'],
    shell: [
      'Never pass `shell=True`.',
      'Never call `subprocess.run` with `shell=True`.',
      'Never pass `shell=True` to `subprocess`.',
    ],
    'main panics panics_test': ['Never call `panic`; return an error.', "Don't panic. Return errors."],
    panics: ['No `panic()` in library code.', 'Do not use `panic` outside `main` and tests.'],
    'main tested unwraps': ['Never use `unwrap()`.', 'Use `?` instead of `.unwrap()`.'],
    'main unwraps': ['No `.unwrap()` or `.expect()` in non-test code.', '`unwrap` is allowed only in tests.'],
    unwraps: ['Library code must not call `.unwrap()`.'],
    talks: [
      'Use `tracing`, not `println!`.',
      'Never call `std::thread::sleep`.',
      'No `todo!()` or `unimplemented!()`.',
    ],
    remote: ['Use `async`/`await`, not `.then()` chains.'],
  }));

describe('banned syntax', () =>
  table({
    'chatty.test loose': [
      'No `any`.',
      'Avoid the any type.',
      'Use `unknown` instead of `any`.',
      '`any` 型は禁止。',
      '禁止使用 any 类型。',
      'Тип `any` запрещён.',
    ],
    loose: ['Use `===`, never `==`.', 'Always use strict equality.', 'Always compare with `===`, not `==`.'],
    bang: ['No non-null assertions (`!`).', 'Do not use the non-null assertion operator `!`.'],
    colour: [
      'Avoid enums; use union types.',
      'No TypeScript `enum`s.',
      'Use string unions instead of `enum`.',
      'enum は使わない。',
      '不要使用枚举。',
    ],
    silenced: [
      'Never use `@ts-ignore`.',
      "Don't silence the compiler with `// @ts-ignore`.",
      'No @ts-ignore comments.',
    ],
    cart: [
      'Named exports only.',
      'Render text with our `<Text>` component rather than a raw `<p>` tag.',
      'No `<p>` elements.',
      'Components never make HTTP requests.',
      'Components must stay pure: never call `fetch`.',
      'Use named exports, not default exports.',
      'Default exports are not allowed.',
      'No inline styles.',
      'Never touch `localStorage`.',
      'デフォルトエクスポートは禁止。',
      '不要使用默认导出。',
      'Не используй экспорт по умолчанию.',
    ],
    star: ['No wildcard imports.', 'Never write `from x import *`.', 'Star imports are forbidden.'],
    'mail star': [
      'In Python, use absolute imports, not relative imports.',
      '## Python\n\n- No relative imports.',
    ],
    swallow: [
      'Bare `except:` clauses are not allowed; name the exception.',
      'Never use a bare except.',
      'No `# type: ignore`.',
      'Не пиши голый `except:`.',
    ],
    defaults: ['No mutable default arguments.', 'Do not use `assert` outside of tests.'],
    panics: ['No `init()` functions.'],
    'c raw': ['No `unsafe` blocks.', 'Unsafe code is forbidden.', 'Never write `unsafe` Rust.'],
  }));

describe('layer boundaries', () =>
  table({
    port: [
      'Only `web/config.ts` reads `process.env`.',
      '`process.env` may only be read in `web/config.ts`.',
      'Never read `process.env` outside `web/config.ts`.',
      'Read settings from `config`; never access `process.env` directly.',
      'Environment variables are read only in `web/config.ts`.',
      'Do not use `process.env` anywhere except `web/config.ts`.',
      '`process.env` は `web/config.ts` 以外で参照しない。',
      '`process.env` は `web/config.ts` でのみ参照する。',
      '只能在 `web/config.ts` 中读取 `process.env`。',
      '`process.env` читается только в `web/config.ts`.',
    ],
    home: [
      '`os.environ` is read in `app/settings.py` and nowhere else.',
      'Access `os.environ` only from `app/settings.py`.',
    ],
    'cart remote': [
      'All HTTP requests go through `web/lib/http.ts`.',
      'All `fetch` calls go through `web/lib/http.ts`.',
      "Don't call `fetch` directly; use `apiClient`.",
      'Use the wrapper in `@/lib/http` instead of raw `fetch`.',
      'HTTP requests go through `apiClient`, not `fetch`.',
    ],
    cart: [
      'Components must not call `fetch`.',
      'No `fetch` in components.',
      '`web/components/` never imports from `web/db/`.',
      'Files in `web/components/` may not import `web/db`.',
      'コンポーネントから `fetch` を直接呼ばない。',
    ],
    report: [
      'Only `web/db/` may import `pg`.',
      '`pg` is imported only inside `web/db/`.',
      'Keep `pg` imports confined to `web/db/`.',
      '`web/db/` is the only place that imports `pg`.',
      'Nothing outside `web/db/` imports `pg`.',
      'No file outside `web/db/` may import `pg`.',
    ],
    orders: [
      'Database access goes through `app/repositories/`.',
      'Views never import SQLAlchemy.',
      'Views must not talk to the database directly.',
      'No database queries in views.',
      'Queries belong in the storage layer (`app/repositories/`).',
      'Only `app/repositories/` talks to the database.',
      'Доступ к базе данных только через `app/repositories/`.',
      'DB アクセスは `app/repositories/` を経由する。',
      '数据库访问必须通过 `app/repositories/`。',
    ],
    order: [
      '`app/domain/` must not import from `app/infra/`.',
      'The domain layer does not depend on `app.infra`.',
    ],
    user: [
      'Handlers must not import `database/sql`.',
      'Only the `store` package imports `database/sql`.',
      '`database/sql` is used only in `svc/store`.',
    ],
    raw: [
      '`unsafe` is confined to `core/src/ffi/`.',
      'No `unsafe` outside `core/src/ffi/`.',
      '`unsafe` code lives only in `core/src/ffi/`.',
    ],
  }));

describe('rules that already say so', () =>
  table({
    '': [
      'No `moment`. `web/dates.ts` predates this rule.',
      'No `moment`; some older files still use it.',
      "Don't use `moment` in new code.",
      '- No `moment`.\n- Exception: `web/dates.ts`.',
      '- No `moment`.\n\n## Debt\n\n`web/dates.ts` still imports moment.',
      '- No `moment`.\n\n## Debt\n\n`web/` is legacy code; do not copy it.',
      '- No `eval`.\n- `eval` is fine in `web/hoisted.js`.',
      '`moment` は使わない。`web/dates.ts` は古いコードなので真似しない。',
      '不要使用 `moment`。`web/dates.ts` 是遗留代码。',
      'Не используй `moment`. В `web/dates.ts` он остался исторически.',
    ],
    'prints test_prints': [
      'Never use `print`; `scripts/` predates this rule.',
      'No `print`.\n  - `scripts/` is exempt.',
    ],
  }));

describe('rules that no probe can tell', () =>
  table({
    '': [
      'No secrets in code.',
      'No warnings.',
      'Import single symbols, not module classes.',
      'Test with a fake store instead of `localStorage`.',
      'Use `cache.getItem` instead of `getItem`.',
      'The report has a bug: it shows the host instead of `apiClient`.',
      'Never write to the database.',
      'Do not mock the database.',
      'Do not touch `apiClient`.',
      "Don't use `console.log` to print tokens.",
      'Never log `process.env`.',
      'Do not mock `axios`.',
      "Don't mix `axios` and `fetch`.",
      "Don't use `axios` and `fetch` together.",
      'Do not use `any` for public props.',
      'Avoid `any` where possible.',
      'No `unsafe` without a `// SAFETY:` comment.',
      'Do not use `unwrap()` unless the invariant is documented.',
      'Do not call `time.sleep` in async functions.',
      'Never call `fetch` when the user is offline.',
      'Do not use `print` except in emergencies.',
      'Do not remove `console.log` calls.',
      'Do not upgrade `moment`.',
      "Don't forget to import `moment`.",
      'Never modify `process.env`.',
      '`formatDate` does not use `moment`.',
      'The parser has no `eval`.',
      'We used to avoid `moment`.',
      'Use `moment` for dates.',
      'Use only `pg` in `web/db/`.',
      'Do not edit `web/db/`.',
      'Never run `npm install`; use `pnpm`.',
      '`useEffect` lives in `web/hooks/`.',
      'Use `logger.exception()` instead of `print()` when catching errors.',
      '## When releasing\n\n- Do not use `console.log`.',
      '## SQL\n\n- Never use `any`.',
      '`axios` をモックしない。',
      '不要删除 `console.log`。',
      'Не удаляй `console.log`.',
    ],
  }));

describe('file names', () =>
  table(
    {
      'NavBar dateUtils old_api': [
        'Use kebab-case for file names.',
        'Filenames must be kebab-case.',
        'Name files in `kebab-case` (e.g. `user-card.ts`).',
        '**Files**: kebab-case',
        'Use kebab-case for files and PascalCase for classes.',
        'All files under `src/` use kebab-case, not camelCase.',
        'ファイル名は kebab-case にする。',
        '文件名使用 kebab-case。',
        'Имена файлов — в kebab-case.',
      ],
      'dateUtils old_api': [
        '- File names are kebab-case.\n- Component files are PascalCase, as in `NavBar.tsx`.\n  - `side-bar.tsx` predates this.',
      ],
      'side-bar': [
        'Component files use PascalCase.',
        'React component file names are PascalCase.',
        'Files in `src/components/` are named in PascalCase.',
      ],
      LoadData: ['Python files use snake_case.', 'Python module names are snake_case.'],
      plain: ['No `.js` files in `src/`.', 'Write `.ts` files, not `.js`.', 'Do not add `*.js` files.'],
      '': [
        'Variables are camelCase.',
        'Branch names use kebab-case.',
        'Use snake_case for database columns.',
        'Migration files use snake_case.',
        'CSS files are kebab-case.',
      ],
    },
    Object.fromEntries(
      'src/dateUtils.ts src/old_api.ts src/plain.js src/[id].ts src/a-b.test.ts src/components/NavBar.tsx src/components/side-bar.tsx src/components/index.ts vite.config.js tool/LoadData.py tool/__init__.py tool/read_all.py'
        .split(' ')
        .map((path) => [path, '\n']),
    ),
  ));

describe('where tests go', () =>
  table(
    {
      'b.test c.test': [
        'Put tests next to the code they cover.',
        'Colocate unit tests with their source.',
        'Test files sit alongside the module under test.',
        'テストはソースと同じディレクトリに置く。',
        'Тесты лежат рядом с исходным файлом.',
        '测试文件放在源文件旁边。',
      ],
      'a.test b.test d.spec': [
        'All tests live in `tests/`.',
        'Tests go under the top-level `tests/` directory, not next to the source.',
        'テストは `tests/` に置く。',
        '测试放在 `tests/` 目录下。',
        'Тесты храни в `tests/`.',
      ],
      'a.test c.test d.spec': ['Keep tests in `__tests__` folders.'],
      'b.test': ['Do not create `__tests__` directories.', 'No `__tests__/` folders.'],
      'd.spec': ['Test files are named `*.test.ts`.', 'Name tests `*.test.ts`, not `*.spec.ts`.'],
      '': [
        'Integration tests live in `tests/`.',
        'Run the tests in `tests/` before you push.',
        'Tests live beside the source or in `tests/`.',
        'Test helpers go in `tests/`.',
        'Tests in `tests/` need a database.',
      ],
    },
    Object.fromEntries(
      'src/a.ts src/a.test.ts src/b.ts src/__tests__/b.test.ts src/c.ts tests/c.test.ts src/d.spec.ts e2e/login.spec.ts'
        .split(' ')
        .map((path) => [path, '\n']),
    ),
  ));

describe('other turns of phrase', () =>
  table({
    dates: [
      '`moment` is deprecated here, so use `date-fns`.',
      'Importing `moment` is not permitted.',
      'No imports from `moment` anywhere in the repo.',
      'Reach for `date-fns`, not `moment`.',
      'Date handling uses date-fns, not moment.',
      'IMPORTANT: NEVER import moment!',
      'Do not pull in `moment` or any of its plugins.',
      "`moment` shouldn't be imported — it's too heavy.",
      'Avoid `moment` (use `date-fns` instead).',
      '`date-fns` only; no `moment`.',
      "**Don't:**\n  - use `moment`",
      'Banned: `moment`, `lodash`.',
      '`moment` нельзя импортировать.',
      '请勿导入 `moment`。',
      '`moment` の使用は禁止です。',
    ],
    'chatty chatty.test': [
      'Use the shared `logger` for all output, never `console.log`.',
      'All logging goes through `logger`; no `console.log`.',
      "Don't log with `console.log`; use `logger.debug`.",
      'Remove `console.log` calls and use `logger`; `console.log` is not allowed.',
      'Log via `logger`, not via `console.log`.',
      'ログ出力には `console.log` ではなく `logger` を使用してください。',
      '日志请使用 `logger`，不要使用 `console.log`。',
      'Для логирования используй `logger`, а не `console.log`.',
    ],
    'prints seed test_prints': [
      'Log with `logging`; `print()` is not allowed.',
      'Never debug with `print`.',
      'Do not use the built-in `print` function.',
    ],
    prints: [
      'Inside `app/`, never call `print()`.',
      'Modules in `app/` never `print`.',
      '`print()` is for `scripts/` and `tests/` only.',
      'No `print()` (scripts and tests excepted).',
    ],
    clock_naive: [
      'Timestamps are timezone-aware: never `datetime.utcnow()`.',
      'Get the time from `clock.now()` rather than `datetime.utcnow()`.',
    ],
    naps: [
      "Don't use `time.sleep`; it blocks the event loop.",
      'Workers must stay responsive: never call `time.sleep`.',
      'No blocking `time.sleep()` calls.',
    ],
    shell: ['Do not run subprocesses with `shell=True`.', '`shell=True` is banned.'],
    'main panics panics_test': [
      'Return errors instead of calling `panic`.',
      'Return an `error`; do not `panic`.',
    ],
    'main tested unwraps': [
      'Propagate errors with `?`; never `.unwrap()`.',
      'Handle errors with `?` rather than `unwrap()`.',
    ],
    'chatty.test loose': [
      '`any` is not allowed; use `unknown`.',
      'Never type anything as `any`.',
      'TypeScript: no `any`.',
    ],
    colour: ['Model closed sets as string unions, not `enum`s.', "Don't declare TypeScript enums."],
    cart: [
      'Every module uses named exports.',
      "Don't write `export default`.",
      'Style with classes, not inline styles.',
      'Components never import from `web/db/` directly.',
    ],
    hoisted: ['Write ESM: `import`, never `require`.', 'No CommonJS.', '`var` is off limits.'],
    port: [
      'Read configuration from `web/config.ts`, never from `process.env`.',
      '`process.env` belongs in `web/config.ts` only.',
      'Apart from `web/config.ts`, no file reads `process.env`.',
      'Only `web/config.ts` is allowed to touch `process.env`.',
    ],
    report: ['Import `pg` in `web/db/` only.'],
    order: [
      '`app/domain/` never depends on `app/infra/`.',
      'Domain code must not import anything from `app/infra/`.',
      '`app/domain/` から `app/infra/` をインポートしない。',
      '`app/domain/` 不得导入 `app/infra/`。',
    ],
    'cart remote': ['Make HTTP calls with `apiClient`, not bare `fetch`.'],
    '': [
      'The `moment` you see a failure, stop.',
      'Do not print secrets.',
      'Never read, print, or commit secrets.',
      'Server-only examples use axios directly.',
      "Don't fetch more rows than you need.",
      'Do not panic if a test is flaky.',
      'Never use `console.log` to debug a failing build in CI.',
      '`moment` is not in the bundle.',
      'Do not assume `process.env` is set.',
      'No need to import `React`.',
      'Only `moment` can parse these dates.',
      'Do not copy the `eval` in `web/hoisted.js`.',
      'Read `web/db/pool.ts` before you touch the database.',
      'Run `pytest`, not `unittest discover`.',
      'Do not pass user input to `eval`.',
      'Never store tokens in `localStorage`.',
      'Do not add classes to the `body` element.',
      'Do not query the database in a loop.',
      'Never call `fetch` in a loop.',
      'Do not call `fetch` in hooks.',
      'No `any` in types.',
      '関数内で `print` を使わない。',
      '不要在函数中使用 `print`。',
    ],
  }));
