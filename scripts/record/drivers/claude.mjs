// Drives Claude Code through launch, a read, two compactions and a second read, or through a scenario's `attempts`.
import { spawn } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { finish, marks, scenario, serve, stream } from './stand-in.mjs';

let pending = [];
let last;
let count = 0;
const base = await serve((url, body, response) => {
  if (url.includes('count_tokens')) return response.end('{"input_tokens":100}');
  if (body.tools?.length) last = body;
  const call = body.tools?.length ? pending.shift() : undefined;
  const id = ++count;
  stream(response, [
    {
      type: 'message_start',
      message: {
        id: `msg_${id}`,
        type: 'message',
        role: 'assistant',
        model: body.model,
        content: [],
        usage: { input_tokens: 100, output_tokens: 1 },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: call
        ? { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} }
        : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: call
        ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
        : { type: 'text_delta', text: '<summary>Nothing of note.</summary>' },
    },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: call ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: 5 },
    },
    { type: 'message_stop' },
  ]);
});

const agent = spawn(
  '/agents/node_modules/@anthropic-ai/claude-code-linux-x64/claude',
  [
    '-p',
    '--input-format',
    'stream-json',
    '--output-format',
    'stream-json',
    '--verbose',
    '--allowedTools',
    'Read,Write,Edit,Bash,Grep,Glob',
    ...(scenario.args ?? []),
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
const lines = createInterface({ input: agent.stdout })[Symbol.asyncIterator]();

async function turn(text, calls = []) {
  pending = [...calls];
  agent.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content: text } })}\n`);
  for (;;) {
    const { value, done } = await lines.next();
    if (done) throw new Error('the agent ended early');
    appendFileSync('/out/agent.jsonl', `${value}\n`);
    if (JSON.parse(value).type === 'result') return marks([last.system, last.messages]);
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
