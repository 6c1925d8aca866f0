import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { blankClause } from '../../../server/src/edits/clause';
import type { DiskHost } from '../../../server/src/host/disk-host';
import { rulesOf } from '../../../server/src/prose/extract/rules';
import { Document } from '../../../server/src/text/document';
import { type Files, workspace } from '../../support/workspace';

const CODE = 'counter-evidence';
const VERDICT = 'That is not the pattern; do not copy it.';
const OLD_VERDICT = 'That is old code, not the pattern; do not copy it.';
const [BAD, GOOD] = ['import pickle\n', 'import json\n'];
const LEGACY = {
  'app/legacy/a.py': BAD,
  'app/legacy/b.py': `\n${BAD}`,
  'app/legacy/__init__.py': '',
  'app/new.py': GOOD,
};
const RULE = '- Never import `pickle`.\n';
const CLAUSE = `\`app/legacy/a.py\` and \`app/legacy/b.py\` import \`pickle\` directly. ${VERDICT}`;

const many = (count: number, path: (index: number) => string, text: string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [path(index), text]));

const SIX = { ...many(6, (n) => `old/a${n}.py`, BAD), 'new.py': GOOD };

/** A repository whose first commit is so many days old. */
function committed(files: Files, days = 0) {
  const repo = workspace({}, { git: true });
  function commit(more: Files, age = 0) {
    repo.write(more);
    const env = { ...process.env, GIT_COMMITTER_DATE: new Date(Date.now() - age * 86_400_000).toISOString() };
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
        cwd: repo.root,
        env,
      });
    git('add', '-A');
    git('commit', '-qm', 'Change files', '--no-gpg-sign');
  }
  commit(files, days);
  return { ...repo, commit };
}

/** The instruction file after the fix, which has to leave no finding of any kind that was not there before. */
async function fixed(text: string, files: Files = LEGACY) {
  const repo = workspace({ 'CLAUDE.md': text, ...files });
  const others = (await repo.check()).filter(({ code }) => code !== CODE).map(({ code }) => code);
  await repo.fix(CODE, 'Add counter-evidence clause');
  expect((await repo.check()).map(({ code }) => code).filter((code) => !others.includes(code))).toEqual([]);
  return repo.read('CLAUDE.md');
}

