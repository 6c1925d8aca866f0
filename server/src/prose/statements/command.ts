/** "Never run `git stash`", "No force pushes", "Use pnpm, not npm". */
import type { Rule } from '../extract/rule';
import { PLAIN_COMMAND, isCommand, isFlag, isRivalTool } from '../meanings/programs';
import { type Clause, readingOf } from '../syntax/reading';
import { type Ban, type Word, banOf, forbids, unlisted, wordsOf } from './banned';

export interface CommandStatement extends Ban {
  kind: 'command';
  /** As written, with any flags that stand in it. */
  command: string;
  /** It is forbidden only with one of these. */
  flags: string[];
}

interface Found {
  commands: Pick<CommandStatement, 'command' | 'flags'>[];
  read: Word[];
}

/** Acts that are one command, by their terms. */
const ACTS = new Map([
  ['force-push', 'git push --force'],
  ['skip-hooks', 'git commit --no-verify'],
  ['amend', 'git commit --amend'],
]);
/** "Never commit" seldom means never, so these are commands only with a flag. */
const GIT_STEPS = new Map([
  ['commit', 'git commit'],
  ['push', 'git push'],
]);
/** Flags that name their commands well enough. */
const TELLING_FLAGS = new Map([
  ['--no-verify', ['git commit', 'git push']],
  ['--amend', ['git commit']],
]);
/** With any other verb, a command is only mentioned. `add` and `write` are for "pass `-f` to" and "make a force push". */
const VERBS = new Set(['use', 'run', 'add', 'write', ...ACTS.keys(), ...GIT_STEPS.keys()]);
const ANY_PLAIN_COMMAND = new RegExp(PLAIN_COMMAND);

const isVerb = ({ term }: Word): boolean => term === 'use' || term === 'run';
const hasFlag = ({ code }: Word): boolean => isFlag(code ?? '');

/** The "Using" of "Using `a` is forbidden" is the verb, and elsewhere a link. */
const withOpeningVerb = (word: Word, at: number, text: string): Word =>
  at === 0 && word.role === 'link' && /^\P{L}*using\b/iu.test(text)
    ? { ...word, term: 'use', role: undefined }
    : word;

/** "`git push` with `--force` or `-f`", "`--no-verify` to `git commit`". */
function withFlags(words: Word[], commandOf: (word: Word) => string | undefined): Found | undefined {
  const flags = words.filter(hasFlag);
  const stepOf = (word: Word): string | undefined => commandOf(word) ?? GIT_STEPS.get(word.term ?? '');
  const [main, ...others] = words.filter(stepOf);
  const command = main && stepOf(main);
  if (!command || others.length > 0 || flags.length === 0) return undefined;
  const things = words.filter((word) => word === main || hasFlag(word));
  const [border, ...more] = unlisted(words, things);
  // A line cannot ask for two flags at once.
  if (border !== (things[0] === main ? things[1] : main) || more.length > 0 || command.includes(' -'))
    return undefined;
  return {
    commands: [{ command, flags: flags.map(({ code = '' }) => code) }],
    read: [...things, ...words.filter(({ role }) => role === 'link')],
  };
}

/** "`npm`, `yarn` or `--no-verify`". */
function inList(words: Word[], commandOf: (word: Word) => string | undefined): Found {
  const commands: Found['commands'] = [];
  const things = words.filter((word, at) => {
    const { code = '' } = word;
    const own = commandOf(word);
    const named = own ? [own] : (TELLING_FLAGS.get(code) ?? []).map((command) => `${command} ${code}`);
    commands.push(...named.map((command) => ({ command, flags: [] })));
    // "Never force-push (`-f`)" only spells out what was said.
    const isSpelling = words[at - 1]?.term === 'force-push' && /^(-f|--force)$/.test(code);
    return named.length > 0 || isSpelling;
  });
  const strays = unlisted(words, things);
  return { commands, read: things.filter((thing) => !strays.includes(thing)) };
}

const nameIn = (text: string): string => text.replaceAll('`', '').toLowerCase();

/** The `jest` of "use Vitest, not Jest". */
function rivalIn(rejected: string, clause: string): string | undefined {
  return isRivalTool(nameIn(rejected), clause) ? nameIn(rejected) : undefined;
}

function commandsIn(rule: Rule, clause: Clause): CommandStatement[] {
  const { rejected, action, object, code } = clause;
  const isChoice = clause.mood === 'order' && clause.polarity === 'do' && rejected && !clause.doesWithout;
  // An item under "Do not remove:" has no verb of its own.
  const verb = action?.term ?? readingOf(rule).framing.deed;
  if ((!isChoice && !forbids(clause)) || (verb && !VERBS.has(verb))) return [];
  const text = rule.document.slice(clause.span);
  const terms = [action?.term ?? '', ...object.terms];
  const rival = isChoice ? rivalIn(rejected.text, text) : undefined;
  if (!rival && code.length === 0 && !terms.some((term) => ACTS.has(term)) && !ANY_PLAIN_COMMAND.test(text))
    return [];

  const all = wordsOf(rule, clause)
    .map((word, at) => withOpeningVerb(word, at, text))
    .map((word) => (nameIn(rule.document.slice(word)) === rival ? { ...word, code: rival } : word))
    .filter(({ role }) => role !== 'commandNouns');
  const isRun = (code: string): boolean =>
    all.some(({ role, term }) => role === 'runs' || (term === 'run' && /\.sh$|\//.test(code)));
  const commandOf = ({ code, term = '' }: Word): string | undefined =>
    code === undefined ? ACTS.get(term) : code === rival || isCommand(code, isRun(code)) ? code : undefined;
  const from = isChoice ? clause.span.start + text.lastIndexOf(rejected.text) : clause.span.start;
  const to = isChoice ? from + rejected.text.length : clause.span.end;
  const words = all.filter((word) => word.end > from && word.start < to && !isVerb(word) && !word.isAside);
  const { commands, read } = withFlags(words, commandOf) ?? inList(words, commandOf);

  // "`npm ci`, not `npm`" does not forbid what it asks for.
  const chosen =
    isChoice && all.some(isVerb) ? all.find((word) => !isVerb(word) && !words.includes(word)) : undefined;
  const isClear = !commands.some(({ command }) => `${chosen?.code} `.startsWith(`${command} `));
  const unread = all.filter(
    (word) =>
      !isVerb(word) &&
      !read.includes(word) &&
      !(isClear && word === chosen) &&
      !(chosen && word.role === 'instead'),
  );
  return commands.map((found) => ({ ...banOf(rule, clause, unread), kind: 'command', ...found }));
}

export const commandStatements = (rule: Rule): CommandStatement[] =>
  readingOf(rule).clauses.flatMap((clause) => commandsIn(rule, clause));
