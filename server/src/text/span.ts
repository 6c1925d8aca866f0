/** Offsets into a document's `text`; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Both start at 1. Columns count UTF-16 code units. */
export interface Position {
  line: number;
  column: number;
}

export interface Range extends Position {
  endLine: number;
  endColumn: number;
}

export const contains = (span: Span, offset: number): boolean => span.start <= offset && offset < span.end;

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The first index in `0..length` that passes a test which fails for a prefix and passes from there on. */
export function firstIndex(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Converts between offsets and positions in a text whose lines end in `\n`. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
  }

  /** A final line break starts no new line. */
  get count(): number {
    return this.starts.at(-1) === this.text.length ? this.starts.length - 1 : this.starts.length;
  }

  lineAt(offset: number): number {
    return firstIndex(this.starts.length, (index) => this.startOf(index + 1) > offset);
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, column: offset - this.startOf(line) + 1 };
  }

  rangeOf(span: Span): Range {
    const end = this.positionAt(span.end);
    return { ...this.positionAt(span.start), endLine: end.line, endColumn: end.column };
  }

  offsetAt({ line, column }: Position): number {
    const { start, end } = this.span(line);
    return Math.min(start + column - 1, end);
  }

  /** The end of the text for a line past the last. */
  startOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** Without the line break. */
  span(line: number): Span {
    return { start: this.startOf(line), end: (this.starts[line] ?? this.text.length + 1) - 1 };
  }

  textOf(line: number): string {
    const { start, end } = this.span(line);
    return this.text.slice(start, end);
  }
}
