/** Names that are the same in every human language. */
import { wordSet } from './word-set';

interface ProgrammingLanguage {
  names: string;
  /** Names that are also ordinary words, and so count only as written here. */
  capitalised?: string;
  extensions: string;
}

export const PROGRAMMING_LANGUAGES: Record<string, ProgrammingLanguage> = {
  typescript: { names: 'typescript, ts, tsx', extensions: 'ts tsx mts cts' },
  javascript: { names: 'javascript, js, jsx', extensions: 'js jsx mjs cjs' },
  python: { names: 'python', extensions: 'py pyi' },
  go: { names: 'golang', capitalised: 'Go', extensions: 'go' },
  rust: { names: 'rust', extensions: 'rs' },
  java: { names: 'java', extensions: 'java' },
  kotlin: { names: 'kotlin', extensions: 'kt kts' },
  scala: { names: 'scala', extensions: 'scala' },
  swift: { names: 'swift, swiftui', extensions: 'swift' },
  ruby: { names: 'ruby', extensions: 'rb' },
  php: { names: 'php', extensions: 'php' },
  csharp: { names: 'c#, csharp', extensions: 'cs' },
  cpp: { names: 'c++, cpp', extensions: 'cpp cc cxx hpp h' },
  c: { names: '', capitalised: 'C', extensions: 'c h' },
  dart: { names: 'dart', extensions: 'dart' },
  elixir: { names: 'elixir', extensions: 'ex exs' },
  haskell: { names: 'haskell', extensions: 'hs' },
  lua: { names: 'lua', extensions: 'lua' },
  perl: { names: 'perl', extensions: 'pl pm' },
  zig: { names: 'zig', extensions: 'zig' },
  shell: { names: 'bash, zsh, shell script, shell scripts', extensions: 'sh bash zsh' },
  powershell: { names: 'powershell', extensions: 'ps1' },
  sql: { names: 'sql', extensions: 'sql' },
  graphql: { names: 'graphql', extensions: 'graphql gql' },
  protobuf: { names: 'protobuf', extensions: 'proto' },
  html: { names: 'html', extensions: 'html htm' },
  css: { names: 'css, scss, sass', extensions: 'css scss sass less' },
  vue: { names: 'vue', extensions: 'vue' },
  svelte: { names: 'svelte', extensions: 'svelte' },
  yaml: { names: 'yaml, yml', extensions: 'yaml yml' },
  json: { names: 'json', extensions: 'json jsonc' },
  toml: { names: 'toml', extensions: 'toml' },
  xml: { names: 'xml', extensions: 'xml' },
  markdown: { names: 'markdown', extensions: 'md mdx' },
  terraform: { names: 'terraform, hcl', extensions: 'tf' },
  make: { names: 'makefile, makefiles', extensions: 'mk' },
};

/** Languages that are a choice of format more often than a kind of file. */
export const DATA_LANGUAGES: ReadonlySet<string> = new Set(['json', 'yaml', 'toml', 'xml', 'protobuf']);

/** Commands that mean what a word means, by the keys of `actions` and `things`. */
export const COMMAND_MEANINGS: Record<string, string> = {
  'git push --force': 'force-push',
  'git push -f': 'force-push',
  'git push': 'push',
  'git commit': 'commit',
  'git commit --amend': 'amend',
  'git rebase': 'merge:rebase',
  '.gitignore': '!commit',
  fetch: 'http:fetch',
  requests: 'http:requests',
  'log/slog': 'logger:slog',
  'unittest.testcase': 'pytest:unittest',
  printwidth: 'line-length',
  main: 'main',
  master: 'main',
  'changelog.md': 'changelog',
  'readme.md': 'readme',
};

/** Programs whose name at the start of a code span makes it a command, even with no arguments. */
export const PROGRAMS = wordSet('make just task tox nox rake pytest tsc mvn gradle cargo npm pnpm yarn bun');

/** Names after which a number is a version, besides the programming languages and the options of `FAMILIES`. */
export const VERSIONED =
  /^(?:node(?:\.?js)?|deno|jdk|jvm|\.?net|dotnet|react|angular|next(?:\.?js)?|nuxt|django|rails|laravel|flutter|spring|boot|ios|android|version|edition)$/i;

/** Folder names that make `a/b` a path, where it would otherwise read as "a or b". */
export const COMMON_FOLDERS =
  /^(src|lib|apps?|packages|tests?|spec|docs?|scripts|bin|internal|pkg|cmd|crates|tmp|dist|vendor)\//;
