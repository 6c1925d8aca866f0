import { Tree } from '@lezer/common';
import { type Header, headerAt } from './header';
import { LIMITS, LimitError } from './limits';
import { parseMarkdown } from './markdown';
import { Lines, type Span } from './span';
import { formatNumber, messageOf } from './wording';

/** Why a text was not analysed, as a clause that follows "because". */
export interface Refusal {
  reason: string;
  offset: number;
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof LimitError) return { reason: error.message, offset: error.offset };
  if (error instanceof RangeError) return { reason: 'its emphasis or links nest too deeply', offset: 0 };
  return { reason: `parsing it failed (${messageOf(error)})`, offset: 0 };
}

/** One version of one file. It never changes, so whatever is derived from it can be memoised. */
export class Document {
  /** Without a byte order mark, and with `\n` line breaks. Every span points into this. */
  readonly text: string;
  private lineIndex?: Lines;
  private top?: { header?: Header; refusal?: Refusal };
  private body?: { tree: Tree; refusal?: Refusal };

  /**
   * @param path Absolute, with symbolic links resolved.
   * @param raw As saved.
   * @param readFailure Set when there is no text because the file could not be read.
   */
  constructor(
    readonly path: string,
    readonly raw: string,
    readonly readFailure?: string,
  ) {
    this.text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  }

  get lines(): Lines {
    return (this.lineIndex ??= new Lines(this.text));
  }

  get lineBreak(): string {
    return /\r\n?|\n/.exec(this.raw)?.[0] ?? '\n';
  }

  /** It may stand below blank lines, which not every agent accepts. */
  get header(): Header | undefined {
    return this.readTop().header;
  }

  get bodyStart(): number {
    return this.header?.span.end ?? 0;
  }

  /** All that stands above the body. */
  get headerText(): string {
    return this.text.slice(0, this.bodyStart);
  }

  /** The body's Markdown. Empty when there is a `refusal`. */
  get tree(): Tree {
    return this.readBody().tree;
  }

  get refusal(): Refusal | undefined {
    return this.readBody().refusal;
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Apart from the body, since of a skill or a scoped rule a loader often needs no more. */
  private readTop(): NonNullable<Document['top']> {
    if (this.top) return this.top;
    try {
      if (this.readFailure) throw new LimitError(this.readFailure, 0);
      this.checkLineLengths();
      const header = headerAt(this.text) ?? this.headerBelowBlankLines();
      if (header && header.raw.length > LIMITS.headerLength) {
        throw new LimitError(`its header is over ${formatNumber(LIMITS.headerLength)} characters`, 0);
      }
      return (this.top = { header });
    } catch (error) {
      return (this.top = { refusal: refusalFor(error) });
    }
  }

  private readBody(): NonNullable<Document['body']> {
    if (this.body) return this.body;
    const { header, refusal } = this.readTop();
    try {
      return (this.body = {
        tree: refusal ? Tree.empty : parseMarkdown(this.text, header?.span.end),
        refusal,
      });
    } catch (error) {
      return (this.body = { tree: Tree.empty, refusal: refusalFor(error) });
    }
  }

  private headerBelowBlankLines(): Header | undefined {
    const header = headerAt(this.text, this.text.length - this.text.trimStart().length);
    return header?.fields.length ? header : undefined;
  }

  private checkLineLengths(): void {
    for (let line = 1; this.text.length > LIMITS.lineLength && line <= this.lines.count; line++) {
      const { start, end } = this.lines.span(line);
      if (end - start > LIMITS.lineLength) {
        throw new LimitError(
          `line ${line} is over ${formatNumber(LIMITS.lineLength)} characters long`,
          start,
        );
      }
    }
  }
}

/** A stretch of one document. */
export interface Place {
  document: Document;
  span: Span;
}
