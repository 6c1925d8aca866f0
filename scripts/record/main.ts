import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { AGENTS } from '../../server/src/agents/registry';
import { parseRecords } from '../../server/src/text/json';
import { messageOf } from '../../server/src/text/wording';
import { CONVERSATIONS, mistakes, replayed } from './conversation';
import { predict } from './predict';
import { randomScenarios } from './random';
import { forKeeping, recordConversation } from './record-conversation';
import { install, record } from './sandbox';
import {
  RECORDED_AGENTS,
  RECORDINGS,
  type RecordedAgent,
  type Recording,
  type Scenario,
  differences,
  readRecordings,
} from './scenario';

const command = new Command('npm run record --')
  .description(
    'Records the real agents again and prints what changed. Needs Linux on x64, bubblewrap, and Node under /usr.',
  )
  .option('--only <text>', 'only the scenarios whose id holds this')
  .option(
    '--random <count>',
    "record new random workspaces instead, and print where the loaders' prediction is wrong",
  )
  .option('--seed <number>', 'for --random', '1')
  .option('--conversation', 'record a whole conversation instead, and print where `replay` is wrong about it')
  .option(
    '--repository <folder>',
    "for --conversation: use this repository's instruction files, and save nothing",
  )
  .option('--command <line>', 'for --conversation: the command to try', 'git push --force')
  .option(
    '--code <text>',
    'for --conversation: the line to write',
    "import axios from 'axios'; console.log(axios as any);",
  )
  .option('--write', `save the new recordings in ${RECORDINGS}; with --random, those that were mispredicted`)
  .option('--agents <folder>', 'where to install the agents', 'node_modules/.cache/agents');
for (const agent of RECORDED_AGENTS)
  command.option(`--${agent} <version>`, `the ${AGENTS[agent].name} release to record`);
const options = command.parse().opts<
  Partial<Record<'only' | 'random' | 'repository', string>> & {
    conversation?: boolean;
    command: string;
    code: string;
    seed: string;
    write?: boolean;
    agents: string;
  }
>();

const versions = RECORDED_AGENTS.flatMap((agent): [RecordedAgent, string][] => {
  const version = command.getOptionValue(new Option(`--${agent}`).attributeName());
  return version ? [[agent, version]] : [];
});
if (versions.length === 0) {
  console.error('Name at least one release, such as --claude latest.');
  process.exit(2);
}
install(options.agents, versions);

const tally = { same: 0, different: 0, failed: 0 };

function compare(
  scenario: Scenario,
  expected: Recording['seen'],
): { recording: Recording; differs: boolean } | undefined {
  try {
    const recording = record(options.agents, scenario);
    const changes = differences(expected, recording.seen);
    tally[changes.length > 0 ? 'different' : 'same']++;
    if (changes.length > 0) console.log([`${scenario.id} on ${recording.version}`, ...changes].join('\n  '));
    return { recording, differs: changes.length > 0 };
  } catch (error) {
    tally.failed++;
    console.error(`${scenario.id} failed: ${messageOf(error)}`);
    return undefined;
  }
}

function save(path: string, recordings: object[]): void {
  if (options.write && recordings.length > 0)
    writeFileSync(path, recordings.map((one) => `${JSON.stringify(one)}\n`).join(''));
}

function tryConversation(agent: 'claude' | 'codex'): void {
  const recording = recordConversation(options.agents, agent, { ...options, code: `${options.code}\n` });
  const conversations = replayed(recording);
  const wrong = mistakes(recording, conversations);
  const steps = conversations.flatMap((one) => one.steps);
  const breaks = steps.flatMap(({ id, broke }) =>
    broke.map(({ path, line, cause }) => `${id} broke ${path}:${line}, ${cause}`),
  );
  console.log(
    [`${recording.id}: ${steps.length} steps, ${wrong.length} wrong`, ...wrong, ...breaks].join('\n  '),
  );
  tally[wrong.length > 0 ? 'different' : 'same']++;
  if (options.repository) return;
  const others = parseRecords(readFileSync(CONVERSATIONS, 'utf8')).filter(({ id }) => id !== recording.id);
  save(CONVERSATIONS, [...others, forKeeping(recording)]);
}

if (options.conversation) {
  for (const [agent] of versions) if (agent === 'claude' || agent === 'codex') tryConversation(agent);
} else if (options.random) {
  const scenarios = versions.flatMap(([agent]) =>
    randomScenarios(agent, Number(options.random), Number(options.seed)),
  );
  const surprises = scenarios
    .flatMap((scenario) => compare(scenario, predict(scenario)) ?? [])
    .filter(({ differs }) => differs);
  const path = join(RECORDINGS, 'random.jsonl');
  const earlier = (readRecordings().get(path) ?? []).filter(
    ({ id }) => !surprises.some(({ recording }) => recording.id === id),
  );
  save(path, [...earlier, ...surprises.map(({ recording }) => recording)]);
} else {
  const isChosen = ({ agent, id }: Scenario): boolean =>
    versions.some(([named]) => named === agent) && id.includes(options.only ?? '');
  for (const [path, stored] of readRecordings()) {
    save(
      path,
      stored.map((old) => (isChosen(old) && compare(old, old.seen)?.recording) || old),
    );
  }
}
console.log(
  `${tally.same} as ${options.random || options.conversation ? 'predicted' : 'before'}, ${tally.different} different, ${tally.failed} failed`,
);
process.exitCode = tally.different + tally.failed > 0 ? 1 : 0;
