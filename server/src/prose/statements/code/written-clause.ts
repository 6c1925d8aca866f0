/** Finds the clauses that the quick fix wrote, so that it can update or remove them. */
import { ruleBefore } from '../../extract/rules';
import { sentencesIn } from '../../extract/sentences';
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { memoize } from '../../../text/memo';
import { escapeRegExp } from '../../../text/wording';
import { VOCABULARIES } from '../../languages';

export interface WrittenClause {
  span: Span;
  /** The files and folders that it names. None if it is about commits. */
  paths: string[];
  /** How many offenders it counts in a folder. Earlier versions wrote no count. */
  counts: ReadonlyMap<string, number>;
  /** What it says they use. */
  labels: string[];
}

/** Takes a piece of code whole, since a path such as `use-query.ts` may hold the template's next word. */
const BLANK = '(?![\\s>])((?:`[^`]*`|[^`]){1,4000}?)';

/** An editor may have wrapped the lines since, inside a list or a quotation. */
const patternOf = (template: string): string =>
  escapeRegExp(template)
    .replaceAll(' ', '[\\s>]*')
    .replaceAll('\\{\\}', () => BLANK);

const FORMS = VOCABULARIES.map(({ code: { clause } }) => {
  const [blank, , deed] = clause.blank;
  return {
    verdict: new RegExp(
      [clause.verdict, clause.oldVerdict, clause.commitsVerdict].map(patternOf).join('|'),
      'g',
    ),
    openings: [
      ...Object.values(clause.deeds).flat(),
      clause.commits,
      // A clause with its blanks unfilled must be recognised too, or it would read as an exception for every file.
      blank.replace(/\{\}(?!.*\{)/, deed),
    ],
  };
});

const COUNTED = /`([^`]+\/)`[\s>]*[(（][^\d`)）]*(\d+)/g;

const codeIn = (text = ''): string[] =>
  Array.from(text.matchAll(/`([^`]+)`/g), ([, code = '']) => code.replace(/\s+/g, ' '));

export const writtenClausesIn = memoize((document: Document): WrittenClause[] => {
  const { text } = document;
  return FORMS.flatMap(({ verdict, openings }) =>
    [...text.matchAll(verdict)].flatMap(({ 0: closing, index }) => {
      const rule = ruleBefore(document, index);
      const sentence = rule && sentencesIn(text, { start: rule.span.start, end: index }).at(-1);
      if (!sentence) return [];
      const written = document.slice(sentence).replace(/[\s>]+$/, '');
      const match = openings
        .map((opening) => new RegExp(`^${patternOf(opening)}$`).exec(written))
        .find(Boolean);
      if (!match) return [];
      const counts = new Map(
        Array.from(written.matchAll(COUNTED), ([, folder = '', count]) => [folder, Number(count)]),
      );
      const span = { start: sentence.start, end: index + closing.length };
      return { span, paths: codeIn(match[1]), counts, labels: codeIn(match[2]) };
    }),
  );
});
