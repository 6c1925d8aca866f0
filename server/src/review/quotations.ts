/** Finding a model's quotations in the files. */
import type { Project } from '../agents/project';
import { type Rule, ruleIndexFrom, rulesOf } from '../prose';
import type { Document, Place } from '../text/document';
import { memoizeBy } from '../text/memo';
import { type Span, overlap } from '../text/span';
import { escapeRegExp } from '../text/wording';
import { digestOf } from './parts';
import type { Quotation } from './store';

/** Models drop these, or add them, when they copy. */
const SPACE_OR_MARK = '[\\s*`]';

/** A quotation that stands this often in a file is looked for no further. */
const MAX_OCCURRENCES = 200;

export const withoutMarks = (text: string): string => text.replace(new RegExp(SPACE_OR_MARK, 'g'), '');

export const occurrencesOf = memoizeBy(({ text }: Document, quote: string): readonly Span[] => {
  const characters = [...withoutMarks(quote)];
  if (characters.length === 0) return [];
  const pattern = new RegExp(characters.map(escapeRegExp).join(`${SPACE_OR_MARK}*`), 'gu');
  const spans: Span[] = [];
  for (const { index, 0: found } of text.matchAll(pattern))
    if (spans.push(withBackticks(text, { start: index, end: index + found.length })) === MAX_OCCURRENCES)
      break;
  return spans;
});

const withBackticks = (text: string, { start, end }: Span): Span => ({
  start: start - Number(text[start - 1] === '`'),
  end: end + Number(text[end] === '`'),
});

/** Only a file that git lists, so that no reply can make Rulescope open or store a secret. */
export const listedDocument = ({ workspace }: Project, path: string): Document | undefined => {
  const document = workspace.files.has(path) ? workspace.document(workspace.absolute(path)) : undefined;
  return document && workspace.files.has(workspace.relative(document.path) ?? '') ? document : undefined;
};

export function rulesAt({ document, span }: Place): Rule[] {
  const [first, end] = [ruleIndexFrom(document, span.start), ruleIndexFrom(document, span.end)];
  return rulesOf(document)
    .slice(Math.max(0, first - 1), end)
    .filter((rule) => overlap(rule.span, span));
}

const digestOfLines = memoizeBy((document: Document, range: string): string => {
  const [first = 1, last = first] = range.split('-').map(Number);
  const text = document.text.slice(document.lines.startOf(first), document.lines.span(last).end);
  return digestOf(text.trim().replace(/^(?:[-*+]|\d+[.)])\s+/, ''));
});

/**
 * A "never" outside the quotation changes its meaning too, so its whole lines count. Digests are stored, so they
 * must not depend on how rules are parsed.
 */
export const digestAt = ({ document, span }: Place): string =>
  digestOfLines(document, `${document.lines.lineAt(span.start)}-${document.lines.lineAt(span.end)}`);

export const lineOf = ({ document, span }: Place): number => document.lines.lineAt(span.start);

/** Where a stored quotation stands now. Undefined once its text has changed. */
export function findAgain(project: Project, { path, line, quote, digest }: Quotation): Place | undefined {
  const document = listedDocument(project, path);
  if (!document) return undefined;
  const distance = (place: Place): number => Math.abs(lineOf(place) - line);
  return occurrencesOf(document, quote)
    .map((span) => ({ document, span }))
    .sort((a, b) => distance(a) - distance(b))
    .find((place) => digestAt(place) === digest);
}
