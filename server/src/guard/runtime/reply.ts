import type { Answer, Hooks } from '../../agents/hooks';

export interface Caller {
  /** Those of the agent that sent the event, if it is known. */
  hooks?: Hooks;
  /** The event is a tool call, which can be stopped. */
  asksPermission: boolean;
  /** Otherwise a denial is exit 2, which is all that the first hook commands and users' own wrappers know. */
  wantsJson: boolean;
}

interface Reply {
  stdout: string;
  stderr: string;
  exitCode: 0 | 2;
}

/** Claude Code's form, which Codex and Copilot CLI read too. It never says "allow", which would skip the user's own approval. */
function commonReply({ denial, question, warnings = [], context }: Answer): object {
  const reason = denial ?? question;
  const hookSpecificOutput = reason
    ? {
        hookEventName: 'PreToolUse',
        permissionDecision: denial ? 'deny' : 'ask',
        permissionDecisionReason: reason,
      }
    : context && { hookEventName: 'UserPromptSubmit', additionalContext: context };
  return { hookSpecificOutput, systemMessage: warnings.join('\n') || undefined };
}

/** In ASCII, because PowerShell decodes a program's output by the console's code page. */
function jsonLine(value: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(value).replace(/[^ -~]/g, escape);
  return json === '{}' ? '' : `${json}\n`;
}

export function replyWith(answer: Answer, { hooks, asksPermission, wantsJson }: Caller): Reply {
  const stdout = jsonLine(hooks?.reply?.(answer, asksPermission) ?? commonReply(answer));
  if (wantsJson) return { stdout, stderr: '', exitCode: 0 };
  const { denial, warnings = [] } = answer;
  const stderr = [denial ?? [], warnings]
    .flat()
    .map((line) => `${line}\n`)
    .join('');
  return { stdout: denial && !hooks?.reply ? '' : stdout, stderr, exitCode: denial ? 2 : 0 };
}
