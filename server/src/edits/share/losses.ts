import { rulesIn } from '../../agents/context';
import type { Project } from '../../agents/project';
import { type Source, isLoaded, reachesAsFar } from '../../agents/source';
import { isStub } from '../../agents/stub';
import { AGENT_IDS } from '../../protocol';
import type { Rule } from '../../prose';
import { cached, memoize } from '../../text/memo';
import { plainWords } from '../../text/plain';
import { shorten } from '../../text/wording';

/** Without paths, which change in an import or a link when a rule moves. */
const wordsOf = memoize((rule: Rule): string =>
  plainWords(rule)
    .split(' ')
    .filter((word) => !/[@/]|\.md/.test(word))
    .join(' '),
);

/** For each file with a rule that some agent has before and not after, a sentence that says so. */
export function lossesBetween(before: Project, after: Project): Map<string, string> {
  const losses = new Map<string, string>();
  for (const launch of AGENT_IDS.flatMap((agent) => before.launchesOf(agent))) {
    const { id, name } = launch.agent;
    const ways = new Map<string, Source[]>();
    for (const source of after.sourcesOf(after.launch(id, launch.folder)).filter(isLoaded))
      for (const rule of rulesIn(source)) cached(ways, wordsOf(rule), () => []).push(source);
    for (const source of before.sourcesOf(launch).filter(isLoaded)) {
      const rules = source.document && isStub(source.document) ? [] : rulesIn(source);
      const lost = rules.find(
        (rule) => wordsOf(rule) && !ways.get(wordsOf(rule))?.some((way) => reachesAsFar(way, source)),
      );
      const place = `${before.workspace.display(source.path)}:${lost?.line}`;
      if (lost) cached(losses, source.path, () => `${name} would lose "${shorten(lost.text)}" (${place}).`);
    }
  }
  return losses;
}
