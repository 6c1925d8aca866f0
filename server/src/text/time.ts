/** Times in milliseconds since 1970, written in local time. */

/** "10:31". */
export const clock = (time: number): string => new Date(time).toTimeString().slice(0, 5);

/** "2026-03-31". */
export const dayOf = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
