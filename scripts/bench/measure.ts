import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const RULESCOPE = resolve('dist/rulescope.js');
export const PROBE = ['--import', pathToFileURL('scripts/bench/probe.mjs').href];

export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN
  );
}

/** Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratios. */
export const BARE_ENV = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };

/** One whole Node process, which may exit with 1 for findings. */
export function timeProcess(cwd: string, args: string[], env = {}): { ms: number; stderr: string } {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { ...BARE_ENV, ...env },
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - started, stderr };
}

/** Each job's median. They take turns, so that a busy spell on the machine slows them all alike. */
export function interleaved(rounds: number, jobs: (() => number)[]): number[] {
  const times = Array.from({ length: rounds }, () => jobs.map((job) => job()));
  return jobs.map((_, index) =>
    percentile(
      times.map((round) => round[index] ?? NaN),
      0.5,
    ),
  );
}

export const coldCheck = (cwd: string): number => timeProcess(cwd, [RULESCOPE, 'check']).ms;

export const peakMegabytes = (cwd: string): number =>
  Number(/peak (\d+)/.exec(timeProcess(cwd, [...PROBE, RULESCOPE, 'check']).stderr)?.[1]) / 1024;
