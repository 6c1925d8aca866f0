import type { Lexer } from 'moo';
import type { Syntax } from './files';
import { type Import, importsOf } from './imports';
import { lexerFor } from './lexers';

interface Comment {
  offset: number;
  text: string;
}

const GENERATED_NOTICE =
  /^\W*(@generated|(this (file|code|module) (is|was|has been) )?(auto(matically)?[ -]?generated|(code )?generated (by|from|with|file|code|automatically))|this (file|code|module) (is|was|has been) generated)|@generated\b|\bDO NOT (EDIT|MODIFY)\b/im;
/** How API client generators open a file. */
const LINTERS_OFF = /\/\* tslint:disable \*\/\s*\/\* eslint-disable \*\//;
export const LINT_DIRECTIVE =
  /lint(?:-disable|: ?disable)|(?:biome|phpstan)-ignore|noqa\b|nolint\b|NOLINT|\[(?:allow|expect)\(|(?:rubocop|standard|credo):disable|@Suppress|warning disable/;
const NOTICE_WITHIN = 1200;
const MINIFIED_LINE = 3000;

const blanks = (text: string): string => ' '.repeat(text.length);

const blankLines = (text: string): string => text.replace(/[^\n]+/g, blanks);

/** A component file is markup, apart from its scripts. Either half keeps its offsets. */
function halfOf(component: string, half: 'scripts' | 'markup'): string {
  let inScript = false;
  return component
    .split(/(<script\b[^<>]*>|<\/script>)/)
    .map((part, index) => {
      if (index % 2 === 0) return inScript === (half === 'scripts') ? part : blankLines(part);
      inScript = part !== '</script>';
      return `${blankLines(part.slice(0, -1))};`;
    })
    .join('');
}

/** An f-string keeps the start of each field, which is code. */
const formatFields = (literal: string): string =>
  literal.replace(/\{\{|(\{[^{}'"!:]*)|[^{]+/g, (part, field?: string) =>
    field ? ` ${field.slice(1)}` : blanks(part),
  );

/** A pattern may look this far past its match. */
const LOOKAHEAD = 400;

/** One file of the repository's code. It is lexed only as far as a probe needs, which is mostly not at all. */
export class SourceFile {
  private lexer?: Lexer;
  private masked = '';
  private readonly notes: Comment[] = [];
  private imported?: Import[];
  private split?: Set<string>;
  private generated?: boolean;
  private suppressing?: boolean;
  private readonly isComponent: boolean;
  readonly whole: string;
  /** Of a component, only the scripts. */
  readonly text: string;

  constructor(
    readonly path: string,
    readonly syntax: Syntax,
    text: string,
    /** `search` gives every match, for a caller that counts them. */
    private readonly findsAll = false,
  ) {
    // The byte order mark is one character or, in text read byte by byte, three.
    this.whole = text.replace(/^(\ufeff|\xef\xbb\xbf)/, '');
    this.isComponent = path.endsWith('.vue') || path.endsWith('.svelte');
    this.text = this.isComponent ? halfOf(this.whole, 'scripts') : this.whole;
  }

  /** A template's tags and text, without its comments. Empty for a file that is only code. */
  get markup(): string {
    if (this.isComponent) return new SourceFile('', 'html', halfOf(this.whole, 'markup')).code;
    return this.syntax === 'html' ? this.code : '';
  }

  /** The text with comments and the insides of strings blanked out, so that offsets stay true. */
  get code(): string {
    return this.codeUpTo(this.text.length);
  }

  get comments(): readonly Comment[] {
    this.codeUpTo(this.text.length);
    return this.notes;
  }

  get imports(): readonly Import[] {
    return (this.imported ??= importsOf(this));
  }

  /** Each word of the raw text once, in lower case. */
  get words(): ReadonlySet<string> {
    return (this.split ??= new Set(this.whole.toLowerCase().match(/\w+/g)));
  }

  get isGenerated(): boolean {
    if (this.generated !== undefined) return this.generated;
    const head = this.text.slice(0, NOTICE_WITHIN);
    const isMinified = this.text.length > MINIFIED_LINE * 2 && this.text.split('\n', 4).length < 4;
    const notes = /generated|DO NOT/i.test(head)
      ? (head.match(/^\W{0,3}(\/\/|\/?\*|#|--|"""|''').*/gm) ?? [])
      : [];
    return (this.generated = isMinified || LINTERS_OFF.test(head) || GENERATED_NOTICE.test(notes.join('\n')));
  }

  /** A cheap test of the raw text for a directive to a linter. */
  get maySuppress(): boolean {
    return (this.suppressing ??= LINT_DIRECTIVE.test(this.text));
  }

  /**
   * Where a pattern with the `g` flag first matches in code. Every match where the first may not count: in Rust it
   * may be in a test, and anywhere it may be excused to a linter. It has to match the raw text too.
   */
  search(pattern: RegExp): number[] {
    const first = this.text.search(pattern);
    if (first < 0) return [];
    if (this.findsAll || this.syntax === 'rs' || this.maySuppress)
      return Array.from(this.code.matchAll(pattern), ({ index }) => index);
    for (let limit = first + 2 * LOOKAHEAD; ; limit *= 2) {
      const code = this.codeUpTo(limit);
      const isAll = code.length === this.text.length;
      const offset = code.search(pattern);
      if (offset >= 0 && (isAll || offset < code.length - LOOKAHEAD)) return [offset];
      if (isAll) return [];
    }
  }

  lineAt(offset: number): number {
    let line = 1;
    for (let at = this.text.indexOf('\n'); at >= 0 && at < offset; at = this.text.indexOf('\n', at + 1))
      line++;
    return line;
  }

  private codeUpTo(limit: number): string {
    const lexer = (this.lexer ??= lexerFor(this.path.endsWith('.tsx') ? 'jsx' : this.syntax, this.text));
    for (let token; this.masked.length < limit && (token = lexer.next());) {
      const { type, text, offset } = token;
      if (type === 'comment') this.notes.push({ offset, text });
      if (type === 'comment' || type === 'text') this.masked += blanks(text);
      else if (type !== 'string' || text.length < 2) this.masked += text;
      else {
        const isFormat =
          this.syntax === 'py' && /(^|\W)(fr?|rf)$/i.test(this.text.slice(Math.max(0, offset - 3), offset));
        this.masked += `"${(isFormat ? formatFields : blanks)(text.slice(1, -1))}"`;
      }
    }
    return this.masked;
  }
}
