import {
  type Node,
  type ParseError,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import type { Span } from '../text/span';

export interface Json {
  /** Undefined when there is an `error`, or the file is empty. */
  value: unknown;
  tree?: Node;
  error?: { message: string; span: Span };
}

function parse({ text, readFailure }: Document, strict: boolean): Json {
  const failure = (message: string, start = 0, length = 0): Json => ({
    value: undefined,
    error: { message, span: { start, end: start + length } },
  });
  if (readFailure) return failure(readFailure);
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(text, errors, {
      disallowComments: strict,
      allowTrailingComma: !strict,
      allowEmptyContent: true,
    });
    const [first] = errors;
    if (!first) return { value: tree && getNodeValue(tree), tree };
    const words = printParseErrorCode(first.error)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    return failure(`it is not valid JSON (${words})`, first.offset, first.length);
  } catch (error) {
    if (error instanceof RangeError) return failure('it nests too deeply');
    throw error;
  }
}

/** JSON that may have comments and trailing commas. */
export const jsoncOf = memoize((document: Document) => parse(document, false));

export const strictJsonOf = memoize((document: Document) => parse(document, true));

/** The value at a path of keys in data of unknown shape. */
export function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (at, key) =>
      typeof at === 'object' && at !== null && Object.hasOwn(at, key) ? Reflect.get(at, key) : undefined,
    value,
  );
}

/** The value at a path of keys in the last layer of settings that has one. */
export const digLast = (layers: readonly unknown[], ...keys: string[]): unknown =>
  layers.map((layer) => dig(layer, ...keys)).findLast((value) => value !== undefined);

/** A string, number or boolean as text, and anything else as none. */
export const scalarText = (value: unknown): string =>
  typeof value === 'object' || value === undefined ? '' : String(value);

/** The strings of a list, or a lone string as a list. */
export const stringsIn = (value: unknown): string[] =>
  [value].flat().filter((item) => typeof item === 'string');

/** Where a value stands, or its key if `part` says so. */
export function spanAt(json: Json, path: (string | number)[], part: 'key' | 'value' = 'value'): Span {
  const value = json.tree && findNodeAtLocation(json.tree, path);
  const node = part === 'key' && value?.parent?.type === 'property' ? value.parent.children?.[0] : value;
  return node ? { start: node.offset, end: node.offset + node.length } : { start: 0, end: 0 };
}
