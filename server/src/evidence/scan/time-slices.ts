import { setImmediate } from 'node:timers/promises';
import type { ScanControl } from './scanner';

/** How long work may keep the server from answering. Giving way at every step would slow a scan down. */
const SLICE_MS = 8;

/**
 * Lets long work give way to other requests, and to the answers of git.
 * @param onSliceEnd Is told the progress each time that the work gives way.
 */
export function inTimeSlices(
  signal: AbortSignal,
  onSliceEnd?: (done: number, total: number) => void | Promise<void>,
  sliceMs = SLICE_MS,
): ScanControl {
  let sliceStart = performance.now();
  return {
    signal,
    async pause(done, total) {
      if (performance.now() - sliceStart < sliceMs) return;
      await onSliceEnd?.(done, total);
      await setImmediate();
      sliceStart = performance.now();
    },
  };
}
