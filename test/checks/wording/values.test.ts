import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { linesOf, stepsIn, valuesOf } from '../../../server/src/prose';
import { Document } from '../../../server/src/text/document';
import { type Files, workspace } from '../../support/workspace';

const fence = (text: string, language = 'sh') => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const table = (...cells: string[]) => `| Setting | Value |\n|---|---|\n| ${cells.join(' | ')} |\n`;
const together = (a: string, b: string, more: Files = {}) =>
  workspace({ 'CLAUDE.md': `${a}\n`, '.claude/rules/more.md': `${b}\n`, ...more });
const warnings = async (repo: ReturnType<typeof workspace>) =>
  (await repo.check()).filter(
    ({ code, severity }) => severity === 'warning' && (code === 'contradiction' || code === 'agent-drift'),
  );

describe('one setting with two values', () => {
  it.each([
    ['- Line length: 100 chars (set in `pyproject.toml`)', '- Ensure lines do not exceed 79 characters.'],
    [table('Line width', '120'), '1. Wrap code at 100 columns.'],
    ['- Follow PEP 8, max line length 88, double quotes', fence('line-length = 100', 'toml')],
    ['## Line length\n\n120 characters.', 'The code is formatted with rustfmt (100-column lines).'],
    ['- **Formatting**: `rustfmt` with `max_width = 120`', '- Keep lines under 100 characters'],
    ['- Formatted with `cargo fmt` (max line width: 100)', '- **Max line length**: 120'],
    ['- 1行は100文字以内にする', '- 每行不超过 120 个字符'],
    ['- Maintain >90% test coverage', table('Code coverage', '≥ 80%')],
    ['- **Coverage target:** 85%', `Run:\n${fence('pytest --cov --cov-fail-under=70')}`],
    ['## Coverage\n- Minimum 70%', '- Aim for 60% coverage.'],
    ['- Покрытие тестами не ниже 80%', '- Test coverage must be at least 95%.'],
    ['- **Indentation**: 2 spaces', 'Use 4-space indentation, LF endings and final newlines.'],
    ['- Tabs for indentation. Single quotes.', '- Indent with spaces, not tabs.'],
    ['- Use single quotes.', '- **Quotes**: double quotes'],
    ['- Always use semicolons.', '- No semicolons.'],
    ['- **Package manager**: pnpm', `## Setup\n${fence('npm install\nnpm run dev')}`],
    [fence('yarn install'), '1. Run `npm ci`.'],
    ['- Manage dependencies with Poetry.', fence('uv sync')],
    ['- **Testing**: Jest + React Testing Library', 'Vitest is the test runner.'],
    [fence('npx jest --watch'), table('Tests', 'Vitest')],
    ['- **Formatter**: Prettier', 'Biome is the formatter and linter.'],
    ['- `npm run build`: bundles the app', '- `pnpm run build`: bundles the app'],
    ['- Use yarn for all installs.', '- Add packages with `pnpm add -E`.'],
    ['## Coverage\n- **Minimum**: 70%', '- Keep at least 85% test coverage.'],
    ['- Never run `git push --force`.', '1. Run `git push -f origin HEAD`.'],
    ['- Format with Black.', fence('uv run ruff format .')],
    ['- Colocate tests as `*.test.ts` next to the source file.', 'Tests live in `tests/`, mirroring `src/`.'],
    ['## Branches\n- `feat/<summary>`', fence('git checkout -b feature/invoice-export')],
    ['- Name branches `bugfix/<summary>`.', table('Branch', '`fix/<summary>`')],
    [`## Branch names\n${fence('<kind>/<ticket>-<summary>', 'text')}`, '- Branch names: `<kind>/<summary>`'],
    ['- Use Conventional Commits.', `## Commit messages\n${fence('[Area] Short description', '')}`],
    ['## Commits\n- Subject under 50 characters', '- Commit subjects: at most 72 characters'],
    ['- Always push the branch when the task is finished.', "- Never push without the user's approval."],
    ['- Commit after each meaningful unit of work.', '- Only commit when the user asks.'],
    ['- Commit and push your changes automatically.', '- Do **not** `git push` unless the user asks.'],
    ['- Always run the tests after every change.', '- Do not run tests unless asked.'],
    ['- When you are done, commit your work.', '- Ask before committing.'],
  ])('%j against %j', async (a, b) => {
    const found = await warnings(together(a, b));
    expect(found.map(({ at }) => at.split(':')[0])).toEqual(['.claude/rules/more.md', 'CLAUDE.md']);
  });

  it.each([
    ['- Line length: 100', '## Commit messages\n- Wrap lines at 72 characters'],
    ['- Line length: 100', '- Docstring lines stay under 72 characters.'],
    ['- Line length: 100 (Python)', '- Line length: 80 (TypeScript)'],
    ['- Line length: 100', '- Line length: 120. This is an exception to the root rule.'],
    ['- Line length: 100', 'The line length was 80 until last year.'],
    ['- Line length: 120', '- Prefer lines under 80 characters.'],
    ['- Minimum coverage: 80%', '- Aim for 90% coverage.'],
    ['- Minimum coverage: 80%', '- Payment handlers need 100% coverage.'],
    ['- Minimum coverage: 80%', '- Coverage: 80% overall, 95% for billing'],
    ['## Backend\n- Coverage: 85%', '## Frontend\n- Coverage: 70%'],
    ['- Minimum coverage: 80%', 'Coverage is currently 55%.'],
    ['- Use pnpm.', fence('npm install -g vercel')],
    ['- Use pnpm.', fence('# ❌\nnpm install')],
    ['- Use pnpm.', 'The plugin is fetched lazily via `npm install` on first use.'],
    ['- Use pnpm.', fence('cd docs\nnpm install')],
    ['- Use pnpm.', '- JANGAN pakai `npm install` — selalu pnpm'],
    ['- Use pnpm.', '- Nunca uses `npm install`'],
    ['- Use pnpm.', '- Running `npm install` breaks the workspace links.'],
    ['- Use pnpm.', '- `npm install` fails on `workspace:*`.'],
    ['- Feature branches: `feat/<summary>`', '- Old `feature/*` branches are archived.'],
    ['## Production database\n- Never run `alembic downgrade`.', '1. Run `alembic downgrade -1`.'],
    ['- Use Vitest.', '- Use Jest, Vitest, or Mocha.'],
    ['- Use Vitest.', '- Use Vitest (not Jest).'],
    ['- Format with Black.', '## Formatting\n- **ruff** for linting'],
    ['- Unit tests go next to the code.', '- Integration tests go in `tests/`.'],
    ['## Branches\n- `feat/<summary>`', '- Each module lives in `feature/auth/`.'],
    ['- Use helper constructors.', '- Use Conventional Commits.'],
    ['- Never commit unless asked.', 'Each commit should:\n- Build'],
    ['- Never commit unless asked.', '- Always commit the lock file.'],
    ['- Never commit unless asked.', '## When releasing\n- Always commit.'],
    ['- Never push unless asked.', '- Always run the tests before you push.'],
  ])('%j goes with %j', async (a, b) => {
    expect(await warnings(together(a, b))).toEqual([]);
  });

  const WIDTHS = ['- Wrap lines at 100 columns.', '- **Line width**: 120, as in 120 Main Street'];
  const RUST = { 'rustfmt.toml': 'max_width = 100\n', 'src/lib.rs': '' };

  it('says who is right, and puts that fix first', async () => {
    const repo = together(WIDTHS[0], WIDTHS[1], RUST);
    const [wrong, right] = await repo.check('contradiction');
    for (const found of [wrong, right]) {
      expect(found.message).toContain(
        found === wrong ? '120 here and 100 there.' : '100 here and 120 there.',
      );
      expect(found.message).toContain('rustfmt.toml says 100.');
      expect(found.related).toContain('rustfmt.toml:1');
      expect(found.fixes()[0].title).toBe('Change 120 to 100 in .claude/rules/more.md');
    }
    await repo.fix('contradiction', /^Change/);
    expect(repo.read('.claude/rules/more.md')).toBe('- **Line width**: 100, as in 120 Main Street\n');
    expect(await repo.check('contradiction')).toEqual([]);
  });

  it.each<[string, string, Files, string]>([
    ['- Use pnpm.', fence('npm install'), { 'pnpm-lock.yaml': '' }, "The lock file is pnpm's"],
    ['- Use Jest.', '- Use Vitest.', { 'package.json': '{"devDependencies":{"jest":"29"}}' }, 'has jest'],
    ['- Coverage: 80%', '- Coverage: 90%', { '.coveragerc': 'fail_under = 90' }, '.coveragerc says 90'],
    ['- Colocate tests.', '- Put tests in `tests/`.', { 'src/a.test.ts': '' }, 'such as src/a.test.ts'],
    [
      '- Line length: 79',
      '- Line length: 100',
      { 'pyproject.toml': '[tool.black]\n', 'a.py': '' },
      'With the settings in pyproject.toml, Black uses 88',
    ],
  ])('%j against %j is settled by %j', async (a, b, files, verdict) => {
    expect((await warnings(together(a, b, files)))[0].message).toContain(verdict);
  });

  it('is quiet where the repository bears out both', async () => {
    const files = { 'web/pnpm-lock.yaml': '', 'api/package-lock.json': '' };
    expect(await together('- Use pnpm.', '- Use npm.', files).check('contradiction')).toEqual([]);
  });

  it("does not let a package's configuration overrule the root", async () => {
    const files = { 'CLAUDE.md': '- Coverage: 80%\n', 'web/CLAUDE.md': '- Coverage: 60%\n' };
    expect(await warnings(workspace(files))).toHaveLength(2);
    expect(await warnings(workspace({ ...files, 'web/.coveragerc': 'fail_under = 60' }))).toEqual([]);
  });

  it('changes a manager only in the section that it shows', async () => {
    const text = `## Setup\n${fence('npm install\nnpm run dev')}## Demo host\n${fence('npm run demo')}`;
    const repo = together('- Use pnpm.', text, { 'pnpm-lock.yaml': '' });
    await repo.fix('contradiction', /^Change npm to pnpm .* 2 times/);
    expect(repo.read('.claude/rules/more.md').match(/p?npm/g)).toEqual(['pnpm', 'pnpm', 'npm']);
  });

  it('takes a value that names no language for the main one', async () => {
    const [general, python] = ['- Indentation: 2 spaces', '## Python\n- 4-space indentation, as usual'];
    const count = async (files: Files) => (await warnings(together(general, python, files))).length;
    expect(await count({ 'a.ts': '', 'b.ts': '', 'c.py': '' })).toBe(0);
    expect(await count({ 'a.py': '', 'b.py': '', 'c.ts': '' })).toBe(2);
  });

  it('lets a package ask for more coverage, and describe its own tools', async () => {
    const repo = workspace({
      'CLAUDE.md': '- Minimum coverage: 80%\n- **Testing**: Vitest\n',
      'api/CLAUDE.md': '- Minimum coverage: 90%\n- **Testing**: Jest\n',
    });
    expect(await warnings(repo)).toEqual([]);
  });
});

