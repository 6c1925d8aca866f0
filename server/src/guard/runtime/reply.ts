/** What the script has to say about one event. */
export interface Answer {
  /** Why the call must not go ahead. */
  denial?: string;
  /** For the user. */
  warnings?: string[];
  /** For the model, along with the user's prompt. */
  context?: string;
}

export interface Caller {
  isCursor: boolean;
  /** The event is a tool call, which can be stopped. */
  asksPermission: boolean;
  /** Otherwise a denial is exit 2, which is all that the first hook commands and users' own wrappers know. */
  wantsJson: boolean;
}

export interface Reply {
  stdout: string;
  stderr: string;
  exitCode: 0 | 2;
}

/** Cursor takes silence for a fault, so it always gets an answer. */
function forCursor({ denial, warnings = [] }: Answer, asksPermission: boolean): object {
  if (!asksPermission) return { continue: true };
  const user_message = [denial ?? [], warnings].flat().join('\n') || undefined;
  return { permission: denial ? 'deny' : 'allow', user_message, agent_message: denial };
}

/** Codex and Copilot CLI read this form too. It never says "allow", which would skip the user's own approval. */
function forClaude({ denial, warnings = [], context }: Answer): object {
  const hookSpecificOutput = denial
    ? { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: denial }
    : context && { hookEventName: 'UserPromptSubmit', additionalContext: context };
  return { hookSpecificOutput, systemMessage: warnings.join('\n') || undefined };
}

/** In ASCII, because PowerShell decodes a program's output by the console's code page. */
function jsonLine(value: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(value).replace(/[^ -~]/g, escape);
  return json === '{}' ? '' : `${json}\n`;
}

export function replyWith(answer: Answer, { isCursor, asksPermission, wantsJson }: Caller): Reply {
  const stdout = jsonLine(isCursor ? forCursor(answer, asksPermission) : forClaude(answer));
  if (wantsJson) return { stdout, stderr: '', exitCode: 0 };
  const { denial, warnings = [] } = answer;
  const stderr = [denial ?? [], warnings]
    .flat()
    .map((line) => `${line}\n`)
    .join('');
  return { stdout: denial && !isCursor ? '' : stdout, stderr, exitCode: denial ? 2 : 0 };
}