describe('the finding', () => {
  test('gives the count, and the places', async () => {
    const [found, ...rest] = await workspace({ 'CLAUDE.md': `# Rules\n\n${RULE}`, ...LEGACY }).check(CODE);
    expect(rest).toEqual([]);
    expect(found).toMatchObject({
      at: 'CLAUDE.md:3',
      severity: 'warning',
      text: 'Never import `pickle`.',
      related: ['app/legacy/a.py:1', 'app/legacy/b.py:2'],
    });
    expect(found!.message).toMatch(/^2 files import `pickle`\./);
  });

  test.each([
    ['File names are kebab-case.', '1 file is not named in kebab-case.'],
    ['Tests live beside the source.', '1 file is not beside the code under test.'],
    ['Put tests in `tests/`.', '1 file is not in `tests/`.'],
    ['Name tests `*.spec.ts`.', '1 file is named `*.test.*`.'],
  ])('says what is wrong with a name or a place: %s', async (rule, message) => {
    const repo = workspace({ 'CLAUDE.md': rule, 'src/aB.ts': '', 'src/__tests__/c.test.ts': '' });
    expect((await repo.check(CODE))[0]!.message).toContain(message);
  });

  test('doubts the rule where offenders are everywhere, and lists the first 20', async () => {
    const repo = workspace({
      'CLAUDE.md': `- Be brief.\n${RULE}`,
      ...many(25, (n) => `p${n}/a.py`, BAD),
      'ok.py': GOOD,
    });
    const [found] = await repo.check(CODE);
    expect(found!.message).toMatch(/^25 of the 26 files .* the rule may be what is wrong/);
    expect(found!.related).toHaveLength(20);
    await repo.fix(CODE, 'Remove the rule');
    expect(repo.read('CLAUDE.md')).toBe('- Be brief.\n');
  });

  test.each<[string, Files]>([
    ['a sibling package', { 'web/CLAUDE.md': RULE, 'web/a.py': GOOD }],
    [
      "what is outside a rule's globs",
      { '.claude/rules/a.md': `---\npaths: ["web/**"]\n---\n${RULE}`, 'web/a.py': GOOD },
    ],
    ['git-ignored files', { 'CLAUDE.md': RULE, '.gitignore': 'legacy/\n' }],
    [
      'files marked as generated',
      { 'CLAUDE.md': RULE, '.gitattributes': 'app/legacy/** linguist-generated\n' },
    ],
    [
      'files that the settings ignore',
      { 'CLAUDE.md': RULE, '.rulescope/config.json': '{"ignore":["app/legacy"]}' },
    ],
    [
      'a folder whose own file allows it',
      { 'CLAUDE.md': RULE, 'app/legacy/CLAUDE.md': '- `pickle` is allowed here.\n' },
    ],
  ])('skips %s', async (_name, files) => {
    expect(await workspace({ ...LEGACY, ...files }).check(CODE)).toEqual([]);
  });

  test.each([
    [
      'No `any`.',
      'a.ts',
      '// eslint-disable-next-line @typescript-eslint/no-explicit-any -- mixin\nlet a: any;\n',
      [],
    ],
    [
      'No `any`.',
      'a.ts',
      '// biome-ignore lint/suspicious/noExplicitAny: mixin\r\nlet a: any;\r\nlet b: any;\r\n',
      [3],
    ],
    [
      'No `any`.',
      'a.ts',
      '// eslint-disable-next-line @typescript-eslint/no-explicit-any\nlet a: any;\n',
      [2],
    ],
    ['No `any`.', 'a.ts', 'let a: any; // eslint-disable-line prefer-const -- set later\n', [1]],
    ['No `any`.', 'a.ts', 'let a: any = "// eslint-disable-line no-explicit-any -- text";\n', [1]],
    [
      'No `console.log`.',
      'a.js',
      '/* eslint-disable no-console -- a CLI */\nconsole.log(1);\n/* eslint-enable */\nconsole.log(2);\n',
      [4],
    ],
    ['No `eslint-disable`.', 'a.js', 'a(); // eslint-disable-line no-restricted-syntax -- why not\n', [1]],
    ['Never import `pickle`.', 'a.py', 'import pickle  # noqa: S403 -- our own cache\n', []],
    ['Never import `pickle`.', 'a.py', 'import pickle  # noqa: S403, F401\n', [1]],
    ['Never call `panic`.', 'a.go', 'func f() {\n\tpanic(1) //nolint:forbidigo // at start-up\n}\n', []],
    [
      'No `.unwrap()`.',
      'a.rs',
      '#[expect(clippy::unwrap_used, reason = "constant")]\nfn f() {\n  a.unwrap();\n}\nfn g() { b.unwrap(); }\n',
      [5],
    ],
    ['No `.unwrap()`.', 'a.rs', '#[allow(clippy::unwrap_used)]\nfn f() { a.unwrap(); }\n', [2]],
  ])(
    'skips only a line that is excused to a linter with a reason: %s in %s, %j',
    async (rule, path, code, lines) => {
      const found = await workspace({ 'CLAUDE.md': `- ${rule}\n`, [path]: code }).check(CODE);
      expect(found.flatMap(({ related }) => related)).toEqual(lines.map((line) => `${path}:${line}`));
    },
  );

  test('is the same with a BOM and CRLF on both sides', async () => {
    const saved = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const repo = workspace({
      'CLAUDE.md': saved(`# A\n\n${RULE}`),
      'a.py': saved(BAD),
      'b.py': saved(`"""\n${BAD}"""\n`),
      'c.py': saved(`\n${BAD}`),
    });
    expect((await repo.check(CODE))[0]!.related).toEqual(['a.py:1', 'c.py:2']);
  });
});

