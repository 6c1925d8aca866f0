/** What the records of one Claude Code transcript mean. The format is not documented: this is what was recorded. */
import { type JsonObject, textOf } from '../../text/json';
import { basename } from '../../text/paths';
import type { Source } from '../source';
import { type Header, type Shown, type TranscriptEvent, objectOf, objectsIn } from '../transcripts';
import { BARE_SUBAGENTS } from './subagents';

/** The first release known to log every load. 2.1.240 logs no launch set, and no load in a subagent. */
const LOGS_ALL = '2.1.358';
/** How many lines a read shows unless it asks for another number. */
const READ_LINES = 2000;

const logsAll = (version = ''): boolean => version.localeCompare(LOGS_ALL, 'en', { numeric: true }) >= 0;

/** Releases that log no launch set knew no AGENTS.md, except as an import. */
const wasKnown = ({ kind, path }: Source): boolean =>
  kind !== 'instructions' || basename(path) !== 'AGENTS.md';

/** It is part of the system prompt, which no release logs by file. */
const isStyle = ({ kind }: Source): boolean => kind === 'output-style';

function shownIn(result: unknown): Shown | undefined {
  const { filePath, content, startLine = 1, numLines, totalLines } = objectOf(objectOf(result).file);
  if (typeof filePath !== 'string' || typeof content !== 'string') return undefined;
  const isExcerpt = Number(startLine) > 1;
  return { path: filePath, text: content, isExcerpt, isWhole: !isExcerpt && numLines === totalLines };
}

/** A subagent's transcript has only what the model was sent: the lines, each after its number. */
function shownBy(
  { file_path: path, offset = 1, limit }: JsonObject,
  { content, is_error }: JsonObject,
): Shown | undefined {
  if (typeof path !== 'string' || is_error) return undefined;
  const lines = [...(textOf(content) ?? '').matchAll(/^ *\d+[\t→](.*)/gm)].map(([, line]) => line);
  const isExcerpt = Number(offset) > 1 || lines.length === 0;
  const isWhole = !isExcerpt && lines.length < Number(limit ?? READ_LINES);
  return { path, text: lines.join('\n'), isExcerpt, isWhole };
}

export class RecordReader {
  /** Where each record first came. Some releases write earlier records again at a compaction. */
  private readonly places = new Map<unknown, number>();
  /** The records that a prompt has followed. */
  private readonly prompted = new Set<unknown>();
  /** The inputs of the reads that wait for their results, by id. */
  private readonly reads = new Map<unknown, JsonObject>();
  private version?: string;
  /** Since the start, or the last compaction. */
  private hasCalled = false;
  private hasLaunchSet = false;

  constructor(private readonly header: Header) {}

  read(record: JsonObject, at: number): TranscriptEvent[] {
    const { uuid, type, subtype, version } = record;
    if (typeof uuid !== 'string' || this.places.has(uuid)) return [];
    this.places.set(uuid, at);
    this.version = textOf(version) ?? this.version;
    if (type === 'assistant') return this.calls(record);
    if (type === 'user') return this.answer(record);
    if (type === 'attachment') return this.attachment(objectOf(record.attachment));
    if (subtype !== 'compact_boundary') return [];
    this.hasCalled = this.hasLaunchSet = false;
    const { headUuid, tailUuid } = objectOf(objectOf(record.compactMetadata).preservedSegment);
    const [head, tail] = [this.places.get(headUuid), this.places.get(tailUuid)];
    return [{ type: 'compaction', key: uuid, kept: head === undefined ? undefined : [head, tail ?? at] }];
  }

  private calls({ message, uuid, cwd, timestamp }: JsonObject): TranscriptEvent[] {
    const { id: answer, content } = objectOf(message);
    const calls = objectsIn(content).flatMap(({ type, id, name, input }): TranscriptEvent[] => {
      if (type !== 'tool_use' || typeof id !== 'string' || typeof name !== 'string') return [];
      if (name === 'Read') this.reads.set(id, objectOf(input));
      const [key, batch] = [`${id} ${textOf(timestamp)}`, textOf(answer) ?? String(uuid)];
      return [{ type: 'call', id, key, batch, name, tool: name, input: objectOf(input), cwd: textOf(cwd) }];
    });
    if (this.hasCalled || calls.length === 0) return calls;
    this.hasCalled = true;
    return [{ type: 'unlogged-load', admits: this.unloggedAtLaunch() }, ...calls];
  }

  private unloggedAtLaunch(): (source: Source) => boolean {
    const { subagent } = this.header;
    const isLogged =
      this.hasLaunchSet || logsAll(this.version) || BARE_SUBAGENTS.includes(subagent?.kind ?? '');
    return (source) => (isStyle(source) ? !subagent : !isLogged && wasKnown(source));
  }

  private answer(record: JsonObject): TranscriptEvent[] {
    const results = objectsIn(objectOf(record.message).content).filter(({ type }) => type === 'tool_result');
    if (results.length === 0) return this.prompt(record);
    const details = objectOf(results.length === 1 && record.toolUseResult);
    const earlierText = details.type === 'create' ? '' : textOf(details.originalFile);
    return results.flatMap((result): TranscriptEvent[] => {
      const id = textOf(result.tool_use_id) ?? '';
      const read = this.reads.get(id);
      this.reads.delete(id);
      const shown = read && (shownIn(details) ?? shownBy(read, result));
      const event: TranscriptEvent = {
        type: 'result',
        id,
        output: textOf(result.content),
        earlierText,
        shown,
      };
      if (!shown || this.hasLaunchSet || logsAll(this.version)) return [event];
      return [event, { type: 'unlogged-load', file: shown.path, admits: wasKnown }];
    });
  }

  /** A second prompt after one record starts a new branch there. */
  private prompt({ parentUuid, isMeta, isCompactSummary }: JsonObject): TranscriptEvent[] {
    const to = parentUuid === null ? -1 : this.places.get(parentUuid);
    if (isMeta || isCompactSummary || to === undefined) return [];
    if (!this.prompted.has(parentUuid)) {
      this.prompted.add(parentUuid);
      return [];
    }
    this.hasCalled = false;
    return [{ type: 'rewind', to }];
  }

  private attachment({ type, files, path, filename, content }: JsonObject): TranscriptEvent[] {
    const load = (named: unknown): TranscriptEvent[] =>
      typeof named === 'string' ? [{ type: 'load', path: named }] : [];
    if (type === 'nested_memory') return load(path);
    if (type === 'instructions') {
      this.hasLaunchSet = true;
      return objectsIn(files).flatMap((file) => load(file.path));
    }
    return typeof filename === 'string'
      ? [{ type: 'attachment', path: filename, shown: shownIn(content) }]
      : [];
  }
}
