import { readFileSync, writeSync } from 'node:fs';
import { HOOKS } from '../../agents/all-hooks';
import type { Answer, Hook } from '../../agents/hooks';
import { type JsonObject, parseObject } from '../../text/json';
import { orUndefined } from '../../text/or-undefined';
import { parseDenyFile } from '../deny-line';
import { CHECKED_NOTHING, JSON_MODE } from '../hook-command';
import { judge } from '../judge';
import { NOWHERE } from '../place';
import { learn, remind } from './conversation';
import { placeOnDisk } from './disk';
import { guard, hasOwnHook, observe } from './hooks';
import { type Caller, replyWith } from './reply';

/** Users' own entries may run the script on these as well. */
const OTHER_TOOL_EVENTS: unknown[] = [undefined, 'beforeShellExecution', 'beforeReadFile'];

const isEventOf = (hook: Hook, event: unknown): boolean => HOOKS.some(({ events }) => events[hook] === event);

/** File descriptors here and below, because setting up Node's streams takes as long as the rest of the call. */
function readPayload(): JsonObject | undefined {
  // The hook's command leaves the input here if it had to read it to find this script.
  const input = (globalThis as { hookInput?: string }).hookInput ?? readFileSync(0, 'utf8');
  // On Windows a byte order mark may come first, garbled by the console's code page.
  return parseObject(input.slice(input.indexOf('{')));
}

function answerTo(payload: JsonObject | undefined, root: string, caller: Caller): Answer {
  if (!payload) throw new Error('its input is not a JSON object');
  const place = placeOnDisk(root);
  const { hooks } = caller;
  // An agent that runs another's hooks as well as its own is answered once.
  if (hooks?.alsoRuns && process.argv.includes(hooks.alsoRuns) && hasOwnHook(place, hooks)) return {};
  // An exit code cannot ask.
  if (caller.asksPermission) return guard(payload, place, caller.wantsJson && !!hooks?.canAsk);
  const event = payload.hook_event_name;
  if (isEventOf('remind', event)) return remind(payload, place);
  if (isEventOf('learn', event)) return learn(payload, place);
  return isEventOf('observe', event) ? observe(payload, place) : {};
}

/** Answers the one event on stdin. */
export function respond(root: string): void {
  const payload = orUndefined(readPayload);
  const event = payload?.hook_event_name;
  const caller: Caller = {
    hooks:
      HOOKS.find(({ marker }) => marker && payload?.[marker] !== undefined) ??
      HOOKS.find(({ agent }) => process.argv.includes(agent)),
    asksPermission: OTHER_TOOL_EVENTS.includes(event) || isEventOf('guard', event),
    wantsJson: process.argv.includes(JSON_MODE),
  };
  let answer: Answer;
  try {
    answer = answerTo(payload, root, caller);
  } catch (error) {
    // Not a failing exit, on which Copilot CLI would deny every call.
    answer = { warnings: [`${CHECKED_NOTHING}: ${(error as Error).message}.`] };
  }
  const { stdout, stderr, exitCode } = replyWith(answer, caller);
  process.exitCode = exitCode;
  if (stdout) writeSync(1, stdout);
  if (stderr) writeSync(2, stderr);
}

/** Only functions that have run are cached, so this goes down the usual paths. */
export function warmUp(): void {
  const { lines } = parseDenyFile(
    '{"tool":"Bash","command":"git commit","flags":["-n"]}\n{"tool":"Edit","path":"**/*.a"}\n{"tool":"Bash","field":"command","pattern":"z"}',
  );
  const command = `cd a && A=1 sudo git commit -m "$(cat <<'E'\nb\nE\n)" 2>&1 | tee ~/c* > "$D"; for e in 'f'; do (rm \${e}); done`;
  judge(lines, { tool: 'Bash', input: { command }, cwd: NOWHERE.root }, NOWHERE);
}
