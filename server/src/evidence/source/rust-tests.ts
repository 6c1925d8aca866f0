import { memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import type { SourceFile } from './source-file';

/** Where the item or statement ends that an attribute stands before. An inner one, `#![…]`, holds to the file's end. */
export function endOfAttributed(code: string, attribute: number): number {
  const marks = /[{};]/g;
  let depth = 0;
  marks.lastIndex = attribute;
  for (let mark = code[attribute + 1] === '!' ? null : marks.exec(code); mark; mark = marks.exec(code)) {
    depth += mark[0] === '{' ? 1 : mark[0] === '}' ? -1 : 0;
    if (depth <= 0) return marks.lastIndex;
  }
  return code.length;
}

/** The items marked as tests, which Rust keeps in the same file as the code. */
export const inlineTestsOf = memoize((file: SourceFile): Span[] => {
  if (file.syntax !== 'rs') return [];
  const { code } = file;
  const spans: Span[] = [];
  const attribute = /#!?\[(?:cfg\((?:all\()?test\b|(?:\w+::)?(?:rs)?test\b)/g;
  for (let found = attribute.exec(code); found; found = attribute.exec(code)) {
    attribute.lastIndex = endOfAttributed(code, found.index);
    spans.push({ start: found.index, end: attribute.lastIndex });
  }
  return spans;
});