describe('the clause', () => {
  test.each([
    [`* Never import \`pickle\`\n* Be brief.\n`, `* Never import \`pickle\`. ${CLAUSE}\n* Be brief.\n`],
    [
      `1. Never import \`pickle\`.\r\n2. Be brief.\r\n`,
      `1. Never import \`pickle\`. ${CLAUSE}\r\n2. Be brief.\r\n`,
    ],
    ['Never import `pickle`. Use `json`.\n', `Never import \`pickle\`. Use \`json\`. ${CLAUSE}\n`],
    ['> **Never import `pickle`.**\n', `> **Never import \`pickle\`.** ${CLAUSE}\n`],
    ['## Never\n\n- Import `pickle`\n', `## Never\n\n- Import \`pickle\`. ${CLAUSE}\n`],
    [
      '- Never import `pickle`:\n  - it runs code\n- Be brief.\n',
      `- Never import \`pickle\`:\n  - it runs code\n\n  ${CLAUSE}\n- Be brief.\n`,
    ],
    [
      'Never import `pickle`:\n\n```py\nimport json\n```\n',
      `Never import \`pickle\`:\n\n\`\`\`py\nimport json\n\`\`\`\n\n${CLAUSE}\n`,
    ],
    [
      '- Не импортируй `pickle`\n',
      '- Не импортируй `pickle`. `app/legacy/a.py` и `app/legacy/b.py` импортируют `pickle` напрямую. Это не образец; не копируй этот код.\n',
    ],
    [
      '- `pickle` をインポートしない\n',
      '- `pickle` をインポートしない。`app/legacy/a.py` と `app/legacy/b.py` は `pickle` を直接インポートしています。これは手本ではありません。真似しないでください。\n',
    ],
    [
      '不要导入 `pickle`。\n',
      '不要导入 `pickle`。`app/legacy/a.py` 和 `app/legacy/b.py` 直接导入了 `pickle`。那不是范例；不要模仿。\n',
    ],
  ])('is written into %j, comes back for a new offender, and goes with the last', async (before, after) => {
    expect(await fixed(before)).toBe(after);

    const repo = workspace({ 'CLAUDE.md': after, ...LEGACY, 'app/jobs.py': BAD });
    expect(await repo.check(CODE)).toMatchObject([{ related: ['app/jobs.py:1'] }]);
    await repo.fix(CODE, 'Update counter-evidence clause');
    expect(repo.read('CLAUDE.md').match(/app\/[\w./]+/g)).toEqual([
      'app/jobs.py',
      'app/legacy/a.py',
      'app/legacy/b.py',
    ]);
    expect(await repo.check(CODE)).toEqual([]);

    rmSync(repo.path('app'), { recursive: true });
    expect(await repo.check(CODE)).toMatchObject([{ severity: 'info' }]);
    await repo.fix(CODE, 'Remove counter-evidence clause');
    const words = (text: string) => text.replace(/[.。\s]+/g, ' ').trim();
    expect(words(repo.read('CLAUDE.md'))).toBe(words(before));
  });

  test('names files where their folder also has clean code', async () => {
    expect(await fixed(RULE, { 'app/a.py': BAD, 'app/b.py': GOOD })).toContain(
      ' `app/a.py` imports `pickle` directly. ',
    );
  });

  test('counts the offenders in each folder where naming each would be too long', async () => {
    const files = {
      ...many(7, (n) => `app/mixed/a${n}.py`, BAD),
      'app/mixed/ok.py': GOOD,
      ...many(9, (n) => `app/b${n}.py`, GOOD),
      ...LEGACY,
    };
    expect(await fixed(RULE, files)).toContain(
      'Files under `app/legacy/` (2 files) and some files under `app/mixed/` (7 files) import',
    );
  });

  test.each([
    ['its file', 'web/CLAUDE.md', RULE],
    ['its globs', '.claude/rules/a.md', `---\npaths: ["web/**"]\n---\n${RULE}`],
    ['its words', 'CLAUDE.md', '- Never import `pickle` in `web/`.\n'],
  ])('never names the scope that a rule has by %s', async (_name, path, text) => {
    const repo = workspace({
      [path]: text,
      ...many(7, (n) => `web/p${n}/a.py`, BAD),
      ...many(7, (n) => `web/p${n}/ok.py`, GOOD),
      ...many(20, (n) => `api/a${n}.py`, GOOD),
    });
    await repo.fix(CODE, 'Add counter-evidence clause');
    expect(repo.read(path).match(/web\/p\d\/a\.py/g)).toHaveLength(7);
    expect(await repo.check(CODE)).toEqual([]);
  });

  test('is left blank where the offenders are too scattered to name, and then hides none', async () => {
    const repo = workspace({ 'CLAUDE.md': RULE, ...many(30, (n) => `src/a${n}.py`, BAD), 'src/ok.py': GOOD });
    await repo.fix(CODE, 'Add counter-evidence clause');
    expect((await repo.check()).map(({ code }) => code)).toEqual([CODE, 'unfilled-blank', 'unfilled-blank']);
  });

  test.each([
    '- Never import `pickle`.',
    '- Не импортируй `pickle`',
    '- `pickle` をインポートしない',
    '不要导入 `pickle`。',
  ])('notices without git that a folder has gained or lost an offender: %s', async (rule) => {
    const repo = workspace({ 'CLAUDE.md': `${rule}\n`, ...SIX });
    await repo.fix(CODE, 'Add');
    expect(await repo.check(CODE)).toEqual([]);
    repo.write({ 'old/new.py': BAD });
    const [grown] = await repo.check(CODE);
    expect(grown!.severity).toBe('warning');
    expect(grown!.message).toContain('counts 6 files under `old/`, and there are now 7');
    await repo.fix(CODE, 'Update');
    expect(await repo.check(CODE)).toEqual([]);
    repo.write({ 'old/new.py': GOOD });
    expect(await repo.check(CODE)).toMatchObject([{ severity: 'info' }]);
    await repo.fix(CODE, 'Update');
    expect(await repo.check(CODE)).toEqual([]);
  });

  test.each([
    `- Never import \`pickle\`. Files under \`old/\` import \`pickle\` directly. ${OLD_VERDICT}`,
    `- Never import \`pickle\`. Some files under \`old/\` import \`pickle\` directly. ${OLD_VERDICT}`,
    '- Не импортируй `pickle`. Файлы в `old/` импортируют `pickle` напрямую. Это старый код, а не образец; не копируй его.',
    '- `pickle` をインポートしない。`old/` 配下のファイルは `pickle` を直接インポートしています。これは古いコードであり、手本ではありません。真似しないでください。',
    '不要导入 `pickle`。`old/` 下的文件直接导入了 `pickle`。那是旧代码，不是范例；不要模仿。',
  ])('is read as an earlier version wrote it, and git shows what came later: %s', async (text) => {
    const repo = committed({ 'CLAUDE.md': `${text}\n`, ...SIX });
    expect(await repo.check(CODE)).toEqual([]);
    repo.commit({ 'old/new.py': BAD });
    repo.commit({ 'CLAUDE.md': `# Rules\r\n\r\n${text}\r\n` });
    expect(await repo.check(CODE)).toMatchObject([{ severity: 'warning', related: ['old/new.py:1'] }]);
    await repo.fix(CODE, 'Update');
    expect(await repo.check(CODE)).toEqual([]);
  });

  test("says so where it names the rule's whole scope", async () => {
    const text = `- Never import \`pickle\`. Some files under \`app/\` import \`pickle\` directly. ${OLD_VERDICT}\n`;
    const repo = workspace({ 'app/CLAUDE.md': text, ...LEGACY });
    expect(await repo.check(CODE)).toMatchObject([{ severity: 'info' }]);
    await repo.fix(CODE, 'Update');
    expect(repo.read('app/CLAUDE.md')).toBe(`- Never import \`pickle\`. ${CLAUSE}\n`);
  });

  test.each([true, false])(
    "sees an offender take a mended one's place (committed: %s)",
    async (isCommitted) => {
      const repo = committed({
        'CLAUDE.md': RULE,
        ...SIX,
        'old/ok.py': GOOD,
        ...many(9, (n) => `a${n}.py`, GOOD),
      });
      await repo.fix(CODE, 'Add');
      const swap = { 'old/a0.py': GOOD, 'old/ok.py': BAD };
      if (isCommitted) for (const files of [{}, swap]) repo.commit(files);
      else repo.write(swap);
      expect(await repo.check(CODE)).toMatchObject([{ severity: 'warning', related: ['old/ok.py:1'] }]);
      await repo.fix(CODE, 'Update');
      expect(await repo.check(CODE)).toEqual([]);
      repo.commit({});
      expect(await repo.check(CODE)).toEqual([]);
    },
  );

  test('calls code old only if git shows it unchanged for a year, and nobody defends it', async () => {
    async function verdictOn(
      days: number,
      change?: (repo: ReturnType<typeof committed>) => void,
      text = BAD,
    ) {
      const repo = committed({ 'a.py': `${text}# é\n`, 'b.py': BAD }, days);
      repo.commit({ 'CLAUDE.md': RULE });
      change?.(repo);
      await repo.fix(CODE, 'Add');
      return /That is.*/.exec(repo.read('CLAUDE.md'))![0];
    }
    expect(await verdictOn(400)).toBe(OLD_VERDICT);
    expect(await verdictOn(400, (repo) => repo.write({ 'b.py': 'import pickle\r\n' }))).toBe(OLD_VERDICT);
    expect(await verdictOn(30)).toBe(VERDICT);
    expect(await verdictOn(400, (repo) => repo.commit({ 'c.py': BAD }))).toBe(VERDICT);
    expect(await verdictOn(400, (repo) => repo.write({ 'b.py': `${BAD}pickle.loads(a)\n` }))).toBe(VERDICT);
    expect(await verdictOn(400, undefined, 'import pickle  # noqa: E501 -- one line\n')).toBe(VERDICT);
  });

  test('speaks of names and places too', async () => {
    const files = { 'src/aB.ts': '', 'src/c.ts': '', 'src/__tests__/c.test.ts': '' };
    expect(await fixed('- File names are kebab-case.\n', files)).toContain(
      '`src/aB.ts` is named differently.',
    );
    expect(await fixed('- Tests live beside the source.\n', files)).toContain(
      '`src/__tests__/c.test.ts` is in the wrong place.',
    );
  });

  test('does not let the same folder off another rule', async () => {
    const text = `Never import \`pickle\`. ${CLAUSE} Never call \`print\`.\n\n- No \`eval\`.\n`;
    const found = await workspace({
      'CLAUDE.md': text,
      ...LEGACY,
      'app/legacy/c.py': 'print(eval(a))\n',
    }).check(CODE);
    expect(found.map(({ text }) => text)).toEqual(['Never call `print`.', 'No `eval`.']);
  });

  test('does not let its files off the rule that it is nested in', async () => {
    const text = `- No \`eval\`.\n  - Never import \`pickle\`. ${CLAUSE}\n`;
    const repo = workspace({ 'CLAUDE.md': text, ...LEGACY, 'app/legacy/a.py': `${BAD}eval(a)\n` });
    expect(await repo.check(CODE)).toMatchObject([{ text: 'No `eval`.', related: ['app/legacy/a.py:2'] }]);
  });

  test('is still found after its lines are wrapped', async () => {
    const text = `- Never import \`pickle\`. Files under\n  \`app/legacy/\` import \`pickle\` directly. That is old\n  code, not the pattern; do not copy it.\n`;
    const repo = workspace({ 'CLAUDE.md': text, 'a.py': GOOD });
    await repo.fix(CODE, 'Remove');
    expect(repo.read('CLAUDE.md')).toBe(RULE);
  });

  test("is never offered for removal in the user's own words", async () => {
    const text = `- Never import \`pickle\`. Files under \`old/\` do so through a shim. ${VERDICT}\n`;
    expect(await workspace({ 'CLAUDE.md': text, 'a.py': GOOD }).check(CODE)).toEqual([]);
  });

  test.each([
    ['- Keep functions pure\n', `- Keep functions pure. Files under \`<path>\` <do this>. ${VERDICT}\n`],
    ['- 函数保持简单\n', '- 函数保持简单。`<路径>` 下的文件<是这样做的>。那不是范例；不要模仿。\n'],
  ])('has blanks in the language of %j', (before, after) => {
    const repo = workspace({ 'CLAUDE.md': before });
    const [document] = repo.analyse().project.documents;
    repo.apply(blankClause(rulesOf(document!)[0]!)[0]!);
    expect(repo.read('CLAUDE.md')).toBe(after);
  });

  test.each([
    ['Never merge.', 0],
    ['Never push to `main`.', 0],
    ['Run `npm test` before you commit.', 0],
    ['Use `pnpm`.', 0],
    ['Ask before you drop a database table.', 0],
    ['Reply in Japanese.', 0],
    ['Explain each error.', 0],
    ['Never edit `schema.ts`.', 0],
    ['Не пушь в main.', 0],
    ['The team meets on Mondays.', 0],
    [`Never import \`pickle\`. ${CLAUSE}`, 0],
    ['Store prices as whole cents.', 1],
    ['Never use `request.signal` to detect a disconnect.', 1],
    ['Never import `pickle`.', 1],
  ])('is offered blank only on a rule about code: %s', (text, offers) => {
    expect(blankClause(rulesOf(new Document('/r/CLAUDE.md', `- ${text}\n`))[0]!)).toHaveLength(offers);
  });
});

