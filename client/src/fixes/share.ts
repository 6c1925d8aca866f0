/** "Share Rules with All Agents…": asks about twins that differ, shows the changes, and makes them. */
import { ProgressLocation, window, type QuickPickItem } from 'vscode';
import type { ShareChoice, SharePlanView, TwinView } from '../../../server/src/protocol';
import { givenOrPickedRoot } from '../pickers';
import type { Server } from '../server';
import { count, withoutIcons, withoutLinks } from '../text';
import type { Previews } from './previews';

const TITLE = 'Share Rules with All Agents';
type Choices = Record<string, ShareChoice>;

async function askAbout({
  path,
  sharedPath,
  ownBlocks,
  sharedBlocks,
}: TwinView): Promise<ShareChoice | undefined> {
  const items: (QuickPickItem & { choice: ShareChoice })[] = [
    {
      choice: 'merge',
      label: 'Merge',
      description: withoutIcons(`Add the text to ${sharedPath}, for all agents`),
    },
    {
      choice: 'keep',
      label: 'Keep',
      description: 'It stays for its own agent, which gets the shared text too',
    },
    { choice: 'leave', label: 'Leave', description: 'Do not change this file' },
  ];
  const placeHolder = `${sharedPath} lacks the ${count(ownBlocks, 'passage')} shown in the editor. The two files share ${sharedBlocks}`;
  return (
    await window.showQuickPick(items, {
      title: withoutIcons(`${TITLE}: ${path}`),
      placeHolder,
      ignoreFocusOut: true,
    })
  )?.choice;
}

/** Files that some agent misses, and that have no question of their own. */
const optionalMerges = ({ twins, rules }: SharePlanView): string[] => [
  ...twins.filter(({ isSettled }) => isSettled).map(({ path }) => path),
  ...rules,
];

async function askWhichToMerge(plan: SharePlanView): Promise<Choices> {
  const items = optionalMerges(plan).map((path) => ({ label: withoutIcons(path), path }));
  const placeHolder = 'Tick the files whose text is to move into AGENTS.md';
  const picked = await window.showQuickPick(items, {
    title: TITLE,
    placeHolder,
    canPickMany: true,
    ignoreFocusOut: true,
  });
  return Object.fromEntries((picked ?? []).map(({ path }) => [path, 'merge']));
}

/** Comment lines, and below them the diff. */
function previewOf({ steps, left, gaps, notes, patch }: SharePlanView): string {
  const part = (title: string, lines: string[]): string[] =>
    lines.length > 0
      ? [`# ${title}`, ...lines.map((line) => `#   ${line.replace(/[\r\n]/g, ' ')}`), '#']
      : [];
  const missed = gaps.flatMap(({ who, paths, reason }) => [`${who} ${paths.join(', ')}`, `    ${reason}`]);
  return [
    ...part('Changes', steps),
    ...part(
      'Left as it is',
      left.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    ...part('Gaps that will remain', missed),
    ...part('Worth knowing', notes),
    patch,
  ].join('\n');
}

async function confirm(previews: Previews, plan: SharePlanView): Promise<'apply' | 'more' | undefined> {
  const more = optionalMerges(plan).length;
  const items: (QuickPickItem & { action?: 'apply' | 'more' })[] = [
    plan.steps.length > 0
      ? { action: 'apply', label: `$(check) Make ${count(plan.steps.length, 'change')}` }
      : { label: 'There is nothing to change' },
    ...(more > 0
      ? [
          {
            action: 'more' as const,
            label: '$(git-merge) Merge more…',
            description: `${count(more, 'file')} that not every agent gets`,
          },
        ]
      : []),
  ];
  const placeHolder =
    'The editor shows what changes, and what some agents will still miss. Escape leaves everything as it is.';
  const picked = await previews.showWhile('Share Rules.diff', previewOf(plan), () =>
    window.showQuickPick(items, { title: TITLE, placeHolder, ignoreFocusOut: true }),
  );
  return picked?.action;
}

async function apply(server: Server, { edit }: SharePlanView): Promise<void> {
  const progress = { location: ProgressLocation.Notification, title: 'Sharing the rules…' };
  await window.withProgress(progress, () => server.fixes.apply(edit, 1));
}

export async function shareRules(server: Server, previews: Previews, given: unknown): Promise<void> {
  const rootUri = await givenOrPickedRoot('Share the rules of which folder?', given);
  const choices: Choices = {};
  let agreed: string | undefined;
  while (rootUri) {
    const plan = await server.request('rulescope/planShare', { rootUri, choices });
    if ('refusal' in plan) return void window.showWarningMessage(withoutLinks(plan.refusal));
    // A file may change while the preview is open, so only a fresh plan that reads the same is applied.
    if (plan.patch === agreed) return apply(server, plan);
    agreed = undefined;
    const twin = plan.twins.find(({ isSettled, path }) => !isSettled && !Object.hasOwn(choices, path));
    if (twin) {
      const choice = await previews.showWhile('Not in AGENTS.md', twin.ownText, () => askAbout(twin));
      if (!choice) return;
      choices[twin.path] = choice;
      continue;
    }
    if (plan.steps.length + plan.gaps.length + plan.left.length === 0)
      return void window.showInformationMessage('Every agent gets every rule already.');
    const action = await confirm(previews, plan);
    if (!action) return;
    if (action === 'apply') agreed = plan.patch;
    else Object.assign(choices, await askWhichToMerge(plan));
  }
}
