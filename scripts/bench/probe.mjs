// Loaded into a measured process, to report its memory.
import { writeSync } from 'node:fs';

if (process.send) {
  process.on('message', () => {
    globalThis.gc();
    process.send(process.memoryUsage().heapUsed);
  });
} else {
  process.on('exit', () => writeSync(2, `peak ${process.resourceUsage().maxRSS}\n`));
}
