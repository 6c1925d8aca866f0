/** Whether what a model reports is really there. Whether it is right, nothing here can tell. */
import type { Project } from '../agents/project';
import { meeting, split } from '../agents/reach';
import type { Place } from '../text/document';
import { LIMITS } from '../text/limits';
import { overlap } from '../text/span';
import { digestAt, lineOf, listedDocument, occurrencesOf, withoutMarks } from './quotations';
import { type Citation, type Claimed, asOneLine } from './reply';
import type { Quotation, StoredFinding } from './store';

/** Fewer characters stand on any line by chance, unless they are all of it. */
const MIN_QUOTE = 6;

export const WHY_LENGTH = 300;

/** The place, or why there is none. */
function locate(project: Project, { at, quote }: Citation): Place | string {
  const id = asOneLine(at, LIMITS.pathLength);
  const [, path = '', number] = /^(?:\.\/)?(.+):(\d+)(?:-\d+)?$/.exec(id.replaceAll('\\', '/')) ?? [];
  if (!number) return `"${id}" is not of the form FILE:LINE`;
  const document = listedDocument(project, path);
  if (!document) return `the repository has no file ${path}, or git ignores it`;
  if (document.readFailure) return `${path} was not read, because ${document.readFailure}`;
  if (quote.length > LIMITS.quoteLength)
    return `the quotation from ${id} is over ${LIMITS.quoteLength} characters`;
  const line = Number(number);
  const words = withoutMarks(quote);
  if (words.length < MIN_QUOTE && (!words || words !== withoutMarks(document.lines.textOf(line))))
    return `the quotation from ${id} is too short to prove anything`;
  const spans = occurrencesOf(document, quote);
  const span = spans.find((one) => overlap(one, document.lines.span(line)));
  if (span) return { document, span };
  const elsewhere = spans[0] ? `, but on line ${document.lines.lineAt(spans[0].start)}` : '';
  return `"${asOneLine(quote, 60)}" is not at ${id}${elsewhere}`;
}

const quotationOf = (project: Project, place: Place, { quote }: Citation): Quotation => ({
  path: project.workspace.display(place.document.path),
  line: lineOf(place),
  quote,
  digest: digestAt(place),
});

/** The finding to keep, or why it is thrown away, as a clause. */
export function verify(project: Project, claimed: Claimed, model?: string): StoredFinding | string {
  const rule = locate(project, claimed.rule);
  if (typeof rule === 'string') return rule;
  if (!project.documents.has(rule.document)) return 'its rule is not in an instruction file';
  const against = locate(project, claimed.against);
  if (typeof against === 'string') return against;
  if (rule.document === against.document && overlap(rule.span, against.span))
    return 'it quotes the same words twice';
  const isConflict = project.documents.has(against.document);
  if (isConflict && !meeting(project, rule, against) && !split(project, rule, against))
    return 'the two lines are never loaded for the same file';
  return {
    kind: isConflict ? 'conflict' : 'fact',
    rule: quotationOf(project, rule, claimed.rule),
    against: quotationOf(project, against, claimed.against),
    why: asOneLine(claimed.why, WHY_LENGTH),
    model,
  };
}
