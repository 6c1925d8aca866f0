/** Remembers a result for as long as its argument lives. Documents and file lists never change, so they make good keys. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => cached(cache, key, compute);
}

/** Like `memoize`, with a result for each detail of one key. */
export function memoizeBy<Key extends object, Detail, Value>(
  compute: (key: Key, detail: Detail) => Value,
): (key: Key, detail: Detail) => Value {
  const cacheFor = memoize<Key, Map<Detail, Value>>(() => new Map());
  return (key, detail) => cached(cacheFor(key), detail, () => compute(key, detail));
}

/** Like `memoizeBy`, for a part that belongs to one whole, as a clause does to its rule. It needs no table for each whole. */
export function memoizePart<Whole, Part extends object, Value>(
  compute: (whole: Whole, part: Part) => Value,
): (whole: Whole, part: Part) => Value {
  const cache = new WeakMap<Part, Value>();
  return (whole, part) => cached(cache, part, () => compute(whole, part));
}

const MAX_TEXTS = 20_000;

/** A piece of a text keeps all of that text alive, so what is remembered must be a copy. */
const detached = (text: string): string => (text.length < 13 ? text : text.split('').join(''));

/** Like `memoize`, for a short text. It starts afresh when it is full, so that a long editing session stays flat. */
export function memoizeText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const cache = new Map<string, Value>();
  return (text) => {
    if (cache.size >= MAX_TEXTS) cache.clear();
    return cache.get(text) ?? cached(cache, detached(text), compute);
  };
}

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The cache's value for a key, computed and stored on first use. */
export function cached<Key, Value>(
  cache: Cache<Key, Value>,
  key: Key,
  compute: (key: Key) => NoInfer<Value>,
): Value {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Value;
  const value = compute(key);
  cache.set(key, value);
  return value;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}
