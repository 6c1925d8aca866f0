/** Finding a model's quotations in the files. */
import type { Project } from '../agents/project';
import { type Rule, ruleIndexFrom, rulesOf } from '../prose';
import type { Document, Place } from '../text/document';
import { type Span, overlap } from '../text/span';
import { escapeRegExp } from '../text/wording';
import { digestOf } from './parts';
import type { Quotation } from './store';

/** Models drop these, or add them, when they copy. */
const SPACE_OR_MARK = '[\\s*`]';

/** A quotation that stands this often in a file is looked for no further. */
const MAX_OCCURRENCES = 200;

export const withoutMarks = (text: string): string => text.replace(new RegExp(SPACE_OR_MARK, 'g'), '');

export function occurrencesOf(quote: string, { text }: Document): Span[] {
  const characters = [...withoutMarks(quote)];
  if (characters.length === 0) return [];
  const pattern = new RegExp(characters.map(escapeRegExp).join(`${SPACE_OR_MARK}*`), 'gu');
  const spans: Span[] = [];
  for (const { index, 0: found } of text.matchAll(pattern))
    if (spans.push(withBackticks(text, { start: index, end: index + found.length })) === MAX_OCCURRENCES)
      break;
  return spans;
}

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

/** A "never" outside the quotation changes its meaning too, so all of its rules count, or else its lines. */
export function digestAt(project: Project, place: Place): string {
  const { document, span } = place;
  const rules = project.documents.has(document) ? rulesAt(place) : [];
  if (rules.length > 0) return digestOf(...rules.map(({ text }) => text));
  const { lines } = document;
  const [start, end] = [lines.startOf(lines.lineAt(span.start)), lines.span(lines.lineAt(span.end)).end];
  return digestOf(document.slice({ start, end }).trim());
}

export const lineOf = ({ document, span }: Place): number => document.lines.lineAt(span.start);

/** Where a stored quotation stands now. Undefined once its text has changed. */
export function findAgain(project: Project, { path, line, quote, digest }: Quotation): Place | undefined {
  const document = listedDocument(project, path);
  if (!document) return undefined;
  const distance = (place: Place): number => Math.abs(lineOf(place) - line);
  return occurrencesOf(quote, document)
    .map((span) => ({ document, span }))
    .sort((a, b) => distance(a) - distance(b))
    .find((place) => digestAt(project, place) === digest);
}
