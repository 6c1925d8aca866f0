import { once } from 'node:events';

const BATCH_LENGTH = 64 * 1024;

/** `JSON.stringify(value, null, 2)` in pieces, of which none spans two values that lie `depth` levels down. */
export function* jsonPieces(value: unknown, depth: number, margin = '\n'): Generator<string> {
  const isList = Array.isArray(value);
  if (depth === 0 || typeof value !== 'object' || value === null)
    return yield JSON.stringify(value ?? null, null, 2).replaceAll('\n', margin);
  const [open, close] = isList ? '[]' : '{}';
  let lead = open;
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    if (item === undefined && !isList) continue;
    yield `${lead}${margin}  ${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* jsonPieces(item, depth - 1, `${margin}  `);
    lead = ',';
  }
  yield `${lead === open ? open : margin}${close}`;
}

/** For a report whose text would take several times the memory of its values. */
export async function printJson(value: unknown, depth: number): Promise<void> {
  let batch = '';
  for (const piece of jsonPieces(value, depth)) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    batch = '';
  }
  process.stdout.write(`${batch}\n`);
}
