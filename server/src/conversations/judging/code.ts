/** Holds the text that a step added against a rule's probes. */
import { owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import type { Probe } from '../../evidence/probes/probe';
import { probedRulesOf } from '../../evidence/probes/probed-rules';
import { isCertain } from '../../evidence/scan/certainty';
import { coverageOf, offenceTest } from '../../evidence/scan/offenders';
import { groupsOf } from '../../evidence/scan/regions';
import { type Hit, hitIn } from '../../evidence/scan/sweep';
import { isForeign, syntaxOf } from '../../evidence/source/files';
import { SourceFile } from '../../evidence/source/source-file';
import type { Rule } from '../../prose';
import type { Document } from '../../text/document';
import { memoizeBy } from '../../text/memo';
import type { Write } from './writes';

/** A firm probe, ready for files that need not exist. Paths are relative to the root. */
export interface CodeBan {
  rule: Rule;
  probe: Probe;
  /** Whether using the banned thing in this file would break the rule beyond doubt. */
  covers(path: string): boolean;
  offends(path: string, hit: Hit): boolean;
}

const PLAIN_HIT: Hit = { line: 1, lineOutsideTests: 1, isSilenced: false, exported: '' };

export const codeBansIn = memoizeBy((project: Project, document: Document): CodeBan[] => {
  const { workspace } = project;
  const { files } = workspace;
  const base = owningFolder(workspace.relative(document.path) ?? '');
  return probedRulesOf(document).flatMap(({ rule, probes }) =>
    probes.flatMap((probe) => {
      // However few files a language has here, the agent wrote this one in it.
      const isCovered = probe.isFirm && coverageOf(project, { document, base, scopeKey: '' }, probe, 0);
      if (!isCovered) return [];
      const groups = groupsOf(files, base, probe.within);
      const offendingLine = offenceTest(project, probe);
      const offends = (path: string, hit: Hit): boolean =>
        offendingLine(path, hit) !== undefined && isCertain(probe, path, hit, files);
      const covers = (path: string): boolean =>
        isCovered(path) &&
        !isForeign(path) &&
        groups.every((sets) => sets.some((set) => set.has(path))) &&
        offends(path, PLAIN_HIT);
      return { rule, probe, covers, offends };
    }),
  );
});

/** What to put before a piece so that it is lexed as it would be in its file. Undefined if that cannot be told. */
function openingOf(piece: string): string | undefined {
  const isOdd = (mark: string): boolean => piece.split(mark).length % 2 === 0;
  if (['"""', "'''", '`'].some(isOdd)) return undefined;
  const close = piece.indexOf('*/');
  const closesComment = close >= 0 && !piece.slice(0, close).includes('/*');
  if (closesComment || /^\s*\*(\s|$)/.test(piece)) return '/*';
  const first = piece.split('\n', 1)[0]?.replace(/\\.|"[^"]*"|'[^']*'|(\/\/|#).*/g, '') ?? '';
  return /["']/.test(first) ? undefined : '';
}

/** One write, lexed once for all rules. */
export interface LexedWrite {
  path: string;
  extent: Write['extent'];
  before: SourceFile;
  after: SourceFile;
}

/** Undefined for a file that is not code, and `unclear` for a piece that may start inside a string. */
export function lexWrite(
  relative: string,
  { before, after, extent }: Write,
): LexedWrite | 'unclear' | undefined {
  const path = extent === 'cell' ? relative.replace(/\.ipynb$/, '.py') : relative;
  const syntax = syntaxOf(path);
  if (!syntax) return undefined;
  const opening = extent === 'piece' ? openingOf(after) : '';
  if (opening === undefined) return 'unclear';
  const lexed = (text: string): SourceFile => new SourceFile(path, syntax, opening + text, true);
  const change = { path, extent, before: lexed(before), after: lexed(after) };
  return change.after.isGenerated ? undefined : change;
}

/** A file is named and placed once, and only a whole one has a length. */
export function couldBreak({ probe, covers }: CodeBan, { path, extent }: LexedWrite): boolean {
  if (probe.target.selects && extent !== 'new') return false;
  return (probe.deed !== 'length' || extent === 'new' || extent === 'whole') && covers(path);
}

function matchesIn(file: SourceFile, { target }: Probe): number[] {
  return file.whole !== '' && target.mayBeIn(file.whole) ? [...new Set(target.find(file))] : [];
}

/** How many more uses a write leaves than it found. */
export const usesGained = ({ probe }: CodeBan, { before, after }: LexedWrite): number =>
  probe.target.selects ? 1 : matchesIn(after, probe).length - matchesIn(before, probe).length;

function lineAround({ whole }: SourceFile, offset: number): string {
  const end = whole.indexOf('\n', offset);
  return whole.slice(whole.lastIndexOf('\n', offset) + 1, end < 0 ? undefined : end).trim();
}

/** The line at which a change adds what is banned. A use that was only moved or altered was already there. */
export function addedLine(
  project: Project,
  { probe, offends }: CodeBan,
  change: LexedWrite,
): number | undefined {
  const { path, before, after } = change;
  const { target } = probe;
  if (target.selects) return target.selects(path, project.workspace.files) ? 1 : undefined;
  const found = matchesIn(after, probe);
  const old = found.length > 0 ? matchesIn(before, probe) : [];
  if (found.length <= old.length) return undefined;
  const oldLines = new Set(old.map((offset) => lineAround(before, offset)));
  const fresh = old.length > 0 ? found.filter((offset) => !oldLines.has(lineAround(after, offset))) : found;
  const hit = hitIn(after, { ...target, find: () => (fresh.length > 0 ? fresh : found.slice(-1)) });
  // A banned directive to a linter does not excuse itself.
  const isDirective = !!hit?.isSilenced && after.comments.some(({ offset }) => found.includes(offset));
  return hit && offends(path, isDirective ? { ...hit, isSilenced: false } : hit) ? hit.line : undefined;
}

/** What an offending file does, after its name. */
export function probeDeed({ deed, label }: Probe): string {
  if (deed === 'name') return /case$/i.test(label) ? `is not named in ${label}` : `is named \`${label}\``;
  return deed === 'place' || deed === 'length' ? `is ${label}` : `${deed}s \`${label}\``;
}
