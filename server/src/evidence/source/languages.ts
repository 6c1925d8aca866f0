/** The languages in which only literals are searched for: how to tell their code from comments and strings. */

export interface PlainLanguage {
  /** Its key in `PROGRAMMING_LANGUAGES`, and any other that it answers to. */
  names: string[];
  extensions: string;
  comments: RegExp[];
  strings: RegExp[];
  /** Everyday words that are code here without an import, and need no brackets. */
  words?: string;
  /** Its built-in functions, which count only where they are called. */
  functions?: string;
  /** It stands beside the code of any project, so a rule that does not name it means it only by a literal of this shape. */
  shape?: RegExp;
}

const LINE = /\/\/.*/;
const BLOCK = /\/\*[^]*?(?:\*\/|(?![^]))/;
const HASH = /#.*/;
const DOUBLE = /"(?:[^"\\\n]|\\\r?[^])*"?/;
const SINGLE = /'(?:[^'\\\n]|\\\r?[^])*'?/;
const TRIPLE = /"""[^]*?(?:"""|(?![^]))/;
const LONG_QUOTED = [/"(?:[^"\\]|\\[^]?)*"?/, /'(?:[^'\\]|\\[^]?)*'?/];
/** The lexer cannot refer back to the opening word, so any line of one word in capitals ends it. */
const HEREDOC = /<<[<~-]?["']?[A-Z_]{2,}\b[^]*?(?:\n[ \t]*[A-Z_]{2,}(?=[;,)]*\r?\n)|(?![^]))/;

const C_LIKE = { comments: [LINE, BLOCK], strings: [TRIPLE, DOUBLE, SINGLE] };

const TABLE = {
  rb: {
    names: ['ruby'],
    extensions: 'rb rake',
    comments: [HASH, /^=begin\b[^]*?(?:\n=end|(?![^]))/],
    strings: [HEREDOC, DOUBLE, SINGLE],
    words: 'puts print sleep eval byebug debugger',
  },
  java: { ...C_LIKE, names: ['java'], extensions: 'java', words: 'var synchronized assert' },
  kt: {
    ...C_LIKE,
    names: ['kotlin'],
    extensions: 'kt',
    words: 'var lateinit',
    functions: 'print println',
  },
  swift: { ...C_LIKE, names: ['swift'], extensions: 'swift', words: 'unowned', functions: 'print sleep' },
  dart: {
    ...C_LIKE,
    strings: [/'''[^]*?(?:'''|(?![^]))/, ...C_LIKE.strings],
    names: ['dart'],
    extensions: 'dart',
    words: 'var dynamic late',
    functions: 'print',
  },
  cs: {
    ...C_LIKE,
    strings: [/@\$?"(?:[^"]|"")*"?/, ...C_LIKE.strings],
    names: ['csharp'],
    extensions: 'cs',
    words: 'var dynamic goto unsafe',
  },
  php: {
    names: ['php'],
    extensions: 'php',
    comments: [LINE, BLOCK, /#(?!\[).*/],
    strings: [HEREDOC, ...LONG_QUOTED],
    words: 'echo die exit goto global',
    functions: 'dd dump env eval exec empty compact extract sleep',
  },
  ex: {
    names: ['elixir'],
    extensions: 'ex exs',
    comments: [HASH],
    strings: [TRIPLE, DOUBLE, SINGLE],
    words: 'dbg',
  },
  c: {
    ...C_LIKE,
    strings: [/\bR"\w*\([^]*?(?:\)\w*"|(?![^]))/, DOUBLE, SINGLE],
    names: ['c', 'cpp'],
    extensions: 'c h cc cpp cxx hpp',
    words: 'goto typedef NULL',
    functions: 'malloc free printf sprintf strcpy strcat gets system exit assert',
  },
  css: {
    names: ['css'],
    extensions: 'css scss less',
    comments: [BLOCK, /\/\/(?<![:(]..).*/],
    strings: [DOUBLE, SINGLE],
    shape: /^(!important|@(import|apply|extend|tailwind)|::?(v-)?deep|[a-z-]+: (all|none|0))$/,
  },
  sql: {
    names: ['sql'],
    extensions: 'sql',
    comments: [/--.*/, BLOCK],
    strings: [/'[^']*'?/],
    shape: /^SELECT \*$/,
  },
  sh: {
    names: ['shell'],
    extensions: 'sh bash zsh',
    comments: [/#(?<!\S#).*/],
    strings: [HEREDOC, DOUBLE, /'[^'\n]*'?/],
    words: 'eval sudo which',
    // A command that a rule bans is the agent's own, unless the rule speaks of scripts.
    shape: /(?!)/,
  },
  html: {
    names: ['html', 'vue', 'svelte'],
    extensions: 'html htm erb heex eex leex twig jinja j2 hbs ejs liquid cshtml razor astro blade.php',
    comments: [
      /<!--[^]*?(?:-->|(?![^]))/,
      /<%(?:#|!--)[^]*?(?:%>|(?![^]))/,
      /\{(?:#\s|\{--|\{!)[^]*?(?:[#}]\}|(?![^]))/,
    ],
    strings: [],
    shape: /^(<[\w.:-]+ ?\/?>|v-[a-z]+|[a-z-]+=|on(click|change|submit|load)|\{@html|\{!!|@php)$/,
  },
} satisfies Record<string, PlainLanguage>;

export type PlainSyntax = keyof typeof TABLE;
export const PLAIN_LANGUAGES: Record<PlainSyntax, PlainLanguage> = TABLE;
export const PLAIN_SYNTAXES = Object.keys(TABLE) as PlainSyntax[];
