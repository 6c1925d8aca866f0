/** Long work gives way to other requests, and stops when nobody waits for it any more. */
import { setImmediate } from 'node:timers/promises';
import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { ScanControl } from '../evidence/scan/scanner';

/** How long work may keep the server from answering. Giving way at every step would slow a scan down. */
const SLICE_MS = 8;

/** @param onSliceEnd Is told the progress each time that the work gives way. */
export function inTimeSlices(
  signal: AbortSignal,
  onSliceEnd?: (done: number, total: number) => void | Promise<void>,
): ScanControl {
  let sliceStart = performance.now();
  return {
    signal,
    async pause(done, total) {
      if (performance.now() - sliceStart < SLICE_MS) return;
      await onSliceEnd?.(done, total);
      await setImmediate();
      sliceStart = performance.now();
    },
  };
}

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
