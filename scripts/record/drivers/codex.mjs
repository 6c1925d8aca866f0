// Drives Codex's app server through launch, a read and a compaction, or through a scenario's `attempts`.
import { spawn } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { finish, marks, scenario, serve, stream } from './stand-in.mjs';

let pending = [];
let last;
let count = 0;
const base = await serve((_url, body, response) => {
  last = body;
  const id = ++count;
  const call = pending.shift();
  const item = call
    ? { type: 'function_call', call_id: `call_${id}`, name: 'exec_command', arguments: JSON.stringify(call) }
    : {
        type: 'message',
        role: 'assistant',
        id: `msg_${id}`,
        content: [{ type: 'output_text', text: 'Nothing of note.' }],
      };
  stream(response, [
    { type: 'response.created', response: { id: `resp_${id}` } },
    { type: 'response.output_item.done', item },
    {
      type: 'response.completed',
      response: { id: `resp_${id}`, usage: { input_tokens: 100, output_tokens: 5, total_tokens: 105 } },
    },
  ]);
});

mkdirSync('/home/user/.codex', { recursive: true });
const settings = [
  'model="stand-in"',
  'model_provider="local"',
  `model_providers.local={name="local",base_url="${base}/v1",wire_api="responses"}`,
  'analytics.enabled=false',
];
const agent = spawn(
  '/agents/node_modules/@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex',
  [...settings.flatMap((setting) => ['-c', setting]), 'app-server'],
  { cwd: scenario.cwd, stdio: ['pipe', 'pipe', 'inherit'], env: { ...process.env, ...scenario.env } },
);
const lines = createInterface({ input: agent.stdout })[Symbol.asyncIterator]();

async function ask(method, params, until) {
  const id = ++count;
  agent.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
  for (;;) {
    const { value, done } = await lines.next();
    if (done) throw new Error('the agent ended early');
    appendFileSync('/out/agent.jsonl', `${value}\n`);
    const message = JSON.parse(value);
    if (message.id === id && message.error) throw new Error(value);
    if (until ? message.method === until : message.id === id) return message.result;
  }
}

/** What a user does in `/hooks`. */
async function approveHooks() {
  const { data } = await ask('hooks/list', { cwds: [scenario.cwd] });
  const hooks = data.flatMap((entry) => entry.hooks);
  const value = Object.fromEntries(hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]));
  await ask('config/batchWrite', {
    edits: [{ keyPath: 'hooks.state', value, mergeStrategy: 'upsert' }],
    reloadUserConfig: true,
  });
}

await ask('initialize', { clientInfo: { name: 'record', version: '1' } });
if (scenario.attempts) await approveHooks();
const { thread } = await ask('thread/start', {
  cwd: scenario.cwd,
  approvalPolicy: 'never',
  // Codex's own sandbox cannot start inside ours.
  sandbox: scenario.attempts ? 'danger-full-access' : 'read-only',
});
async function turn(calls = []) {
  pending = calls;
  await ask(
    'turn/start',
    { threadId: thread.id, input: [{ type: 'text', text: 'Go on.' }] },
    'turn/completed',
  );
  return marks([last.instructions, last.input]);
}

if (scenario.attempts) {
  await turn(scenario.attempts.map(({ command, folder }) => ({ cmd: command, workdir: folder })));
  await finish({ sent: marks(last.input) });
}

const seen = {};
seen.launch = await turn();
seen.afterRead = await turn([{ cmd: `cat '${scenario.file}'` }]);
await ask('thread/compact/start', { threadId: thread.id }, 'turn/completed');
seen.afterCompaction = await turn();
finish(seen);
