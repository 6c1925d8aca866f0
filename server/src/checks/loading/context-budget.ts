import { tokensIn, totalTokens } from '../../agents/context';
import { moveLargestSections } from '../../edits/move/offers';
import { formatNumber, formatTokens } from '../../text/wording';
import { type Check, eachAgent, wholeLine } from '../check';

const RELATED_SOURCES = 10;

export const contextBudget: Check = {
  code: 'context-budget',
  severity: 'info',
  description: "An agent's launch context is over 10,000 tokens (`maxLaunchTokens`).",
  fix: 'Moves sections to a folder, a scoped rule, a skill or a linked document.',
  run: (project) =>
    eachAgent(project, function* (agent) {
      const { maxLaunchTokens } = project.workspace.settings;
      const sources = project.verdicts(agent.id).filter(({ loads }) => loads === 'launch');
      const total = totalTokens(sources);
      if (total <= maxLaunchTokens) return;
      const heaviest = sources.toSorted((a, b) => (tokensIn(b) ?? 0) - (tokensIn(a) ?? 0));
      const [own] = project.checked(heaviest);
      if (!own) return;
      const { document } = own;
      yield {
        ...wholeLine(document, 1),
        message: `${agent.name} starts every conversation with ${formatTokens(total)} tokens of instructions, over the budget of ${formatNumber(maxLaunchTokens)}. This file has ${formatTokens(totalTokens([own]))} of them.`,
        related: heaviest
          .slice(0, RELATED_SOURCES)
          .filter((source) => source !== own)
          .map((source) => ({
            path: source.path,
            line: 1,
            message: `${formatTokens(totalTokens([source]))} tokens`,
          })),
        relatedCount: heaviest.length - 1,
        fixes: (now) => moveLargestSections(now, document),
      };
    }),
};
