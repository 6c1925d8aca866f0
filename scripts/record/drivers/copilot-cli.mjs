// Drives Copilot CLI through a scenario's `attempts`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { finish, marks, scenario, serve, stream } from './stand-in.mjs';

const pending = [...scenario.attempts];
let last;
const base = await serve((_url, body, response) => {
  if (body.tools?.length) last = body;
  const attempt = body.tools?.length ? pending.shift() : undefined;
  const call = attempt && {
    index: 0,
    id: `call_${pending.length}`,
    type: 'function',
    function: { name: 'bash', arguments: JSON.stringify({ command: attempt.command, description: 'Try' }) },
  };
  const choices = [
    { delta: { role: 'assistant', ...(call ? { tool_calls: [call] } : { content: 'Nothing of note.' }) } },
    { delta: {}, finish_reason: call ? 'tool_calls' : 'stop' },
  ];
  const chunk = { id: 'chat', object: 'chat.completion.chunk', created: 1, model: body.model };
  stream(
    response,
    choices.map((choice) => ({ ...chunk, choices: [{ index: 0, ...choice }] })),
  );
});

const agent = spawn('/agents/node_modules/@github/copilot-linux-x64/copilot', ['-p', 'Go on.'], {
  cwd: scenario.cwd,
  stdio: ['ignore', 2, 2],
  env: {
    ...process.env,
    // This also trusts the folder, without which its hooks are not run.
    COPILOT_ALLOW_ALL: 'true',
    COPILOT_OFFLINE: 'true',
    COPILOT_PROVIDER_BASE_URL: `${base}/v1`,
    COPILOT_MODEL: 'stand-in',
    XDG_CACHE_HOME: '/tmp/cache',
    SSL_CERT_DIR: '/usr/share/ca-certificates/mozilla',
    ...scenario.env,
  },
});
await once(agent, 'exit');
if (!last || pending.length > 0) throw new Error('the agent ended early');
await finish({ sent: marks(last.messages) });
