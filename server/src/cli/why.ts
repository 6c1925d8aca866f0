import colors from 'picocolors';
import { AGENTS } from '../agents/registry';
import { titleOf } from '../features/context';
import { replay } from '../features/replay';
import { explain } from '../features/why';
import { rulesOnLine } from '../features/why-rule';
import type { WhyStep } from '../protocol';
import type { Rule } from '../prose';
import { displayPath } from '../text/paths';
import type { Position, Range } from '../text/span';
import { shorten } from '../text/wording';
import { type ContextOptions, openContext } from './query';
import { parseRuleArgument, ruleIn } from './rule-argument';
import { UsageError, printable } from './terminal';

const MARKS: Record<WhyStep['verdict'], string> = {
  cause: colors.red('✗'),
  clear: colors.green('✓'),
  unseen: colors.yellow('?'),
};

const placeOf = ({ document, span, text }: Rule): Range & { rule: string } => ({
  ...document.lines.rangeOf(span),
  rule: text,
});

const listing = (title: string, rows: string[]): string[] =>
  rows.length > 0 ? ['', colors.bold(title), ...rows.map((row) => `    ${printable(row)}`)] : [];

export async function runWhy(
  place: string,
  options: ContextOptions & { for?: string; replay?: boolean; format: 'text' | 'json' },
): Promise<void> {
  const argument = parseRuleArgument(place);
  const { name, line, column } = argument;
  const { analysis, query, cwd, locate } = openContext(options.for ?? name, options);
  if (analysis.host.kind(locate(name)) !== 'file') throw new UsageError(`There is no file ${name}.`);
  analysis.invalidate({ named: [locate(name)] });
  const document = analysis.project.workspace.open(locate(name));
  const rule = ruleIn(document, argument);

  await analysis.scan();
  for (const problem of options.replay ? (await replay(analysis)).problems : [])
    console.error(`rulescope: ${printable(problem)}`);
  const { agent, subagent, file, steps, fixes } = explain(analysis, rule, {
    ...query,
    file: options.for === undefined ? undefined : query.file,
  });
  const forFile = displayPath(cwd, file);
  const titles = fixes.map(({ title }) => ({ title }));
  const own = placeOf(rule);
  const others = rulesOnLine(document, line)
    .filter((other) => other !== rule)
    .map(placeOf);
  const address = (at: Position): string => `${name}:${at.line}${others.length > 0 ? `:${at.column}` : ''}`;
  if (options.format === 'json') {
    const path = displayPath(cwd, document.path);
    console.log(
      JSON.stringify({ path, ...own, agent, subagent, forFile, steps, fixes: titles, others }, null, 2),
    );
    return;
  }
  const otherRows = others.map((other) => `${address(other)}  ${shorten(other.rule)}`);
  const lines = [
    colors.bold(printable(rule.text)),
    colors.dim(
      printable(`${address(own)} · ${titleOf({ agent: AGENTS[agent], subagent })} · working on ${forFile}`),
    ),
    '',
    ...steps.flatMap(({ question, verdict, detail }) => [
      `${MARKS[verdict]} ${question}`,
      `    ${verdict === 'clear' ? colors.dim(printable(detail)) : printable(detail)}`,
    ]),
    ...listing(
      'Fixes, offered in the editor',
      fixes.map(({ title }) => title),
    ),
    ...listing(
      'Other rules on this line, each with an answer of its own',
      column === undefined ? otherRows : [],
    ),
  ];
  console.log(lines.join('\n'));
}
