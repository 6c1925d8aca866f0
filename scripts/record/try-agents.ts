// Proves in the real agents that the guard stops what it should, and that shared rules arrive.
import { Command, Option } from 'commander';
import { AGENTS } from '../../server/src/agents/registry';
import { messageOf } from '../../server/src/text/wording';
import { guardTrials } from './guard-trials';
import { install } from './sandbox';
import { RECORDED_AGENTS, type RecordedAgent } from './scenario';
import { shareTrials } from './share-trials';

const command = new Command('npm run test:agents --')
  .description(
    'Tries the guard and share in the real agents. Needs Linux on x64, bubblewrap, Node under /usr, and pwsh from conda-forge.',
  )
  .option('--only <text>', 'only the trials whose name holds this', '')
  .option('--repository <folder>', "also try share on a copy of this repository's instruction files")
  .option('--agents <folder>', 'where to install the agents', 'node_modules/.cache/agents');
const releases = RECORDED_AGENTS.map((agent): [RecordedAgent, Option] => [
  agent,
  new Option(`--${agent} <version>`, `the ${AGENTS[agent].name} release`).default(AGENTS[agent].version),
]);
for (const [, option] of releases) command.addOption(option);
const { only, repository, agents } = command
  .parse()
  .opts<{ only: string; repository?: string; agents: string }>();

const trials = [...guardTrials(agents), ...shareTrials(agents, repository)].filter(([name]) =>
  name.includes(only),
);
if (trials.length === 0) {
  console.error(`No trial's name holds "${only}".`);
  process.exit(2);
}
install(
  agents,
  releases.map(([agent, option]) => [agent, command.getOptionValue(option.attributeName())]),
);
for (const [name, faultsIn] of trials) {
  let faults: string[];
  try {
    faults = faultsIn();
  } catch (error) {
    faults = [messageOf(error)];
  }
  console.log(faults.length > 0 ? `FAILED  ${name}: ${faults.join('; ')}` : `ok      ${name}`);
  if (faults.length > 0) process.exitCode = 1;
}
