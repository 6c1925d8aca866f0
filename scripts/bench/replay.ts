import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { PROBE, RULESCOPE, timeProcess } from './measure';

/** How many bytes of code each step writes. A record holds them once for the call and once for its result. */
export const STEP_SIZES = { 'small steps': 1000, 'steps of 100 kB': 100_000, 'steps of 8 MB': 8_000_000 };

/** One Claude Code conversation that writes files, breaks a rule in every tenth, and compacts now and then. */
function writeTranscript(path: string, root: string, megabytes: number, stepBytes: number): number {
  const file = openSync(path, 'w');
  const code = 'export const value = 1234567;\n'.repeat(stepBytes / 30);
  let [bytes, records, steps] = [0, 0, 0];
  const add = (record: object): void => {
    const timestamp = new Date(Date.UTC(2026, 0) + ++records * 1000).toISOString();
    const uuid = String(records).padStart(36, '0');
    const line = JSON.stringify({
      ...record,
      uuid,
      timestamp,
      cwd: root,
      sessionId: 's',
      version: '2.1.358',
    });
    bytes += writeSync(file, `${line}\n`);
  };
  for (; bytes < megabytes * 1e6; steps++) {
    if (steps % 500 === 0) {
      add({ type: 'system', subtype: 'compact_boundary' });
      add({
        type: 'attachment',
        attachment: { type: 'instructions', files: [{ path: `${root}/CLAUDE.md` }] },
      });
    }
    const id = `toolu_${steps}`;
    const content = steps % 10 === 0 ? `import axios from 'axios';\n${code}` : code;
    const input = { file_path: `${root}/src/file${steps % 2000}.ts`, content };
    add({
      type: 'assistant',
      message: { id: `msg_${steps}`, content: [{ type: 'tool_use', id, name: 'Write', input }] },
    });
    add({
      type: 'user',
      message: { content: [{ type: 'tool_result', tool_use_id: id, content: 'Done.' }] },
      toolUseResult: { type: 'create', content },
    });
  }
  closeSync(file);
  return steps;
}

export function measureReplay(
  scratch: string,
  megabytes: number,
  stepBytes: number,
): { ms: number; peak: number; steps: number } {
  const [root, transcript] = [join(scratch, 'replayed'), join(scratch, 'transcript.jsonl')];
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, 'CLAUDE.md'), '- Never import `axios`.\n- Never run `git push --force`.\n');
  const steps = writeTranscript(transcript, root, megabytes, stepBytes);
  const args = [...PROBE, RULESCOPE, 'replay', transcript, '--format', 'json'];
  const { ms, stderr } = timeProcess(root, args, { HOME: scratch, USERPROFILE: scratch });
  return { ms, steps, peak: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}
