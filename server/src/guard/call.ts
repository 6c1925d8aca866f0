import { type JsonObject, isObject, parseObject, textOf } from '../text/json';

export interface ToolCall {
  tool: string;
  input: JsonObject;
  /** Absolute, with `/`. */
  cwd: string;
}

/** The call that a hook's payload describes, whichever agent sent it. */
export function callIn(payload: JsonObject, cwd: string): ToolCall {
  const { hook_event_name: event, tool_name: name, tool_input: given } = payload;
  if (event === 'beforeShellExecution') return { tool: 'Shell', input: payload, cwd };
  if (event === 'beforeReadFile') return { tool: 'Read', input: payload, cwd };
  // Copilot sends JSON as a text, and a patch as nothing but its text.
  const text = textOf(given) ?? '';
  const input = isObject(given) ? given : (parseObject(text) ?? { command: text });
  // It also calls its all-purpose editor `Edit` when that only shows a file.
  const tool = name === 'Edit' && input.command === 'view' ? 'Read' : (textOf(name) ?? '');
  return { tool, input, cwd };
}
