import colors from 'picocolors';
import { type Launch, rulesIn, tokensIn } from '../agents/context';
import { describeEvidence } from '../agents/registry';
import { type Source, isLoaded } from '../agents/source';
import {
  compactionSummary,
  firstWriteNote,
  fullReason,
  fullSummary,
  launchFor,
  stagesOf,
  titleOf,
  totalsOf,
} from '../features/context';
import { type Show, displayPath } from '../text/paths';
import { formatTokens, plural } from '../text/wording';
import { type ContextOptions, openContext } from './query';
import { printable } from './terminal';

function toJson(launch: Launch, file: string, sources: Source[], show: Show): object {
  const stages = Object.entries(stagesOf(sources)).map(([stage, list]) => [stage, totalsOf(list)]);
  return {
    agent: launch.agent.id,
    subagent: launch.subagent,
    agentVersion: launch.agent.version ?? null,
    file: show(file),
    launchFolder: show(launch.folder),
    firstWrite: firstWriteNote(launch, file, sources),
    totals: Object.fromEntries(stages),
    sources: sources.map((source) => ({
      path: show(source.path),
      kind: source.kind,
      loads: source.loads,
      afterCompaction: source.afterCompaction,
      reason: fullReason(source),
      evidence: source.evidence,
      tokens: tokensIn(source),
      rules: rulesIn(source).map(({ document, span, text }) => ({
        ...document.lines.positionAt(span.start),
        text,
      })),
    })),
  };
}

function toText(launch: Launch, file: string, sources: Source[], show: Show, withRules: boolean): string {
  const { agent } = launch;
  const stages = stagesOf(sources);
  const [before, after] = [totalsOf(stages.beforeCompaction), totalsOf(stages.afterCompaction)];
  const unknown = totalsOf(
    stages.beforeCompaction.filter(({ afterCompaction }) => afterCompaction === 'unknown'),
  ).rules;
  const width = Math.min(48, Math.max(18, ...sources.map(({ path }) => show(path).length)));
  const row = (source: Source, note: string): string =>
    `  ${printable(show(source.path)).padEnd(width)}  ${printable(note)}`;
  const group = (title: string, note: string, rows: string[]): string[] => [
    `${colors.bold(title.padEnd(width + 2))}  ${note}`.trimEnd(),
    ...rows,
  ];
  const ruleRows = (source: Source): string[] =>
    withRules ? rulesIn(source).map(({ line, text }) => colors.dim(`    ${line}: ${printable(text)}`)) : [];
  function explained(title: string, isListed: (source: Source) => boolean): string[] {
    const rows = sources
      .filter(isListed)
      .flatMap((source) => [row(source, source.summary), colors.dim(`    ${printable(fullReason(source))}`)]);
    return rows.length > 0 ? group(title, '', rows) : [];
  }
  const fates = [
    plural(after.rules, 'rule'),
    `${before.rules - after.rules - unknown} dropped`,
    ...(unknown > 0 ? [`${unknown} unknown`] : []),
  ];

  return [
    colors.bold(printable(`${show(file)} · ${titleOf(launch)} · started in ${show(launch.folder)}/`)),
    ...group(
      'Before compaction',
      `${plural(before.rules, 'rule')} · ${formatTokens(before.tokens)} tokens`,
      stages.beforeCompaction.flatMap((source) => [row(source, fullSummary(source)), ...ruleRows(source)]),
    ),
    ...group(
      'After compaction',
      fates.join(' · '),
      stages.beforeCompaction.map((source) =>
        (source.afterCompaction === 'kept' ? String : colors.dim)(row(source, compactionSummary(source))),
      ),
    ),
    ...explained('May load', (source) => !isLoaded(source) && source.loads !== 'never'),
    ...explained('Not loaded', ({ loads }) => loads === 'never'),
    ...[firstWriteNote(launch, file, sources) ?? []].flat().map(printable),
    colors.dim(describeEvidence(agent.id, agent.version ? 'recorded' : 'documented')),
  ].join('\n');
}

export function runContext(
  file: string,
  options: ContextOptions & { format: 'text' | 'json'; rules?: boolean },
): void {
  const { analysis, query, cwd } = openContext(file, options);
  const launch = launchFor(analysis.project, query);
  const sources = launch.contextFor(query.file);
  const show: Show = (path) => displayPath(cwd, path);
  console.log(
    options.format === 'json'
      ? JSON.stringify(toJson(launch, query.file, sources, show), null, 2)
      : toText(launch, query.file, sources, show, options.rules ?? false),
  );
}
