import { Project, type ProjectOptions } from './agents/project';
import { type Check, type Finding, type ScanControl, wholeLine } from './checks/check';
import { CHECKS } from './checks/registry';
import { isSuppressed } from './checks/suppression';
import type { Severity } from './protocol';
import type { Document } from './text/document';
import { LIMITS } from './text/limits';
import { cached } from './text/memo';
import { formatNumber } from './text/wording';
import type { Host } from './workspace/host';
import type { CheckCode } from './workspace/settings';
import { Workspace, type WorkspaceOptions } from './workspace/workspace';

export interface Diagnostic extends Finding {
  code: CheckCode;
  severity: Severity;
}

export type AnalysisOptions = WorkspaceOptions & ProjectOptions;

/** One root's answers. They are computed on first use and kept until `invalidate`. */
export class Analysis {
  private current?: Project;
  private lastWorkspace?: Workspace;
  private found?: Map<Document, Diagnostic[]>;

  constructor(
    readonly host: Host,
    readonly root: string,
    private options: AnalysisOptions,
  ) {}

  /** Call after the host has learnt of a change. What was derived from unchanged documents is kept. */
  invalidate(options: Partial<AnalysisOptions> = {}): void {
    this.options = { ...this.options, ...options };
    this.current = undefined;
    this.found = undefined;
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
    control: ScanControl = { signal: new AbortController().signal, pause: async () => undefined },
  ): Promise<void> {
    const { project } = this;
    for (const check of this.enabledChecks) await check.scan?.(project, control);
    this.found = undefined;
  }

  private get enabledChecks(): Check[] {
    return CHECKS.filter(({ code }) => this.project.workspace.settings.checks[code] !== 'off');
  }

  get diagnosticsByDocument(): ReadonlyMap<Document, readonly Diagnostic[]> {
    if (this.found) return this.found;
    const { project } = this;
    const { workspace } = project;
    const found = new Map<Document, Diagnostic[]>();
    for (const check of this.enabledChecks) {
      const { code } = check;
      const chosen = workspace.settings.checks[code] as Severity | undefined;
      for (const finding of check.run(project)) {
        const { document, span, message, related, fixes } = finding;
        if (!project.documents.has(document) && code !== 'config' && workspace.isUnchecked(document.path))
          continue;
        if (isSuppressed(document, code, document.lines.lineAt(span.start))) continue;
        const severity = chosen ?? finding.severity ?? check.severity;
        cached(found, document, () => []).push({ document, span, message, related, fixes, code, severity });
      }
    }
    for (const list of found.values()) sortAndCap(list);
    return (this.found = found);
  }
}

function sortAndCap(list: Diagnostic[]): void {
  list.sort((a, b) => a.span.start - b.span.start || (a.code < b.code ? -1 : a.code > b.code ? 1 : 0));
  const [first] = list.splice(LIMITS.findingsPerFile);
  if (!first) return;
  list.push({
    ...wholeLine(first.document, first.document.lines.lineAt(first.span.start)),
    code: 'unreadable',
    severity: 'warning',
    message: `Only the first ${formatNumber(LIMITS.findingsPerFile)} findings of a file are listed. There are more from here on.`,
  });
}
