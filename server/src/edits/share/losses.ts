import { rulesIn } from '../../agents/context';
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { type Source, isLoaded } from '../../agents/source';
import { isStub } from '../../agents/stub';
import { AGENT_IDS } from '../../protocol';
import type { Rule } from '../../prose';
import { cached } from '../../text/memo';
import { isWithin } from '../../text/paths';
import { plainWords } from '../../text/plain';
import { shorten } from '../../text/wording';

/** Without paths, which change in an import or a link when a rule moves. */
const wordsOf = (rule: Rule): string =>
  plainWords(rule)
    .split(' ')
    .filter((word) => !/[@/]|\.md/.test(word))
    .join(' ');

const reachesAsFar = ({ scope: now }: Source, { scope: old }: Source): boolean =>
  !now || (!!old && isWithin(now.folder, old.folder) && (!now.patterns || !!old.patterns));

/** A rule that some agent has before and not after, with the file that held it. */
export function firstLoss(before: Project, after: Project): { path: string; reason: string } | undefined {
  for (const agent of AGENT_IDS) {
    for (const launch of before.launchesOf(agent)) {
      const ways = new Map<string, Source[]>();
      for (const source of after.sourcesOf(after.launch(agent, launch.folder)).filter(isLoaded))
        for (const rule of rulesIn(source)) cached(ways, wordsOf(rule), () => []).push(source);
      for (const source of before.sourcesOf(launch).filter(isLoaded)) {
        const rules = source.document && isStub(source.document) ? [] : rulesIn(source);
        const lost = rules.find(
          (rule) => wordsOf(rule) && !ways.get(wordsOf(rule))?.some((way) => reachesAsFar(way, source)),
        );
        if (lost)
          return {
            path: source.path,
            reason: `${AGENTS[agent].name} would lose "${shorten(lost.text)}" (${before.workspace.display(source.path)}:${lost.line}).`,
          };
      }
    }
  }
  return undefined;
}
