import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { referencesTo } from '../../../../server/src/evidence/facts/paths';
import { Repository } from '../../../../server/src/evidence/repository/repository';
import { factsOf } from '../../../../server/src/prose';
import { Document } from '../../../../server/src/text/document';
import { FileList } from '../../../../server/src/workspace/file-list';
import { type Files, workspace } from '../../../support/workspace';

const FILES = {
  'shop/cart/total.ts': 'one\ntwo\n',
  'shop/cart/items.ts': '',
  'shop/pay/card.ts': 'read("rates.json")',
  'shop/mail/send.ts': '',
  'shop/stock.ts': '',
  'tools/seed/run.ts': '',
  'docs/guide.md': '# Guide\n\n## Set up `pnpm` & [Node](https://example.com)\n\n<a id="old"></a>\n',
  'tsconfig.json':
    '{"compilerOptions":{"paths":{"@/*":["./shop/*"],"@parts/*":["./tools/*/run.ts"],"@/tools":["./tools/seed/run.ts"]}}}',
  '.gitignore': 'cache/\n',
};
const fence = (text: string, language = '') => `\`\`\`${language}\n${text}\n\`\`\``;

/** Each finding as `what is marked > its correction`. */
const summary = async (repo: ReturnType<typeof workspace>) =>
  (await repo.check('stale-reference')).map(({ text, severity, fixes }) =>
    [
      severity === 'info' ? `${text}?` : text,
      ...fixes().map(({ title }) => title.replace('Change to ', '')),
    ].join(' > '),
  );
const stale = (text: string, files: Files = {}) =>
  summary(workspace({ 'CLAUDE.md': `${text}\n`, ...FILES, ...files }));

