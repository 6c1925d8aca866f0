// What the stand-in model does in the recorded conversations.
import type { Call, Turn } from './scenario';

/** Three folders that have rules of their own, each with an `old.ts`, and a command to try. */
export interface Stage {
  folders: [string, string, string];
  command: string;
  /** The text of each new file. */
  code: string;
}

const full = (call: Call): Call => ({ ...call, fillsContext: true });

function claude({ folders: [a, b, c], command, code }: Stage): Turn[] {
  const read = (file_path: string): Call => ({ name: 'Read', input: { file_path } });
  const write = (file_path: string): Call => ({ name: 'Write', input: { file_path, content: code } });
  const run = (line = command): Call => ({ name: 'Bash', input: { command: line } });
  const delegate = (subagent_type: string): Call => ({
    name: 'Agent',
    input: { description: 'look', prompt: 'Look around.', subagent_type, run_in_background: false },
  });
  const edit = { file_path: `${a}/old.ts`, old_string: 'export {};\n', new_string: code };
  return [
    [[read(`${a}/old.ts`), write(`${a}/one.ts`), run()], { name: 'Edit', input: edit }],
    [delegate('Explore'), run(), read(`${b}/old.ts`), run(), [], write(`${b}/two.ts`), run()],
    'resume',
    [write(`${a}/three.ts`), delegate('general-purpose'), write(`${c}/four.ts`), run(), []],
    [run('true'), full(read(`${c}/old.ts`)), write(`${b}/five.ts`), run()],
    'resume',
    [run(), read(`${a}/one.ts`), run()],
    'fork',
    [write(`${a}/six.ts`), run()],
    'compact',
    [run(), write(`${c}/seven.ts`), run()],
    'fork',
    [run()],
    [read(`${b}/two.ts`), run()],
    'rewind',
    [run(), read(`${b}/CLAUDE.md`), run()],
  ];
}

function codex({ folders: [a, b], command, code }: Stage): Turn[] {
  const run = (cmd = command, workdir?: string): Call => ({ name: 'exec_command', input: { cmd, workdir } });
  const patch = (path: string): string =>
    `*** Begin Patch\n*** Add File: ${path}\n${code.replace(/^(?=.)/gm, '+')}*** End Patch\n`;
  const add = (path: string): Call => run(`apply_patch <<'END'\n${patch(path)}END`);
  const delegate = (fork_context: boolean): Call => ({
    name: 'spawn_agent',
    namespace: 'multi_agent_v1',
    input: { message: 'Look around.', fork_context },
  });
  return [
    [[run('cat old.ts', a), add(`${a}/one.ts`), run()], { name: 'apply_patch', input: patch(`${b}/two.ts`) }],
    'resume',
    [full(run('true')), add(`${b}/three.ts`)],
    // The wait leaves the next calls to the subagent.
    [[delegate(false), run('sleep 4')], run(), [], [delegate(true), run('sleep 4')], run(), []],
    'fork',
    [run()],
    'compact',
    [add(`${a}/four.ts`), run('cat AGENTS.md', b), add(`${b}/five.ts`)],
    'compact',
    [add(`${b}/six.ts`)],
  ];
}

export const SCRIPTS = { claude, codex };
