import { orUndefined } from './or-undefined';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function parseObject(text = ''): JsonObject | undefined {
  const value: unknown = orUndefined(() => JSON.parse(text.trim()));
  return isObject(value) ? value : undefined;
}

/** The records of a log. A line that is no object is skipped, so damage stays local. */
export function parseRecords(text: string): JsonObject[] {
  return text.split('\n').map(parseObject).filter(isObject);
}