describe('a command that is forbidden and ordered', () => {
  const BAN = '- Never run `terraform apply`.';

  it.each([
    '## Deploying\n1. Run `terraform plan`.\n2. Apply the plan.',
    '## Terraform runbook\n1. Review the plan\n2. Apply the plan',
    '1. Run `terraform apply plan.out`.',
    '1. Run `terraform -chdir=infra apply`.',
    `1. Roll it out:\n\n   ${fence('terraform apply').replaceAll('\n', '\n   ')}`,
    `To deploy, run:\n${fence('terraform init\nterraform apply')}`,
  ])('is found in %j', async (runbook) => {
    const found = await warnings(together(BAN, runbook));
    expect(found.map(({ message }) => message.includes('forbids `terraform apply`'))).toEqual([true, true]);
  });

  it.each([
    `## Commands\n${fence('terraform apply')}`,
    '## For the operator\n1. Run `terraform apply`.',
    '1. Ask the user to run `terraform apply`.',
    '## Patches\n1. Apply the patch.',
    '- Running `terraform apply` changes production.',
    '1. Run `terraform plan`.',
  ])('is not found in %j', async (text) => {
    expect(await warnings(together(BAN, text))).toEqual([]);
  });
});

describe('twins', () => {
  const SHARED = '# Shop\n\n- Invoices are final.\n- Prices include tax.\n- Orders have one currency.\n';
  const twins = (a: string, b: string, more: Files = {}) =>
    workspace({ 'CLAUDE.md': `${SHARED}\n${a}\n`, 'AGENTS.md': `${SHARED}\n${b}\n`, ...more });

  it.each([
    ['- Run `make check` before a commit.', '- Run `make verify` before a commit.'],
    ['- Sessions last for 30 days.', '* Sessions last for **14** days'],
    ['- Jobs go through Celery.', '- Jobs go through Dramatiq.'],
    [fence('make seed   # Fill the database'), fence('make fixtures # Fill the database')],
    [table('Entry point', '`src/main.ts`'), table('Entry point', '`src/index.ts`')],
    ['- セッションは30日で切れる。', '- セッションは14日で切れる。'],
  ])('differ in %j and %j', async (a, b) => {
    expect((await warnings(twins(a, b))).map(({ code }) => code)).toEqual(['agent-drift', 'agent-drift']);
  });

  it.each([
    ['This file guides Claude Code (claude.ai/code).', 'This file guides Codex (chatgpt.com/codex).'],
    ['- Skills are in `.claude/skills/`.', '- Skills are in `.agents/skills/`.'],
    ['- Run `make check` first.', '- Always run `make check` first, please.'],
    ['- Run `make check` first.', '- Run `make check --all` first.'],
    ['- **Stripe Keys**: keep them out of git.', '- **Stripe Secrets**: keep them out of git.'],
    ['- The Wrap-Up step means the branch.', '- The `git push` step means the branch.'],
    ['- Plan with model `opus`.', '- Plan with model `gpt-5`.'],
    ['- Monaco is the code `editor/viewer`.', '- Monaco is the code `viewer/editor`.'],
    ['- Keep this file under 200 lines.', '- Keep this file under 300 lines.'],
    ['4. Run `make check`.', '5. Run `make check`.'],
    ['Last updated: 2025-01-03', 'Last updated: 2025-02-07'],
    ['- `a.ts`: parses input', '- `b.ts`: draws the chart'],
    [fence('const a = one();', 'ts'), fence('const a = two();', 'ts')],
  ])('agree in %j and %j', async (a, b) => {
    expect(await warnings(twins(a, b))).toEqual([]);
  });

  it('are not files that only have a line alike, or files of sibling folders', async () => {
    const [a, b] = ['- Start with `make api`.\n', '- Start with `make web`.\n'];
    expect(await warnings(workspace({ 'CLAUDE.md': a, 'AGENTS.md': b }))).toEqual([]);
    expect(await warnings(workspace({ 'a/CLAUDE.md': SHARED + a, 'b/AGENTS.md': SHARED + b }))).toEqual([]);
  });

  it('take the path that exists, and keep their other words', async () => {
    const repo = workspace({
      'pkg/CLAUDE.md': `${SHARED}- Start each new task at `.concat('`src/main.ts`.\n'),
      'pkg/AGENTS.md': `${SHARED}- Start each new task at `.concat('`src/index.ts`, always.\n'),
      'pkg/src/main.ts': '',
    });
    const [found] = await repo.check('agent-drift');
    expect(found.message).toContain('Only pkg/src/main.ts exists.');
    expect(found.fixes()[0].title).toBe('Change `src/index.ts` to `src/main.ts` in pkg/AGENTS.md');
    await repo.fix('agent-drift', /in pkg.AGENTS/);
    expect(repo.read('pkg/AGENTS.md')).toContain('at `src/main.ts`, always.');
  });
});

it('reads any text, and gives only spans inside it', () => {
  const word = fc.constantFrom(
    ...'line length 100 80% coverage ( ) , : | `npm install` feat/<a> branch commit never always constructor'.split(
      ' ',
    ),
    ...['\n', '\n- ', '\n1. ', '\n## ', '\n```\n', 'tabs', 'indent', 'Jest', 'tests', '`tests/`', '行', 'in'],
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40 }), (words) => {
      const document = new Document('/r/CLAUDE.md', words.join(' '));
      for (const { span } of [...stepsIn(document), ...linesOf(document)])
        expect(span.end).toBeLessThanOrEqual(document.text.length);
      for (const { span, at, value } of valuesOf(document)) {
        expect([typeof value, at.start >= span.start, at.end <= span.end]).toEqual(['string', true, true]);
      }
    }),
    { numRuns: 300 },
  );
});
