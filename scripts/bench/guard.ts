import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hooks } from '../../server/src/agents/claude/hooks';
import { DENY_FILE, SCRIPT_FILE } from '../../server/src/guard/files';
import { hookCommand } from '../../server/src/guard/hook-command';
import { BARE_ENV, percentile } from './measure';

export interface GuardTiming {
  name: string;
  /** Medians, in milliseconds. */
  guard: number;
  node: number;
  ratio: number;
}

const LINES = 100;

/** Harmless calls, so that every line is tried. */
const CALLS = {
  'shell command': {
    tool_name: 'Bash',
    tool_input: { command: 'cd src && npm test 2>&1 | tee ../test.log && git commit -am "Fix the parser"' },
  },
  edit: { tool_name: 'Edit', tool_input: { file_path: 'src/parser.ts', old_string: 'a', new_string: 'b' } },
};

function denyLine(index: number): object {
  const forms = [
    { tool: 'Bash', command: `git ${index % 2 ? 'commit' : 'push'}`, flags: [`--flag-${index}`] },
    { tool: 'Edit', path: `**/generated-${index}/**` },
    { tool: 'Bash', field: 'command', pattern: `DROP\\s+TABLE\\s+t${index}\\b` },
  ];
  return { ...forms[index % forms.length], reason: `Reason ${index}.` };
}

const median = (values: number[]): number => percentile(values, 0.5);

function timeNode(args: string[], input: string, root: string): number {
  const start = performance.now();
  const env = { ...BARE_ENV, CLAUDE_PROJECT_DIR: root };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, env, encoding: 'utf8' });
  if (status !== 0 || stdout || stderr) throw new Error(`The call failed: ${stdout}${stderr}`);
  return performance.now() - start;
}

/** Times Claude Code's hook with 100 deny lines against `node -e 0`, in turns. Run it from the project's root. */
export function benchGuard(runs = 41): GuardTiming[] {
  const root = mkdtempSync(join(tmpdir(), 'rulescope-bench-'));
  try {
    for (const folder of ['.rulescope', 'src']) mkdirSync(join(root, folder));
    copyFileSync('dist/guard.cjs', join(root, SCRIPT_FILE));
    const lines = Array.from({ length: LINES }, (_, index) => JSON.stringify(denyLine(index)));
    writeFileSync(join(root, DENY_FILE), lines.join('\n'));
    const [, program = '', words = ''] = hookCommand(hooks).split('"');
    return Object.entries(CALLS).map(([name, call]) => {
      const input = JSON.stringify({ hook_event_name: 'PreToolUse', cwd: root, ...call });
      const pairs = Array.from({ length: runs }, () => ({
        node: timeNode(['-e', '0'], '', root),
        guard: timeNode(['-e', program, ...words.trim().split(' ')], input, root),
      }));
      const [guard, node] = [median(pairs.map((pair) => pair.guard)), median(pairs.map((pair) => pair.node))];
      return { name, guard, node, ratio: guard / node };
    });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
