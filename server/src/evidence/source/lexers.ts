/** Lexers that tell code from comments and strings, and no more. Every pattern ends at the end of its line or file at the latest. */
import moo, { type Lexer, type Rules } from 'moo';
import { cached } from '../../text/memo';
import { type KnownSyntax, type Syntax, isPlain } from './files';
import { PLAIN_LANGUAGES, type PlainLanguage } from './languages';

export type Dialect = Syntax | 'jsx';

const spanning = (...match: RegExp[]): moo.Rule => ({ match, lineBreaks: true }) as unknown as moo.Rule;

const QUOTED = [/"(?:[^"\\\n]|\\\r?[^])*"?/, /'(?:[^'\\\n]|\\\r?[^])*'?/];
const SLASH_COMMENTS = spanning(/\/\/.*/, /\/\*[^]*?(?:\*\/|(?![^]))/);

/** A slash starts a pattern only where an expression may start. */
const REGEX_LITERAL =
  /\/(?<=(?:[(,=:[!&|?{;]|=>|\breturn|\bcase)\s{0,80}\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,400}\//;

/** The same goes for an element, which `<T,>(`, `<T extends` and `<T>(` are not. */
const ELEMENT_START =
  /<(?<=(?:[(,=:[&|?{\n]|=>|\breturn)[ \t]{0,80}<)(?=[A-Za-z>])(?!\w+(?:,| extends | = |>\())/;

function scriptStates(jsx: boolean): Record<string, Rules> {
  const expression: Rules = {
    comment: SLASH_COMMENTS,
    string: spanning(...QUOTED, REGEX_LITERAL),
    templateStart: { match: '`', push: 'template' },
    ...(jsx && { elementStart: { match: ELEMENT_START, push: 'tag', lineBreaks: true } }),
  };
  const open = { match: '{', push: 'braces' };
  return {
    main: { ...expression, code: moo.fallback },
    braces: { ...expression, open, close: { match: '}', pop: 1 }, code: moo.fallback },
    template: {
      open: { match: '${', push: 'braces' },
      close: { match: '`', pop: 1 },
      text: spanning(/(?:[^`\\$]|\\[^]?|\$(?!\{))+/),
    },
    tag: {
      comment: SLASH_COMMENTS,
      string: spanning(/"[^"]*"?/, /'[^']*'?/),
      open,
      typeArguments: /<[^<>\n]{0,200}>/,
      close: { match: '/>', pop: 1 },
      tagEnd: { match: '>', next: 'children' },
      code: moo.fallback,
    },
    children: {
      open,
      close: { match: /<\/[\w.:\s-]*>?/, pop: 1, lineBreaks: true },
      elementStart: { match: '<', push: 'tag' },
      text: spanning(/[^<{]+/),
    },
  };
}

const PYTHON_STRINGS = [
  /"""(?:[^\\]|\\[^]?)*?(?:"""|(?![^]))/,
  /'''(?:[^\\]|\\[^]?)*?(?:'''|(?![^]))/,
  ...QUOTED,
];

const rawString = (hashes: string): RegExp => new RegExp(`\\b[bc]?r${hashes}"[^]*?(?:"${hashes}|(?![^]))`);

const STATES: Record<KnownSyntax | 'jsx', () => Record<string, Rules>> = {
  ts: () => scriptStates(false),
  js: () => scriptStates(true),
  jsx: () => scriptStates(true),
  py: () => ({ main: { comment: /#.*/, string: spanning(...PYTHON_STRINGS), code: moo.fallback } }),
  go: () => ({
    main: { comment: SLASH_COMMENTS, string: spanning(...QUOTED, /`[^`]*`?/), code: moo.fallback },
  }),
  rs: () => ({
    main: {
      comment: [{ match: /\/\/.*/ }, { match: '/*', push: 'nested' }],
      string: spanning(
        ...['', '#', '##', '###', '####', '#####'].map(rawString),
        /"(?:[^"\\]|\\[^]?)*"?/,
        // A lifetime has no closing quote. A character may be up to four bytes.
        /'(?:[^'\\\n]|[^\t-~]{2,4}|\\.[^'\n]{0,8})'/,
      ),
      code: moo.fallback,
    },
    nested: {
      comment: [{ match: '/*', push: 'nested' }, { match: '*/', pop: 1 }, spanning(/[^*/]+|[*/]/)],
    },
  }),
};

const plainStates = ({ comments, strings }: PlainLanguage): Record<string, Rules> => ({
  main: {
    comment: spanning(...comments),
    ...(strings.length > 0 && { string: spanning(...strings) }),
    code: moo.fallback,
  },
});

/** The library's types leave out `clone`. */
type Cloneable = Lexer & { clone(): Lexer };

const lexers = new Map<Dialect, Cloneable>();

/** A lexer of its own for one text. The rules are compiled on a language's first use. */
export const lexerFor = (dialect: Dialect, text: string): Lexer =>
  cached(
    lexers,
    dialect,
    () =>
      moo.states(isPlain(dialect) ? plainStates(PLAIN_LANGUAGES[dialect]) : STATES[dialect]()) as Cloneable,
  )
    .clone()
    .reset(text);
