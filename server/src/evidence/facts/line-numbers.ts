/** `file:line`, where the file is shorter or the lines have moved. */
import { factsOf, needNotExist } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { placesOf } from '../repository/paths';
import type { Doubt, Verifier } from './doubt';
import { viewOf } from './paths';

/** Whoever looks at a line also sees those beside it. */
const IN_SIGHT = 3;

const linesOf = memoize(({ text }: Document) => text.split('\n').map((line) => line.trim()));

/** Where a line stands now, if it was and is the only one of its kind. */
function whereNow(then: Document, now: Document, line: number): number | undefined {
  const text = linesOf(then)[line - 1] ?? '';
  const isUnique = (lines: string[]): boolean =>
    lines.includes(text) && lines.indexOf(text) === lines.lastIndexOf(text);
  return /\w{3}/.test(text) && isUnique(linesOf(then)) && isUnique(linesOf(now))
    ? linesOf(now).indexOf(text) + 1
    : undefined;
}

export const verifyLineNumbers: Verifier = (speaker) =>
  factsOf(speaker.document, 'path').flatMap((fact): Doubt | [] => {
    const [path, other] = fact.lines ? placesOf(viewOf(speaker), fact) : [];
    const now = path && !other ? speaker.repository.document(path) : undefined;
    if (!fact.lines || !path || !now?.text) return [];
    const { span, first, last } = fact.lines;
    const isPastEnd =
      first > now.lines.count && fact.form !== 'snippet' && !needNotExist(speaker.document, span);
    return {
      span,
      refutation: isPastEnd ? { message: `${path} ends at line ${now.lines.count}.` } : undefined,
      inHindsight(past) {
        const then = past.repository.document(path);
        const line = then && whereNow(then, now, first);
        if (!line || Math.abs(line - first) <= Math.max(IN_SIGHT, last - first)) return undefined;
        const end = Math.max(line, whereNow(then, now, last) ?? line + last - first);
        const numbers = [line, end];
        return {
          message: `What was line ${first} of ${path} at commit ${past.label} is now line ${line}.`,
          proof: [{ path, line, note: 'It is here now.' }],
          correction: {
            text: speaker.document.slice(span).replace(/(?<![:\d])\d+/g, () => `${numbers.shift()}`),
          },
        };
      },
    };
  });
