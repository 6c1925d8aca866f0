import { setImmediate } from 'node:timers/promises';
import { Project, type ProjectOptions } from './agents/project';
import { isUnread } from './agents/unread';
import { type Check, type Finding, isFailure, wholeLine } from './checks/check';
import { notChecked } from './checks/not-checked';
import { CHECKS } from './checks/registry';
import { isEcho } from './checks/reviewed';
import { isSuppressed } from './checks/suppression';
import { safeFixes } from './edits/safety';
import type { ScanControl } from './evidence/scan/scanner';
import { inTimeSlices } from './evidence/scan/time-slices';
import type { Severity } from './protocol';
import type { Document } from './text/document';
import { LIMITS } from './text/limits';
import { cached } from './text/memo';
import { formatNumber } from './text/wording';
import type { Failure } from './workspace/failures';
import type { Host } from './workspace/host';
import type { CheckCode } from './workspace/settings';
import { Workspace, type WorkspaceOptions } from './workspace/workspace';

export interface Diagnostic extends Finding {
  code: CheckCode;
  severity: Severity;
  /** `fixes` before the test of safety, for a caller that tests many as one. */
  untestedFixes?: Finding['fixes'];
}

export interface AnalysisOptions extends WorkspaceOptions, ProjectOptions {
  /** Runs no other check. */
  only?: readonly CheckCode[];
}

/** With no editor waiting, a scan gives way only so that git's output is read before git times out. */
const UNHURRIED_MS = 2000;

/** One root's answers. They are computed on first use and kept until `invalidate`. */
export class Analysis {
  private current?: Project;
  private found?: Map<Document, Diagnostic[]>;
  /** A check whose last scan threw has no results to trust. */
  private readonly failedScans = new Map<Check, unknown>();

  /** @param lastWorkspace Another state of the root, whose documents need not be parsed again where they are the same. */
  constructor(
    readonly host: Host,
    readonly root: string,
    private options: AnalysisOptions,
    private lastWorkspace?: Workspace,
  ) {}

  /** Call after the host has learnt of a change. What was derived from unchanged documents is kept. */
  invalidate(options: Partial<AnalysisOptions> = {}): void {
    this.options = { ...this.options, ...options };
    this.current = undefined;
    this.found = undefined;
  }

  /** Another analysis of the same files, which shares what has been parsed and scanned. */
  with(options: Partial<AnalysisOptions>): Analysis {
    return new Analysis(this.host, this.root, { ...this.options, ...options }, this.project.workspace);
  }

  get project(): Project {
    if (!this.current) {
      this.lastWorkspace = new Workspace(this.host, this.root, this.options, this.lastWorkspace);
      this.current = new Project(this.lastWorkspace, this.options);
    }
    return this.current;
  }

  /** Sorted by path and place. Findings in the repository's code are here only after `scan`. */
  get diagnostics(): Diagnostic[] {
    return [...this.diagnosticsByDocument]
      .sort(([a], [b]) => (a.path < b.path ? -1 : 1))
      .flatMap(([, list]) => list);
  }

  diagnosticsIn(document: Document): readonly Diagnostic[] {
    return this.diagnosticsByDocument.get(document) ?? [];
  }

  /** Reads the repository's code for the checks that need it. */
  async scan(
    control: ScanControl = inTimeSlices(new AbortController().signal, undefined, UNHURRIED_MS),
  ): Promise<void> {
    const { project } = this;
    const scanFor = async (check: Check): Promise<void> => {
      try {
        await check.scan?.(project, control);
        if (!control.signal.aborted) this.failedScans.delete(check);
      } catch (error) {
        if (!control.signal.aborted) this.failedScans.set(check, error);
      }
    };
    const scans: Promise<void>[] = [];
    for (const check of this.enabledChecks.filter(({ scan }) => scan)) {
      scans.push(scanFor(check));
      // This comes round once that scan has ended or gives way, as it does for git, and the next can use the time.
      await setImmediate();
    }
    await Promise.all(scans);
    this.found = undefined;
  }

  private get enabledChecks(): Check[] {
    const { only } = this.options;
    return CHECKS.filter(
      ({ code }) => this.project.workspace.settings.checks[code] !== 'off' && (only?.includes(code) ?? true),
    );
  }

  get diagnosticsByDocument(): ReadonlyMap<Document, readonly Diagnostic[]> {
    return (this.found ??= this.runChecks());
  }

  private runChecks(): Map<Document, Diagnostic[]> {
    const { project } = this;
    const found = new Map<Document, Diagnostic[]>();
    const failures: Failure[] = [];
    for (const check of this.enabledChecks) {
      try {
        if (this.failedScans.has(check)) throw this.failedScans.get(check);
        for (const outcome of check.run(project, failures)) {
          if (isFailure(outcome)) failures.push({ ...outcome, lost: check.code });
          else if (isWanted(project, check, outcome))
            cached(found, outcome.document, () => []).push(diagnosticFor(project, check, outcome));
        }
      } catch (error) {
        // A failure that cannot be reported must not pass for a clean run.
        if (check === notChecked) throw error;
        failures.push({ lost: check.code, error });
      }
    }
    for (const [document, list] of found)
      found.set(document, sortedAndCapped(list.filter((one) => !isEcho(one, list))));
    return found;
  }
}

function isWanted(project: Project, { code }: Check, { document, span }: Finding): boolean {
  const { documents, workspace } = project;
  // Outside the focus, a check may have seen too little to be right.
  if (code !== 'config' && !project.isInFocus(document)) return false;
  if (!documents.has(document) && code !== 'config' && workspace.isUnchecked(document.path)) return false;
  // A comment accepts the findings that its author saw, and a failure may hide any other.
  return code === 'not-checked' || !isSuppressed(document, code, document.lines.lineAt(span.start));
}

function severityOf(project: Project, check: Check, { document, severity }: Finding): Severity {
  const chosen = project.workspace.settings.checks[check.code] as Severity | undefined;
  return (
    chosen ?? (check.judgesWording && isUnread(project, document) ? 'hint' : (severity ?? check.severity))
  );
}

function diagnosticFor(project: Project, check: Check, finding: Finding): Diagnostic {
  const { code } = check;
  const { document, span, message, related, relatedCount, model, fixes } = finding;
  return {
    document,
    span,
    message,
    related,
    relatedCount,
    model,
    untestedFixes: fixes,
    fixes: fixes && ((now) => safeFixes(now, document, fixes)),
    code,
    severity: severityOf(project, check, finding),
  };
}

function sortedAndCapped(list: Diagnostic[]): Diagnostic[] {
  list.sort((a, b) => a.span.start - b.span.start || (a.code < b.code ? -1 : a.code > b.code ? 1 : 0));
  const excess = list.splice(LIMITS.findingsPerFile);
  const [first] = excess;
  if (!first) return list;
  const failed = excess.find(({ code }) => code === 'not-checked');
  if (failed) list.push(failed);
  list.push({
    ...wholeLine(first.document, first.document.lines.lineAt(first.span.start)),
    code: 'unreadable',
    severity: 'warning',
    message: `Only the first ${formatNumber(LIMITS.findingsPerFile)} findings of a file are listed. There are more from here on.`,
  });
  return list;
}
