/** Names that are the same in every human language. */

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
  css: { names: 'css', extensions: 'css scss sass less' },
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

export interface Family {
  /** What is being chosen, for messages. */
  label: string;
  /** The meanings that only restate the job that the options compete for. */
  about: string;
  /** The options have other uses too, so a rule must also name the job. */
  needsJob?: boolean;
  /** Each use has its own choice, so two rules must name the same one. */
  perUse?: boolean;
  /** Options that are names. Those that are ordinary words are in each vocabulary's `things`. */
  options?: Record<string, string>;
}

const named = (list: string): Record<string, string> =>
  Object.fromEntries(list.split(', ').map((name) => [name.replaceAll(' ', '-'), name]));

const PACKAGES = 'dependency package install manage manager tool command run workspace environment';
const TESTS = 'test unit framework runner run tool';

/** Jobs that are done one way or another, never both. */
export const FAMILIES: Record<string, Family> = {
  npm: { label: 'package managers', about: PACKAGES, options: named('npm, pnpm, yarn, bun') },
  pip: { label: 'package managers', about: PACKAGES, options: named('pip, poetry, pipenv, uv, pdm, conda') },
  maven: { label: 'build tools', about: 'build tool dependency', options: named('maven, gradle, bazel') },
  bundler: {
    label: 'bundlers',
    about: 'build bundle bundler tool',
    options: named('webpack, vite, rollup, esbuild, parcel, rspack, turbopack'),
  },
  black: {
    label: 'formatters',
    about: 'format run tool style',
    needsJob: true,
    options: { ...named('black, yapf, autopep8'), ruff: 'ruff, ruff format' },
  },
  prettier: {
    label: 'formatters',
    about: 'format run tool style',
    needsJob: true,
    options: named('prettier, biome, dprint, oxfmt'),
  },
  mypy: { label: 'type checkers', about: 'typecheck type check run', options: named('mypy, pyright, pyre') },
  jest: { label: 'test runners', about: TESTS, options: named('jest, vitest, mocha, jasmine, ava') },
  pytest: { label: 'test runners', about: TESTS, options: named('pytest, unittest, nose') },
  rspec: { label: 'test runners', about: TESTS, options: named('rspec, minitest') },
  junit: { label: 'test runners', about: TESTS, options: named('junit, testng, spock') },
  xunit: { label: 'test runners', about: TESTS, options: named('xunit, nunit, mstest') },
  browser: {
    label: 'browser test tools',
    about: `${TESTS} e2e browser`,
    options: named('playwright, cypress, selenium, puppeteer, webdriverio'),
  },
  http: {
    label: 'HTTP clients',
    about: 'http request client api library network',
    options: named('axios, ky, superagent, httpx, aiohttp'),
  },
  dates: {
    label: 'date libraries',
    about: 'date library format parse handle',
    options: { dayjs: 'dayjs, day.js', moment: 'moment.js, momentjs', ...named('date fns, luxon') },
  },
  state: {
    label: 'state libraries',
    about: 'state manage global client library store',
    options: {
      ...named('zustand, mobx, jotai, recoil, pinia, vuex, riverpod, bloc, getx'),
      redux: 'redux, redux toolkit',
    },
  },
  orm: {
    label: 'database libraries',
    about: 'database orm query access library',
    options: named('prisma, drizzle, typeorm, sequelize, knex, kysely'),
  },
  schemas: {
    label: 'validation libraries',
    about: 'validate schema library input',
    options: named('zod, yup, joi, valibot, arktype'),
  },
  logger: {
    label: 'logging libraries',
    about: 'log library',
    options: named('winston, pino, bunyan, loguru, structlog, zap, zerolog, logrus, slog'),
  },
  styling: {
    label: 'ways to style',
    about: 'style component class utility ui',
    options: {
      tailwind: 'tailwind, tailwindcss, tailwind css',
      modules: 'css modules, css module, sass modules, scss modules',
      styled: 'styled components',
      ...named('emotion, vanilla extract, unocss'),
    },
  },
  engine: {
    label: 'databases',
    about: 'database store data',
    perUse: true,
    options: {
      postgres: 'postgres, postgresql',
      mongo: 'mongodb, mongo',
      ...named('mysql, sqlite, mariadb'),
    },
  },
  hashing: {
    label: 'password hashes',
    about: 'password hash algorithm',
    options: { argon2: 'argon2, argon2id', ...named('bcrypt, scrypt, pbkdf2') },
  },
  licence: {
    label: 'licences',
    about: 'license header release',
    needsJob: true,
    options: named('mit, apache, gpl, agpl, bsd'),
  },
  modules: {
    label: 'module systems',
    about: 'module syntax import export system',
    options: { esm: 'esm, es modules, es module, ecmascript modules', commonjs: 'commonjs, cjs' },
  },
  vueApi: {
    label: 'component styles',
    about: 'component',
    options: named('composition api, options api'),
  },
  router: { label: 'routers', about: 'route page', options: named('app router, pages router') },
  newline: {
    label: 'line endings',
    about: 'line end newline',
    options: named('lf, crlf'),
  },
  case: {
    label: 'naming styles',
    about: 'name convention style case',
    perUse: true,
    options: {
      camel: 'camelcase, camel case, lowercamelcase',
      pascal: 'pascalcase, pascal case, uppercamelcase',
      snake: 'snake_case, snake case, lower_snake_case',
      kebab: 'kebab case, dash case',
      screaming:
        'screaming_snake_case, upper_snake_case, upper_case, constant_case, upper snake case, screaming snake case',
    },
  },
  subject: {
    label: 'commit subject formats',
    about: 'commit message subject title start format follow prefix convention bracket style',
    options: { conventional: 'conventional commits, conventional commit', gitmoji: 'gitmoji' },
  },
  id: {
    label: 'kinds of key',
    about: 'key table column type id generate integer bigint',
    options: {
      uuid: 'uuid, uuids, guid, guids, uuidv4, uuidv7',
      ulid: 'ulid, ulids',
      cuid: 'cuid, cuids',
      serial: 'bigserial, auto_increment',
    },
  },
  zone: { label: 'time zones', about: 'date zone', options: { utc: 'utc' } },
  stamp: {
    label: 'date formats',
    about: 'date format string integer return response',
    options: { iso: 'iso 8601, iso8601, rfc 3339, rfc3339', epoch: 'unix epoch, epoch, unix time' },
  },
  docstring: { label: 'docstring styles', about: 'docstring style format convention follow' },
  indent: { label: 'kinds of indentation', about: 'indent level character', needsJob: true },
  quotes: { label: 'quotes', about: 'string literal quote style wrap' },
  letters: { label: 'letter cases', about: 'letter case style', perUse: true },
  exports: { label: 'export styles', about: 'export module style' },
  imports: { label: 'import styles', about: 'import path module style', needsJob: true },
  components: { label: 'component styles', about: 'component react hook' },
  functions: { label: 'function styles', about: 'function declare syntax keyword' },
  speech: { label: 'languages', about: 'language user text', perUse: true },
  merge: { label: 'ways to merge', about: 'merge pr branch commit strategy main update history feature' },
  flow: {
    label: 'ways to land a change',
    about: 'push commit main merge land work branch open pr feature go through against review edit',
  },
  tense: { label: 'tenses', about: 'commit message subject' },
  paging: { label: 'kinds of pagination', about: 'paginate list endpoint api', needsJob: true },
  money: {
    label: 'ways to hold money',
    about: 'money store represent type number integer dollar euro',
    needsJob: true,
  },
  deletion: { label: 'ways to delete', about: 'remove row database' },
  pinning: { label: 'version policies', about: 'dependency version pin' },
  api: { label: 'kinds of API', about: 'api endpoint expose show', options: named('grpc, trpc, soap') },
  measure: { label: 'units', about: 'unit represent measure', perUse: true },
  angle: { label: 'units', about: 'angle unit represent measure' },
  origin: { label: 'ways to count', about: 'index number', perUse: true },
  endian: { label: 'byte orders', about: 'byte order represent' },
  braces: { label: 'places for braces', about: 'brace open', needsJob: true },
  person: { label: 'grammatical persons', about: 'voice', perUse: true },
  preset: { label: 'defaults', about: 'default', perUse: true },
  casing: { label: 'ways to compare text', about: 'compare treat match', perUse: true },
  forms: {
    label: 'form libraries',
    about: 'form build library manage state',
    options: named('formik, react hook form, final form'),
  },
  icons: {
    label: 'icon sets',
    about: 'icon library come',
    options: named('lucide, heroicons, font awesome, phosphor'),
  },
  suffix: { label: 'names for test files', about: 'test name end suffix extension pattern' },
  spelling: { label: 'spellings', about: 'spell language text' },
};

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
  main: 'main',
  master: 'main',
  'changelog.md': 'changelog',
  'readme.md': 'readme',
};

/** Programs whose name at the start of a code span makes it a command, even with no arguments. */
export const PROGRAMS = new Set(
  'make just task tox nox rake pytest tsc mvn gradle cargo npm pnpm yarn bun'.split(' '),
);

/** Names after which a number is a version, besides the programming languages and the options above. */
export const VERSIONED =
  /^(?:node(?:\.?js)?|deno|jdk|jvm|\.?net|dotnet|react|angular|next(?:\.?js)?|nuxt|django|rails|laravel|flutter|spring|boot|ios|android|version|edition)$/i;

/** Folder names that make `a/b` a path, where it would otherwise read as "a or b". */
export const COMMON_FOLDERS =
  /^(src|lib|apps?|packages|tests?|spec|docs?|scripts|bin|internal|pkg|cmd|crates|tmp|dist|vendor)\//;
