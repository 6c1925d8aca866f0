// Transcripts in the form that the agents write, cut down to the fields that are read.
import { randomUUID } from 'node:crypto';

export const jsonLines = (records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const claudePath = (cwd: string, id = 'one', config = '~/.claude') =>
  `${config}/projects/${cwd.replace(/[^a-zA-Z0-9]/g, '-')}/${id}.jsonl`;

export const codexPath = (id = 'one', home = '~/.codex') => `${home}/sessions/2026/03/31/rollout-${id}.jsonl`;

export const START = Date.UTC(2026, 2, 31, 10);
const stamped = (records: object[], start: number) =>
  records.map((record, at) => ({ timestamp: new Date(start + at * 1000).toISOString(), ...record }));

export const claude = {
  /** One second passes with each record. */
  records: (
    cwd: string,
    records: object[],
    {
      version = '2.1.358',
      start = START,
      ...more
    }: { version?: string; start?: number; [field: string]: unknown } = {},
  ) =>
    stamped(records, start).map((record) => ({
      uuid: randomUUID(),
      cwd,
      sessionId: 'one',
      version,
      ...more,
      ...record,
    })),
  launch: (...paths: string[]) => ({
    type: 'attachment',
    attachment: { type: 'instructions', files: paths.map((path) => ({ path })) },
  }),
  nested: (path: string) => ({ type: 'attachment', attachment: { type: 'nested_memory', path } }),
  call: (id: string, name = 'Bash', input: object = { command: 'ls' }, answer = id) => ({
    type: 'assistant',
    message: { id: answer, content: [{ type: 'tool_use', id, name, input }] },
  }),
  result: (id: string, toolUseResult?: object, content = '', is_error = false) => ({
    type: 'user',
    message: { content: [{ type: 'tool_result', tool_use_id: id, content, is_error }] },
    toolUseResult,
  }),
  compaction: { type: 'system', subtype: 'compact_boundary' },
};

const item = (payload: object) => ({ type: 'response_item', payload });

export const codex = {
  records: (cwd: string, records: object[], meta: object = {}, start = START) =>
    stamped([{ type: 'session_meta', payload: { id: 'one', cwd, ...meta } }, ...records], start),
  launch: (text: string) =>
    item({
      type: 'message',
      role: 'user',
      content: [{ text: `# AGENTS.md instructions for /repo\n\n<INSTRUCTIONS>\n${text}\n</INSTRUCTIONS>` }],
    }),
  call: (call_id: string, name = 'exec_command', input: object | string = { cmd: 'ls' }) =>
    item(
      typeof input === 'string'
        ? { type: 'custom_tool_call', call_id, name, input }
        : { type: 'function_call', call_id, name, arguments: JSON.stringify(input) },
    ),
};
