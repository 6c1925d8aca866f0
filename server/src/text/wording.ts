/** Small pieces of English for messages. */

export const formatNumber = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatTokens = (tokens: number): string =>
  tokens < 1000 ? `~${tokens}` : `~${(tokens / 1000).toFixed(1)}k`;

/** "a", "a and b", "a, b and c". */
export const listOf = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** "a, b and 3 more". A single other item is named, which takes no more room. */
export const someOf = (items: readonly string[], named = 2): string =>
  listOf(items.length > named + 1 ? [...items.slice(0, named), `${items.length - named} more`] : items);

export const shorten = (text: string, length = 80): string =>
  text.length <= length
    ? text
    : `${text
        .slice(0, length - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
