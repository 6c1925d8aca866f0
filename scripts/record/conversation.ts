// A recorded conversation, and whether `rulescope replay` finds in its transcripts what the agent really sent.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import { type Layout, type Seen, differences, withLaidOut } from './scenario';

export const CONVERSATIONS = 'test/conversations/recorded.jsonl';

export interface RecordedConversation extends Pick<Layout, 'cwd' | 'git' | 'files'> {
  id: string;
  /** By path in the sandbox. */
  transcripts: Record<string, string>;
  /** The marks in the request that each call answered, by its id. */
  seen: Seen;
}

export interface Replayed {
  inferred: boolean;
  unexpected: string[];
  steps: { id: string; inContext: string[]; broke: { path: string; line: number; cause: string }[] }[];
}

/** Lays the files out under a temporary folder, with the transcripts' paths moved there too. */
export function replayed(recording: RecordedConversation): Replayed[] {
  return withLaidOut(recording, { realGit: true }, (root) => {
    for (const [path, text] of Object.entries(recording.transcripts)) {
      const moved = root + path.replace('/projects/-', `/projects/${`${root}/`.replace(/[^a-z0-9]/gi, '-')}`);
      mkdirSync(dirname(moved), { recursive: true });
      writeFileSync(
        moved,
        text.replace(/(?<=[" ])\/(repo|home\/user)\b/g, (top) => root + top),
      );
    }
    const home = `${root}/home/user`;
    const output = execFileSync(
      process.execPath,
      [resolve('dist/rulescope.js'), 'replay', '--format', 'json'],
      {
        cwd: `${root}/repo`,
        env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
        encoding: 'utf8',
      },
    );
    return JSON.parse(output).conversations;
  });
}

/** Each call must be one step, whose files hold just the marks that were sent. */
export function mistakes({ files, seen }: RecordedConversation, conversations: Replayed[]): string[] {
  const steps = conversations.flatMap((conversation) => conversation.steps);
  const marksIn = (path: string): string[] =>
    files[posix.resolve('/repo', path)]?.match(/MARK-[a-z0-9-]+/g) ?? [path];
  const answers = Object.fromEntries(steps.map(({ id, inContext }) => [id, inContext.flatMap(marksIn)]));
  const miscounted = Object.keys({ ...seen, ...answers }).flatMap((id) => {
    const count = steps.filter((step) => step.id === id).length;
    return count === (seen[id] ? 1 : 0) ? [] : `${id}: counted ${count} times`;
  });
  return [...miscounted, ...differences(seen, answers, Object.keys(seen))];
}
