import { probedRulesOf } from '../evidence/probes/probed-rules';
import type { Deed } from '../evidence/probes/probe';
import type { Cover, Folder } from '../evidence/scan/cover';
import { type ClauseWords, type Rule, TEMPLATES, isAboutCode, readingOf, templatesFor } from '../prose';
import { type Edit, type Fix, type Template, insert } from '../text/edit';

const clauseWordsOf = (rule: Rule): ClauseWords => templatesFor(rule).code.clause;

/** Where the list or code block that a rule introduces ends. */
function endOfIntroduced({ document, form, block, span }: Rule): number {
  if (form === 'item') return block.end;
  let paragraph = document.tree.resolveInner(span.start, 1);
  while (paragraph.parent && paragraph.name !== 'Paragraph') paragraph = paragraph.parent;
  const next = paragraph.nextSibling;
  return next && /List$|Code|Table/.test(next.name) ? next.to : span.end;
}

/** Adds a sentence to the end of a rule, so that it stays part of the same list item, paragraph or table cell. */
export function appendSentence(rule: Rule, sentence: Template): Edit {
  const { document, span, form } = rule;
  const { stop, gap } = clauseWordsOf(rule);
  const written = document.slice(span);
  const own = (form === 'row' ? written.replace(/\|\s*$/, '') : written).trimEnd();
  const end = /[:：][*_]*$/.test(own) ? endOfIntroduced(rule) : 0;
  if (end > span.end) {
    // Nothing may come between a colon and what it introduces.
    const margin = document.text.slice(document.lines.startOf(rule.line), span.start);
    const indent = form === 'item' ? margin.replace(/[^\s>]/g, ' ') : (/^[\s>]*/.exec(margin)?.[0] ?? '');
    return insert(document, end, [`\n${indent.trimEnd()}\n${indent}`, ...sentence]);
  }
  const isClosed = /[.!?。！？][*_)"'”」]*$/.test(own);
  return insert(document, span.start + own.length, [(isClosed ? '' : stop) + gap, ...sentence]);
}

const fill = (template: string, ...values: string[]): string =>
  template.replace(/\{\}/g, () => values.shift() ?? '');

/** A name stays one piece of code on one line, whatever is in it. */
const asCode = (text: string): string => `\`${text.replace(/[`\r\n]/g, '?')}\``;

/** A script without spaces has them only beside code. */
const unspaced = (text: string): string => text.replace(/ ?`[^`]*` ?| /g, (part) => part.trim() && part);

const joined = (parts: readonly string[], comma: string, last: string): string =>
  parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(comma)}${last}${parts.at(-1)}`;

/** "Files under `app/legacy/` (8 files) import `sqlalchemy` directly. That is not the pattern; …", in the rule's language. */
export function offendersClause(
  rule: Rule,
  { files, whole, partly }: Cover,
  { deed, labels, isOld }: { deed: Deed; labels: readonly string[]; isOld: boolean },
): string {
  const words = clauseWordsOf(rule);
  const list = (parts: readonly string[]): string => joined(parts, words.comma, words.and);
  const counted = ({ path, offending }: Folder): string =>
    asCode(path) + fill(words.count, String(offending));
  const who = list([
    ...files.map(asCode),
    ...(whole.length > 0 ? [fill(words.filesUnder, list(whole.map(counted)))] : []),
    ...(partly.length > 0 ? [fill(words.someFilesUnder, list(partly.map(counted)))] : []),
  ]);
  const isOneFile = files.length === 1 && whole.length + partly.length === 0;
  const sentence = fill(
    words.deeds[deed][isOneFile ? 0 : 1],
    who,
    joined(labels.map(asCode), words.comma, words.or),
  );
  return (
    sentence.charAt(0).toUpperCase() +
    (words.gap ? sentence : unspaced(sentence)).slice(1) +
    words.gap +
    (isOld ? words.oldVerdict : words.verdict)
  );
}

export function commitsClause(rule: Rule): string {
  const { commits, gap, commitsVerdict } = clauseWordsOf(rule);
  return commits + gap + commitsVerdict;
}

/** The clause with blanks to fill in, for a rule that code could break and that has no clause yet. */
export function blankClause(rule: Rule): Fix[] {
  const probed = probedRulesOf(rule.document).find((one) => one.rule === rule);
  if (probed?.clause || readingOf(rule).admitsOldCode || !(probed?.probes.length || isAboutCode(rule)))
    return [];
  const { blank, gap, verdict } = clauseWordsOf(rule);
  const [template, path, deed] = blank;
  const [before, between, after] = template.split('{}');
  const sentence = [
    `${before}\``,
    { placeholder: path },
    `\`${between}`,
    { placeholder: deed },
    `${after}${gap}${verdict}`,
  ];
  return [{ title: 'Add counter-evidence clause', edits: [appendSentence(probed?.last ?? rule, sentence)] }];
}

/** The blank clause in every language, with braces around its blanks. */
export const blankClauseForms = (): string[] =>
  TEMPLATES.flatMap(({ code }) => {
    const { blank, gap, verdict, oldVerdict } = code.clause;
    const [template, path, deed] = blank;
    return [verdict, oldVerdict].map((closing) => fill(template, `{${path}}`, `{${deed}}`) + gap + closing);
  });
