// The script that `guard install` copies into a workspace. An agent starts it with one event on stdin.
import { readFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseObject } from '../json';
import { placeOnDisk } from './disk';
import { type Answer, guard, observe } from './hooks';

function answer(input: string): Answer {
  const payload = parseObject(input);
  if (!payload) throw new Error('its input is not a JSON object');
  const place = placeOnDisk(dirname(__dirname));
  switch (payload.hook_event_name) {
    case undefined:
    case 'PreToolUse':
    case 'preToolUse':
    case 'beforeShellExecution':
    case 'beforeReadFile':
      return guard(payload, place, process.argv[2]);
    case 'InstructionsLoaded':
      return observe(payload, place);
    default:
      return {};
  }
}

// File descriptors, because setting up Node's streams takes as long as the rest of the call.
try {
  const { blocks, stdout, stderr } = answer(readFileSync(0, 'utf8'));
  if (stdout) writeSync(1, `${stdout}\n`);
  if (stderr) writeSync(2, `${stderr}\n`);
  process.exitCode = blocks ? 2 : 0;
} catch (error) {
  // Agents show this and carry on. A fault here must not lock them out of every tool.
  writeSync(2, `The Rulescope guard checked nothing: ${(error as Error).message}.\n`);
  process.exitCode = 1;
}
