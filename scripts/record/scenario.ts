import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { resolve } from '../../server/src/text/paths';

export const RECORDED_AGENTS = ['claude', 'codex', 'gemini', 'copilot-cli', 'opencode'] as const;
export type RecordedAgent = (typeof RECORDED_AGENTS)[number];

export interface Call {
  name: string;
  namespace?: string;
  input: object | string;
  /** The stand-in reports a full context with it, so that the agent compacts by itself. */
  fillsContext?: boolean;
}

/** What the user does, or the model's messages after a prompt: a call, parallel calls, or none to end a subagent. */
export type Turn = 'compact' | 'resume' | 'fork' | 'rewind' | (Call | Call[])[];

/** A workspace, an agent to start in it and a file for it to read. Paths lie under `/repo`, `/home/user` or `/etc`. */
export interface Scenario {
  id: string;
  agent: RecordedAgent;
  cwd: string;
  /** The folders to make repositories. */
  git: string[];
  file: string;
  /** A `MARK-name` in any text is followed into the agent's requests. */
  files: Record<string, string>;
  symlinks?: Record<string, string>;
  env?: Record<string, string>;
  /** A subagent of Claude Code, started after the read. What is seen is then its own launch and read. */
  subagent?: string;
  /** Tool calls in place of the read. */
  calls?: Call[];
  /**
   * Shell commands for the agent to try in one turn, in place of the usual stages. Codex and Gemini CLI take a `folder`,
   * and Gemini CLI and Copilot CLI any other `call`.
   */
  attempts?: { command?: string; folder?: string; call?: Call }[];
  /** A whole conversation, in place of the usual stages. What is seen is then the marks at each call, by its id. */
  turns?: Turn[];
  /** Shows something that `rules` does not express, such as a hook's output, so it is not compared with a prediction. */
  factOnly?: boolean;
  /** On an `after-fix` scenario: the fix that made it from its `before-fix` twin, and what that must change, as in `launch +MARK-a`. */
  fix?: { code: string; title: string; effect: string };
}

/** The marks in the request at each stage. */
export type Seen = Partial<Record<string, string[]>>;

export interface Recording extends Scenario {
  version: string;
  seen: Seen;
}

export const RECORDINGS = 'test/recordings';

export function readRecordings(): Map<string, Recording[]> {
  const parse = (path: string): Recording[] =>
    readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return new Map(
    readdirSync(RECORDINGS).map((name) => [join(RECORDINGS, name), parse(join(RECORDINGS, name))]),
  );
}

/** What it takes to start an agent somewhere. */
export type Layout = Omit<Scenario, 'id' | 'agent' | 'file'>;

function lay(root: string, scenario: Layout, { realGit }: { realGit: boolean }): void {
  const place = (path: string): string => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  for (const top of ['/home/user', '/repo', '/etc', '/out', scenario.cwd])
    mkdirSync(join(root, top), { recursive: true });
  for (const [path, text] of Object.entries(scenario.files)) writeFileSync(place(path), text);
  for (const [path, target] of Object.entries(scenario.symlinks ?? {})) symlinkSync(target, place(path));
  for (const repository of scenario.git) {
    if (realGit) execFileSync('git', ['init', '-q', join(root, repository)]);
    else mkdirSync(join(root, repository, '.git'), { recursive: true });
  }
}

/** Writes a scenario's files below a temporary folder that stands for `/`, for as long as `work` runs. */
export function withLaidOut<Result>(
  scenario: Layout,
  options: { realGit: boolean },
  work: (root: string) => Result,
): Result {
  const root = resolve(realpathSync.native(mkdtempSync(join(tmpdir(), 'rulescope-'))));
  try {
    lay(root, scenario, options);
    return work(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** What differs at the stages that both have, such as `afterRead: +MARK-a -MARK-b`. Order and repeats do not count. */
export function differences(
  before: Seen,
  after: Seen,
  stages = ['launch', 'afterRead', 'afterCompaction', 'afterReread'],
): string[] {
  return stages.flatMap((stage) => {
    const [old, now] = [before[stage], after[stage]];
    if (!old || !now) return [];
    const only = (these: string[], those: string[], sign: string): string[] =>
      [...new Set(these)].filter((mark) => !those.includes(mark)).map((mark) => sign + mark);
    const changes = [...only(now, old, '+'), ...only(old, now, '-')];
    return changes.length > 0 ? [`${stage}: ${changes.join(' ')}`] : [];
  });
}
