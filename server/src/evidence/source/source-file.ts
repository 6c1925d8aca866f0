import { type Syntax, isScript } from './files';
import { type Import, importsOf } from './imports';
import { type Dialect, lexerFor } from './lexers';

export interface Comment {
  offset: number;
  text: string;
}

const GENERATED_NOTICE =
  /^\W*(@generated|(this (file|code|module) (is|was|has been) )?(auto(matically)?[ -]?generated|(code )?generated (by|from|with|file|code|automatically))|this (file|code|module) (is|was|has been) generated)|@generated\b|\bDO NOT (EDIT|MODIFY)\b/im;
const NOTICE_WITHIN = 1200;
const MINIFIED_LINE = 3000;

const blanks = (text: string): string => ' '.repeat(text.length);

/** A component file is markup, apart from its scripts. */
function scriptsOnly(text: string): string {
  let inScript = false;
  return text
    .split(/(<script\b[^<>]*>|<\/script>)/)
    .map((part, index) => {
      if (index % 2 === 0) return inScript ? part : blanks(part);
      inScript = part !== '</script>';
      return `${blanks(part.slice(1))}\n`;
    })
    .join('');
}

/** An f-string keeps the start of each field, which is code. */
const formatFields = (literal: string): string =>
  literal.replace(/\{\{|(\{[^{}'"!:]*)|[^{]+/g, (part, field?: string) =>
    field ? ` ${field.slice(1)}` : blanks(part),
  );

/** One file of the repository's code. It is lexed only if a probe gets past its literal search. */
export class SourceFile {
  private lexed?: { code: string; comments: Comment[] };
  private imported?: Import[];
  private split?: Set<string>;
  private generated?: boolean;

  constructor(
    readonly path: string,
    readonly syntax: Syntax,
    readonly text: string,
  ) {}

  /** The text with comments and the insides of strings blanked out, so that offsets stay true. */
  get code(): string {
    return this.lex().code;
  }

  get comments(): readonly Comment[] {
    return this.lex().comments;
  }

  get imports(): readonly Import[] {
    return (this.imported ??= importsOf(this));
  }

  /** Each word of the raw text once, in lower case. */
  get words(): ReadonlySet<string> {
    return (this.split ??= new Set(this.text.toLowerCase().match(/\w+/g)));
  }

  get isGenerated(): boolean {
    if (this.generated !== undefined) return this.generated;
    const head = this.text.slice(0, NOTICE_WITHIN);
    const notes = head.match(/^\W{0,3}(\/\/|\/?\*|#|"""|''').*/gm) ?? [];
    const isMinified = this.text.length > MINIFIED_LINE * 2 && this.text.split('\n', 4).length < 4;
    return (this.generated = isMinified || GENERATED_NOTICE.test(notes.join('\n')));
  }

  lineAt(offset: number): number {
    let line = 1;
    for (let at = this.text.indexOf('\n'); at >= 0 && at < offset; at = this.text.indexOf('\n', at + 1))
      line++;
    return line;
  }

  private lex(): NonNullable<SourceFile['lexed']> {
    if (this.lexed) return this.lexed;
    const dialect: Dialect = this.path.endsWith('.tsx') ? 'jsx' : this.syntax;
    const isComponent = isScript(this.syntax) && /\.(vue|svelte)$/.test(this.path);
    const input = (isComponent ? scriptsOnly(this.text) : this.text).replace(/^\ufeff/, '\n');
    const lexer = lexerFor(dialect).reset(input);
    const parts: string[] = [];
    const comments: Comment[] = [];
    for (let token = lexer.next(); token; token = lexer.next()) {
      const { type, text, offset } = token;
      if (type === 'comment') comments.push({ offset, text });
      if (type === 'comment' || type === 'text') parts.push(blanks(text));
      else if (type !== 'string' || text.length < 2) parts.push(text);
      else {
        const isFormat =
          dialect === 'py' && /(^|\W)(fr?|rf)$/i.test(input.slice(Math.max(0, offset - 3), offset));
        parts.push(`"${(isFormat ? formatFields : blanks)(text.slice(1, -1))}"`);
      }
    }
    lexer.reset();
    return (this.lexed = { code: parts.join(''), comments });
  }
}
