import { expect, test } from 'vitest';
import { applyFix } from '../../scripts/record/fixed';
import { predict } from '../../scripts/record/predict';
import { differences, readRecordings } from '../../scripts/record/scenario';
import { AGENTS } from '../../server/src/agents/registry';

const recordings = [...readRecordings().values()].flat();
// The agents ran on Linux. Elsewhere a name in the wrong letter case is found, by them as by us.
const comparable = recordings.filter(
  ({ id, factOnly }) => !factOnly && (process.platform === 'linux' || !id.endsWith('letter-case')),
);

// A recording's paths start at `/`, which Windows would take for the current drive.
const onPosix = test.skipIf(process.platform === 'win32');

onPosix.each(comparable)('$id', (recording) => {
  expect(differences(recording.seen, predict(recording))).toEqual([]);
});

onPosix.each(comparable.filter(({ fix }) => fix))(
  '$id is what the fix writes, and the real agent saw the difference',
  (after) => {
    const before = recordings.find(({ id }) => id === after.id.replace('after-fix', 'before-fix'));
    const [stage, change] = after.fix.effect.split(' ');
    expect(applyFix(before, after.fix)).toEqual(after.files);
    expect(differences(before.seen, after.seen, [stage]).join().split(' ')).toContain(change);
    // Whatever a fix does, all that a read brought in before, it still brings in.
    expect(after.seen.afterRead).toEqual(expect.arrayContaining([...before.seen.afterRead, change.slice(1)]));
  },
);

test('the product names the releases that were recorded', () => {
  const named = new Set(recordings.map(({ agent }) => `${agent} ${AGENTS[agent].version}`));
  expect(new Set(recordings.map(({ agent, version }) => `${agent} ${version}`))).toEqual(named);
});
