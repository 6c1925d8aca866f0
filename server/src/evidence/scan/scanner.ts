/** Runs every rule's probes over the repository's code, reading each file at most once and only if it is due. */
import { owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import { filesGovernedBy, scopesOf } from '../../agents/reach';
import { covers } from '../../agents/scope';
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import { perRoot } from '../../workspace/kept';
import { probedRulesOf } from '../probes/probed-rules';
import type { Probe } from '../probes/probe';
import type { Target } from '../probes/target';
import { SourceFile } from '../source/source-file';
import { groupsOf, regionKey } from './regions';
import { type Entry, Sweep } from './sweep';

export interface ScanControl {
  signal: AbortSignal;
  /** Reports progress and lets the server answer other requests. Await it often. */
  pause(done: number, total: number): Promise<void>;
}

/** A document whose rules can be probed, and where they apply. */
export interface Subject {
  document: Document;
  /** The folder that its paths start from, relative to the root. */
  base: string;
  /** The same for two documents that govern the same files. */
  scopeKey: string;
}

const FILES_BETWEEN_PAUSES = 16;

const scanOf = perRoot(() => ({ sweeps: new Map<string, Sweep>(), history: [] as readonly string[] }));

/** The subjects of recent commits as of the last scan, if a rule is about them. */
export const historyOf = (project: Project): readonly string[] => scanOf(project.workspace).history;

export const scopeKeyOf = (project: Project, document: Document): string =>
  scopesOf(project, document)
    .map(({ folder, patterns }) =>
      [
        folder,
        ...(patterns?.bases ?? []),
        ...(patterns?.globs.alternatives ?? []),
        ...(patterns?.written ?? []),
      ].join('\n'),
    )
    .join('\0');

/** A user's own file is left out: it speaks of every repository, and a clause about this one does not belong in it. */
export const subjectsOf = memoize((project: Project): Subject[] =>
  project.inFocus(project.documents).flatMap((document) => {
    const path = probedRulesOf(document).length > 0 ? project.workspace.relative(document.path) : undefined;
    return path === undefined
      ? []
      : [{ document, base: owningFolder(path), scopeKey: scopeKeyOf(project, document) }];
  }),
);

/** Probes share a sweep when they cover the same files. One about names or places picks its own. */
function sweepKey({ scopeKey, base }: Subject, { within, target }: Probe): string {
  if (within.length === 0 && !target.selects) return scopeKey;
  return [
    scopeKey,
    base,
    ...within.map((group) => group.map(regionKey).join('\n')),
    target.selects ? target.key : '',
  ].join('\0');
}

export const sweepFor = (project: Project, subject: Subject, probe: Probe): Sweep | undefined =>
  scanOf(project.workspace).sweeps.get(sweepKey(subject, probe));

function filesCovered(project: Project, { document, base }: Subject, { within }: Probe): readonly string[] {
  const { workspace } = project;
  const governed = filesGovernedBy(project, document);
  const groups = groupsOf(workspace.files, base, within);
  const isWithin = (path: string): boolean => groups.every((sets) => sets.some((set) => set.has(path)));
  const lists = groups[0]?.map((set) => set.candidates());
  if (!lists) return governed;
  if (lists.reduce((sum, list) => sum + list.length, 0) >= governed.length) return governed.filter(isWithin);
  const scopes = scopesOf(project, document);
  return [...new Set(lists.flat())].filter(
    (path) => isWithin(path) && scopes.some((scope) => covers(scope, workspace.absolute(path))),
  );
}

/** Brings the sweeps in line with the rules as they now stand. */
async function plan(project: Project, control: ScanControl): Promise<Sweep[]> {
  const { sweeps } = scanOf(project.workspace);
  const wanted = new Map<string, Map<string, Target>>();
  for (const subject of subjectsOf(project)) {
    for (const probe of probedRulesOf(subject.document).flatMap(({ probes }) => probes)) {
      const key = sweepKey(subject, probe);
      if (!wanted.has(key))
        cached(sweeps, key, () => new Sweep()).cover(project.workspace, () =>
          filesCovered(project, subject, probe),
        );
      cached(wanted, key, () => new Map()).set(probe.target.key, probe.target);
    }
    await control.pause(0, 1);
    if (control.signal.aborted) return [];
  }
  for (const [key, sweep] of sweeps) {
    const targets = wanted.get(key);
    if (targets) sweep.aim(targets);
    else sweeps.delete(key);
  }
  return [...sweeps.values()];
}

export async function scanCode(project: Project, control: ScanControl): Promise<void> {
  const { host, root } = project.workspace;
  const sweeps = await plan(project, control);
  if (control.signal.aborted) return;
  if (subjectsOf(project).some(({ document }) => probedRulesOf(document).some(({ commits }) => commits)))
    scanOf(project.workspace).history = host.history(root)?.subjects() ?? [];
  const due = new Map<string, [Sweep, Entry][]>();
  for (const sweep of sweeps) {
    for (const entry of sweep.entries) {
      if (sweep.isDue(entry, host.version(entry.absolute)))
        cached(due, entry.absolute, () => []).push([sweep, entry]);
    }
  }

  let done = 0;
  for (const [absolute, visits] of due) {
    if (done++ % FILES_BETWEEN_PAUSES === 0) await control.pause(done - 1, due.size);
    if (control.signal.aborted) return;
    const version = host.version(absolute);
    const content = host.readOnce(absolute);
    let file: SourceFile | undefined;
    for (const [sweep, entry] of visits) {
      if ('text' in content) file ??= new SourceFile(entry.path, entry.syntax, content.text);
      sweep.examine(entry, version, file);
    }
  }
  for (const sweep of sweeps) sweep.finish();
}
