// Drives Claude Code through launch, a read, two compactions and a second read, or through a scenario's `attempts` or `turns`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { finish, marks, scenario, serve, stream, tokensAfter } from './stand-in.mjs';

let pending = [];
let last;
let count = 0;
/** The marks in the request that each call answered. */
const atCalls = {};
const asksForSummary = ({ messages }) => /detailed summary of/.test(JSON.stringify(messages.slice(-2)));

const base = await serve((url, body, response) => {
  if (url.includes('count_tokens')) return response.end('{"input_tokens":100}');
  if (body.tools?.length) last = body;
  const calls = [(body.tools?.length && !asksForSummary(body) && pending.shift()) || []].flat();
  const blocks = calls.map(({ name, input }) => {
    const id = `toolu_${++count}`;
    atCalls[id] = marks([body.system, body.messages]);
    return [
      { type: 'tool_use', id, name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    ];
  });
  if (calls.length === 0)
    blocks.push([
      { type: 'text', text: '' },
      { type: 'text_delta', text: '<summary>Nothing of note.</summary>' },
    ]);
  stream(response, [
    {
      type: 'message_start',
      message: {
        id: `msg_${++count}`,
        type: 'message',
        role: 'assistant',
        model: body.model,
        content: [],
        usage: { input_tokens: tokensAfter(calls), output_tokens: 1 },
      },
    },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    {
      type: 'message_delta',
      delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: 5 },
    },
    { type: 'message_stop' },
  ]);
});

let agent;
let lines;
function start(...flags) {
  agent = spawn(
    '/agents/node_modules/@anthropic-ai/claude-code-linux-x64/claude',
    [
      ...'-p --input-format stream-json --output-format stream-json --verbose'.split(' '),
      ...['--allowedTools', 'Read,Write,Edit,Bash,Grep,Glob,Agent'],
      ...(scenario.args ?? []),
      ...flags,
    ],
    {
      cwd: scenario.cwd,
      stdio: ['pipe', 'pipe', 'inherit'],
      env: {
        ...process.env,
        ANTHROPIC_BASE_URL: base,
        ANTHROPIC_API_KEY: 'stand-in',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        ...scenario.env,
      },
    },
  );
  lines = createInterface({ input: agent.stdout })[Symbol.asyncIterator]();
}
const stop = () => (agent.stdin.end(), once(agent, 'exit'));
start();

/** The last answer of each turn. */
const answers = [];
async function turn(text, calls = []) {
  pending = [...calls];
  answers.push(undefined);
  agent.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content: text } })}\n`);
  for (;;) {
    const { value, done } = await lines.next();
    if (done) throw new Error('the agent ended early');
    appendFileSync('/out/agent.jsonl', `${value}\n`);
    const message = JSON.parse(value);
    if (message.type === 'assistant') answers[answers.length - 1] = message;
    if (message.type === 'result') return marks([last.system, last.messages]);
  }
}
const read = (path) => ({ name: 'Read', input: { file_path: path } });
const readOthers = () =>
  [1, 2, 3, 4, 5, 6, 7, 8].map(
    (n) => (writeFileSync(`/tmp/other${n}.txt`, `${n}\n`), read(`/tmp/other${n}.txt`)),
  );

if (scenario.attempts) {
  const calls = scenario.attempts.map(({ command }) => ({ name: 'Bash', input: { command } }));
  await finish({ sent: await turn('Go on.', calls) });
}

if (scenario.turns) {
  for (const next of scenario.turns) {
    if (Array.isArray(next)) await turn('Go on.', next);
    else if (next === 'compact') await turn('/compact');
    else if (next === 'rewind') {
      const { session_id: session, uuid } = answers.at(-2);
      await stop().then(() => start('--resume', session, '--resume-session-at', uuid));
    } else await stop().then(() => start('--continue', ...(next === 'fork' ? ['--fork-session'] : [])));
  }
  await stop();
  await finish(atCalls);
}

if (scenario.subagent) {
  const task = {
    description: 'look',
    prompt: 'Look around.',
    subagent_type: scenario.subagent,
    run_in_background: false,
  };
  const calls = [read(scenario.file), { name: 'Agent', input: task }, read(scenario.file), read('/out/none')];
  await turn('Go on.', calls);
  const [, , launch, afterRead] = Object.values(atCalls);
  await finish({ launch, afterRead });
}

const seen = {};
seen.launch = await turn('Hello.');
seen.afterRead = await turn('Go on.', scenario.calls ?? [read(scenario.file)]);
await turn('/compact');
seen.compactedAtOnce = await turn('Go on.');
await turn('Go on.', readOthers());
await turn('/compact');
seen.afterCompaction = await turn('Go on.');
seen.afterReread = await turn('Go on.', [read(scenario.file)]);
finish(seen);
