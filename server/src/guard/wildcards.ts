// The hook starts on every tool call, and compiling a hundred globs with a library would take longer
// than all the rest of it. This matcher compiles nothing and cannot backtrack exponentially.

export const MAX_BRACE_FORMS = 256;

/** Expands `{a,b}` lists, or returns undefined past the limit. */
export function expandBraces(text: string): string[] | undefined {
  if (!text.includes('{')) return [text];
  const done = new Set<string>();
  const pending = [text];
  for (let steps = 0, next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (++steps > MAX_BRACE_FORMS * 4 || done.size > MAX_BRACE_FORMS) return undefined;
    const list = /(?<!\$)\{([^{},]*,[^{}]*)\}/.exec(next);
    if (!list) {
      done.add(next);
      continue;
    }
    const [before, after] = [next.slice(0, list.index), next.slice(list.index + list[0].length)];
    for (const item of (list[1] ?? '').split(',').reverse()) pending.push(before + item + after);
  }
  return [...done];
}

export function hasWildcard(text: string): boolean {
  return /[*?[]/.test(text);
}

/** Matches `items` against `pattern`, in which `star` spans any number of them. */
export function matchSequence(
  pattern: readonly string[],
  items: ArrayLike<string>,
  star: string,
  matchOne: (part: string, item: string) => boolean,
): boolean {
  let [at, index, starAt, starIndex] = [0, 0, -1, 0];
  while (index < items.length) {
    const part = pattern[at];
    if (part === star) {
      starAt = at++;
      starIndex = index;
    } else if (part !== undefined && matchOne(part, items[index] ?? '')) {
      at++;
      index++;
    } else if (starAt >= 0) {
      at = starAt + 1;
      index = ++starIndex;
    } else return false;
  }
  while (pattern[at] === star) at++;
  return at === pattern.length;
}

function matchCharacter(part: string, character: string): boolean {
  if (part.length < 3) return part === '?' || part === character;
  const negated = part[1] === '!' || part[1] === '^';
  const ranges = part.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu);
  return [...ranges].some(([, low = '', high = low]) => low <= character && character <= high) !== negated;
}

/** One file name against `*`, `?` and `[a-z]`. A name such as `[id]` also matches itself. */
export function matchName(pattern: string, name: string): boolean {
  if (pattern === name) return true;
  if (!hasWildcard(pattern)) return false;
  return matchSequence(pattern.match(/\[[^[\]]+\]|./gsu) ?? [], [...name], '*', matchCharacter);
}

/** A path against a pattern, both split at slashes. `**` spans any number of folders. */
export function matchSegments(pattern: readonly string[], path: readonly string[]): boolean {
  return matchSequence(pattern, path, '**', matchName);
}
