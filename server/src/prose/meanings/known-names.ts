/** Names that JavaScript, Python, Go and Rust provide. They tell a call to `print` from a package of that name. */
import type { CodeConcern } from '../languages/code-words';
import { wordSet } from './word-set';

type Syntax = 'ts' | 'js' | 'py' | 'go' | 'rs';

/** Used by name, not called. */
export const GLOBAL_OBJECTS = wordSet(
  'console localStorage sessionStorage document window navigator process XMLHttpRequest Buffer __dirname __filename',
);

const SCRIPT_FUNCTIONS = wordSet(
  'eval fetch alert confirm prompt setTimeout setInterval parseInt parseFloat isNaN isFinite escape unescape atob btoa Function',
);

const BUILT_IN: [Syntax[], ReadonlySet<string>][] = [
  [['ts', 'js'], new Set([...GLOBAL_OBJECTS, ...SCRIPT_FUNCTIONS])],
  [
    ['py'],
    wordSet(
      'print eval exec input open exit quit breakpoint getattr setattr hasattr isinstance globals locals',
    ),
  ],
  [['go'], wordSet('panic recover print println')],
  [['rs'], wordSet('panic print println eprint eprintln dbg todo unimplemented unreachable')],
];

const METHODS: [Syntax[], ReadonlySet<string>][] = [
  [['rs'], wordSet('unwrap expect unwrap_err clone to_owned')],
  [['ts', 'js'], wordSet('forEach then reduce substr')],
];

function lookUp(table: [Syntax[], ReadonlySet<string>][], name: string): Syntax[] | undefined {
  const syntaxes = table.flatMap(([owners, names]) => (names.has(name) ? owners : []));
  return syntaxes.length > 0 ? syntaxes : undefined;
}

export const builtInTo = (name: string): Syntax[] | undefined => lookUp(BUILT_IN, name);

export const syntaxesOfMethod = (name: string): Syntax[] | undefined => lookUp(METHODS, name);

export const GO_STANDARD_ROOTS = wordSet(
  'bytes context crypto database encoding errors flag fmt io log math net os path reflect regexp runtime sort strings sync syscall testing text time unsafe',
);

/** Packages that rules name without backticks. Each does one job, so "for dates" does not narrow a ban on it. */
const PACKAGES = wordSet(`
  lodash underscore ramda moment dayjs luxon date-fns jquery axios ky got superagent node-fetch request bluebird react vue redux
  mobx zustand rxjs immer express koa enzyme jest mocha chai sinon vitest yup joi zod chalk winston pino classnames
  styled-components prisma pg knex peewee sqlx diesel sequelize typeorm mongoose requests httpx urllib urllib2 urllib3 aiohttp pandas numpy
  pickle pytz unittest optparse argparse sqlalchemy psycopg2 psycopg boto3 django flask loguru ioutil logrus testify gorm
  viper anyhow thiserror chrono lazy_static once_cell reqwest openssl
`);

const STANDARD_OWNERS = wordSet(
  'std console process window document Math Date JSON Object React os sys time datetime logging subprocess typing fmt log ioutil http errors env thread',
);

/** Everyday words that are also standard modules, and programs: "don't use random" and "don't use npm" need not mean an import. */
const NO_PACKAGES = wordSet(`
  time random string copy code io os log context path test mock email json math sync net url util http select signal queue token
  html csv xml assert crypto cache config sleep flag sort text hash image embed regex tempfile platform resource profile trace
  npm npx pnpm yarn bun pip poetry conda git docker sudo make const function it them this that
`);

const BARE_BUILT_INS = wordSet('print println panic eval unwrap dbg fetch');

/** After "use", a word that is no plural and no everyday word. */
export const mayBePackage = (word: string): boolean =>
  /^[a-z][\w.-]+$/i.test(word) && !/s$|ing$|-only$/.test(word) && !NO_PACKAGES.has(word.toLowerCase());

/** It is code wherever it stands, even without backticks. */
export const isBareName = (word: string): boolean =>
  BARE_BUILT_INS.has(word) || (isPackage(word.replace(/\.$/, '')) && !/^(got|requests?|express)$/.test(word));

export const isPackage = (name: string): boolean =>
  PACKAGES.has(name.toLowerCase().replace(/\.?js$|\/.*/, ''));

/** Whether code names a built-in, a standard module or a common package, and so means the same in every project. */
export function isWellKnown(written: string): boolean {
  const [head = '', next] = written.replace(/^\.|^new /, '').split(/::|[.!(\s]/);
  return (
    isPackage(written) ||
    !!builtInTo(head) ||
    !!syntaxesOfMethod(head) ||
    (next !== undefined && STANDARD_OWNERS.has(head)) ||
    /^(logging|log|fmt|subprocess|List|Dict|Optional|Union|Any)(\[.*\])?$|^(it|test|describe)?\.(only|skip)\b|^__tests__|^<[a-z]+ ?\/?>$|^@[\w.-]+\/|^(import|from|as|except) |^\w+=(True|False)$|^(github\.com|io|pkg)\//.test(
      written,
    )
  );
}

/** What code uses when it does not go through the project's own layer. */
export const MEANS: Record<CodeConcern, string[]> = {
  database:
    'sqlalchemy psycopg2 psycopg asyncpg sqlite3 pymongo pymysql peewee prisma.* PrismaClient drizzle-orm typeorm sequelize mongoose kysely knex pg mysql2 mongodb better-sqlite3 database/sql gorm.io/gorm github.com/jackc/pgx sqlx diesel rusqlite'.split(
      ' ',
    ),
  http: 'fetch() axios ky superagent node-fetch requests httpx aiohttp urllib.request http.Get http.Post http.NewRequest reqwest'.split(
    ' ',
  ),
  environment: 'process.env import.meta.env os.environ os.getenv os.Getenv os.LookupEnv env::var'.split(' '),
  logging: 'console.* print() fmt.Print* println!'.split(' '),
};

/** A name that stands for any other: `XxxArgs`, `MyComponent`, `foo_bar`. */
export const PLACEHOLDER_NAME =
  /^(?:[Mm]y|[Yy]our|[Ss]ome)[A-Z_]|^(?:MY|YOUR|SOME)_|Xxx|xxx|XXX|Foo(?![a-z])|^foo(?![a-z])/;
