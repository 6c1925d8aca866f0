/** Choices between tools, formats and styles. Their names are the same in every human language. */
import { wordSet } from './word-set';

export interface Family {
  /** What is being chosen, for messages. */
  label: string;
  /** The meanings that only restate the job that the options compete for. */
  about: string;
  /** The options have other uses too, so a rule must also name the job. */
  needsJob?: boolean;
  /** The options do nothing else, so whatever a rule goes on to say is about the same job. */
  singlePurpose?: boolean;
  /** Each use has its own choice, so two rules must name the same one. */
  perUse?: boolean;
  /** Options that are names. Those that are ordinary words are in each vocabulary's `things`. */
  options?: Record<string, string>;
}

const named = (list: string): Record<string, string> =>
  Object.fromEntries(list.split(', ').map((name) => [name.replaceAll(' ', '-'), name]));

/** Families of named tools, each as its label, its job and its options. */
const tools = (rows: Record<string, [string, string, string]>): Record<string, Family> =>
  Object.fromEntries(
    Object.entries(rows).map(([id, [label, about, list]]) => [
      id,
      { label, about: `${about} library framework tool`, singlePurpose: true, options: named(list) },
    ]),
  );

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
    about: 'http request client api library network outgoing outbound',
    options: named('axios, ky, superagent, httpx, aiohttp'),
  },
  dates: {
    label: 'date libraries',
    singlePurpose: true,
    about: 'date library format parse handle arithmetic math manipulation',
    options: { dayjs: 'dayjs, day.js', moment: 'moment.js, momentjs', ...named('date fns, luxon') },
  },
  state: {
    label: 'state libraries',
    singlePurpose: true,
    about: 'state manage global client library store widget',
    options: {
      ...named('zustand, mobx, jotai, recoil, pinia, vuex, riverpod, bloc, getx'),
      redux: 'redux, redux toolkit',
    },
  },
  orm: {
    label: 'database libraries',
    singlePurpose: true,
    about: 'database orm query access library',
    options: named('prisma, drizzle, typeorm, sequelize, knex, kysely, mikroorm'),
  },
  schemas: {
    label: 'validation libraries',
    singlePurpose: true,
    about: 'validate schema library input body',
    options: named('zod, yup, joi, valibot, arktype'),
  },
  logger: {
    label: 'logging libraries',
    singlePurpose: true,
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
  merge: {
    label: 'ways to merge',
    about: 'merge pr branch commit strategy main update history feature land',
  },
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
  spelling: { label: 'spellings', about: 'spell language text ui interface copy' },
  rounding: { label: 'ways to round', about: 'round nearest cent' },
  layout: { label: 'layouts', about: 'plain', perUse: true },
  order: { label: 'orders', about: 'sort order default', perUse: true },
  voice: { label: 'voices', about: 'voice sentence', perUse: true },
  versioning: { label: 'version schemes', about: 'version release scheme number' },
  ...tools({
    frames: ['dataframe libraries', 'dataframe data frame transformation table', 'pandas, polars'],
    orchestrator: [
      'orchestrators',
      'schedule pipeline dag job workflow orchestrate',
      'airflow, dagster, prefect, luigi',
    ],
    streams: ['stream processors', 'stream job process', 'flink, kafka streams, spark structured streaming'],
    broker: [
      'message brokers',
      'message queue broker event publish',
      'kafka, rabbitmq, rocketmq, nats, pulsar, sqs',
    ],
    jobs: ['job queues', 'background job queue task worker async', 'celery, rq, dramatiq, huey, arq'],
    rubyJobs: [
      'job queues',
      'background job queue task worker async',
      'sidekiq, resque, solid queue, goodjob',
    ],
    nodeJobs: ['job queues', 'background job queue task worker async', 'bullmq, pg boss, inngest'],
    provisioning: [
      'infrastructure tools',
      'infrastructure resource cloud provision define describe',
      'pulumi, cloudformation, cdk, bicep',
    ],
    manifests: ['manifest tools', 'kubernetes manifest chart overlay package', 'helm, kustomize'],
    pipelines: [
      'CI services',
      'ci pipeline workflow job build',
      'github actions, gitlab ci, circleci, jenkins, buildkite, travis ci',
    ],
    injection: ['injection libraries', 'dependency injection inject wire di', 'hilt, koin, guice'],
    jackson: [
      'JSON libraries',
      'serialize deserialize parse mapping',
      'jackson, gson, moshi, fastjson, kotlinx.serialization',
    ],
    arguments: [
      'argument parsers',
      'parse command line argument cli option flag',
      'argparse, click, typer, docopt',
    ],
    yargs: ['argument parsers', 'parse command line argument cli option flag', 'yargs, commander, oclif'],
    runtime: ['async runtimes', 'async runtime executor', 'tokio, smol, async std'],
    goRouter: [
      'HTTP routers',
      'http router route handler server web api',
      'gin, chi, echo, fiber, gorilla mux',
    ],
    nodeServer: [
      'web frameworks',
      'http route server web api backend endpoint',
      'express, fastify, koa, hono, hapi',
    ],
    pythonServer: ['web frameworks', 'http route server web api backend endpoint', 'fastapi, flask, django'],
    pythonOrm: [
      'database libraries',
      'database orm query access model',
      'sqlalchemy, peewee, tortoise orm, django orm',
    ],
    javaOrm: [
      'database libraries',
      'database orm query access persistence',
      'hibernate, mybatis, jooq, spring data jpa',
    ],
    goOrm: ['database libraries', 'database orm query access', 'gorm, sqlc'],
    rustOrm: ['database libraries', 'database orm query access', 'diesel, seaorm'],
    pods: ['package managers', `${PACKAGES} third party ios`, 'cocoapods, carthage, swift package manager'],
    appleTests: ['test frameworks', TESTS, 'xctest, swift testing'],
    phpTests: ['test frameworks', TESTS, 'phpunit, pest'],
    androidUi: ['UI toolkits', 'ui screen layout view build', 'jetpack compose, xml layouts, xml views'],
    kit: [
      'component libraries',
      'ui component build',
      'material ui, chakra ui, ant design, mantine, shadcn, vuetify, element plus',
    ],
    queries: [
      'data-fetching libraries',
      'fetch data server state cache api',
      'swr, rtk query, tanstack query',
    ],
    charts: [
      'chart libraries',
      'chart draw graph visualization',
      'recharts, chart.js, echarts, highcharts, nivo',
    ],
    i18n: ['translation libraries', 'translation string text', 'i18next, react intl, next intl, lingui'],
    hooks: ['hook managers', 'git hook manage', 'husky, lefthook'],
    monorepo: ['monorepo tools', 'task build manage orchestrate', 'turborepo, nx, lerna'],
    cmake: ['build systems', 'build', 'cmake, meson, autotools'],
    learning: ['learning frameworks', 'model train deep learning neural network', 'pytorch, tensorflow, jax'],
    streaming: ['streaming formats', 'stream deliver serve format', 'hls, mpeg dash'],
    migrations: ['migration tools', 'schema migrate database', 'flyway, liquibase'],
    diagrams: ['diagram tools', 'diagram draw', 'mermaid, plantuml, graphviz'],
    tracker: ['error trackers', 'error crash report track monitor', 'sentry, bugsnag, rollbar, crashlytics'],
  }),
};

/** Options that are also ordinary words. They count only with a capital letter inside a sentence, or in backticks. */
export const ORDINARY_WORDS = wordSet(
  'echo fiber parcel emotion nose click commander express prefect pest diesel hibernate helm recoil soap',
);
