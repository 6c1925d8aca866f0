/** "Never run `git stash`", "No force pushes", "Use pnpm, not npm". */
import type { Rule } from '../extract/rule';
import { isOccasionFor } from '../meanings/command-acts';
import { group, isTime } from '../meanings/groups';
import {
  PLAIN_COMMAND,
  isCommand,
  isFlag,
  isManager,
  isProgram,
  isRivalTool,
  withoutPlaceholder,
} from '../meanings/programs';
import { type Clause, readingOf } from '../syntax/reading';
import { bannedWords, restricts } from './ban-consent';
import { type Ban, banOf } from './ban-limits';
import { type Word, areOtherItems, rulesOut, unlisted } from './banned';
import { readBans } from './deeds';
import { gitStepsIn } from './git-steps';
import { withoutGloss } from './glosses';
import { instancesIn } from './instances';

interface CommandStatement extends Ban {
  kind: 'command';
  /** As written, with any flags that stand in it. */
  command: string;
  /** It is forbidden only with one of these. */
  flags: string[];
  /** It is forbidden only on one of these, or for a push, to one. */
  branches: string[];
}

interface Found {
  commands: Pick<CommandStatement, 'command' | 'flags'>[];
  read: Word[];
  isPartial?: boolean;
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
const VERBS = new Set(['use', 'run', 'add', 'write', 'install', ...ACTS.keys(), ...GIT_STEPS.keys()]);
const ANY_PLAIN_COMMAND = new RegExp(PLAIN_COMMAND);

const isServer = group('server');
const isInstalling = group('install dependency package');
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
  // A deny line matches any one of its flags, so it cannot ban two only in combination.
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
    const previous = words[at - 1];
    const isSpelling =
      (previous?.term === 'force-push' || previous?.code === 'git push --force') &&
      /^(-f|--force)$/.test(code);
    return named.length > 0 || isSpelling;
  });
  const strays = unlisted(words, things);
  return { commands, read: things.filter((thing) => !strays.includes(thing)) };
}

/** "Skip hooks with `--no-verify`" and "`--no-verify` to skip hooks" say one thing twice. Other code is another way to skip them. */
function skippingHooks(words: Word[]): Found | undefined {
  const things = words.filter(({ role }) => role !== 'link');
  const flag = things.find(({ code }) => /^(git (commit|push) )?--no-verify$/.test(code ?? ''))?.code;
  const inWords = things.filter(({ code }) => code === undefined);
  if (!flag || inWords.length !== 1 || inWords[0]?.term !== 'skip-hooks') return undefined;
  const commands = TELLING_FLAGS.get(flag)?.map((command) => `${command} ${flag}`) ?? [flag];
  return {
    commands: commands.map((command) => ({ command, flags: [] })),
    read: words,
    isPartial: things.length > 2,
  };
}

/** "Never install packages with pip", "`npm` to install dependencies": only the manager's own way of doing so. */
function installing(words: Word[]): Found | undefined {
  const named = words.filter(({ code }) => code !== undefined);
  const job = words.filter(({ code, role }) => code === undefined && role !== 'link');
  const isJob = job.some(({ term }) => term === 'install') && job.every(({ term }) => isInstalling(term));
  const managers = named.map(({ code = '' }) => code.replace(/ install$/, ''));
  if (!isJob || named.length === 0 || !managers.every(isManager) || unlisted(words, named).length > 0)
    return undefined;
  return {
    commands: managers.map((name) => ({ command: `${name} install`, flags: [] })),
    read: words,
    isPartial: true,
  };
}

/** "Use pnpm, not npm", and "Package manager: pnpm (not npm)" or "This project uses pnpm, not npm". */
function isChoiceIn(rule: Rule, { mood, polarity, doesWithout, action, rejected }: Clause): boolean {
  const namesManager =
    mood === 'fragment'
      ? readingOf(rule).topic?.terms.join() === 'manager'
      : mood === 'statement' &&
        action?.term === 'use' &&
        isManager(nameIn(rejected?.text ?? '').split(/\W/)[0] ?? '');
  return (mood === 'order' || namesManager) && polarity === 'do' && !doesWithout;
}

