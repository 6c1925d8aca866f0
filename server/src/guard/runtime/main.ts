import { readFileSync, writeSync } from 'node:fs';
import { parseDenyFile } from '../deny-line';
import { parseObject } from '../json';
import { judge } from '../judge';
import { NOWHERE } from '../place';
import { learn, remind } from './conversation';
import { placeOnDisk } from './disk';
import { type Answer, guard, observe } from './hooks';

function answer(root: string, input: string): Answer {
  const payload = parseObject(input);
  if (!payload) throw new Error('its input is not a JSON object');
  const place = placeOnDisk(root);
  switch (payload.hook_event_name) {
    case undefined:
    case 'PreToolUse':
    case 'preToolUse':
    case 'beforeShellExecution':
    case 'beforeReadFile':
      return guard(payload, place, process.argv[2]);
    case 'UserPromptSubmit':
      return remind(payload, place);
    case 'Stop':
      return learn(payload, place);
    case 'InstructionsLoaded':
      return observe(payload, place);
    default:
      return {};
  }
}

/** Answers the one event on stdin. */
export function respond(root: string): void {
  // File descriptors, because setting up Node's streams takes as long as the rest of the call.
  try {
    const { blocks, stdout, stderr } = answer(root, readFileSync(0, 'utf8'));
    if (stdout) writeSync(1, `${stdout}\n`);
    if (stderr) writeSync(2, `${stderr}\n`);
    process.exitCode = blocks ? 2 : 0;
  } catch (error) {
    // Agents show this and carry on. A fault here must not lock them out of every tool.
    writeSync(2, `The Rulescope guard checked nothing: ${(error as Error).message}.\n`);
    process.exitCode = 1;
  }
}

/** Only functions that have run are cached, so this goes down the usual paths. */
export function warmUp(): void {
  const { lines } = parseDenyFile(
    '{"tool":"Bash","command":"git commit","flags":["-n"]}\n{"tool":"Edit","path":"**/*.a"}\n{"tool":"Bash","field":"command","pattern":"z"}',
  );
  const command = `cd a && A=1 sudo git commit -m "$(cat <<'E'\nb\nE\n)" 2>&1 | tee ~/c* > "$D"; for e in 'f'; do (rm \${e}); done`;
  judge(lines, { tool: 'Bash', input: { command }, cwd: NOWHERE.root }, NOWHERE);
}
