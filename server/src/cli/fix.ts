import { Analysis } from '../analysis';
import { blanksOf, isPrompt, withBlanksFilled } from '../edits/blanks';
import { harmOf } from '../edits/safety';
import { type FixAddress, type NamedFix, findFix, parseFixId } from '../features/fix-ids';
import { applyEdits } from '../host/apply-edits';
import { DiskHost } from '../host/disk-host';
import { type Edit, type Fix, effectOf, pathsOf } from '../text/edit';
import { displayPath } from '../text/paths';
import { overlap } from '../text/span';
import { unifiedDiff } from '../text/unified-diff';
import { listOf, plural } from '../text/wording';
import { type MoveOptions, listSections, planKeep, planSectionMove } from './fix-move';
import { UsageError, printable, printablePatch, whereabouts } from './terminal';

export interface FixOptions extends MoveOptions {
  dryRun?: boolean;
  fill?: string[];
  user?: boolean;
  format: 'text' | 'json';
}

/** Fixes that have passed the test of safety together. */
export interface Plan {
  fixes: (Fix & { id?: string })[];
  /** What to know beside the diff, a sentence each. */
  notes: string[];
}

const LIST_THEM = '`rulescope check --fixes` lists';

function addressOf(id: string, root: string): FixAddress {
  const address = parseFixId(id, root);
  if (!address) throw new UsageError(`${id} is not the id of a fix. ${LIST_THEM} them.`);
  return address;
}

/** Each fix takes as many values as it has blanks. */
function filled(offers: readonly NamedFix[], { fill = [], dryRun }: FixOptions): Plan['fixes'] {
  const blanks = offers.flatMap(({ fix }) => blanksOf(fix));
  if (fill.some((value) => !value.trim() || /[\p{Cc}\u2028\u2029]/u.test(value)))
    throw new UsageError('Each --fill takes one line of text.');
  const isOpen = blanks.slice(fill.length).some(isPrompt) && !dryRun;
  if (fill.length > blanks.length || isOpen)
    throw new UsageError(
      blanks.length === 0
        ? 'There is no blank to fill.'
        : `Give --fill TEXT for each of ${plural(blanks.length, 'blank')}, in this order: ${blanks.join(', ')}`,
    );
  const values = [...fill];
  return offers.map(({ id, fix }) => ({
    ...withBlanksFilled(fix, values.splice(0, blanksOf(fix).length)),
    id,
  }));
}

/** An edit to a settings file counts on the commas and braces around it, which another may change. */
function getInEachOthersWay(a: Edit, b: Edit): boolean {
  if (a.kind !== 'replace' || b.kind !== 'replace')
    return pathsOf(a).some((path) => pathsOf(b).includes(path));
  return a.document === b.document && (/\.(json|toml)$/.test(a.document.path) || overlap(a.span, b.span));
}

async function planFixes(host: DiskHost, root: string, ids: string[], options: FixOptions): Promise<Plan> {
  const addresses = ids.map((id) => addressOf(id, root));
  const analysis = new Analysis(host, root, {
    includeUser: !!options.user,
    named: addresses.flatMap(({ named }) => (named && host.kind(named) === 'file' ? named : [])),
    only: addresses.map(({ code }) => code),
  });
  await analysis.scan();
  const found = addresses.map((address) => {
    const offer = findFix(analysis, address);
    if (offer) return offer;
    const view = options.user ? '' : ' An id from `check --user` needs --user here too.';
    throw new UsageError(
      `Nothing was changed, because ${address.id} no longer fits its file. ${LIST_THEM} the present fixes.${view}`,
    );
  });
  // Both sides of a conflict offer the same deletion.
  const effects = found.map(({ fix }) => effectOf(fix));
  const offers = found.filter((_, at) => effects.indexOf(effects[at] ?? '') === at);
  const fixes = filled(offers, options);
  for (const [at, one] of fixes.entries()) {
    const rival = fixes
      .slice(0, at)
      .find((other) => one.edits.some((a) => other.edits.some((b) => getInEachOthersWay(a, b))));
    if (rival)
      throw new UsageError(
        `Nothing was changed, because ${rival.id} and ${one.id} edit the same place. Apply them one at a time.`,
      );
  }
  const { project } = analysis;
  const origin = offers
    .map(({ diagnostic }) => diagnostic.document)
    .find(({ path }) => !project.workspace.relative(path));
  const edits = fixes.flatMap((fix) => fix.edits);
  const moves = fixes.flatMap((fix) => fix.moves ?? []);
  const harm = harmOf(project, { title: '', edits, moves: moves.length > 0 ? moves : undefined }, origin);
  if (harm)
    throw new UsageError(
      `Nothing was changed. ${harm}${fixes.length > 1 ? ' Apply the fixes one at a time.' : ''}`,
    );
  return { fixes, notes: [] };
}

export async function runFix(ids: string[], options: FixOptions): Promise<void> {
  const host = new DiskHost();
  const here = whereabouts(host);
  const { root } = here;
  const { move, keep, dryRun } = options;
  if ([ids[0], move, keep].filter((given) => given !== undefined).length !== 1)
    throw new UsageError(`Give either the ids that ${LIST_THEM}, or --move FILE, or --keep FILE:LINE.`);
  const choices = [
    options.section,
    options.toFolder,
    options.toRule,
    options.toSkill,
    options.toDocument,
    options.description,
  ];
  const hasChoices = choices.some((given) => given !== undefined);
  if (hasChoices && move === undefined)
    throw new UsageError('--section, --description and --to-… go with --move FILE.');
  if (move !== undefined && !hasChoices) return listSections(host, here, move, options.format);
  const { fixes, notes } =
    move !== undefined
      ? planSectionMove(host, here, move, options)
      : keep !== undefined
        ? planKeep(host, here, keep)
        : await planFixes(host, root, ids, options);

  const nameOf = (path: string): string => displayPath(root, path);
  const edits = fixes.flatMap((fix) => fix.edits);
  const patch = unifiedDiff(edits, nameOf);
  if (!dryRun) applyEdits(root, edits);
  if (options.format === 'json') {
    const listed = fixes.map(({ id, title }) => ({ id, title }));
    return console.log(JSON.stringify({ fixes: listed, notes, patch, applied: !dryRun }, null, 2));
  }
  // A diff on standard output goes to `git apply` as it is.
  if (dryRun) process.stdout.write(printablePatch(patch));
  const done = (dryRun ? [] : fixes).map(
    (fix) => `Fixed ${listOf([...new Set(fix.edits.flatMap(pathsOf))].map(nameOf))}: ${fix.title}`,
  );
  for (const line of [...done, ...notes]) (dryRun ? console.error : console.log)(printable(line));
}
