/** Waiting for answers that may be slow to come. */
import {
  type CancellationToken,
  CancellationTokenSource,
  type Disposable,
  ProgressLocation,
  window,
} from 'vscode';

/** A quicker answer shows no notification, which would only flash. */
const PATIENCE_MS = 500;

type Work<Answer> = (token: CancellationToken) => Promise<Answer>;

/** Runs one piece of work at a time: the next cancels the last, in the server too. */
export class LatestWork implements Disposable {
  private source: CancellationTokenSource | undefined;

  /** Undefined as soon as it is cancelled, even if the server is too busy to say so. */
  run<Answer>(work: Work<Answer>): Promise<Answer | undefined> {
    this.cancel();
    const { token } = (this.source = new CancellationTokenSource());
    return new Promise((resolve, reject) => {
      token.onCancellationRequested(() => resolve(undefined));
      work(token).then(resolve, reject);
    });
  }

  /** For work that the user asked for. If it is slow, a notification shows it and has a Cancel button. */
  async runWithProgress<Answer>(title: string, work: Work<Answer>): Promise<Answer | undefined> {
    const answer = this.run(work);
    const { source } = this;
    const notify = (): void =>
      void window.withProgress(
        { location: ProgressLocation.Notification, title, cancellable: true },
        (_, cancelButton) => {
          cancelButton.onCancellationRequested(() => source?.cancel());
          // The caller gets the error.
          return answer.catch(() => undefined);
        },
      );
    const timer = setTimeout(notify, PATIENCE_MS);
    try {
      return await answer;
    } finally {
      clearTimeout(timer);
    }
  }

  cancel(): void {
    this.source?.cancel();
  }

  dispose(): void {
    this.cancel();
  }
}
