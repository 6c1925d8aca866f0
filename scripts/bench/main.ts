import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { measureEditing } from './editing';
import { generateWorkspace } from './generate';
import { benchGuard } from './guard';
import { RULESCOPE, coldCheck, interleaved, peakMegabytes, percentile, timeProcess } from './measure';
import { STEP_SIZES, measureReplay } from './replay';

const PARTS = ['scale', 'editing', 'guard', 'replay'];

const options = new Command('npm run bench --')
  .description('Measures speed and memory on generated workspaces, as ratios within one run.')
  .option('--only <parts...>', `any of ${PARTS.join(', ')}`, PARTS)
  .option('--edits <count>', 'how many edits to type', '5000')
  .option('--checkout <folder>', 'also time a check of this repository')
  .option(
    '--peer <script>',
    "with --checkout: claudelint's script, from the npm package claude-code-lint, to time beside it",
  )
  .option('--file <path>', "with --checkout: one package's instruction file, to check by itself")
  .option('--source <path>', 'with --checkout: a file whose context to time')
  .parse()
  .opts<{
    only: string[];
    edits: string;
    checkout?: string;
    peer?: string;
    file?: string;
    source?: string;
  }>();

const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

function report(name: string, figures: string, target: string, holds: boolean): void {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${name}: ${figures} (target: ${target})`);
}

function benchCheckout(checkout: string): void {
  const { peer, file, source } = options;
  const run =
    (...args: string[]): (() => number) =>
    () =>
      timeProcess(checkout, args).ms;
  const unasked = (): number => NaN;
  const [whole = NaN, theirs = NaN, one = NaN, context = NaN, node = NaN] = interleaved(9, [
    () => coldCheck(checkout),
    peer ? run(resolve(peer), 'check-all', '--no-cache') : unasked,
    file ? run(RULESCOPE, 'check', file) : unasked,
    source ? run(RULESCOPE, 'context', source) : unasked,
    run('-e', '0'),
  ]);
  const compare = (name: string, time: number, against: string, other: number, target: number): void =>
    report(
      name,
      `${ms(time)} against ${ms(other)} for ${against}, ${(time / other).toFixed(2)}×`,
      `at most ${target}×`,
      time <= target * other,
    );
  if (peer) compare('Check', whole, 'claudelint', theirs, 0.8);
  else console.log(`     Check: ${ms(whole)}`);
  if (file) compare('Check of one file', one, 'the whole', whole, 0.5);
  if (source) compare('Context', context, 'node -e 0', node, 3.5);
}

async function benchGenerated(scratch: string): Promise<void> {
  const [small, large] = [join(scratch, 'small'), join(scratch, 'large')];
  const made = generateWorkspace(small, 100);
  if (options.only.includes('scale')) {
    generateWorkspace(large, 1000);
    const [once = NaN, tenfold = NaN] = interleaved(3, [() => coldCheck(small), () => coldCheck(large)]);
    const peak = peakMegabytes(large);
    report(
      'Ten times the workspace',
      `${ms(once)} to ${ms(tenfold)}, ${(tenfold / once).toFixed(1)}×`,
      'at most 6.5×',
      tenfold <= 6.5 * once,
    );
    report('Its peak memory', `${peak.toFixed(0)} MB`, 'at most 440 MB', peak <= 440);
  }
  if (!options.only.includes('editing')) return;
  const [cold = NaN] = interleaved(5, [() => coldCheck(small)]);
  const { edits, trees, heaps } = await measureEditing(small, made, Number(options.edits));
  const asShare = (name: string, times: number[], divisor: number): void => {
    const p95 = percentile(times, 0.95);
    report(
      name,
      `p95 ${ms(p95)}, 1/${Math.floor(cold / p95)} of a cold check of ${ms(cold)}`,
      `1/${divisor}`,
      p95 <= cold / divisor,
    );
  };
  asShare('Edit to diagnostics', edits, 150);
  asShare('Active file to tree', trees, 100);
  const [first = NaN, last = NaN] = [heaps[0], heaps.at(-1)];
  report(
    `Heap over ${options.edits} edits`,
    `${heaps.map((heap) => heap.toFixed(1)).join(', ')} MB`,
    'flat, within 5%',
    last <= first * 1.05,
  );
}

function benchReplay(scratch: string): void {
  for (const [name, stepBytes] of Object.entries(STEP_SIZES)) {
    const [small, large] = [measureReplay(scratch, 50, stepBytes), measureReplay(scratch, 200, stepBytes)];
    report(
      `Replay of 50 and 200 MB, ${name}`,
      `${ms(small.ms)} to ${ms(large.ms)} for ${large.steps} steps, peak ${large.peak.toFixed(0)} MB`,
      'at most 5×, under 300 MB',
      large.ms <= 5 * small.ms && large.peak < 300,
    );
  }
}

async function main(): Promise<void> {
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
  if (options.checkout) benchCheckout(options.checkout);
  for (const { name, guard, node, ratio } of options.only.includes('guard') ? benchGuard() : []) {
    report(
      `Guard, ${name}`,
      `${ms(guard)} against ${ms(node)} for node -e 0, ${ratio.toFixed(2)}×`,
      'at most 1.5×',
      ratio <= 1.5,
    );
  }
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'rulescope-bench-')));
  try {
    if (options.only.includes('replay')) benchReplay(scratch);
    if (options.only.includes('scale') || options.only.includes('editing')) await benchGenerated(scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main();
