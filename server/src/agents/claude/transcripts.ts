import { type JsonObject, parseObject, textOf } from '../../text/json';
import { basename, child, resolve } from '../../text/paths';
import type { Logs } from '../../workspace/host';
import type { Transcripts } from '../transcripts';
import { RecordReader } from './records';

/** Past this, Claude Code ends a folder's name with a hash. */
const SLUG_LENGTH = 200;

const slugOf = (folder: string): string =>
  folder
    .replace(/[^a-zA-Z0-9]/g, '-')
    .slice(0, SLUG_LENGTH)
    .toLowerCase();

const pathsIn = (logs: Logs, folder: string): string[] =>
  logs.list(folder).map((name) => child(folder, name));

/** The subagents of a workflow lie two folders further down. */
function subagentsIn(logs: Logs, folder: string, depth = 2): string[] {
  return pathsIn(logs, folder).flatMap((path) => {
    if (/^agent-.*\.jsonl$/.test(basename(path))) return path;
    return depth > 0 ? subagentsIn(logs, path, depth - 1) : [];
  });
}

function metaOf(logs: Logs, transcript: string): JsonObject | undefined {
  const path = transcript.replace(/\.jsonl$/, '.meta.json');
  const [line] = logs.stat(path) ? logs.lines(path) : [];
  return parseObject(line?.text);
}

export const transcripts: Transcripts = {
  find({ env, home }, logs, folders) {
    const slugs = folders.flatMap((folder) => [slugOf(folder), slugOf(folder.normalize())]);
    const fits = (name: string): boolean =>
      slugs.some((slug) => `${name.toLowerCase()}-`.startsWith(slug.endsWith('-') ? slug : `${slug}-`));
    return pathsIn(logs, resolve(env.CLAUDE_CONFIG_DIR || child(home, '.claude'), 'projects'))
      .filter((folder) => fits(basename(folder)))
      .flatMap((folder) => pathsIn(logs, folder))
      .filter((path) => path.endsWith('.jsonl'));
  },
  subagentsOf: (logs, path) => subagentsIn(logs, `${path.replace(/\.jsonl$/, '')}/subagents`),
  header({ cwd, sessionId, uuid, version, isSidechain, agentId }, path, logs) {
    if (typeof cwd !== 'string' || typeof sessionId !== 'string' || !uuid) return undefined;
    // A fork's first records may still bear the id of its original.
    const header = {
      id: basename(path).replace(/\.jsonl$/, ''),
      launchFolder: cwd,
      version: textOf(version),
    };
    if (isSidechain !== true) return header;
    const kind = textOf(metaOf(logs, path)?.agentType) ?? 'unnamed';
    return {
      ...header,
      id: textOf(agentId) ?? header.id,
      subagent: { parent: sessionId, kind },
      inherits: kind === 'fork',
    };
  },
  reader(header) {
    const reader = new RecordReader(header);
    return (record, at) => reader.read(record, at);
  },
};
