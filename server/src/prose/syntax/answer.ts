/** Where a clause says that something goes, and what it says that a job is done with. */
import { type Token, has } from './tokens';
import { takesOneTool } from '../meanings/groups';
import { DATA_LANGUAGES } from '../meanings/technology';
import type { Vocabulary } from '../languages/vocabulary';

export function placeIn(
  main: readonly Token[],
  action: Token | undefined,
  { verbLast }: Vocabulary,
): string | undefined {
  // A file is a place only for what is kept in it.
  const isPlace = ({ literal, sense }: Token): boolean =>
    literal?.kind === 'path' &&
    !sense.language &&
    (literal.text.includes('/') || (['put', 'config'].includes(action?.sense.term ?? '') && !verbLast));
  return main.find(
    (token, at) =>
      isPlace(token) &&
      (verbLast ||
        main[at - 1]?.sense.term === 'use' ||
        (has(main[at - 1], 'is') && main.some(({ sense }) => sense.term === 'location')) ||
        main.slice(Math.max(0, at - 4), at).some((earlier) => has(earlier, 'place'))),
  )?.literal?.text;
}

/** "Biome is the only linter". */
const opensWithChoice = (main: readonly Token[]): boolean =>
  has(main[1], 'is') && (has(main[2], 'only') || (has(main[2], 'determiner') && has(main[3], 'only')));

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

/** How surely the word at an index is what the job is done with, from 0 for not at all. */
function rankAsMeans(
  at: number,
  main: readonly Token[],
  action: Token | undefined,
  { stem, commandForm }: Vocabulary,
): number {
  const name = main[at] as Token;
  const verb = action?.sense.term;
  const previous = main.slice(0, at).findLast((token) => !has(token, 'filler') && !has(token, 'only'));
  const isLast = !main[at + 1]?.sense.term || has(main[at + 1], 'idle');
  const lead = leadTo(at, main);
  const follows = (words: RegExp): boolean => lead.some(({ text }) => words.test(text));
  const { language } = name.sense;
  if (language) {
    const isFormat =
      DATA_LANGUAGES.has(language) &&
      (!stem || (isLast && (verb === 'use' ? previous === action : has(previous, 'is') || follows(/^as$/))));
    // "Written in Kotlin" names a choice, where "Indent in Kotlin files" names where a rule applies.
    const isMaking = ['write', 'represent', 'put', 'build', 'provis'].includes(verb ?? '');
    return Number(isFormat || (isMaking && follows(/^(?:in|as|with)$/) && !main[at + 1]?.sense.term));
  }
  if (
    lead.some((token) => has(token, 'means')) ||
    (['use', 'extend'].includes(verb ?? '') && previous === action)
  )
    return 3;
  if (!stem) return Number(!action || takesOneTool(verb)) + Number(!!name.literal);
  if (at === 0) return opensWithChoice(main) ? 2 : 0;
  if (has(previous, 'is')) return !main[at + 2] || main[at + 2]?.kind === 'mark' ? 2 : 0;
  if (previous?.text === ':' || (!!commandForm && !action && !main[at + 1]?.sense.term)) return 2;
  return follows(/^(?:as|on|in|to|into|from|over|в|на|из)$/) ? 2 : 0;
}

/** "Grades are stored as a percentage" names a form in plain words. */
export function formIn(main: readonly Token[], action?: Token): Token | undefined {
  const at = main.findIndex(({ text }) => text === 'as');
  const form = main.slice(at + 1).filter(({ sense }) => sense.term);
  return at > 0 && form.length === 1 && ['put', 'represent'].includes(action?.sense.term ?? '')
    ? form[0]
    : undefined;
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
  if (
    !name ||
    second ||
    (names.includes(main[at + 2] as Token) && (next?.text === ',' || has(next, 'and') || has(next, 'or')))
  )
    return undefined;
  let end = at + 1;
  if (vocabulary.stem) while (main[end]?.sense.term && main[end] !== action && end < at + 3) end++;
  return main.slice(at, end).flatMap(({ sense }) => sense.term ?? []);
}