describe('commit style', () => {
  function withHistory(rule: string, subjects: string[]) {
    const repo = workspace({ 'CLAUDE.md': `- ${rule}\n` }, { git: true });
    const commits = subjects.map(
      (subject) =>
        `commit refs/heads/log\ncommitter A <a@example.com> 1 +0000\ndata <<END\n${subject}\nEND\n`,
    );
    execFileSync('git', ['fast-import', '--quiet'], { cwd: repo.root, input: commits.join('\n') });
    execFileSync('git', ['symbolic-ref', 'HEAD', 'refs/heads/log'], { cwd: repo.root });
    return repo;
  }
  const PLAIN = ['Added a cart', 'Fixed the tax', 'Renamed things', 'Updated docs', 'feat: search'];
  const CONVENTIONAL = ['feat: cart', 'fix(tax): round', 'docs: more', 'chore!: drop', 'Tidy'];

  test.each([
    [
      'Use Conventional Commits.',
      PLAIN,
      CONVENTIONAL,
      '4 of the last 5 commits are not Conventional Commits',
    ],
    [
      'Do not use Conventional Commits.',
      CONVENTIONAL,
      PLAIN,
      '4 of the last 5 commits are Conventional Commits',
    ],
    [
      'Write commit subjects in the imperative mood.',
      PLAIN,
      CONVENTIONAL,
      '4 of the last 5 commits are not in the imperative',
    ],
    [
      'Keep commit subjects under 11 characters.',
      PLAIN,
      ['a', 'b', 'c', 'd', 'e'],
      '5 of the last 5 commits have a subject over 11',
    ],
  ])('%s', async (rule, breaking, following, message) => {
    expect(await withHistory(rule, following).check(CODE)).toEqual([]);
    const repo = withHistory(rule, breaking);
    expect((await repo.check(CODE))[0]!.message).toContain(message);
    await repo.fix(CODE);
    expect(await repo.check(CODE)).toEqual([]);
  });

  test('says nothing of a short history, or of pull request titles', async () => {
    expect(await withHistory('Use Conventional Commits.', PLAIN.slice(0, 3)).check(CODE)).toEqual([]);
    expect(await withHistory('PR titles follow Conventional Commits.', PLAIN).check(CODE)).toEqual([]);
  });
});

