/** How the tree marks what differs from the last commit. */
import type { ChangeKind, ContextView, RuleView } from '../../../server/src/protocol';
import { joined } from '../text';
import type { Row } from './row';

const WORDS: Partial<Record<ChangeKind, string>> = { gained: 'new' };

export const markWord = ({ sinceCommit: mark }: RuleView): string | undefined =>
  mark && (WORDS[mark.change] ?? mark.change);

export const markIcon = ({ sinceCommit: mark }: RuleView): string =>
  !mark ? 'circle-small-filled' : mark.change === 'gained' ? 'diff-added' : 'diff-modified';

export const changeLine = (rule: RuleView): string | undefined =>
  rule.sinceCommit &&
  joined(
    '\n',
    `Since the last commit: ${markWord(rule)} (${rule.sinceCommit.cause}).`,
    rule.sinceCommit.was && `It was: ${rule.sinceCommit.was}`,
  );

/** For a file or a heading. */
export function changesNote(rules: readonly RuleView[]): string | undefined {
  const words = rules.flatMap((rule) => markWord(rule) ?? []);
  return words.length > 0 ? `${words.length} ${new Set(words).size === 1 ? words[0] : 'changed'}` : undefined;
}

export function lostGroup({ lostSinceCommit: losses = [], lostInAll }: ContextView): Row {
  const total = losses.reduce((sum, { rules }) => sum + rules.length, 0);
  return {
    id: 'lost',
    label: 'Lost since the last commit',
    description: lostInAll,
    tooltip: 'The agent had these for this file at the last commit, and no longer gets them.',
    children: losses.map(({ cause, count, rules }) => ({
      id: `lost/${cause}`,
      label: cause,
      description: count,
      tooltip: cause,
      icon: 'diff-removed',
      expanded: total <= 10,
      children: rules.map(({ text, place, target }, at) => ({
        id: `lost/${cause}/${at}`,
        label: text.replace(/\s+/g, ' '),
        tooltip: `${text}\n\nIt was in ${place}.`,
        icon: 'circle-small-filled',
        dimmed: true,
        target,
        children: [],
      })),
    })),
  };
}
