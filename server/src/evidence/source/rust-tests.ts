import { memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import type { SourceFile } from './source-file';

/** The items marked as tests, which Rust keeps in the same file as the code. */
export const inlineTestsOf = memoize((file: SourceFile): Span[] => {
  if (file.syntax !== 'rs') return [];
  const { code } = file;
  const spans: Span[] = [];
  const attribute = /#(!)?\[(?:cfg\((?:all\()?test\b|(?:\w+::)?(?:rs)?test\b)/g;
  const marks = /[{};]/g;
  for (let found = attribute.exec(code); found; found = attribute.exec(code)) {
    let end = code.length;
    let depth = 0;
    marks.lastIndex = found.index;
    for (let mark = found[1] ? null : marks.exec(code); mark; mark = marks.exec(code)) {
      depth += mark[0] === '{' ? 1 : mark[0] === '}' ? -1 : 0;
      if (depth > 0) continue;
      end = marks.lastIndex;
      break;
    }
    spans.push({ start: found.index, end });
    attribute.lastIndex = end;
  }
  return spans;
});
