/** One reading of a rule, shared by all checks. */
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import { attempt } from '../../workspace/failures';
import { namedCase } from './cases';
import type { Parts } from './clauses';
import { readClause } from './read-clause';
import { recognise } from './language';
import { type Parsed, parse } from './parse';
import { NONE, codeIn, compact, languagesIn, orPart, phraseOf } from './phrase';
import type { Clause, Reading, Framing } from './reading-types';
import type { Rule } from '../extract/rule';
import { TOP, framingOf, subjectsIn } from './framing';
import { has, hasAny, isMark, says } from './tokens';
import { demands, forbids, negates } from './words';

export type { Clause, Reading } from './reading-types';

const contrasts = namedCase({
  name: 'a table of "Do" and "Don\'t" shows both sides in each row',
  example: "| Do | Don't |\n|-|-|\n| Use maps | Use enums |",
  when: (document: Document, { start, end }: Span) =>
    recognise(document, start, end)?.tokens.some(
      (token) => negates(token) || hasAny(token, 'wrong', 'instead', 'aside') || isMark(token, '❌'),
    ),
});

const isReport = namedCase({
  name: 'under "Status" a ❌ or a "No …" reports how things stand',
  example: '## CI status\n- ❌ `npm test`',
  when: ({ isRecord }: Framing, { mood, action }: Clause, { main }: Parts) =>
    isRecord && mood === 'order' && !action && !main.some((token) => forbids(token) || demands(token)),
});

const isBesideDeed = namedCase({
  name: 'a label with a verb forbids no other deed',
  example: '## Do not edit\n- Run `make gen`',
  when: ({ deed }: Framing, { polarity, action }: Clause, { main, marker }: Parts) =>
    deed && polarity === 'dont' && action && action.term !== deed && !marker && !main.some(negates),
});

const contrasting = new WeakMap<Span, boolean>();

function clausesOf(
  { document, columns, example, text }: Rule,
  { vocabulary, sentences, marker: own }: Parsed,
  framing: Framing,
): readonly Clause[] {
  const marker = own ?? framing.marker;
  const isSample =
    !!example ||
    /^\[[^\]]*\]\([^)]*\)$/.test(text) ||
    (!!columns && cached(contrasting, columns, () => contrasts(document, columns)));
  const admits = sentences.map(({ tokens }) => says(tokens, 'oldCode'));
  const read: Clause[] = [];
  sentences.forEach(({ tokens, clauses }, sentence) => {
    // "Files under `x` do Y. That is old code": neither sentence is a rule.
    const isAdmission = admits[sentence] || (sentence > 0 && admits[sentence + 1]);
    const isRemark = isSample || !!isAdmission || isMark(tokens.at(-1), '?') || own === 'remark';
    clauses.forEach((parts, index) => {
      // After "❌ Enums; use maps" the second clause is the cure.
      const inherited = parts.marker ?? (sentence === 0 && index === 0 ? marker : undefined);
      const clause = readClause(parts, { document, vocabulary, sentence, marker: inherited, isRemark });
      if (marker === 'remark' && clause.mood !== 'order') clause.mood = 'remark';
      if (isReport(framing, clause, parts) || (!own && isBesideDeed(framing, clause, parts)))
        clause.mood = 'remark';
      read.push(clause);
    });
  });
  return compact(read);
}

function readingFrom(rule: Rule, framing: Framing, parsed?: Parsed): Reading {
  const tokens = parsed?.tokens ?? NONE;
  const clauses = parsed ? clausesOf(rule, parsed, framing) : NONE;
  const languages = languagesIn(tokens);
  const paths =
    clauses.length === 1 ? (clauses[0]?.paths ?? NONE) : compact(clauses.flatMap((clause) => clause.paths));
  const hasOrder = clauses.some(({ mood, object, action }) => mood === 'order' && (action || object.text));
  return {
    kind: rule.label && !(hasOrder && tokens.length > 4) ? 'label' : hasOrder ? 'rule' : 'description',
    language: parsed?.vocabulary.id,
    topic:
      parsed && parsed.topic.length > 0 && !parsed.marker ? phraseOf(rule.document, parsed.topic) : undefined,
    subjects: parsed && !parsed.marker ? subjectsIn(parsed.topic) : NONE,
    clauses,
    framing,
    code: orPart(codeIn(tokens), clauses[0]?.code),
    languages: languages.length > 0 ? languages : framing.languages,
    paths,
    declaresException:
      framing.declaresException ||
      says(tokens, 'override') ||
      (has(tokens[0], 'exception') && isMark(tokens[1], ':—')),
    admitsOldCode: says(tokens, 'oldCode'),
  };
}

/** What a rule means. Rules never change, so each is read once. One that cannot be read has no clauses. */
export const readingOf = memoize(
  (rule: Rule): Reading =>
    attempt(rule, undefined, () => readingFrom(rule, framingOf(rule), parse(rule))) ?? readingFrom(rule, TOP),
);
