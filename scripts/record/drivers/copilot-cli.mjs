// Drives Copilot CLI through launch, a read, a compaction and a second read, or through `attempts`.
// All of it is one prompt: over ACP, which could take several, the agent loads nothing on a read.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { serveChat } from './chat-stand-in.mjs';
import { finish, marks, scenario } from './stand-in.mjs';

const read = { name: 'view', input: { path: scenario.file } };
const filler = { name: 'view', input: { path: '/usr/lib/os-release' }, text: 'Go on. '.repeat(8000) };
const callFor = ({ command, call }) => call ?? { name: 'bash', input: { command, description: 'Try' } };

/** Yields the model's calls, and is given the request that follows each. */
function* script() {
  let request = yield;
  if (scenario.attempts) {
    for (const attempt of scenario.attempts) request = yield callFor(attempt);
    return { sent: marks(request) };
  }
  const launch = marks(request);
  for (const call of scenario.calls ?? [read]) request = yield call;
  const afterRead = marks(request);
  // The agent compacts by itself, and the history then gets shorter.
  for (let length = 0; request.length > length;) {
    length = request.length;
    request = yield filler;
  }
  return { launch, afterRead, afterCompaction: marks(request), afterReread: marks(yield read) };
}

const steps = script();
steps.next();
const base = await serveChat((messages) => {
  const { value, done } = steps.next(messages);
  if (!done) return value;
  void finish(value);
});

const agent = spawn(
  '/agents/node_modules/@github/copilot-linux-x64/copilot',
  ['-p', 'Go on.', '--allow-all-paths'],
  {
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
  },
);
await once(agent, 'exit');
throw new Error('the agent ended early');
