import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { ScanControl } from '../evidence/scan/scanner';
import { inTimeSlices } from '../evidence/scan/time-slices';

/** A scan that is stopped just returns. So whatever comes of cancelled work, the request ends as cancelled. */
export async function untilCancelled<Answer>(
  cancellation: CancellationToken,
  work: (control: ScanControl) => Promise<Answer>,
): Promise<Answer> {
  const controller = new AbortController();
  const { signal } = controller;
  // The client may have cancelled while the request waited in the queue.
  if (cancellation.isCancellationRequested) controller.abort();
  cancellation.onCancellationRequested(() => controller.abort());
  try {
    signal.throwIfAborted();
    const answer = await work(inTimeSlices(signal));
    signal.throwIfAborted();
    return answer;
  } catch (error) {
    throw signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.') : error;
  }
}
