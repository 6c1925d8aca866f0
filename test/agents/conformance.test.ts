import { expect, test } from 'vitest';
import { predict } from '../../scripts/record/predict';
import { differences, readRecordings } from '../../scripts/record/scenario';
import { AGENTS } from '../../server/src/agents/registry';

const recordings = [...readRecordings().values()].flat();
// The agents ran on Linux. Elsewhere a name in the wrong letter case is found, by them as by us.
const comparable = recordings.filter(
  ({ id, factOnly }) => !factOnly && (process.platform === 'linux' || !id.endsWith('letter-case')),
);

test.each(comparable)('$id', (recording) => {
  expect(differences(recording.seen, predict(recording))).toEqual([]);
});

test('the product names the releases that were recorded', () => {
  const named = new Set(recordings.map(({ agent }) => `${agent} ${AGENTS[agent].version}`));
  expect(new Set(recordings.map(({ agent, version }) => `${agent} ${version}`))).toEqual(named);
});