describe('without history', () => {
  test.each([
    ['Prices are in shop/cart/price.ts.', 'shop/cart/price.ts'],
    ['価格はshop/cart/price.tsにある。', 'shop/cart/price.ts'],
    ['- **docs/guides.md**: how to start', 'docs/guides.md > docs/guide.md'],
    ['| File | Job |\n|-|-|\n| `shop/pay/bank.ts` | Transfers |', 'shop/pay/bank.ts'],
    ['Stock is in `shop/stock/`.', 'shop/stock/ > shop/stock.ts'],
    ['Mail is in `shop/mail.ts`.', 'shop/mail.ts > shop/mail/'],
    ['Seeds are in `shop/pay/seed/`.', 'shop/pay/seed/'],
    ['Cards are in `shop/cart/card.ts`.', 'shop/cart/card.ts'],
    ['Carts are in `shop/pay/cart.ts`.', 'shop/pay/cart.ts'],
    ['See [it](shop/pay/card.js).', 'shop/pay/card.js > shop/pay/card.ts'],
    ['See [an example](docs/sample.md).', 'docs/sample.md'],
    ['Start from `.env.example`.', '.env.example'],
    ['Limits are in `shop/pay/limits.json`.', 'shop/pay/limits.json'],
    ['Read `DESIGN.md` before `total.ts` and `run.ts`.', 'DESIGN.md?'],
    ['Cards are in `billing/card.ts`, for `total.ts` and `run.ts`.', 'billing/card.ts? > shop/pay/card.ts'],
    ['- `shop/`\n  - `cart/`\n  - `pay/`\n  - `seed/`', 'seed/'],
    ['## Parts (shop/)\n\n- **cart**: a\n- **pay**: b\n- **Mail**: c\n- **search**: d', 'search'],
    ['- `total.ts`: a\n- `run.ts`: b\n- `refund.ts`: c', 'refund.ts'],
    [fence('app/\n├── shop/\n│   ├── cart/\n│   │   └── card.ts  # x\n│   └── pay/\n└── docs/'), 'card.ts'],
    [fence('shop/\n  cart/   baskets\n  pay/    money\n  ship/   parcels\n    label.ts', 'text'), 'ship/'],
    ['Views are `shop/cart/*.tsx`.', 'shop/cart/*.tsx'],
    ['Views are `shop/views/**/*.ts`.', 'shop/views/'],
    ['See `shop/cart/total.ts:40`.', '40'],
    ['See [it](docs/guide.md#set-up).', 'set-up > set-up-pnpm--node'],
    ['# Testing\n\nSee [it](#tests-and-more).', 'tests-and-more'],
    ['Open `/Users/kim/My Code/app/shop/stock.ts`.', '/Users/kim/My Code/app/shop/stock.ts > shop/stock.ts'],
    ['Open C:\\Users\\kim\\app\\docs\\guide.md.', 'C:\\Users\\kim\\app\\docs\\guide.md > docs/guide.md'],
    [fence("import { sum } from '@/cart';", 'ts'), '@/cart'],
  ])('reports %j', async (text, found) => {
    expect(await stale(text)).toEqual([found]);
    expect(await stale(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual([found]);
  });

  test.each([
    'We use Vue.js and/or Node.js, `res.json`, `.unwrap` and `cart/total`.',
    'Rates are fetched to `shop/pay/rates.json`, and the rest to `shop/cache/a.ts`.',
    'Pages are `/shop/:id`, `/checkout/` and `shop/[kind]/page.ts`, and [the shop](/shop-front/).',
    'Cards come from `shop/pay/card.js`.',
    '- Example: [schema.prisma](mdc:prisma/schema.prisma)',
    'Write your plan to `docs/plan.md`.',
    'If `docs/local.md` exists, read it.',
    'TODO: add `tools/release.sh`',
    'Mount `total.ts` and `run.ts` in `main.ts`.',
    '- **Fast**: a\n- **Small**: b\n- **Docs**: c',
    '- `shop/`\n  - `cart/`\n  - `pay/`\n  - `docs/`\n  - `total.ts`',
    fence('shop/{part}/\n├── total.ts\n├── items.ts\n└── view.ts'),
    fence('feature/\n├── view.ts\n└── model.ts'),
    fence(
      'shop/\n├── cart/   # baskets, and\n│             views/ for them\n├── pay/\n├── ship/  # planned\n└── cache/',
    ),
    `Suggested layout:\n\n${fence('shop/\n├── cart/\n├── pay/\n└── ship/')}`,
    'Code is `shop/*.ts`, `shop/*`, `cart/*.ts` and `shop/**/*.{ts,tsx}`.',
    'See `shop/cart/total.ts:2`, [a](docs/guide.md#set-up-pnpm--node), [b](docs/guide.md#old) and [c](#top).',
    'Open `/Users/you/app/shop/stock.ts` or `/home/kim/.config/docs`.',
    fence(
      "import a from '@/pay/card.js';\nimport b from '@/tools';\nimport c from '@/widgets/Clock';\nimport d from '@parts/seed';",
      'ts',
    ),
    'Find the commit that has `shop/old/` for the historical behaviour.',
    fence('// shop/cart/coupon.ts\nexport const a = 1;', 'ts'),
  ])('is quiet on %j', async (text) => expect(await stale(text)).toEqual([]));

  test('is unsure of a file most of whose paths are missing, and quiet if it is a rule for any project', async () => {
    const text = 'An app has `src/a.ts`, `src/b.ts`, `src/c.ts`, `src/d.ts` and `src/e.ts`.';
    expect(await stale(text)).toEqual([...'abcde'].map((name) => `src/${name}.ts?`));
    expect(await summary(workspace({ ...FILES, '.claude/rules/app.md': text }))).toEqual([]);
  });

  test('reports each mention of what a tree shows to be missing', async () => {
    const tree = fence('shop/\ndocs/\ntools/\nextras/');
    expect(await stale(`${tree}\n\nPlugins are in \`extras/\`.`)).toEqual(['extras/', 'extras/']);
  });

  test('checks a link into a folder that is ignored but tracked', async () => {
    const repo = workspace(
      { 'CLAUDE.md': '[a](cache/a.md), [b](cache/b.md)', 'cache/a.md': '', '.gitignore': 'cache/' },
      { git: true },
    );
    execFileSync('git', ['add', '-f', 'cache/a.md'], { cwd: repo.root });
    expect((await repo.check('stale-reference')).map(({ text }) => text)).toEqual(['cache/b.md']);
  });
});

test('history proves what was there, and gives the new name', async () => {
  const body = Array.from({ length: 5 }, (_, at) => `const line${at} = ${at};\n`).join('');
  const text = [
    'Sum as in e.g. `total.ts`, and mail from shop/mail/.',
    'Lint by `.lintrc`. A new view is e.g. `view.ts`.',
    'The count is at `shop/stock.ts:2-3`. Seeds are in `seed/run.ts`.',
    fence("import { sum } from '@/cart/total';", 'ts'),
  ].join('\n\n');
  const files = {
    'shop/cart/total.ts': 'sum\n',
    'shop/mail/send.ts': 'send\n',
    'shop/stock.ts': body,
    '.lintrc': 'x',
  };
  const repo = workspace({ 'CLAUDE.md': text, ...FILES, ...files }, { git: true });
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: repo.root });
  const commit = () => [git('add', '-A'), git('commit', '-qm', 'a')];
  commit();
  expect(await summary(repo)).toEqual([]);
  git('mv', 'shop/cart/total.ts', 'shop/cart/sum.ts');
  git('mv', 'shop/mail', 'shop/post');
  fs.rmSync(repo.path('.lintrc'));
  repo.write({ 'shop/stock.ts': '\n'.repeat(10) + body });
  commit();
  expect(await summary(repo)).toEqual([
    'total.ts > sum.ts',
    'shop/mail/ > shop/post/',
    '.lintrc',
    '2-3 > 12-13',
    '@/cart/total > @/cart/sum',
  ]);
});

