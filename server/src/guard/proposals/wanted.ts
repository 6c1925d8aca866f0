/** What a file asks for that a proposed line would stop. */
import { type Rule, readingOf, rulesOf, stepsIn } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { type Span, overlap } from '../../text/span';
import { splitWords } from '../command-match';
import { type CommandLine, type PathLine, asks } from '../deny-line';
import { exampleCall } from '../examples';
import { judge } from '../judge';
import { NOWHERE } from '../place';

const RUNNERS = ['uv run', 'poetry run', 'exec', 'npx', 'pnpm', '-m'];

/** The commands that a document asks for or allows. */
const wantedIn = memoize((document: Document): string[] => [
  ...new Set(
    rulesOf(document)
      .flatMap((rule) => readingOf(rule).clauses)
      .filter(({ mood, polarity }) => (mood === 'order' && polarity === 'do') || polarity === 'may')
      .flatMap(({ command, object }) => (command ? object.code : [])),
  ),
]);

/** The commands of a document's procedures, other than those in one rule. */
const stepsBeside = ({ document, span }: Rule): string[] =>
  stepsIn(document)
    .filter((step) => !step.programs && !overlap(step.span, span))
    .map(({ words }) => words.join(' '));

/** The commands that the file offers in place of a forbidden one, or asks for beside it. */
function alternativesTo(rule: Rule, clause: Span, line: CommandLine): string[] {
  const { document, span, paragraph } = rule;
  const { start, end } = paragraph ?? span;
  const around =
    document.slice({ start, end: clause.start }) + '\n' + document.slice({ start: clause.end, end });
  const nearby = [...around.matchAll(/`([a-z][^`\n]*)`/g)].map(([, code = '']) =>
    /( run| exec|^npx)$/.test(code) && !/^(p?npm|yarn) /.test(line.command)
      ? `${code} ${line.command}`
      : code,
  );
  // A demand for the very thing that is forbidden is a contradiction, not an alternative.
  const narrower = wantedIn(document).filter(
    (code) => code.includes(`${line.command} `) && !document.slice(clause).includes(`\`${code}\``),
  );
  const own = splitWords(line.command).length + (line.flags ? 1 : 0);
  return [...nearby, ...narrower, ...stepsBeside(rule).filter((step) => splitWords(step).length > own)];
}

/** "Never run `pytest` directly" does not forbid `uv run pytest`, which the guard would see through. */
export function wantedButBlocked(rule: Rule, clause: Span, line: CommandLine | PathLine): string | undefined {
  // A file may well show how to do what needs consent.
  if (asks(line)) return undefined;
  const wanted = 'command' in line ? alternativesTo(rule, clause, line) : stepsBeside(rule);
  const { cwd } = exampleCall(line, '');
  // No branch is checked out here, so `git commit` alone is no step on the protected one.
  const blocked = wanted.find(
    (command) => judge([line], { tool: 'Bash', input: { command }, cwd }, NOWHERE).blockedBy,
  );
  if (blocked || !('command' in line) || line.flags || line.branch) return blocked;
  return RUNNERS.map((runner) => `${runner} ${line.command}`).find((run) => rule.document.text.includes(run));
}
