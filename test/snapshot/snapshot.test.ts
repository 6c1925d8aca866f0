import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { snapshotOf } from '../../scripts/snapshot/snapshot';
import { workspace } from '../support/workspace';

const fixture = (name: string) => readFileSync(`${import.meta.dirname}/${name}.txt`, 'utf8');

// After a change to the reading, run `npx vitest run -u test/snapshot` and read the difference.
test('two long files are read and checked as before', async () => {
  const place = workspace(
    {
      'CLAUDE.md': fixture('shop'),
      'packages/api/CLAUDE.md': fixture('api'),
      'package.json': '{ "scripts": { "lint": "eslint", "test": "vitest", "seed": "tsx seed.ts" } }',
      '.prettierrc': '{ "singleQuote": true }',
      'packages/api/src/routes.ts':
        "import axios from 'axios';\nconsole.log(process.env.PORT);\nexport default axios;\n",
      'packages/api/src/env.ts': 'export const env = process.env;\n',
      'packages/api/src/handlers/OrderList.ts': 'export const orders: any = eval("[]");\n',
      'packages/web/legacy/cart.ts': 'export enum Cart {}\n',
    },
    { git: true },
  );
  await expect(await snapshotOf(place.root)).toMatchFileSnapshot('expected.txt');
});
