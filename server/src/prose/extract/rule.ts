import type { Place } from '../../text/document';
import type { Span } from '../../text/span';

export interface Heading {
  text: string;
  level: number;
  line: number;
  /** The heading's own line or lines. */
  span: Span;
}

/** One statement in an instruction file: a list item's own text, a sentence or a table row. */
export interface Rule extends Place {
  /** As written, with line breaks turned into spaces and without the list marker. */
  text: string;
  line: number;
  form: 'item' | 'sentence' | 'row';
  /** The headings above it, outermost first. */
  headings: readonly Heading[];
  /** What goes when the rule goes: for an item, from its marker to the end of its children. */
  block: Span;
  /** The item that this one is nested in. */
  parent?: Rule;
  /** The line that introduces its list or paragraph, such as "Don't:" or "**Testing**". */
  lead?: Rule;
  /** It introduces what follows it: it ends in a colon, or is a title in all but markup. */
  label?: boolean;
  /** For a sentence, the run of sentences that it is part of. */
  paragraph?: Span;
  /** For a row, its table's header. */
  columns?: Span;
  /** It stands inside `<example>` tags. */
  example?: boolean;
}

/** What stands above a rule or a fence. */
export type Frame = Pick<Rule, 'document' | 'headings' | 'parent' | 'lead'>;

export const isNumbered = ({ form, document, block, span }: Rule): boolean =>
  form === 'item' && /^\s*\d/.test(document.text.slice(block.start, span.start));
