/** Code that its author defends to a linter, with a reason. It is an exception made on purpose. */
import { memoize } from '../../text/memo';
import { Lines, type Span } from '../../text/span';
import { endOfAttributed } from './rust-tests';
import { LINT_DIRECTIVE, type SourceFile } from './source-file';

interface Suppression extends Span {
  /** The lint rules that it switches off, as written. */
  lints: string;
}

/** Each matches a directive up to the first letter of its reason, and captures the lint rules. */
const DIRECTIVES: [reach: 'line' | 'next line' | 'rest', RegExp][] = [
  ['line', /^\W*(?:es|ox)lint-disable-line\b([^]*?)\s--+\s+[^\s*]/],
  ['next line', /^\W*(?:es|ox)lint-disable-next-line\b([^]*?)\s--+\s+[^\s*]/],
  ['rest', /^\W*(?:es|ox)lint-disable(?=\s)([^]*?)\s--+\s+[^\s*]/],
  ['next line', /^\W*biome-ignore (lint[^:]*):\s*[^\s*<]/],
  ['rest', /^\W*biome-ignore-(?:all|start) (lint[^:]*):\s*[^\s*<]/],
  ['line', /#\s*noqa: ?([A-Z]+\d+(?:[, ]+[A-Z]+\d+)*)[\s#:(-]+(?![A-Z]+\d|type:|pylint:|pyright:)\p{L}/u],
  ['line', /#\s*pylint: ?disable=([\w, -]+)#\s*(?!type:|noqa|pyright:)\p{L}/u],
  ['line', /^\/\/\s?nolint:([\w,]+)\s*\/\/\s*\S/],
];
const RESUMES = /^\W*(?:(?:es|ox)lint-enable|biome-ignore-end)\b/;
const ATTRIBUTE = /#!?\[(?:allow|expect)\(([^()]{0,400})\)\]/g;

function inComments({ comments, text, code }: SourceFile): Suppression[] {
  const lines = new Lines(text);
  return comments.flatMap(({ text: comment, offset }) =>
    DIRECTIVES.flatMap(([reach, pattern]) => {
      const lints = pattern.exec(comment.slice(0, 400))?.[1];
      if (lints === undefined) return [];
      if (reach === 'rest') {
        const end = comments.find((later) => later.offset > offset && RESUMES.test(later.text))?.offset;
        return { lints, start: offset, end: end ?? text.length };
      }
      const line = lines.lineAt(offset + comment.length - 1);
      const { start, end } = lines.span(line);
      const standsAlone = !code.slice(start, end).trim();
      return { lints, ...lines.span(reach === 'next line' || standsAlone ? line + 1 : line) };
    }),
  );
}

function inAttributes({ text, code }: SourceFile): Suppression[] {
  return Array.from(code.matchAll(ATTRIBUTE)).flatMap(({ 0: attribute, 1: lints = '', index }) => {
    const end = index + attribute.length;
    const hasReason = /\breason\s*=/.test(lints) || /^[ \t]*\/\/[ \t]*\S/.test(text.slice(end, end + 40));
    return hasReason ? { lints, start: index, end: endOfAttributed(code, index) } : [];
  });
}

/** Only those that give a reason. */
export const suppressionsIn = memoize((file: SourceFile): Suppression[] => {
  if (!file.maySuppress) return [];
  return file.syntax === 'rs' ? inAttributes(file) : inComments(file);
});

/** Whether some linter is silenced on a line or the one before it, for whatever reason. */
export function isSilenced({ text, maySuppress }: SourceFile, offset: number): boolean {
  if (!maySuppress) return false;
  const start = text.lastIndexOf('\n', text.lastIndexOf('\n', offset) - 1) + 1;
  const end = text.indexOf('\n', offset);
  return LINT_DIRECTIVE.test(text.slice(start, end < 0 ? undefined : end));
}

/** Lint rules that ban whatever they are set up to ban, and the codes of Python's, but for its pure style checks. */
const OPEN_ENDED = /restricted|disallowed|forbidigo|depguard|\b(?![EW][1-5]\d\d)[A-Z]+\d+\b/i;

/** Whether it can be about the thing that goes by this name: `no-explicit-any` is about `any`, and not about `fetch`. */
export function isAbout({ lints }: Suppression, name: string): boolean {
  const wordsOf = (text: string): string[] =>
    text.match(/[A-Za-z][a-z]{2,}/g)?.map((word) => word.toLowerCase()) ?? [];
  return OPEN_ENDED.test(lints) || wordsOf(name).some((word) => wordsOf(lints).includes(word));
}