const nameIn = (text: string): string => text.replaceAll('`', '').toLowerCase();

/** The `jest` and `mocha` of "use Vitest, not Jest or Mocha". */
const rivalsIn = (rejected: string, clause: string): string[] =>
  rejected
    .split(/,|\/| or /)
    .map((item) => withoutPlaceholder(nameIn(item).trim()))
    .filter((name) => isRivalTool(name, clause));

/** The "in `web/`" that ends a ban. */
function placeIn(words: readonly Word[]): Word[] {
  const [link, folder] = words.slice(-2);
  return link?.role === 'within' && !link.isAside && folder?.code?.endsWith('/') ? [link, folder] : [];
}

/** The words of a condition that says nothing new: "when committing", of `git commit`. */
function occasionIn(words: readonly Word[], clause: Clause, command: string): Word[] {
  const { conditions, exceptions } = clause;
  const isOwn = conditions.length > 0 && conditions.every(({ terms }) => isOccasionFor(command, terms));
  return isOwn && exceptions.length === 0 ? words.filter(({ isAside }) => isAside) : [];
}

function statementsFrom(
  rule: Rule,
  clause: Clause,
  words: readonly Word[],
  { commands, read, isPartial: isSome }: Found,
  leftOver: readonly Word[],
): CommandStatement[] {
  const place = placeIn(words);
  return commands.map((found) => {
    const { command } = found;
    const known = [...place, ...occasionIn(words, clause, command)];
    const unread = leftOver.filter((word) => !known.includes(word));
    const hasOthers = !clause.rejected && areOtherItems(rule, clause, words, unread, read);
    const ban = banOf(rule, clause, hasOthers ? [] : unread, { command, isPartial: hasOthers || isSome });
    const within = [...ban.within, ...place.flatMap(({ code }) => (code ? [[{ path: code }]] : []))];
    return { ...ban, within, kind: 'command', branches: [], ...found };
  });
}

function gitStepBansIn(rule: Rule, clause: Clause): CommandStatement[] | undefined {
  const { commands, branches = [], isPartial, isBare } = gitStepsIn(rule, clause) ?? {};
  return commands?.map((command) => ({
    ...banOf(rule, clause, [], { command, isPartial }),
    // "Never push" seldom means never, so the user gets the last word.
    ...(isBare && { unlessAsked: true }),
    kind: 'command',
    command,
    flags: [],
    branches,
  }));
}

/** "Never run destructive commands such as `git reset --hard`". */
function examplesIn(rule: Rule, clause: Clause): CommandStatement[] | undefined {
  const verb = clause.action?.term ?? 'run';
  if (!/^(use|run|start)$/.test(verb) || readingOf(rule).code.length === 0 || !restricts(rule, clause))
    return undefined;
  const words = bannedWords(rule, clause).filter((word, at) => at > 0 || word.term !== verb);
  // "Risky git operations (`reset --hard`)".
  const program = words.some(({ code, isBracketed }) => code === 'git' && !isBracketed) ? 'git ' : '';
  const commands = instancesIn(rule, words, ({ role, term }) => role === 'commandNouns' || isServer(term))
    .map(({ code = '' }) =>
      isProgram(code.split(' ')[0] ?? '') || !code.includes(' -') ? code : program + code,
    )
    // A program alone, such as the `git` of "write commands (`git`, `gh`)", also does what is allowed.
    .filter((code) => code.includes(' ') && isCommand(code, false));
  if (commands.length === 0) return undefined;
  return commands.map((command) => ({
    ...banOf(rule, clause, [], { command, isPartial: true }),
    kind: 'command',
    command,
    flags: [],
    branches: [],
  }));
}

const mayNameCommand = ({ action, object, code }: Clause, text: string): boolean =>
  code.length > 0 ||
  [action?.term ?? '', ...object.terms].some(
    (term) => ACTS.has(term) || isManager(term.replace(/^\w+:/, '')),
  ) ||
  ANY_PLAIN_COMMAND.test(text);

