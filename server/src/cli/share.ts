import { createInterface } from 'node:readline/promises';
import colors from 'picocolors';
import type { Project } from '../agents/project';
import { share } from '../features/share';
import { applyEdits } from '../host/apply-edits';
import type { AgentId, ShareChoice, ShareView, TwinView } from '../protocol';
import type { Edit } from '../text/edit';
import { unifiedDiff } from '../text/unified-diff';
import { plural, someOf } from '../text/wording';
import { chosenAgents, gapLines } from './coverage';
import { openTeamProject } from './query';
import { UsageError, printable, printablePatch } from './terminal';

interface ShareOptions {
  agent?: AgentId[];
  merge?: string[];
  keep?: string[];
  dryRun?: boolean;
  yes?: boolean;
  format: 'text' | 'json';
}

const LINES_SHOWN = 12;

type Choices = Record<string, ShareChoice>;
type Ask = (question: string) => Promise<string>;

const describeTwin = ({ path, sharedPath, ownBlocks, sharedBlocks }: TwinView): string =>
  `${path} has ${plural(ownBlocks, 'passage')} that ${sharedPath} lacks, and ${sharedBlocks} in common with it.`;

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [colors.bold(title), ...lines, ''] : [];
const indented = (lines: string[]): string[] => lines.map((line) => `  ${printable(line)}`);

function toText({ steps, twins, rules, left, gaps, notes }: ShareView): string {
  const open = twins.filter(({ isSettled }) => !isSettled).map(describeTwin);
  const advice =
    'Use --merge FILE to move its text into AGENTS.md, or --keep FILE to keep it for its own agent.';
  const movable = [...twins.filter(({ isSettled }) => isSettled).map(({ path }) => path), ...rules];
  const offer = movable.length > 0 ? [`--merge FILE gives every agent the text of ${someOf(movable)}.`] : [];
  return [
    ...section('Changes', indented(steps)),
    ...section('Yours to decide', indented(open.length > 0 ? [...open, advice] : [])),
    ...section('Left as it is', indented(left.map(({ path, reason }) => `${path}: ${reason}`))),
    ...section('Gaps that will remain', gapLines(gaps)),
    ...section('Worth knowing', indented([...notes, ...offer])),
  ].join('\n');
}

function planOrRefuse(
  project: Project,
  choices: Choices,
  agents: AgentId[] | undefined,
): { view: ShareView; edits: Edit[] } {
  const plan = share(project, choices, agents);
  if ('refusal' in plan) throw new UsageError(plan.refusal);
  return plan;
}

/** Each answer changes the AGENTS.md that the next twin is compared with. */
async function askAboutTwins(
  ask: Ask,
  plan: (choices: Choices) => ShareView,
  choices: Choices,
): Promise<void> {
  for (
    let twin;
    (twin = plan(choices).twins.find(({ isSettled, path }) => !isSettled && !Object.hasOwn(choices, path)));
  ) {
    const lines = twin.ownText.split('\n').filter(Boolean);
    const excerpt = lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '…'] : lines;
    console.log([printable(describeTwin(twin)), ...indented(excerpt).map(colors.dim)].join('\n'));
    const answer = await ask(
      '[m]erge them into it for all agents, [k]eep them for its own agent, or [L]eave the file as it is? ',
    );
    choices[twin.path] = answer === 'm' ? 'merge' : answer === 'k' ? 'keep' : 'leave';
  }
}

function choicesIn(options: ShareOptions, { workspace }: Project, locate: (name: string) => string): Choices {
  const choices: Choices = {};
  for (const choice of ['merge', 'keep'] as const) {
    for (const name of options[choice] ?? []) {
      const path = workspace.display(locate(name));
      if (!workspace.document(locate(name)))
        throw new UsageError(`There is no file ${name} in the repository.`);
      if ((choices[path] ?? choice) !== choice)
        throw new UsageError(`${name} cannot be both merged and kept.`);
      choices[path] = choice;
    }
  }
  return choices;
}

async function confirm(ask: Ask, files: number, patch: string): Promise<boolean> {
  for (;;) {
    const answer = await ask(`Change ${plural(files, 'file')}? [y]es, [N]o, or show the [d]iff: `);
    if (answer !== 'd') return answer === 'y';
    console.log(printablePatch(patch));
  }
}

async function shareWith(options: ShareOptions, ask?: Ask): Promise<void> {
  const { project, root, locate } = openTeamProject();
  const plan = (choices: Choices): { view: ShareView; edits: Edit[] } =>
    planOrRefuse(project, choices, chosenAgents(options.agent));
  const choices = choicesIn(options, project, locate);
  if (ask) await askAboutTwins(ask, (some) => plan(some).view, choices);
  const { view, edits } = plan(choices);
  const patch = unifiedDiff(edits, (path) => project.workspace.display(path));
  if (options.format === 'text') console.log(toText(view));
  const isWanted = edits.length > 0 && !options.dryRun && (!ask || (await confirm(ask, edits.length, patch)));
  if (isWanted) applyEdits(root, edits);
  if (options.format === 'json')
    return console.log(JSON.stringify({ ...view, patch, applied: isWanted }, null, 2));
  if (options.dryRun && patch) console.log(printablePatch(patch));
  const outcome = isWanted ? `Changed ${plural(edits.length, 'file')}.` : 'Nothing was changed.';
  console.log(edits.length === 0 ? 'There is nothing to change.' : outcome);
}

export async function runShare(options: ShareOptions): Promise<void> {
  const canAsk =
    process.stdin.isTTY &&
    process.stdout.isTTY &&
    options.format === 'text' &&
    !options.yes &&
    !options.dryRun;
  if (!canAsk) return shareWith(options);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const ask: Ask = async (question) =>
    (await terminal.question(question).catch(() => '')).trim().toLowerCase().charAt(0);
  await shareWith(options, ask).finally(() => terminal.close());
}
