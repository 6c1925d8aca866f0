import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The file whose context the demo shows. */
export const EXAMPLE_FILE = 'packages/api/src/orders.ts';

/** A small shop's monorepo, with the faults that instruction files commonly have. */
export const EXAMPLE = {
  'CLAUDE.md': `# Shop

@docs/testing.md

## Workflow

- Use pnpm to install packages.
- Run \`pnpm test\` before you commit.
- Never run \`git push --force\`.

## Code

- Write clean code.
- Never import \`axios\`; use \`fetch\`.
- Store prices as whole cents.
`,
  'docs/testing.md': `# Testing

- Give each bug fix a test that fails without it.
- Freeze the clock with \`vi.useFakeTimers()\` in tests of dates.
`,
  '.claude/rules/ts.md': `---
paths:
  - "**/*.ts"
---

- Use 2 space indentation in .ts files.
- A function longer than 60 lines needs a comment above it explaining why.
`,
  '.cursor/rules/web.mdc': `---
description: Conventions for the storefront
globs: packages/web/**/*.tsx
alwaysApply: false
---

- Give every image an \`alt\` text.
- Format prices with \`formatPrice\`.
`,
  'packages/api/CLAUDE.md': `# API

- Use npm to install packages.
- Return 404 for an order that belongs to another customer.
- Be careful with migrations.
`,
  'packages/api/AGENTS.md': `# API

- Give every endpoint that charges a card an idempotency key.
- Log the order id with each payment error.
`,
  'packages/jobs/CLAUDE.md': `# Jobs

- Never use \`console.log\`; use \`logger\`.
`,
  'packages/web/CLAUDE.md': `# Storefront

- Use named exports, not \`export default\`.
`,
  'package.json': `{ "name": "shop", "private": true, "scripts": { "test": "vitest run" } }\n`,
  [EXAMPLE_FILE]: `import { charge } from './payments';

export interface Order {
  id: string;
  customerId: string;
  cents: number;
}

export async function placeOrder(order: Order): Promise<Response> {
  if (order.cents <= 0) {
    return new Response('Empty order', { status: 400 });
  }
  await charge(order.customerId, order.cents);
  return Response.json(order, { status: 201 });
}
`,
  'packages/api/src/payments.ts': `export async function charge(customerId: string, cents: number): Promise<void> {
  const body = JSON.stringify({ customerId, cents });
  await fetch('https://payments.example/charges', { method: 'POST', body });
}
`,
  'packages/api/src/legacy/invoices.ts': `import axios from 'axios';

export const invoice = (id: string) => axios.get(\`/invoices/\${id}\`);
`,
  'packages/api/src/legacy/refunds.ts': `import axios from 'axios';

export const refund = (id: string) => axios.post(\`/refunds/\${id}\`);
`,
  'packages/jobs/src/queue.ts': `export const queue: (() => Promise<void>)[] = [];
`,
  'packages/web/src/Price.tsx': `export const formatPrice = (cents: number) => \`$\${(cents / 100).toFixed(2)}\`;

export const Price = ({ cents }: { cents: number }) => <b>{formatPrice(cents)}</b>;
`,
};

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
