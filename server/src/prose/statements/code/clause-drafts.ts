/** From one clause of a rule's reading to the form that its ban takes. */
import type { Parts } from '../../syntax/clauses';
import type { Clause } from '../../syntax/reading';
import { type Token, has } from '../../syntax/tokens';
import { isKnown, isThing } from './forbidden';
import { type Wording, confinement, gateway, implication, preference, prohibition } from './forms';
import { naming, testLayout } from './layout';
import { lengthLimit } from './length';
import { conditionLimits, exceptionLimits, isPlace, limitsOf } from './limits';
import type { Draft } from './subjects';
import { type Tag, type Tagged, any, is } from './tags';

export interface ClauseContext extends Wording {
  tagged(tokens: readonly Token[]): Tagged[];
  /** The words of the lead-in, or else of the nearest label or heading. */
  topic(): readonly Tagged[];
  /** The words of the nearest label or heading. */
  label(): readonly Tagged[];
  /** The clause before it in its sentence, if that one says what to do. */
  earlier?: Parts;
  language: string | undefined;
}

/** In "`moment` is too large; do not import it", the one well-known name stands for the pronoun. */
function withAntecedent(main: Tagged[], parts: Parts, { earlier, tagged }: ClauseContext): Tagged[] {
  const pronoun = parts.main.find((token) => has(token, 'pronoun'));
  const before = pronoun && earlier ? tagged(earlier.main) : [];
  const [name, other] = before.filter(({ tag }) => tag === 'code');
  if (!name || other || !isKnown(name) || any(before, 'use', 'import')) return main;
  return main.map((word) =>
    word.start === pronoun?.start ? { ...word, tag: 'code', text: name.text } : word,
  );
}

function negative(clause: Clause, main: Tagged[], context: ClauseContext): Draft[] {
  // The "not" of "A, not B" does not reach A.
  const turn = main.findIndex(({ tag }) => tag === 'not');
  if (is(main[turn - 1], 'comma') && main.slice(0, turn).some(isThing) && main.slice(turn).some(isThing))
    return preference(main.slice(0, turn - 1), main.slice(turn + 1), context);
  // "Never log X" bans the logging, and "never log with X" bans X.
  const isPurposeVerb = main.some(({ tag, text }) => tag === 'purpose' && text === clause.action?.text);
  if (isPurposeVerb && !any(main, 'means', 'through', 'use')) return [];
  // "Use A for this — never B" is one choice.
  const { earlier, verbLast } = context;
  if (
    earlier &&
    !verbLast &&
    !any(main, 'use', 'import', 'write', 'is') &&
    /^(never|not)$/i.test(main[0]?.text ?? '')
  ) {
    const unread = [...earlier.conditions, ...earlier.exceptions].flat();
    return preference(context.tagged(earlier.main), main.slice(1), context).map((draft) => ({
      ...draft,
      limits: limitsOf(draft.limits, { unread }),
    }));
  }
  // "`x` has no `y`" and "no `y` is needed" only describe.
  const isRule =
    clause.mood === 'order' ||
    clause.strength === 'hard' ||
    (turn === 0 && !any(main, 'is')) ||
    any(main, 'use', 'import', 'retired');
  return isRule ? prohibition(main, context) : [];
}

const isRead = ({ subjects, limits }: Draft): boolean => subjects.length > 0 && limits.unread.length === 0;

function positive(clause: Clause, parts: Parts, main: Tagged[], context: ClauseContext): Draft[] {
  const { topic, unclearTopic, document } = context;
  const isAbout = (tag: Tag) => (): boolean => any(topic(), tag) && !any(topic(), 'noun', 'layer');
  // "E2E tests" are only some tests, which a path does not tell from the others.
  const isOfSomeTests = [topic(), context.label()].some((words) =>
    words.some((word, at) => is(word, 'noun', 'code') && is(words[at + 1], 'tests')),
  );
  const asks = clause.polarity === 'do';
  const rejected =
    parts.rejected.length > 0
      ? context.tagged(parts.rejected)
      : main.filter(({ text }) => clause.rejected?.code.includes(text));
  const directs = clause.mood === 'order' || any(main, 'use', 'tests', 'through');
  const wanted = main.filter((word) => !rejected.includes(word));
  const readings = [
    [
      ...naming(main, isAbout('file'), document),
      ...(asks && unclearTopic.length === 0 && !isOfSomeTests ? testLayout(main, isAbout('tests')) : []),
    ],
    clause.rejected ? preference(wanted, rejected, context).filter((draft) => draft.isKnown || directs) : [],
    confinement(main, context),
    asks ? [...gateway(main, context), ...(clause.strength === 'soft' ? [] : implication(main))] : [],
  ];
  return readings.find((drafts) => drafts.some(isRead)) ?? readings.find(({ length }) => length > 0) ?? [];
}

/** What a clause forbids, within the limits of its own conditions and exceptions. */
export function draftsIn(clause: Clause, parts: Parts, context: ClauseContext): Draft[] {
  const { tagged } = context;
  const forbids = clause.polarity === 'dont';
  const main = [...tagged(parts.main)];
  // "In the data layer (`src/data/`)"
  if (!forbids && any(main, 'concern') && !any(main, 'path'))
    main.push(...tagged(parts.examples).filter(isPlace));
  const drafts =
    clause.value?.unit === 'line'
      ? lengthLimit(clause, main, context)
      : forbids || any(main, 'retired')
        ? negative(clause, withAntecedent(main, parts, context), context)
        : positive(clause, parts, main, context);
  return drafts
    .filter(({ subjects }) => subjects.length > 0)
    .map((draft) => ({
      ...draft,
      limits: limitsOf(
        ...parts.conditions.map((tokens) => conditionLimits(tagged(tokens), draft.isKnown)),
        ...parts.exceptions.map((tokens) => exceptionLimits(tagged(tokens))),
        { unread: forbids ? parts.lacking : [] },
        draft.limits,
      ),
    }));
}