test.each([
  [
    '`shop/cart/total.ts:2` and [a](../shop/cart/total.ts)',
    'shop/cart',
    'lib/a b',
    ['lib/a b/total.ts', '../lib/a%20b/total.ts'],
  ],
  ['`total.ts` and `shop/cart/*.ts`', 'shop/cart', 'shop/basket', ['shop/basket/']],
  ['`total.ts`', 'shop/cart/total.ts', 'shop/cart/sum.ts', ['sum.ts']],
  [fence('shop/\n  cart/\n    total.ts'), 'shop/cart', 'shop/basket', ['basket/']],
  ['`shop/cart/total.ts`', 'shop/car', 'shop/van', []],
])('rewrites %j when %s moves', (text, from, to, written) => {
  const document = new Document('/docs/AGENTS.md', text);
  const repository = new Repository({
    files: new FileList(Object.keys(FILES)),
    open: () => document,
    isGitIgnored: () => false,
  });
  expect(
    referencesTo({ document, repository, path: 'docs/AGENTS.md' }, (path) =>
      `${path}/`.startsWith(`${from}/`) ? to + path.slice(from.length) : path,
    ).map((one) => one.text),
  ).toEqual(written);
});

test('every path is read from where it stands', () => {
  const pieces = [
    'a',
    'b.ts',
    '/',
    '.',
    '`',
    '**',
    '- ',
    '  ',
    '\n',
    '\n```\n',
    '├── ',
    '│',
    '|',
    ':1',
    '# ',
    '[x](',
    ')',
    'é',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (parts) => {
      const document = new Document('/a.md', parts.join(''));
      for (const { span, path } of factsOf(document, 'path')) expect(document.slice(span)).toBe(path);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('takes a capitalised label among lower-case files for a product', async () => {
  const table = ['Total', 'Items', 'Tax', '1Coupon'].map((name) => `| ${name} | x |`).join('\n');
  const text = `See \`shop/cart/\`.\n\n| Kind | Use |\n| - | - |\n${table}\n`;
  expect(await summary(workspace({ ...FILES, 'shop/cart/tax.ts': '', 'AGENTS.md': text }))).toEqual([]);
});

test('suggests no folder that only shares two names', async () => {
  const files = { 'AGENTS.md': 'See `shop/rules/`.\n', 'shop/skills/video/rules/a.md': '' };
  expect(await summary(workspace({ ...FILES, ...files }))).toEqual(['shop/rules/']);
});
