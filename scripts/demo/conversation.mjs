// A made-up conversation in the example workspace, written down as Claude Code would.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLE_FILE, writeFiles } from './example.mjs';

const AT_LAUNCH = ['CLAUDE.md', 'docs/testing.md'];
const SECONDS_PER_RECORD = 25;

/** The instruction files that a touch of this file brings in. */
const broughtBy = (file) => [
  ...(file.startsWith('packages/') ? [`packages/${file.split('/')[1]}/CLAUDE.md`] : []),
  ...(file.endsWith('.ts') ? ['.claude/rules/ts.md'] : []),
];

class Thread {
  records = [];
  #loaded = new Set();

  constructor(session, agentId) {
    this.session = session;
    this.agentId = agentId;
  }

  launch() {
    this.#loaded.clear();
    this.#add({ type: 'user', message: { role: 'user', content: 'Go on with the receipts.' } });
    const files = AT_LAUNCH.map((file) => this.#memory(file));
    this.#add({ type: 'attachment', attachment: { type: 'instructions', files } });
  }

  compact() {
    this.#add({ type: 'system', subtype: 'compact_boundary', compactMetadata: { trigger: 'auto' } });
    this.launch();
  }

  run(...commands) {
    for (const command of commands) this.#answer(this.#ask('Bash', { command }), { stdout: '' });
  }

  read(...files) {
    for (const file of files) {
      const { path, content } = this.#memory(file);
      const result = { type: 'text', file: { filePath: path, content, startLine: 1 } };
      this.#answer(this.#ask('Read', { file_path: path }), result);
      this.#touch(file);
    }
  }

  write(file, content) {
    writeFiles(this.session.cwd, { [file]: content });
    const filePath = join(this.session.cwd, file);
    const result = { type: 'create', filePath, content, originalFile: null };
    this.#answer(this.#ask('Write', { file_path: filePath, content }), result);
    this.#touch(file);
  }

  explore(work) {
    const toolUseId = this.#ask('Agent', { subagent_type: 'Explore', prompt: 'Look around.' });
    const subagent = new Thread(this.session, `a${toolUseId.slice('toolu_'.length)}`);
    work(subagent);
    const name = `${this.session.id}/subagents/agent-${subagent.agentId}`;
    this.session.files[`${name}.jsonl`] = subagent.text;
    this.session.files[`${name}.meta.json`] = JSON.stringify({ agentType: 'Explore', toolUseId });
    this.#answer(toolUseId, { status: 'completed', agentId: subagent.agentId, agentType: 'Explore' });
  }

  get text() {
    return this.records.map((record) => `${JSON.stringify(record)}\n`).join('');
  }

  #touch(file) {
    for (const brought of broughtBy(file).filter((one) => !this.#loaded.has(one))) {
      this.#loaded.add(brought);
      const content = this.#memory(brought);
      this.#add({ type: 'attachment', attachment: { type: 'nested_memory', path: content.path, content } });
    }
  }

  #memory(file) {
    const path = join(this.session.cwd, file);
    return { path, type: 'Project', content: readFileSync(path, 'utf8') };
  }

  #ask(name, input) {
    const id = `toolu_${randomUUID().replaceAll('-', '')}`;
    const content = [{ type: 'tool_use', id, name, input }];
    this.#add({ type: 'assistant', message: { id: `msg_${id}`, role: 'assistant', content } });
    return id;
  }

  #answer(id, toolUseResult) {
    const content = [{ type: 'tool_result', tool_use_id: id, content: 'Done.' }];
    this.#add({ type: 'user', message: { role: 'user', content }, toolUseResult });
  }

  #add(record) {
    const { session, agentId } = this;
    session.time += SECONDS_PER_RECORD * 1000;
    this.records.push({
      parentUuid: this.records.at(-1)?.uuid ?? null,
      isSidechain: agentId !== undefined,
      agentId,
      ...record,
      uuid: randomUUID(),
      timestamp: new Date(session.time).toISOString(),
      cwd: session.cwd,
      sessionId: session.id,
      version: '2.1.358',
    });
  }
}

/** It breaks one rule that it has, one that it has lost, and one that has not arrived. */
function addReceipts(agent, suffix) {
  agent.run('git status', 'git log --oneline -5');
  agent.read(EXAMPLE_FILE, 'packages/api/src/payments.ts', 'packages/api/src/legacy/invoices.ts');
  agent.write(
    `packages/api/src/receipts${suffix}.ts`,
    "import axios from 'axios';\n\nexport const receipt = (id: string) => axios.get(`/receipts/${id}`);\n",
  );
  agent.run('pnpm test');
  agent.read('packages/jobs/src/queue.ts');
  agent.run('git diff');
  agent.explore((subagent) => {
    subagent.run('git grep -n receipt');
    subagent.read(EXAMPLE_FILE, 'packages/api/src/legacy/refunds.ts');
    subagent.run('git grep -n charge');
  });
  agent.run('pnpm test', 'git status');
  agent.compact();
  agent.run('git diff --stat', 'pnpm test');
  agent.write(
    `packages/jobs/src/send-receipts${suffix}.ts`,
    "export function sendReceipt(id: string): void {\n  console.log('sending', id);\n}\n",
  );
  agent.run('pnpm test', 'git diff');
  agent.write(
    `packages/web/src/Receipt${suffix}.tsx`,
    'export default function Receipt({ id }: { id: string }) {\n  return <a href={`/receipts/${id}`}>Receipt</a>;\n}\n',
  );
  agent.read('packages/web/src/Price.tsx', EXAMPLE_FILE);
  agent.run('pnpm test', 'git status');
}

/**
 * Makes the conversation's edits in the workspace, and its transcript in a folder for `CLAUDE_CONFIG_DIR`.
 * Each round is 26 steps. Returns the transcript's path.
 */
export function playConversation(workspace, configFolder, { rounds = 1 } = {}) {
  const yesterday = new Date(Date.now() - 24 * 3600_000).setHours(10, 12, 0, 0);
  const session = { id: randomUUID(), cwd: workspace, time: yesterday, files: {} };
  const agent = new Thread(session);
  agent.launch();
  for (let round = 0; round < rounds; round++) addReceipts(agent, round || '');
  const folder = join(configFolder, 'projects', workspace.replace(/[^a-zA-Z0-9]/g, '-'));
  writeFiles(folder, { ...session.files, [`${session.id}.jsonl`]: agent.text });
  return join(folder, `${session.id}.jsonl`);
}
