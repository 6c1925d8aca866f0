import { renameSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import type { DiskHost } from '../../../../server/src/host/disk-host';
import { SOON, openEditor } from '../../../support/editor';
import { commitAll } from '../../../support/git';
import { type Files, workspace } from '../../../support/workspace';

const CODE = 'stale-reference';

const fence = (language: string, ...lines: string[]) => [`\`\`\`${language}`, ...lines, '```'].join('\n');

/** The lines are written beside the code as it was, which then changes. */
function afterChange(lines: string[], before: Files, after: Files) {
  const place = workspace({ 'CLAUDE.md': `${lines.join('\n\n')}\n`, ...before }, { git: true });
  const label = commitAll(place.root).slice(0, 7);
  place.write(after);
  commitAll(place.root);
  return { place, label };
}

const flagged = async (place: ReturnType<typeof workspace>) =>
  (await place.check(CODE)).map(({ text, severity }) => (severity === 'info' ? `${text}?` : text));

describe('a name that the code had when the line was written', () => {
  test('is stale, and the fix writes the name that took its place', async () => {
    const { place, label } = afterChange(
      ['- Round with a helper, e.g. `roundPrice()`.'],
      { 'src/price.ts': 'export function roundPrice(sum: number) {}\nexport function tax(sum: number) {}\n' },
      { 'src/price.ts': 'export function tax(sum: number) {}\nexport function toCents(sum: number) {}\n' },
    );
    expect(await place.check(CODE)).toMatchObject([
      {
        severity: 'warning',
        message: `\`roundPrice\` is nowhere in the code. src/price.ts had it at commit ${label}. Did you mean \`toCents\`?`,
        related: ['src/price.ts:2'],
      },
    ]);
    await place.fix(CODE);
    expect(place.read('CLAUDE.md')).toBe('- Round with a helper, e.g. `toCents()`.\n');
  });

  test('is found in tables, prose, commands, imports and any script', async () => {
    const { place } = afterChange(
      [
        '| Variable | Use |\n| --- | --- |\n| `SHOP_TOKEN` | Signs in |',
        'Orders wait in the OrderQueue until morning.',
        '在庫は`count_stock`で数える。',
        'Run `go test -run TestCheckout` first.',
        fence('python', 'from shop.cart import empty_cart', 'cart.weigh_cart()'),
        'Retry with `withBackoff`.',
      ],
      {
        'shop/cart.py':
          'token = os.environ["SHOP_TOKEN"]\nclass OrderQueue:\n  def count_stock(self): withBackoff(1)\ndef empty_cart(): pass\ndef weigh_cart(): pass\n',
        'pay_test.go': 'func TestCheckout(t *testing.T) {}\n',
      },
      { 'shop/cart.py': 'pass\n', 'pay_test.go': 'package pay\n', 'CHANGELOG.md': 'Dropped SHOP_TOKEN.' },
    );
    expect(await flagged(place)).toEqual([
      'SHOP_TOKEN',
      'OrderQueue',
      'count_stock',
      'TestCheckout',
      'empty_cart',
      'weigh_cart',
      'withBackoff?',
    ]);
  });

  test('is left alone if it is banned, made up by a sample, still somewhere, or was only talked of', async () => {
    const { place } = afterChange(
      [
        '- Never call `legacyTotal()`.',
        '- `legacyTotal()` rounds twice.',
        '- Name each kind: `type ShelfId = string`.',
        fence('ts', 'const giftWrap = wrap(box);', 'send(giftWrap);'),
        '- Ship with `bookCourier()`.',
        '- Pictures go through ImageMagick and `resizeAll`.',
        '- Cache with `useMemo`.',
      ],
      {
        'a.ts':
          'function legacyTotal() {}\ntype ShelfId = string;\nconst giftWrap = 1;\nfunction bookCourier() {}\nlog("ImageMagick");\n// resizeAll\n',
      },
      { 'a.ts': '', 'b.ts': 'bookCourier();' },
    );
    expect(await flagged(place)).toEqual([]);
  });

  test('is stale beside the file that it has left', async () => {
    const { place, label } = afterChange(
      ['- `src/cart.ts`: holds `addItem` and calls `logSale`'],
      { 'src/cart.ts': 'export function addItem() { logSale(); }' },
      { 'src/cart.ts': 'export {};', 'src/items.ts': 'export function addItem() { logSale(); }' },
    );
    expect(await place.check(CODE)).toMatchObject([
      { message: `src/cart.ts has no \`addItem\`. It was defined there at commit ${label}.` },
    ]);
  });

  test('is no longer stale once the line says that it is gone, though that is not committed', async () => {
    const { place } = afterChange(
      ['Round with `roundPrice`.'],
      { 'a.ts': 'function roundPrice() {}' },
      { 'a.ts': '' },
    );
    place.write({ 'CLAUDE.md': '`roundPrice` was removed.\n' });
    expect(await flagged(place)).toEqual([]);
  });

  test("is sought in a nested file's own folder", async () => {
    const { place } = afterChange(
      ['# Shop'],
      {
        'web/AGENTS.md': 'Call `drawCart` and `sumCart`.\n',
        'web/a.ts': 'function drawCart() {}',
        'api/a.ts': 'function sumCart() {}',
      },
      { 'web/a.ts': '', 'api/a.ts': '' },
    );
    expect(await flagged(place)).toEqual(['drawCart']);
  });

  test('is followed through a renaming of the instruction file', async () => {
    const place = workspace(
      { 'NOTES.md': 'Round with `roundPrice`.\n', 'a.ts': 'function roundPrice() {}' },
      { git: true },
    );
    commitAll(place.root);
    place.write({ 'a.ts': '' });
    commitAll(place.root);
    renameSync(place.path('NOTES.md'), place.path('AGENTS.md'));
    commitAll(place.root);
    expect(await flagged(place)).toEqual(['roundPrice']);
  });
});

test('the code is read once for all names, and after that only what has changed', async () => {
  const place = workspace({
    'CLAUDE.md': 'Call `drawCart`, `sumCart` and `cart.Total()`.\n',
    'a.ts': 'drawCart',
    'b.ts': '',
  });
  const analysis = place.analyse();
  const host = analysis.host as DiskHost;
  const read = vi.spyOn(host, 'readOnce');
  await analysis.scan();
  host.setBuffer(place.path('b.ts'), 'sumCart');
  analysis.invalidate();
  await analysis.scan();
  expect(read.mock.calls.flat()).toEqual(['a.ts', 'b.ts', 'b.ts'].map(place.path));
});

test('in the editor, a squiggle follows the code from one save and commit to the next', async () => {
  const place = workspace(
    { 'CLAUDE.md': 'Round with `roundPrice`.\n', 'a.ts': 'function roundPrice() {}' },
    { git: true },
  );
  commitAll(place.root);
  const editor = await openEditor(place);
  function save(text: string) {
    place.write({ 'a.ts': text });
    return editor.watched('changed', 'a.ts');
  }
  await save('function toCents() {}');
  await expect.poll(editor.findings, SOON).toEqual([`CLAUDE.md:1 ${CODE}`]);
  await save('function roundPrice() { return 1; }');
  await expect.poll(editor.findings, SOON).toEqual([]);
  await save('');
  commitAll(place.root);
  await editor.watched('changed', '.git/logs/HEAD');
  await expect.poll(editor.findings, SOON).toEqual([`CLAUDE.md:1 ${CODE}`]);
});

describe('without history', () => {
  const FILES = {
    'internal/billing/bill.go':
      'package billing\n\n// A Ledger is kept elsewhere.\nfunc Charge() { book.Ledger() }\n',
    'internal/log/log.go': 'package log\n',
    'cart_test.go':
      'func TestCart(t *testing.T) { t.TempDir(); newOrderID(); basket.Total(); billing.Void() }\n',
    'web/Invoice.ts': 'export class Invoice {\n  static parse() {}\n}\n',
    'web/Receipt.ts': 'export class Receipt extends Model {}\n',
    'web/index.ts': "export * from './Invoice';\n",
    'shop/tools/__init__.py': 'VERSION = 1\n',
    'shop/tools/date_utils.py': '',
  };
  const check = (line: string) => workspace({ ...FILES, 'CLAUDE.md': `${line}\n` }).check(CODE);

  test.each([
    ['Sums come from `billing.Ledger`.', 'The package `billing` in internal/billing/ has no `Ledger`.'],
    [
      fence('go', 'billing.Refund(1)', 'billing.Refund(2)'),
      'The package `billing` in internal/billing/ has no `Refund`.',
    ],
    ['Call `Invoice.load(id)`.', 'The type `Invoice` in web/Invoice.ts has no `load`.'],
    ['Use `shop.tools.time_utils`.', 'The module `shop.tools` in shop/tools/ has no `time_utils`.'],
    ['Use `t.Tempdir()`.', '`t.Tempdir` is capitalised differently in the code. Did you mean `TempDir`?'],
    [
      'Use `newOrderId()`.',
      '`newOrderId` is capitalised differently in the code. Did you mean `newOrderID`?',
    ],
    ['See the `Bill` class in `web/Invoice.ts`.', 'web/Invoice.ts has no `Bill`.'],
    ['Сумму считает `sumUp()` в `Invoice.ts`.', 'web/Invoice.ts has no `sumUp`.'],
  ])('%s', async (line, message) => {
    expect(await check(line)).toMatchObject([{ message, severity: 'warning' }]);
  });

  test('quiet on what exists, is a dependency’s, is an example or is yet to be made', async () => {
    const lines = [
      'Call `billing.Charge()`, `billing.Void()` and `Invoice.parse()`.',
      'Use `log.Fatalf`, `Receipt.find()` and `useEffect()`.',
      'Use `shop.tools.date_utils` and `shop.tools.VERSION`.',
      'Sum with `Basket.Total()` or `NewOrderID()`.',
      'Name it for its job, e.g. `billing.Refund`.',
      'Never add `billing.Discount`.',
      'Call `billing.MyHandler`.',
      'Create `Bill` in `web/Invoice.ts`.',
      'Take `Invoice` in `web/index.ts`.',
      fence('go', 'billing := stripe.New()', 'billing.Refund(1)'),
    ];
    expect(await check(lines.join('\n\n'))).toEqual([]);
  });
});
