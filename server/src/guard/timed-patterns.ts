import { runInThisContext } from 'node:vm';

const GENEROUS_MS = 250;
const BRIEF_MS = 20;
const GENEROUS_TRIES = 4;
const HANDLE = 'rulescope.timed';

/** Only a script run by `vm` can be interrupted in the middle of a regular expression. */
function finishesWithin(timeout: number, work: () => void): boolean {
  Reflect.set(globalThis, Symbol.for(HANDLE), work);
  try {
    runInThisContext(`globalThis[Symbol.for('${HANDLE}')]()`, { timeout });
    return true;
  } catch {
    return false;
  }
}

/** The first item that passes a test which may never end, and the items given up on before it. */
export function findInTime<Item>(
  items: Item[],
  test: (item: Item) => boolean,
): { found?: Item; slow: Item[] } {
  const slow: Item[] = [];
  let found: Item | undefined;
  let index = 0;
  const search = (): void => {
    for (; index < items.length && found === undefined; index++) {
      if (test(items[index] as Item)) found = items[index];
    }
  };
  while (index < items.length && found === undefined) {
    const start = index;
    const finished = finishesWithin(slow.length < GENEROUS_TRIES ? GENEROUS_MS : BRIEF_MS, search);
    // An item is blamed only when it had the whole allowance to itself.
    if (!finished && index === start) slow.push(items[index++] as Item);
  }
  return { found, slow };
}

/** Text that every match holds, possibly none. Looking for it is quicker than compiling the pattern. */
export function literalOpening(pattern: string): string {
  return pattern.includes('|') ? '' : (/^(?:\^|\\b)?([\w -]+)(?![?*{])/.exec(pattern)?.[1] ?? '');
}
