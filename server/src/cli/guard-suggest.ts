import colors from 'picocolors';
import { Analysis } from '../analysis';
import { harmOf } from '../edits/safety';
import {
  type Suggestion,
  type Suggestions,
  fixForSuggestions,
  linesToAdd,
  suggestionsIn,
} from '../features/guard-suggest';
import { describeLine } from '../guard/deny-line';
import { DENY_FILE, SCRIPT_FILE } from '../guard/files';
import { applyEdits } from '../host/apply-edits';
import { DiskHost } from '../host/disk-host';
import { groupBy } from '../text/memo';
import { displayPath } from '../text/paths';
import { messageOf, plural, shorten } from '../text/wording';
import { guardRoot } from './guard-output';
import { UsageError, printable, whereabouts } from './terminal';

interface SuggestOptions {
  add?: string[];
  addAll?: boolean;
  all?: boolean;
  format: 'text' | 'json';
}

const TEXT_WIDTH = 90;
const TITLES: Record<Suggestion['status'], string> = {
  ready: 'Ready to add',
  enforced: 'Enforced',
  prose: 'Prose only',
};
/** Most prohibitions are of these kinds, and nothing can be done about them here. */
const FOLDED: readonly Suggestion['cause'][] = ['code', 'no-target', 'other-deed', 'some-commits', 'skill'];
const FOLDED_OTHER_DEED =
  'It names a command or path, but does not plainly forbid running, reading or editing it.';
const ADVICE: Record<Suggestions['guard'], string[]> = {
  installed: [],
  missing: ['No deny line has effect until you run: rulescope guard install'],
  outdated: [
    `${SCRIPT_FILE} is too old for some of the lines, or an agent in use lacks its hook. Run: rulescope guard install`,
  ],
};

function rowLines({ id, path, line, text, status, reason }: Suggestion): string[] {
  const lead = status === 'ready' ? `${colors.bold(id)}  ` : '';
  const head = `  ${lead}${colors.dim(printable(`${path}:${line}`))}  ${printable(shorten(text, TEXT_WIDTH))}`;
  return [head, `      ${printable(reason)}`];
}

function sectionOf(status: Suggestion['status'], rows: Suggestion[], listsAll: boolean): string[] {
  const folds = ({ cause }: Suggestion): boolean => !listsAll && FOLDED.includes(cause);
  const counts = [
    ...groupBy(rows.filter(folds), ({ cause, reason }) =>
      cause === 'other-deed' ? FOLDED_OTHER_DEED : reason,
    ),
  ];
  const width = String(rows.length).length;
  return [
    colors.bold(`${TITLES[status]} (${rows.length})`),
    ...rows.filter((row) => !folds(row)).flatMap(rowLines),
    ...counts.map(([reason, { length }]) => `  ${String(length).padStart(width)} × ${reason}`),
    ...(counts.length > 0 ? [colors.dim('  --all lists each of these.')] : []),
    '',
  ];
}

function formatSuggestions({ guard, prohibitions }: Suggestions, listsAll: boolean): string {
  if (prohibitions.length === 0) return 'The instruction files forbid nothing.';
  const withStatus = (status: Suggestion['status']): Suggestion[] =>
    prohibitions.filter((row) => row.status === status);
  const [ready, enforced, prose] = [withStatus('ready'), withStatus('enforced'), withStatus('prose')];
  return [
    // What can be acted on comes last, where a long list leaves it on the screen.
    ...(['prose', 'enforced', 'ready'] as const).flatMap((status) =>
      withStatus(status).length > 0 ? sectionOf(status, withStatus(status), listsAll) : [],
    ),
    `${plural(prohibitions.length, 'prohibition')}: ${enforced.length} enforced, ${ready.length} ready to add, ${prose.length} prose only.`,
    ...(ready.length > 0 ? ['Add lines with --add ID… or --add-all. --format json shows them in full.'] : []),
    ...(prose.length < prohibitions.length ? ADVICE[guard] : []),
  ].join('\n');
}

function chosenRows(rows: Suggestion[], ids: string[]): Suggestion[] {
  return ids.map((id) => {
    const row = rows.find((one) => one.id === id);
    if (!row) throw new UsageError(`No prohibition has the id ${id}. Run: rulescope guard suggest`);
    if (row.status === 'prose') throw new UsageError(`${id} has no deny line to add. ${row.reason}`);
    return row;
  });
}

function addLines(
  { project }: Analysis,
  { guard, prohibitions }: Suggestions,
  { add, format }: SuggestOptions,
): void {
  const rows = add ? chosenRows(prohibitions, add) : prohibitions;
  const added = linesToAdd(rows);
  if (added.length > 0) {
    const fix = fixForSuggestions(project, rows);
    const harm = fix ? harmOf(project, fix) : `${DENY_FILE} cannot be read as UTF-8.`;
    if (!fix || harm) throw new UsageError(`Nothing was added. ${harm}`);
    try {
      applyEdits(project.workspace.root, fix.edits);
    } catch (error) {
      throw new UsageError(`Nothing was added. ${messageOf(error)}`);
    }
  }
  if (format === 'json') return console.log(JSON.stringify({ guard, added }, null, 2));
  if (added.length === 0) return console.log('There is nothing to add.');
  const report = [
    `Added ${plural(added.length, 'line')} to ${DENY_FILE}, against:`,
    ...added.map((line) => `  ${describeLine(line, '`')}`),
    ...ADVICE[guard],
  ];
  console.log(report.map(printable).join('\n'));
}

export function runSuggest(options: SuggestOptions): void {
  const host = new DiskHost();
  const analysis = new Analysis(host, guardRoot(host), { includeUser: false });
  const found = suggestionsIn(analysis.project);
  if (options.add || options.addAll) return addLines(analysis, found, options);
  const { cwd } = whereabouts(host);
  const prohibitions = found.prohibitions.map((row) => ({ ...row, path: displayPath(cwd, row.path) }));
  const shown = { ...found, prohibitions };
  console.log(
    options.format === 'json' ? JSON.stringify(shown, null, 2) : formatSuggestions(shown, !!options.all),
  );
}
