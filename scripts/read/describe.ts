import { ClaimIndex } from '../../server/src/conflicts/claim-index';
import { type Rule, claimsOf, readingOf, rulesOf, statementsOf } from '../../server/src/prose';
import { parse } from '../../server/src/prose/syntax/parse';
import type { Token } from '../../server/src/prose/syntax/tokens';
import { Document } from '../../server/src/text/document';

/** What is empty, false, a position or printed already says nothing here. */
const isNoise = (key: string, value: unknown): boolean =>
  ['rule', 'clause', 'span', 'sentence'].includes(key) ||
  value === false ||
  (Array.isArray(value) && value.length === 0);

const fieldsOf = (record: object): string[] =>
  Object.entries(record).flatMap(([key, value]) =>
    value === undefined || isNoise(key, value)
      ? []
      : `    ${key.padEnd(12)} ${JSON.stringify(value, (name, inner: unknown) => (isNoise(name, inner) ? undefined : inner))}`,
  );

function describeToken({ text, kind, sense, literal, unit }: Token): string {
  const facts = [
    literal?.kind ?? kind,
    sense.term && `term=${sense.term}`,
    sense.number !== undefined && `number=${sense.number}`,
    unit && `unit=${unit.unit}`,
    sense.command ? 'order' : sense.verb && 'verb',
    sense.roles.size > 0 && `roles=${[...sense.roles].join(',')}`,
  ];
  return `    ${text.padEnd(12)} ${facts.filter(Boolean).join(' ')}`;
}

function describeRule(rule: Rule, place: number, rules: readonly Rule[]): string[] {
  const { kind, language, clauses, framing } = readingOf(rule);
  const tokens = parse(rule)?.sentences.flatMap((sentence) => sentence.tokens) ?? [];
  const above = fieldsOf(framing);
  return [
    `${kind} (${language ?? 'no vocabulary'}${rule.parent ? ', nested' : ''}): ${rule.text}`,
    ...(above.length > 0 ? ['  framing', ...above] : []),
    '  tokens',
    ...tokens.map(describeToken),
    ...clauses.flatMap((clause) => ['  clause', ...fieldsOf(clause)]),
    ...statementsOf(rule).flatMap((statement) => [
      '  statement',
      ...fieldsOf({ ...statement, unread: statement.unread.map((span) => rule.document.slice(span)) }),
    ]),
    ...claimsOf(rule, place, rules).flatMap((claim) =>
      claim.kind === 'text' ? [] : ['  claim', ...fieldsOf(claim)],
    ),
  ];
}

/** One line is taken for a list item, and several for a file. `NAME.mdc: ` at the start names the file. */
function documentOf(file: string, place: number): Document {
  const [, name = `${place}/AGENTS.md`, text = ''] = /^(?:(\w+\.mdc): )?(.*)/s.exec(file) ?? [];
  return new Document(`/repository/${name}`, text.includes('\n') ? text : `- ${text}`);
}

/** How a text is read, afresh, and which of its rules clash. ` || ` parts two files. */
export function describeReading(text: string): string {
  const documents = text.split(' || ').map(documentOf);
  const index = new ClaimIndex();
  index.update(new Map(documents.map((document) => [document, '/repository'])));
  return [
    ...documents.flatMap((document) => rulesOf(document).flatMap(describeRule)),
    ...index.pairs.map(({ kind, why }) => `clash (${kind}): ${why}`),
  ].join('\n');
}
