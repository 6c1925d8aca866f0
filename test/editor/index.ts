import Mocha from 'mocha';
import { cleanUp, extension } from './support';

/** The prefix tells the suite's lines from the workbench's own. */
const print = (line: string) => console.log(`suite: ${line}`);

function Reporter(runner: Mocha.Runner) {
  runner.on('pass', (test) => print(`ok   ${test.fullTitle()} (${test.duration} ms)`));
  runner.on('retry', (test, error) => print(`AGAIN ${test.fullTitle()}\n${error.message}`));
  runner.on('fail', (test, error) => print(`FAIL ${test.fullTitle()}\n${error.stack ?? error}`));
}

/** VS Code's entry point for extension tests. */
export async function run() {
  const filter = process.env.RULESCOPE_TEST_FILTER;
  // A busy VS Code drops a request now and then. A second try is printed, so that it is not hidden.
  const mocha = new Mocha({
    timeout: 240_000,
    retries: 1,
    reporter: Reporter,
    grep: filter && new RegExp(filter),
  });
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  before(() => extension.activate());
  afterEach(cleanUp);
  // The first needs a server that has not started yet.
  await import('./lifetime.test');
  await import('./tree.test');
  await import('./squiggles.test');
  await import('./facts.test');
  await import('./fixes.test');
  await import('./moves.test');
  await import('./share.test');
  await import('./changes.test');
  await import('./features.test');
  await import('./pages.test');
  await import('./guard.test');
  await import('./conversations.test');
  await import('./review.test');
  const { passes, failures } = await new Promise<Mocha.Stats>((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats));
  });
  print(`${passes} passed, ${failures} failed`);
  if (failures > 0 || passes === 0) throw new Error('The editor suite failed.');
}
