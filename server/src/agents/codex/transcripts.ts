import { textOf } from '../../text/json';
import { child, resolve } from '../../text/paths';
import type { Logs } from '../../workspace/host';
import { dig } from '../../workspace/json';
import { type Transcripts, objectOf } from '../transcripts';
import { RecordReader } from './records';

/** They lie in folders by year, month and day. */
function rolloutsIn(logs: Logs, folder: string, depth = 3): string[] {
  return logs.list(folder).flatMap((name) => {
    if (/^rollout-.*\.jsonl$/.test(name)) return child(folder, name);
    return depth > 0 && /^\d+$/.test(name) ? rolloutsIn(logs, child(folder, name), depth - 1) : [];
  });
}

export const transcripts: Transcripts = {
  find: ({ env, home }, logs) =>
    ['sessions', 'archived_sessions'].flatMap((name) =>
      rolloutsIn(logs, resolve(env.CODEX_HOME || child(home, '.codex'), name)),
    ),
  header({ type, payload }) {
    const { id, cwd, cli_version: version, source, parent_thread_id: parentId } = objectOf(payload);
    if (type !== 'session_meta' || typeof id !== 'string' || typeof cwd !== 'string') return undefined;
    const origin = dig(source, 'subagent');
    const spawn = objectOf(dig(origin, 'thread_spawn'));
    const parent = textOf(parentId) ?? textOf(spawn.parent_thread_id);
    const kind = textOf(spawn.agent_role) ?? textOf(origin) ?? 'default';
    return {
      id,
      launchFolder: cwd,
      version: textOf(version),
      subagent: parent ? { parent, kind } : undefined,
    };
  },
  reader() {
    const reader = new RecordReader();
    return (record) => reader.read(record);
  },
};
