import { UsageError } from './terminal';

const MINUTES: Record<string, number> = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 };
const AGO = /^(\d+) ?(m|min|minutes?|h|hours?|d|days?|w|weeks?)(?: ago)?$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[t ](\d\d:\d\d.*))?$/;

/** The time that `--since` names. A date without a zone is local. */
export function parseSince(when: string, now = new Date()): number {
  const text = when.trim().toLowerCase();
  const days = ['today', 'yesterday'].indexOf(text);
  if (days >= 0) return new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).getTime();
  const [, count, unit = ''] = AGO.exec(text) ?? [];
  if (count) return now.getTime() - Number(count) * (MINUTES[unit.charAt(0)] ?? 0) * 60_000;
  const [, day, clock = '00:00'] = DATE.exec(text) ?? [];
  const time = day ? Date.parse(`${day}T${clock.toUpperCase()}`) : NaN;
  // `Date` takes February 30 for a day in March.
  if (Number.isNaN(time) || !new Date(`${day}T00:00Z`).toISOString().startsWith(`${day}`))
    throw new UsageError(
      `--since takes a span such as 2h, 3d or 1w, "yesterday", or a date such as 2026-03-31, not "${when}".`,
    );
  return time;
}
