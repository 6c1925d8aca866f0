import { createHash } from 'node:crypto';

/** The first hexadecimal digits of a hash of any value that JSON can hold. */
export const digestOf = (value: unknown, length: number): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);
