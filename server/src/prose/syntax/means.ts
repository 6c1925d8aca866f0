/** What a clause says that a job is done with. */
import { firstCase } from './cases';
import { type Token, has, hasAny, says } from './tokens';
import { isLike } from './words';
import { takesOneTool } from '../meanings/groups';
import { DATA_LANGUAGES } from '../meanings/technology';
import { fits } from '../languages';
import type { Vocabulary } from '../languages/vocabulary';

/** "Biome is the only linter". */
const opensWithChoice = (main: readonly Token[]): boolean =>
  has(main[1], 'is') && has(main[has(main[2], 'determiner') ? 3 : 2], 'only');

function isName(token: Token, at: number, main: readonly Token[], { stem }: Vocabulary): boolean {
  const { literal, kind, text, sense } = token;
  // `@scope/icons` and `log/slog` are packages.
  if (literal)
    return (
      literal.kind === 'name' ||
      (literal.kind === 'path' && /^[\w-]+\/[\w-]+$/.test(literal.text) && has(main[at - 1], 'means'))
    );
  return (
    kind === 'word' &&
    (at > 0 || !stem || opensWithChoice(main)) &&
    /^[A-Z]/.test(text) &&
    !!sense.term &&
    sense.roles.size === 0 &&
    !sense.verb
  );
}

/** The small words that lead to a name, past "plain" or "the patient's". */
function leadTo(at: number, main: readonly Token[]): readonly Token[] {
  const near = main.slice(Math.max(0, at - 3), at);
  const last = near.findLastIndex(
    (token) => token.sense.term && !has(token, 'weak') && !token.text.endsWith("'s"),
  );
  return near.slice(Math.max(0, last));
}

/** A name in a clause, with the word before it and the small words that lead to it. */
interface Named {
  at: number;
  main: readonly Token[];
  action?: Token;
  previous?: Token;
  lead: readonly Token[];
}

const endsPhrase = ({ main, at }: Named): boolean => !main[at + 1]?.sense.term;

const languageRank = firstCase<[Named, Vocabulary], number>([
  {
    name: 'a data format is the means in Japanese and Chinese',
    example: '設定は YAML で書く',
    when: ({ main, at }, { stem }) => !stem && DATA_LANGUAGES.has(main[at]?.sense.language ?? ''),
    then: 1,
  },
  {
    name: 'a last data format after "use", "is" or "as" is the means',
    example: 'Use TOML for settings',
    when: ({ main, at, action, previous, lead }) =>
      DATA_LANGUAGES.has(main[at]?.sense.language ?? '') &&
      (!main[at + 1]?.sense.term || has(main[at + 1], 'idle')) &&
      (isLike(action, 'use')
        ? previous === action
        : has(previous, 'is') || lead.some(({ text }) => text === 'as')),
    then: 1,
  },
  {
    name: 'a language is the means only of making something',
    example: 'Write services in Kotlin',
    when: (named) =>
      isLike(named.action, 'write', 'represent', 'put', 'build', 'provision') &&
      endsPhrase(named) &&
      named.lead.some(({ text }) => /^(?:in|as|with)$/.test(text)),
    then: 1,
  },
]);

/** For a name that no "with" or "use" leads to. */
const impliedRank = firstCase<[Named, Vocabulary], number>([
  {
    name: 'a first name before "is the only" is the means',
    example: 'Kafka is the only queue',
    when: ({ main, at }) => at === 0 && opensWithChoice(main),
    then: 2,
  },
  {
    name: 'a last name after "is" is the means',
    example: 'The queue is Kafka',
    when: ({ previous, main, at }) => has(previous, 'is') && (main[at + 2]?.kind ?? 'mark') === 'mark',
    then: 2,
  },
  {
    name: 'a name after a colon or a preposition is the means',
    example: 'Store sessions in Redis',
    when: ({ previous, lead }) =>
      previous?.text === ':' || (!has(previous, 'is') && lead.some(({ text }) => fits('leadsToMeans', text))),
    then: 2,
  },
  {
    name: 'a last name without a verb is the means in Russian',
    example: 'Очередь у нас Kafka',
    when: (named, { commandForm }) => commandForm && !named.action && endsPhrase(named),
    then: 2,
  },
]);

/** How surely the name at an index is what the job is done with, from 0 for not at all. */
function rankAsMeans(
  at: number,
  main: readonly Token[],
  action: Token | undefined,
  vocabulary: Vocabulary,
): number {
  const previous = main.slice(0, at).findLast((token) => !hasAny(token, 'filler', 'only'));
  const named = { at, main, action, previous, lead: leadTo(at, main) };
  if (main[at]?.sense.language) return languageRank(named, vocabulary) ?? 0;
  if (says(named.lead, 'means') || (previous === action && isLike(action, 'use', 'extend'))) return 3;
  if (vocabulary.stem) return impliedRank(named, vocabulary) ?? 0;
  return Number(!action || takesOneTool(action.sense.term)) + Number(!!main[at]?.literal);
}

/** "Grades are stored as a percentage" names a form in plain words. */
export function formIn(main: readonly Token[], action?: Token): Token | undefined {
  const at = main.findIndex(({ text }) => text === 'as');
  const form = main.slice(at + 1).filter(({ sense }) => sense.term);
  return at > 0 && form.length === 1 && isLike(action, 'put', 'represent') ? form[0] : undefined;
}

/** The terms of the one named thing that a job is done with, and of the words that only describe it. */
export function meansIn(
  main: readonly Token[],
  action: Token | undefined,
  vocabulary: Vocabulary,
): string[] | undefined {
  const names = main.filter((token, at) => isName(token, at, main, vocabulary));
  const continues = (name: Token): boolean =>
    !name.literal && names.includes(main[main.indexOf(name) - 1] as Token) && !!vocabulary.stem;
  const ranked = names
    .filter((name) => !continues(name))
    .map((name) => ({
      name,
      // Beside a name in mixed case, "SMS" and "API" are plain nouns.
      rank: rankAsMeans(main.indexOf(name), main, action, vocabulary) * (/[a-z]/.test(name.text) ? 2 : 1),
    }));
  const best = Math.max(1, ...ranked.map(({ rank }) => rank));
  const [first, second] = ranked.filter(({ rank }) => rank === best);
  // In "Arrow's `Option`" the first name only says whose it is.
  const owned = first && !first.name.literal ? main[main.indexOf(first.name) + 1] : undefined;
  const name = owned?.literal ? owned : (first?.name ?? formIn(main, action));
  const at = name ? main.indexOf(name) : -1;
  const next = main[at + 1];
  // One of a list is not the one.
  const isListed = names.includes(main[at + 2] as Token) && (next?.text === ',' || hasAny(next, 'and', 'or'));
  if (!name || second || isListed) return undefined;
  let end = at + 1;
  if (vocabulary.stem) while (main[end]?.sense.term && main[end] !== action && end < at + 3) end++;
  return main.slice(at, end).flatMap(({ sense }) => sense.term ?? []);
}