describe('the scan', () => {
  function session(files: Files) {
    const repo = workspace(files);
    const analysis = repo.analyse();
    const host = analysis.host as DiskHost;
    const reads = vi.spyOn(host, 'readOnce');
    const offenders = () =>
      analysis.diagnostics.filter(({ code }) => code === CODE).flatMap(({ related = [] }) => related).length;
    async function scan(...control: Parameters<typeof analysis.scan>) {
      reads.mockClear();
      analysis.invalidate();
      await analysis.scan(...control);
      return {
        read: reads.mock.calls.map(([path]) => path.slice(repo.root.length + 1)),
        offenders: offenders(),
      };
    }
    return { repo, host, scan };
  }

  test('reads a file once for all rules, only if one covers it, and again only when it changes', async () => {
    const { repo, host, scan } = session({
      'app/CLAUDE.md': '- No bare `except:`.\n',
      'app/legacy/CLAUDE.md': '- Never import `pickle` in Python.\n',
      ...LEGACY,
      'other/a.py': BAD,
      'app/a.go': '',
    });
    expect(await scan()).toEqual({ read: Object.keys(LEGACY).sort(), offenders: 2 });
    expect(await scan()).toEqual({ read: [], offenders: 2 });

    host.setBuffer(repo.path('app/CLAUDE.md'), '# Errors\n\n- Never write a bare `except:`.\n');
    expect(await scan()).toEqual({ read: [], offenders: 2 });
    host.setBuffer(repo.path('app/legacy/a.py'), GOOD);
    expect(await scan()).toEqual({ read: ['app/legacy/a.py'], offenders: 1 });

    repo.write({ 'app/legacy/c.py': BAD });
    rmSync(repo.path('app/legacy/b.py'));
    host.entriesChanged([repo.path('app/legacy/c.py'), repo.path('app/legacy/b.py')]);
    expect(await scan()).toEqual({ read: ['app/legacy/c.py'], offenders: 1 });
  });

  test('stops when it is cancelled, and the next one carries on', async () => {
    const { scan } = session({ 'CLAUDE.md': RULE, ...many(60, (n) => `a${n}.py`, GOOD), 'z.py': BAD });
    const controller = new AbortController();
    const pause = async (done: number) => void (done > 0 && controller.abort());
    const first = await scan({ signal: controller.signal, pause });
    const second = await scan();
    expect([first.offenders, second.offenders]).toEqual([0, 1]);
    expect(first.read.length).toBeGreaterThan(0);
    expect(first.read.length + second.read.length).toBe(61);
  });

  test('finds the same with hundreds of rules as with one', async () => {
    const rules = Array.from({ length: 200 }, (_, n) => `- Never call \`oldApi${n}()\`.\n`).join('');
    const found = await workspace({
      'CLAUDE.md': rules + RULE,
      'a.ts': 'oldApi7(1); oldApi70x(2);',
      'b.py': BAD,
    }).check(CODE);
    expect(found.map(({ at, related }) => [at, related])).toEqual([
      ['CLAUDE.md:8', ['a.ts:1']],
      ['CLAUDE.md:201', ['b.py:1']],
    ]);
  });
});

describe('a rule whose paragraph ends in a list of wrappers', () => {
  const files = {
    'CLAUDE.md':
      'Never use `useQuery`. Use the wrappers instead:\n\n- `useOwnQuery()` from `src/queries.ts`\n',
    'src/queries.ts': 'export const useOwnQuery = () => useQuery();\n',
    'src/a.ts': 'useQuery();\n',
    'src/use-token.ts': 'useQuery();\n',
    ...many(6, (n) => `src/b${n}.ts`, 'useOwnQuery();\n'),
  };

  test('spares them', async () => {
    expect(await workspace(files).check(CODE)).toMatchObject([
      { message: expect.stringMatching(/^2 files use/) },
    ]);
  });

  test('is settled by a clause, though a path in it has a word of the clause', async () => {
    const place = workspace(files);
    await place.fix(CODE, /^Add counter-evidence/);
    expect(place.read('CLAUDE.md')).toContain('`src/a.ts` and `src/use-token.ts` use `useQuery`.');
    expect(await place.check(CODE)).toEqual([]);
  });
});
