import {
  CodeLensRefreshRequest,
  type Connection,
  MessageType,
  ShowMessageNotification,
  type WorkDoneProgressServerReporter,
} from 'vscode-languageserver';
import type { Diagnostic } from '../analysis';
import { inTimeSlices } from '../evidence/scan/time-slices';
import { CHANGED_NOTIFICATION } from '../protocol';
import { cached } from '../text/memo';
import { messageOf, shorten } from '../text/wording';
import type { Roots } from './roots';
import { toDiagnostic } from './to-protocol';

const DEBOUNCE_MS = Number(process.env.RULESCOPE_DEBOUNCE_MS ?? 120);
const SCAN_DELAY_MS = 250;
const PROGRESS_AFTER_MS = 500;

function isSame(a: Diagnostic, b: Diagnostic | undefined): boolean {
  return (
    a.document === b?.document &&
    a.span.start === b.span.start &&
    a.span.end === b.span.end &&
    a.severity === b.severity &&
    a.message === b.message &&
    (a.related === b.related || JSON.stringify(a.related) === JSON.stringify(b.related))
  );
}

/** After each change: publishes what is quick to find, then scans the code in the background and publishes again. */
export class Publisher {
  private published = new Map<string, readonly Diagnostic[]>();
  private timer?: NodeJS.Timeout;
  private scanning?: AbortController;
  private readonly reported = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly roots: Roots,
    private readonly canRefreshLenses: boolean,
  ) {}

  schedule(): void {
    this.stop();
    this.timer = setTimeout(() => {
      this.publish();
      this.announce();
      this.timer = setTimeout(() => void this.scan(), SCAN_DELAY_MS);
    }, DEBOUNCE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.scanning?.abort();
  }

  /** Whether anything was new. */
  private publish(): boolean {
    let sent = false;
    const current = this.collect();
    for (const uri of new Set([...this.published.keys(), ...current.keys()])) {
      const [before, now] = [this.published.get(uri) ?? [], current.get(uri) ?? []];
      if (before.length === now.length && now.every((one, index) => isSame(one, before[index]))) continue;
      sent = true;
      void this.connection.sendDiagnostics({
        uri,
        diagnostics: now.map((one) => toDiagnostic(one, this.roots.uris.toUri)),
      });
    }
    this.published = current;
    return sent;
  }

  private announce(): void {
    void this.connection.sendNotification(CHANGED_NOTIFICATION);
    // A lens counts files, which come and go without any edit to its document.
    if (this.canRefreshLenses)
      this.connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
  }

  /** A file outside the editor's folders shows its findings only while it is open. */
  private collect(): Map<string, readonly Diagnostic[]> {
    const { roots } = this;
    const openAs = new Map<string, string[]>();
    for (const [uri, path] of roots.open) cached(openAs, path, () => []).push(uri);
    const current = new Map<string, readonly Diagnostic[]>();
    for (const analysis of this.orReport(() => roots.active) ?? []) {
      this.orReport(() => {
        for (const [{ path }, diagnostics] of analysis.diagnosticsByDocument) {
          const uris = openAs.get(path) ?? (roots.folderOf(path) ? [roots.uris.toUri(path)] : []);
          if (uris.length > 0 && roots.analysisFor(path) === analysis)
            for (const uri of uris) current.set(uri, diagnostics);
        }
      });
    }
    return current;
  }

  private async scan(): Promise<void> {
    const controller = (this.scanning = new AbortController());
    const started = performance.now();
    let progress: Promise<WorkDoneProgressServerReporter> | undefined;

    const control = inTimeSlices(controller.signal, async (done, total) => {
      if (performance.now() - started < PROGRESS_AFTER_MS) return;
      progress ??= this.beginProgress(controller);
      (await progress).report(Math.floor((100 * done) / Math.max(1, total)));
    });

    try {
      for (const analysis of this.roots.active) if (!controller.signal.aborted) await analysis.scan(control);
      if (!controller.signal.aborted && this.publish()) this.announce();
    } catch (error) {
      if (!controller.signal.aborted) this.report(error);
    } finally {
      void progress?.then(
        (reporter) => reporter.done(),
        () => undefined,
      );
    }
  }

  private async beginProgress(controller: AbortController): Promise<WorkDoneProgressServerReporter> {
    const reporter = await this.connection.window.createWorkDoneProgress();
    reporter.begin('Rulescope', 0, 'comparing rules with the code', true);
    reporter.token.onCancellationRequested(() => controller.abort());
    return reporter;
  }

  private orReport<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** A root that fails as a whole shows no findings, which must not pass for having none. */
  private report(error: unknown): void {
    const message = shorten(messageOf(error), 200);
    if (this.reported.has(message)) return;
    this.reported.add(message);
    this.connection.console.error(error instanceof Error && error.stack ? error.stack : message);
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Error,
      message: `Rulescope could not check a workspace, so its findings are missing: ${message}`,
    });
  }
}