/** The "git" of "commit to git", "git commits" and "risky git commands" is no command. */
const withoutPlainGit = (words: Word[], verb?: string): Word[] =>
  words.flatMap((word, at) => {
    const [previous, next] = [words[at - 1], words[at + 1]];
    if (word.code !== 'git') return word;
    if (verb === 'commit' || (GIT_STEPS.has(next?.term ?? '') && !next?.isJoined)) return [];
    const isKind = next?.role === 'commandNouns' && previous?.term && !previous.isVerb && !word.isJoined;
    return isKind ? { ...word, code: undefined, term: 'git' } : word;
  });

/** The words beside the rejected ones that only say what to do instead. */
function chosenIn(rule: Rule, clause: Clause, all: Word[], rejected: Word[], { commands }: Found): Word[] {
  const beside = all.filter((word) => !isVerb(word) && !rejected.includes(word));
  // "`npm ci`, not `npm`" does not forbid what it asks for.
  const isClear = ({ code }: Word): boolean =>
    !commands.some(({ command }) => `${code} `.startsWith(`${command} `));
  const isPlain = ({ role, term, isAside }: Word): boolean =>
    role !== 'link' && role !== 'within' && !isAside && !isTime(term);
  // "Never" needs no particular verb before it.
  if (rulesOut(rule, clause) && beside.every(isPlain)) return beside.filter(isClear);
  const [chosen] = all.some(isVerb) || !clause.action ? beside : [];
  return chosen ? [...[chosen].filter(isClear), ...beside.filter(({ role }) => role === 'instead')] : [];
}

function commandsIn(rule: Rule, clause: Clause): CommandStatement[] {
  const { action } = clause;
  const isRuledOut = rulesOut(rule, clause);
  const rejected = isRuledOut || isChoiceIn(rule, clause) ? clause.rejected : undefined;
  // An item under "Do not remove:" has no verb of its own.
  const verb = action?.term ?? readingOf(rule).framing.deed;
  if ((!rejected && !restricts(rule, clause)) || (verb && !VERBS.has(verb) && !isRuledOut)) return [];
  const text = rule.document.slice(clause.span);
  const rivals = rejected ? rivalsIn(rejected.text, text) : [];
  if (rivals.length === 0 && !mayNameCommand(clause, text)) return [];

  const all = withoutPlainGit(withoutGloss(rule, clause, bannedWords(rule, clause)), verb)
    .map((word, at) => withOpeningVerb(word, at, text))
    .map((word) => {
      const name = nameIn(rule.document.slice(word));
      return { ...word, code: rivals.includes(name) ? name : word.code && withoutPlaceholder(word.code) };
    })
    .filter(({ role }) => role !== 'commandNouns');
  const isRun = (code: string): boolean =>
    all.some(({ role, term }) => role === 'runs' || (term === 'run' && /\.sh$|\//.test(code)));
  const commandOf = ({ code, term = '' }: Word): string | undefined =>
    code === undefined
      ? ACTS.get(term)
      : rivals.includes(code) || isCommand(code, isRun(code))
        ? code
        : undefined;
  const from = clause.span.start + (rejected ? text.lastIndexOf(rejected.text) : 0);
  const to = rejected ? from + rejected.text.length : clause.span.end;
  const words = all.filter((word) => word.end > from && word.start < to && !isVerb(word) && !word.isAside);
  const found =
    skippingHooks(words) ?? installing(words) ?? withFlags(words, commandOf) ?? inList(words, commandOf);
  const read = [...found.read, ...(rejected ? chosenIn(rule, clause, all, words, found) : [])];
  // The "it" of "never force-push it" is some branch.
  const isAboutOne = clause.refersBack && ACTS.has(action?.term ?? '');
  const unread = all.filter((word) => isAboutOne || (!isVerb(word) && !read.includes(word)));
  return statementsFrom(rule, clause, all, found, unread);
}

export const commandStatements = (rule: Rule): CommandStatement[] =>
  readBans(
    rule,
    (_rule, clause) => gitStepBansIn(rule, clause) ?? examplesIn(rule, clause) ?? commandsIn(rule, clause),
  );
