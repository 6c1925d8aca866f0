import { IN_AGENT_FOLDER, owningFolder } from '../../agents/discovery';
import type { Source } from '../../agents/source';
import { type Rule, type Statement, isOutrightBan, readingOf, rulesOf, statementsOf } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import { shorten } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { type CommandLine, type DenyLine, type PathLine, describeLine, parseDenyFile } from '../deny-line';
import { exampleCall, exampleProblems, tryExample } from '../examples';
import { judge } from '../judge';
import { NOWHERE } from '../place';
import { commandLineFor } from './commands';
import { examplesFor, patternsFor } from './paths';

export type ProposedLine = (CommandLine | PathLine) & { blocks: string[] };

/** The deny lines that would enforce one clause of a rule. */
export interface Proposal {
  span: Span;
  lines: ProposedLine[];
}

const MAX_REASON_LENGTH = 200;
const MAX_IMPORT_HOPS = 5;

/** The folder that a file's rules govern, from the root, or undefined outside it. */
export function scopeOf(
  workspace: Workspace,
  document: Document,
  sources: readonly Source[],
): string | undefined {
  let owner = document;
  for (let hop = 0; hop < MAX_IMPORT_HOPS; hop++) {
    const importer = sources.find((source) => source.document === owner)?.importedBy?.document;
    if (importer) owner = importer;
  }
  const path = workspace.relative(owner.path);
  return path && owningFolder(path).split(IN_AGENT_FOLDER)[0];
}

/** The commands that a document asks for or allows. */
const wantedIn = memoize((document: Document): string[] => [
  ...new Set(
    rulesOf(document)
      .flatMap((rule) => readingOf(rule).clauses)
      .filter(({ mood, polarity }) => (mood === 'order' && polarity === 'do') || polarity === 'may')
      .flatMap(({ command, object }) => (command ? object.code : [])),
  ),
]);

/** "Never run `pytest` directly" does not forbid `uv run pytest`, which the guard would see through. */
function blocksTheCure({ document, span: own, paragraph }: Rule, clause: Span, line: ProposedLine): boolean {
  if (!('command' in line)) return false;
  const { start, end } = paragraph ?? own;
  const around =
    document.slice({ start, end: clause.start }) + '\n' + document.slice({ start: clause.end, end });
  const cures = [...around.matchAll(/`([a-z][^`\n]*)`/g)].map(([, code = '']) =>
    /( run| exec|^npx)$/.test(code) ? `${code} ${line.command}` : code,
  );
  // A demand for the very thing that is forbidden is a contradiction, and no cure.
  const narrower = wantedIn(document).filter(
    (code) => code.includes(`${line.command} `) && !document.slice(clause).includes(`\`${code}\``),
  );
  const runners = line.flags ? [] : ['uv run', 'poetry run', 'exec', 'npx', 'pnpm', '-m'];
  return (
    [...cures, ...narrower].some((cure) => tryExample(line, cure).blockedBy) ||
    runners.some((runner) => document.text.includes(`${runner} ${line.command}`))
  );
}

/** What a rule forbids in words that leave nothing over for a deny line to get wrong. */
export const outrightBansIn = (rule: Rule): Statement<'command' | 'path'>[] =>
  statementsOf(rule, 'command', 'path').filter(isOutrightBan);

/** How a deny line quotes its rule. */
export const reasonFor = ({ text }: Rule): string =>
  shorten(
    text.replace(/`[^`]*`|\*\*|__/g, (mark) => (mark[0] === '`' ? mark : '')),
    MAX_REASON_LENGTH,
  );

/** Empty if the repository shows that a path is none. */
export function linesFor(
  workspace: Workspace,
  ban: Statement<'command' | 'path'>,
  scope: string,
): ProposedLine[] {
  const common = { reason: reasonFor(ban.rule), ...(scope && { scope }) };
  if (ban.kind === 'command') {
    const { blocks, allows, ...command } = commandLineFor(ban);
    return [{ tool: 'Bash', ...command, ...common, blocks, allows }];
  }
  const tool = ban.access === 'edit' ? 'Edit' : 'Read';
  const patterns = patternsFor(workspace.files, ban, scope);
  return patterns.map((path) => ({ tool, path, ...common, ...examplesFor(path) }));
}

/** Each line has passed its own examples. */
export function proposalsFor(workspace: Workspace, rule: Rule, scope: string): Proposal[] {
  const bans = outrightBansIn(rule);
  return [...new Set(bans.map(({ span }) => span))].flatMap((span) => {
    const perBan = bans.filter((ban) => ban.span === span).map((ban) => linesFor(workspace, ban, scope));
    const lines = [...new Map(perBan.flat().map((line) => [describeLine(line), line])).values()];
    const isSound = (line: ProposedLine): boolean =>
      parseDenyFile(JSON.stringify(line)).problems.length === 0 &&
      exampleProblems(line).length === 0 &&
      !blocksTheCure(rule, span, line);
    return perBan.every((some) => some.length > 0) && lines.every(isSound) ? { span, lines } : [];
  });
}

/** Whether existing lines already stop all that a proposed one would be tested on. */
export function isCoveredBy(lines: DenyLine[], proposed: ProposedLine): boolean {
  return proposed.blocks.every((example) => judge(lines, exampleCall(proposed, example), NOWHERE).blockedBy);
}
