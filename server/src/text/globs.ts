import ignore, { type Ignore } from 'ignore';
import micromatch from 'micromatch';
import { LIMITS } from './limits';
import { formatNumber } from './wording';

/** Patterns, compiled by one agent's rules. Paths are relative to the patterns' base. */
export interface Globs {
  /** The positive patterns with their braces expanded, for narrowing a search. */
  readonly alternatives: readonly string[];
  /** Set when a pattern is past a limit. That pattern matches nothing. */
  readonly refusal?: string;
  matches(path: string): boolean;
}

/** Splits at commas outside braces, and trims. */
export function splitPatterns(list: string): string[] {
  const patterns: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at <= list.length; at++) {
    if (list[at] === '{') depth++;
    else if (list[at] === '}') depth = Math.max(0, depth - 1);
    else if (at === list.length || (list[at] === ',' && depth === 0)) {
      patterns.push(list.slice(start, at).trim());
      start = at + 1;
    }
  }
  return patterns.filter(Boolean);
}

/**
 * Expands braces as Claude Code does, which no library matches: alternatives are trimmed, `{a}` is `a`
 * and there are no ranges. Undefined past the budget.
 */
export function expandBraces(pattern: string, budget: number = LIMITS.globExpansions): string[] | undefined {
  const done = new Set<string>();
  const pending = [pattern];
  let leaves = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const group = /\{([^{}]+)\}/.exec(next);
    if (group?.[1]) {
      const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
      pending.push(
        ...group[1]
          .split(',')
          .map((choice) => before + choice.trim() + after)
          .reverse(),
      );
    } else {
      done.add(next);
      leaves++;
    }
    if (leaves + pending.length > budget) return undefined;
  }
  return [...done];
}

function tooManyStars(pattern: string): boolean {
  const stars = (text: string): number => text.match(/\*+/g)?.length ?? 0;
  const extra = pattern.split('/').reduce((sum, name) => sum + Math.max(0, stars(name) - 1), 0);
  return stars(pattern) > LIMITS.starsPerGlob || extra > LIMITS.extraStarsPerGlob;
}

function expandAll(patterns: readonly string[]): { expanded: string[]; refusal?: string } {
  const expanded: string[] = [];
  let refusal: string | undefined;
  for (const pattern of patterns) {
    const alternatives = expandBraces(pattern, LIMITS.globExpansions - expanded.length);
    if (!alternatives) refusal = `its patterns expand to more than ${formatNumber(LIMITS.globExpansions)}`;
    else if (alternatives.some(tooManyStars))
      refusal = 'a pattern has too many wildcards to match in reasonable time';
    else expanded.push(...alternatives.filter(Boolean));
  }
  return { expanded, refusal };
}

const isNegated = (pattern: string): boolean => pattern.startsWith('!');

const gitMatcher = (): Ignore => ignore({ ignorecase: false, allowRelativePaths: true });

function canMatch(line: string): boolean {
  if (line.length < 200 && !/[[\\]/.test(line)) return true;
  try {
    // The library compiles a pattern on first use, and tries a negated one only on what is ignored.
    gitMatcher().add(line.replace(/^!/, '')).test('a');
    return true;
  } catch {
    return false;
  }
}

/** A `.gitignore` file. A line that is malformed or too long for a regular expression matches nothing. */
export const readGitignore = (text: string): Ignore => gitMatcher().add(text.split(/\r?\n/).filter(canMatch));

/** Patterns with the meaning they have in `.gitignore`, plus braces, in any letter case. `rewrite` sees each after expansion. */
export function gitignoreGlobs(
  patterns: readonly string[],
  { rewrite = (pattern: string): string => pattern } = {},
): Globs {
  const { expanded, refusal } = expandAll(patterns);
  const lines = expanded.map(rewrite).filter(Boolean);
  const matcher = ignore({ ignorecase: true, allowRelativePaths: true }).add(lines);
  return {
    alternatives: lines.filter((line) => !isNegated(line)),
    refusal,
    matches(path) {
      try {
        return path !== '' && matcher.ignores(path);
      } catch {
        // A malformed character class, such as `[z-a]`, matches nothing.
        return false;
      }
    },
  };
}

/** Patterns anchored at their base, in which `*` stays within a folder. `!pattern` takes files back out. */
export function anchoredGlobs(patterns: readonly string[], { ignoreCase = false } = {}): Globs {
  const { expanded, refusal } = expandAll(patterns);
  const options = {
    dot: true,
    noextglob: true,
    nobrace: true,
    nonegate: true,
    nocase: ignoreCase,
    windows: false,
  };
  // Unescaped, a folder such as `(shop)` would be read as a group.
  const compile = (pattern: string): RegExp =>
    micromatch.makeRe(pattern.replace(/(?<!\\)[()|+]/g, '\\$&'), options);
  const alternatives = expanded.filter((pattern) => !isNegated(pattern));
  const wanted = alternatives.map(compile);
  const unwanted = expanded
    .filter((pattern) => isNegated(pattern) && pattern !== '!')
    .map((pattern) => compile(pattern.slice(1)));
  return {
    alternatives,
    refusal,
    matches: (path) =>
      wanted.some((regex) => regex.test(path)) && !unwanted.some((regex) => regex.test(path)),
  };
}

/** A made-up path that the pattern is likely to match, to name when no such file exists yet. */
export function samplePath(pattern: string): string {
  const path = pattern
    .replace(/^\.?\//, '')
    .replace(/\*\*\//g, '')
    .replace(/\*+/g, 'example')
    .replace(/(?<!\\)\[(.)[^\]]*\]/g, '$1')
    .replaceAll('?', 'x')
    .replaceAll('\\', '');
  return /\.[^/]*$/.test(path) ? path : `${path.replace(/\/$/, '')}/example`;
}
