// Talks to an agent over the Agent Client Protocol, as an editor does.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { finish, marks, scenario } from './stand-in.mjs';

/** Starts a conversation. Its `turn` sends a prompt, has the model make some calls, and gives the marks last sent. */
export async function converse(program, args, env, model) {
  const agent = spawn(program, args, {
    cwd: scenario.cwd,
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, ...env, ...scenario.env },
  });
  const lines = createInterface({ input: agent.stdout })[Symbol.asyncIterator]();
  const send = (message) => agent.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let count = 0;

  async function ask(method, params) {
    const id = `ask-${++count}`;
    send({ id, method, params });
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error('the agent ended early');
      appendFileSync('/out/agent.jsonl', `${value}\n`);
      const message = value.startsWith('{') ? JSON.parse(value) : {};
      if (message.method === 'session/request_permission')
        send({ id: message.id, result: { outcome: { outcome: 'cancelled' } } });
      if (message.id !== id) continue;
      if (message.error) throw new Error(value);
      return message.result;
    }
  }

  await ask('initialize', { protocolVersion: 1, clientCapabilities: {} });
  const { sessionId } = await ask('session/new', { cwd: scenario.cwd, mcpServers: [] });
  return {
    async turn(text, calls = []) {
      model.pending = [...calls];
      await ask('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });
      return marks(model.last);
    },
  };
}

/** The usual stages. `compact` must leave nothing of the read among the latest turns, which an agent keeps whole. */
export async function recordStages({ turn }, { read, compact }) {
  const seen = {};
  seen.launch = await turn('Hello.');
  seen.afterRead = await turn('Go on.', scenario.calls ?? [read]);
  await compact();
  seen.afterCompaction = await turn('Go on.');
  seen.afterReread = await turn('Go on.', [read]);
  await finish(seen);
}
