import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { isStub } from '../../agents/stub';
import { cutOffIn } from '../../changes/cut-off';
import { lossesOf } from '../../changes/losses';
import { AGENT_IDS } from '../../protocol';
import { cached } from '../../text/memo';
import { shorten } from '../../text/wording';

/** For each file with a rule that some agent has before and not after, a sentence that says so. */
export function lossesBetween(before: Project, after: Project): Map<string, string> {
  const sides = { before, after, renames: new Map() };
  const losses = new Map<string, string>();
  for (const agent of AGENT_IDS) {
    for (const { part, ways } of lossesOf(sides, agent)) {
      const { document, text } = part.passage;
      const source = ways.find(({ scope }) => scope)?.source;
      if (!source || isStub(document)) continue;
      const place = `${before.workspace.display(source.path)}:${document.lines.lineAt(part.span.start)}`;
      cached(losses, source.path, () => {
        const cause = cutOffIn(sides, agent, part)
          ? ', since it reads only so much. Shorten the files first'
          : '';
        return `${AGENTS[agent].name} would lose "${shorten(text)}" (${place})${cause}.`;
      });
    }
  }
  return losses;
}
