// Drives Codex's app server through launch, a read and a compaction, or through a scenario's `attempts` or `turns`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { finish, marks, scenario, serve, stream, tokensAfter } from './stand-in.mjs';

let pending = [];
let last;
let count = 0;
/** The marks in the request that each call answered. */
const atCalls = {};
const asksForSummary = ({ input }) => /compaction/i.test(JSON.stringify(input.at(-1).content ?? ''));

const base = await serve((_url, body, response) => {
  last = body;
  const id = ++count;
  const calls = [(!asksForSummary(body) && pending.shift()) || []].flat();
  const items = calls.map(({ name, namespace, input }) => {
    const call_id = `call_${++count}`;
    atCalls[call_id] = marks([body.instructions, body.input]);
    return typeof input === 'string'
      ? { type: 'custom_tool_call', call_id, name, input }
      : { type: 'function_call', call_id, name, namespace, arguments: JSON.stringify(input) };
  });
  if (calls.length === 0) {
    const content = [{ type: 'output_text', text: 'Nothing of note.' }];
    items.push({ type: 'message', role: 'assistant', id: `msg_${id}`, content });
  }
  const tokens = tokensAfter(calls);
  stream(response, [
    { type: 'response.created', response: { id: `resp_${id}` } },
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    {
      type: 'response.completed',
      response: {
        id: `resp_${id}`,
        usage: { input_tokens: tokens, output_tokens: 5, total_tokens: tokens + 5 },
      },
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
let agent;
let lines;
async function start() {
  agent = spawn(
    '/agents/node_modules/@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex',
    [...settings.flatMap((setting) => ['-c', setting]), 'app-server'],
    { cwd: scenario.cwd, stdio: ['pipe', 'pipe', 'inherit'], env: { ...process.env, ...scenario.env } },
  );
  lines = createInterface({ input: agent.stdout })[Symbol.asyncIterator]();
  await ask('initialize', { clientInfo: { name: 'record', version: '1' } });
}
const stop = () => (agent.stdin.end(), once(agent, 'exit'));

async function ask(method, params, until) {
  const id = ++count;
  agent.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
  for (;;) {
    const { value, done } = await lines.next();
    if (done) throw new Error('the agent ended early');
    appendFileSync('/out/agent.jsonl', `${value}\n`);
    const message = JSON.parse(value);
    if (message.id === id && message.error) throw new Error(value);
    // A subagent's turns end too.
    const isAwaited = message.method === until && message.params?.threadId === params.threadId;
    if (until ? isAwaited : message.id === id) return message.result;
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

await start();
if (scenario.attempts) await approveHooks();
const setup = {
  cwd: scenario.cwd,
  approvalPolicy: 'never',
  // Codex's own sandbox cannot start inside ours.
  sandbox: scenario.attempts || scenario.turns ? 'danger-full-access' : 'read-only',
};
let { thread } = await ask('thread/start', setup);
const run = (cmd, workdir) => ({ name: 'exec_command', input: { cmd, workdir } });
const compact = () => ask('thread/compact/start', { threadId: thread.id }, 'turn/completed');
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
  await turn(scenario.attempts.map(({ command, folder }) => run(command, folder)));
  await finish({ sent: marks(last.input) });
}

if (scenario.turns) {
  for (const next of scenario.turns) {
    if (Array.isArray(next)) await turn(next);
    else if (next === 'compact') await compact();
    else {
      await stop().then(start);
      ({ thread } = await ask(`thread/${next}`, { ...setup, threadId: thread.id }));
    }
  }
  await stop();
  await finish(atCalls);
}

const seen = {};
seen.launch = await turn();
seen.afterRead = await turn([run(`cat '${scenario.file}'`)]);
await compact();
seen.afterCompaction = await turn();
finish(seen);
