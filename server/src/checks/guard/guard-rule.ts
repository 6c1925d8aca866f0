import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { type NumberedLine, parseDenyFile } from '../../guard/deny-line';
import { type Problem, exampleProblems, tryExample } from '../../guard/examples';
import { DENY_FILE } from '../../guard/files';
import { denyDocumentOf, denyFileOf } from '../../guard/project-lines';
import { outdatedMessage, scriptIn } from '../../guard/script-age';
import type { Document, Place } from '../../text/document';
import { memoize, memoizeText } from '../../text/memo';
import { type Check, type Finding, wholeLine } from '../check';

/** Each slow pattern costs its whole allowance, so the search for them ends early. */
const MAX_SLOW_PATTERNS = 4;

function placeOf(document: Document, line: number, path: Problem['path']): Place {
  const whole = wholeLine(document, line);
  const tree = path.length > 0 ? parseTree(document.slice(whole.span)) : undefined;
  const node = tree && (findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, 1)));
  if (!node) return whole;
  const start = whole.span.start + node.offset;
  return { document, span: { start, end: start + node.length } };
}

/** Runs of one character that almost match are what makes a repeat inside a repeat explode. */
function isSlow(line: NumberedLine): boolean {
  if (!('pattern' in line) || !/\)[*+{]/.test(line.pattern)) return false;
  const start = /^\^?([\w -]*)/.exec(line.pattern)?.[1] ?? '';
  const characters = new Set(['a', '0', ' ', ...(line.pattern.match(/\w(?=[*+|)])/g) ?? [])]);
  return [...characters].some(
    (character) => tryExample(line, `${start}${character.repeat(64)}\n!`).slow.length > 0,
  );
}

function problemsOf(line: NumberedLine): Problem[] {
  const message =
    'This pattern can take too long, and the guard then skips it. Avoid a repeat inside a repeat.';
  return isSlow(line) ? [{ path: ['pattern'], message, slow: true }] : exampleProblems(line);
}

/** By a line's text, so that typing in one line does not try all the others again. */
const problemsIn = memoizeText((text) => parseDenyFile(text).lines.flatMap(problemsOf));

const findingsIn = memoize((document: Document): Finding[] => {
  if (document.readFailure) {
    const message = `${DENY_FILE} cannot be checked, because ${document.readFailure}.`;
    return [{ ...wholeLine(document, 1), message }];
  }
  const { lines, problems } = denyFileOf(document);
  const findings = problems.map(({ number, key, message, holds }) => ({
    ...placeOf(document, number, key ? [key] : []),
    message: holds ? message : `${message} The line is not enforced.`,
  }));
  let slowPatterns = 0;
  for (const line of lines) {
    if ('pattern' in line && slowPatterns >= MAX_SLOW_PATTERNS) continue;
    const known = problemsIn(document.lines.textOf(line.number));
    for (const { path, message, slow } of known) {
      findings.push({ ...placeOf(document, line.number, path), message });
      if (slow) slowPatterns++;
    }
  }
  return findings;
});

export const guardRule: Check = {
  code: 'guard-rule',
  severity: 'error',
  description: 'A deny line is malformed, or blocks its own `allows` example, or misses its `blocks` one.',
  run({ workspace }) {
    const document = denyDocumentOf(workspace);
    if (!document) return [];
    const script = scriptIn(workspace.host, workspace.root);
    const outdated = denyFileOf(document).lines.flatMap((line) => {
      const [key] = script.unknownKeysIn(line);
      return key ? { ...placeOf(document, line.number, [key]), message: outdatedMessage(key) } : [];
    });
    return [...findingsIn(document), ...outdated];
  },
};
