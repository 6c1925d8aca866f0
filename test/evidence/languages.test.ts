import { describe, expect, test } from 'vitest';
import { type Files, workspace } from '../support/workspace';

const check = (rules: string, files: Files) =>
  workspace({ ...files, 'CLAUDE.md': /^[#*-]/.test(rules) ? rules : `- ${rules}\n` }).check(
    'counter-evidence',
  );

const places = async (rules: string, files: Files) =>
  (await check(rules, files)).flatMap(({ related }) => related);

describe('a literal is found in code, and not in the comments and strings before it', () => {
  test.each([
    ['Never use `puts`.', 'a.rb', '# puts\nx = "puts" + io.puts + <<~TXT\n  puts\nTXT\nputs x'],
    [
      'Never call `update_column`.',
      'a.rb',
      '=begin\nupdate_column\n=end\nu.update_columns(a)\nu.update_column :a, 1',
    ],
    [
      'Never use `current_user`.',
      'a.rb',
      'def a\n@current_user = 1\ncurrent_user = 2\np current_user\nend\ndef b\np current_user',
    ],
    ['Never use `System.out.println`.', 'A.java', '/* System.out.println */\nSystem.out.println(1);'],
    ['Never use `@Autowired`.', 'A.java', 'String s = "@Autowired";\n@Autowired Shop shop;'],
    ['Never import `org.junit`.', 'A.java', 'import org.junitx.A;\nimport static org.junit.Assert.*;'],
    ['Never use `!!`.', 'A.kt', 'val s = """\n!!"""\nval n = user!!.name'],
    ['Never use `try!`.', 'A.swift', 'try? load() // try!\ntry! load()'],
    ['Never use `print()`.', 'A.swift', 'page.print()\nprint(1)'],
    ['Never import `UIKit`.', 'A.swift', 'import UIKitExtras\nimport UIKit'],
    ['In C#, never use `var`.', 'A.cs', 'string s = @"a\\"" var ";\nvar n = 1;'],
    ['Never use `dd()`.', 'a.php', '<?php # dd(1)\n$a->dd(); add(1);\ndd($a);'],
    ['Never use `IO.inspect`.', 'a.ex', '@doc """\nIO.inspect\n"""\nx |> IO.inspect()'],
    ['Never use `using namespace std`.', 'a.cpp', '// using namespace std\nusing  namespace std;'],
    ['Never use `!important`.', 'a.scss', '// !important\na { top: 0 !important }'],
    ['Never use `SELECT *`.', 'a.sql', '-- SELECT *\nSELECT * FROM a;'],
    ['In shell scripts, never use `eval`.', 'a.sh', 'echo "eval" $# # eval\neval "$1"'],
    ['Never use `<img>`.', 'a.blade.php', '{{-- <img> --}} <!-- <img> -->\n<img src="a">'],
    ['Never use `v-html`.', 'a.vue', '<script>\nlet a = " v-html=";\n</script>\n<p v-html="a" />'],
    ['Never use `<img>`.', 'a.svelte', '{!open}<!-- <img> -->\n<img src="a">'],
    ['Never use `{!!`.', 'a.blade.php', '{{-- {!! --}}\n{!! $a !!}'],
    ['Never inline SVG markup in views.', 'views/a.html.erb', '<%# <svg> %>\n<svg width="1">'],
    ['Never import from `src/infra/`.', 'A.kt', 'import shop.infrastructure.A\nimport shop.infra.Mail'],
  ])('%s in %s', async (rule, path, text) => {
    const line = text.split('\n').length;
    for (const eol of ['\n', '\r\n'])
      expect(await places(rule, { [path]: text.replaceAll('\n', eol) })).toEqual([`${path}:${line}`]);
  });
});

describe('nothing is said', () => {
  const scripts = { 'a.ts': '', 'b.ts': '', 'c.ts': '', 'd.ts': '' };
  test.each<[string, Files]>([
    ['Never use `print()`.', { ...scripts, 'ios/App.swift': 'print(1)' }],
    ['Never use `env()` outside of config files.', { 'config/app.php': 'env(1);' }],
    ['Never use `rake db:reset`.', { 'a.rb': 'rake db:reset' }],
    ['## Backend\n\n- Never use `eval`.', { 'scripts/a.ts': 'eval(a);' }],
    ['## Test coverage\n\n- ❌ `foo()`', { 'a.ts': 'foo();' }],
    ['❌ `fetch(url)`, ✅ `fetch(url, { signal })`', { 'a.ts': 'fetch(url, { signal });' }],
    ['❌ `lodash` → ✅ `lodash/get`', { 'a.ts': "import get from 'lodash/get';" }],
    ['❌ `user.save()` | ✅ `await user.save()`', { 'a.ts': 'await user.save();' }],
    ['Never use `var`.', { 'A.kt': 'var a = 1' }],
    ['Never use `sudo`.', { 'a.sh': 'sudo ls' }],
    ['Never use `fetch()`.', { 'a.rb': 'fetch(:a)' }],
    ['Never use `OldCart`.', { 'a.html': '<p>OldCart</p>', 'cart.rb': 'class OldCart\nend\nOldCart.new' }],
    ['Never use `puts` in production code.', { 'spec/a_spec.rb': 'puts 1' }],
    ['- ❌ `user.save()`\n- ✅ `await user.save()`', { 'a.ts': 'await user.save();' }],
    ['- ❌ `lodash`\n- ✅ `lodash/get`', { 'a.ts': "import get from 'lodash/get';" }],
    ['- ✅ `fetch(url, { signal })`\n- ❌ `fetch(url)`', { 'a.ts': 'fetch(url, { signal });' }],
    [
      'API calls only in module services or `lib/api.ts`.',
      { 'lib/api.ts': 'fetch(a);', 'services/a.ts': 'fetch(a);' },
    ],
    ['Test with fixed dates instead of `new Date()`', { 'a.test.ts': 'new Date();' }],
    ['`force=True` routes through `a.py`', { 'routes/b.py': 'f(force=True)' }],
    ['These are fine and should not be renamed:\n  - `do_it`', { 'a.py': 'do_it()' }],
    ['No `className` in the shared package.', { 'web/a.tsx': 'const a = <p className="a" />;' }],
    ['## E2E tests\n\n- Test files: `*.spec.ts`', { 'a.test.ts': '' }],
    ['Never import `redis`.', { 'shop-redis-cache/a.ts': "import 'redis';" }],
    ['Never import from `src/theme/`.', { 'src/a.ts': "import logo from './theme/logo.svg';" }],
  ])('%j', async (rule, files) => expect(await check(rule, files)).toEqual([]));
});

describe('the length of a file', () => {
  const files = { 'long.rb': 'a\n'.repeat(101), 'full.rb': 'a\r\n'.repeat(100), 'a.css': 'a\n'.repeat(200) };
  test.each([
    'Keep files under 100 lines.',
    'Files must not exceed 100 lines.',
    'Maximum 100 lines per file',
    '- **Max file length**: 100 lines',
    'Split files longer than 100 lines.',
    'Файлы не длиннее 100 строк.',
    '1ファイルは100行以内にする。',
    '单个文件不超过100行。',
  ])('%j is counted', async (rule) => expect(await places(rule, files)).toEqual(['long.rb:101']));

  test.each([
    'Keep functions under 100 lines.',
    'Keep functions in a file under 100 lines.',
    'Keep new files under 100 lines.',
    'Keep rule files under 100 lines.',
    'Read files over 100 lines in pieces.',
    '## Documentation\n\n- Keep files under 100 lines.',
  ])('%j is not', async (rule) => expect(await check(rule, files)).toEqual([]));

  test('has a clause, which settles it', async () => {
    const repo = workspace({ ...files, 'CLAUDE.md': '- Files must not exceed 100 lines.\n' });
    expect((await repo.check('counter-evidence'))[0]?.message).toMatch(/^1 file is longer than 100 lines\./);
    await repo.fix('counter-evidence');
    expect(repo.read('CLAUDE.md')).toContain('`long.rb` is too long. That is not the pattern');
    expect(await repo.check('counter-evidence')).toEqual([]);
  });
});

describe('severity', () => {
  const uses = 'eval(a);';
  const many = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`a${at}.ts`, uses]));
  test.each<[string, string, Files]>([
    ['warning', 'Never use `eval`.', { 'a.ts': uses }],
    ['warning', 'Never use `eval` in tests.', { 'a.test.ts': uses }],
    ['warning', '## Web\n\n- Never use `eval`.', { 'web/a.ts': uses }],
    ['info', '## Web\n\n- Never use `eval`.', { 'web/a.ts': '', 'api/a.ts': uses }],
    ['info', 'Avoid `eval`.', { 'a.ts': uses }],
    ['info', '## Anti-patterns\n\n- `eval()`', { 'a.ts': uses }],
    ['info', 'Never use `eval`.', many],
    ['info', 'Never use `eval`.', { 'a.test.ts': uses, 'scripts/a.ts': uses }],
    ['info', 'Never use `eval`.', { 'a.ts': `// eslint-disable-next-line no-eval\n${uses}` }],
    ['info', 'Never use `puts`.', { 'a.rb': 'puts 1 # rubocop:disable Rails/Output' }],
    ['info', 'Never use `fetch`.', { 'lib/client.ts': 'fetch(a);' }],
    ['info', 'Tests live in `tests/`.', { 'a.test.ts': '' }],
  ])('%s for %j', async (severity, rule, files) =>
    expect(await check(rule, files)).toMatchObject([{ severity }]),
  );
});
