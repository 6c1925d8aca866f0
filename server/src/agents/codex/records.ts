/** What the records of one Codex rollout mean. The format is not documented: this is what was recorded. */
import { type JsonObject, parseObject, textOf } from '../../text/json';
import { dig } from '../../workspace/json';
import { type CallEvent, type TranscriptEvent, objectOf, objectsIn } from '../transcripts';

const SHELLS = ['exec_command', 'shell', 'shell_command', 'container.exec', 'local_shell'];
const CALLS = ['function_call', 'custom_tool_call', 'local_shell_call'];
const INSTRUCTIONS = /^(?:# AGENTS\.md instructions.*\s*<INSTRUCTIONS>|<user_instructions>)/;
const UNLOGGED: TranscriptEvent = { type: 'unlogged-load', admits: () => true };

type Action = Pick<CallEvent, 'tool' | 'input' | 'obscured'>;

function actionOf(tool: string, { arguments: json, action, input: text }: JsonObject): Action {
  if (typeof text === 'string') {
    const obscured = 'Codex made its calls from a script, which is not read.';
    return { tool, input: { command: text }, obscured: tool === 'exec' ? obscured : undefined };
  }
  const input = parseObject(textOf(json)) ?? objectOf(action);
  if (tool === 'write_stdin' && /\w/.test(textOf(input.chars) ?? ''))
    return { tool, input, obscured: 'Codex typed into a running program, which is not followed.' };
  if (!SHELLS.includes(tool)) return { tool, input };
  const command = input.cmd ?? input.command;
  if (Array.isArray(command) && command[0] === 'apply_patch')
    return { tool: 'apply_patch', input: { command: command[1] } };
  const obscured = command ? undefined : 'The transcript does not hold the command in a known form.';
  return { tool: 'Bash', input: { command, workdir: input.workdir ?? input.working_directory }, obscured };
}

/** Without the lines that Codex puts above what a command printed. */
const outputOf = (output: unknown): string | undefined =>
  textOf(output)?.replace(/^(?:[A-Z].*\n){1,6}?Output:\n/, '');

export class RecordReader {
  private isOpened = false;
  private cwd?: string;
  /** Records before this one are a subagent's copy of its parent's. */
  private ownFrom = 0;
  /** What Codex sends again after each compaction. */
  private launch?: TranscriptEvent;
  private batch = 0;

  read({ type, payload, ordinal }: JsonObject): TranscriptEvent[] {
    const fields = objectOf(payload);
    const isCopy = Number(ordinal) < this.ownFrom;
    if (type === 'session_meta') return this.open(fields);
    if (type === 'turn_context') this.cwd = textOf(fields.cwd) ?? this.cwd;
    if (type === 'world_state') return this.loaded(textOf(dig(fields, 'state', 'agents_md', 'text')));
    if (type === 'response_item' && fields.role === 'user') return this.message(fields);
    if (isCopy) return [];
    if (type === 'compacted') return [{ type: 'compaction' }, ...(this.launch ? [this.launch] : [])];
    return type === 'response_item' ? this.item(fields) : [];
  }

  private open(meta: JsonObject): TranscriptEvent[] {
    if (this.isOpened) return [];
    this.isOpened = true;
    this.cwd = textOf(meta.cwd);
    this.ownFrom = Number(meta.subagent_history_start_ordinal) || 0;
    // Such a fork only points to the records of its original.
    return meta.history_base ? [(this.launch = UNLOGGED)] : [];
  }

  private loaded(text: string | undefined): TranscriptEvent[] {
    if (!text) return [];
    return [(this.launch = { type: 'joined-load', text: text.replace('\n--- project-doc ---\n', '') })];
  }

  private message({ content }: JsonObject): TranscriptEvent[] {
    return objectsIn(content).flatMap(({ text }) =>
      typeof text === 'string' && INSTRUCTIONS.test(text)
        ? this.loaded(text.replace(INSTRUCTIONS, '').replace(/<\/(INSTRUCTIONS|user_instructions)>$/, ''))
        : [],
    );
  }

  private item(item: JsonObject): TranscriptEvent[] {
    const [type = '', id] = [textOf(item.type), textOf(item.call_id)];
    if (id === undefined) return [];
    if (type.endsWith('_output')) {
      this.batch++;
      return [{ type: 'result', id, output: outputOf(item.output) }];
    }
    if (!CALLS.includes(type)) return [];
    const name = textOf(item.name) ?? 'local_shell';
    const [key, batch] = [`${id} ${textOf(item.id)}`, String(this.batch)];
    return [{ type: 'call', id, key, batch, name, cwd: this.cwd, ...actionOf(name, item) }];
  }
}
