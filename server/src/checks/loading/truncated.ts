import { rulesIn } from '../../agents/context';
import { moveLargestSections } from '../../edits/move/offers';
import type { Document } from '../../text/document';
import { plural } from '../../text/wording';
import { type Check, type Finding, wholeLine } from '../check';

export const truncated: Check = {
  code: 'truncated',
  severity: 'warning',
  description:
    'An agent cuts the text here. An info on the files after the cut one, and a hint where the cut is only reported.',
  fix: 'Moves sections to a folder, a scoped rule, a skill or a linked document.',
  run(project) {
    const { workspace } = project;
    const findings = new Map<Document, Finding>();
    for (const launch of project.agents.flatMap((agent) => project.launchesOf(agent))) {
      const atRoot = launch.folder === workspace.root;
      for (const source of project.checked(project.sourcesOf(launch))) {
        const { document, cut, cause } = source;
        if ((!cut && cause !== 'over-budget') || findings.has(document)) continue;
        const who = atRoot
          ? launch.agent.name
          : `Started in ${workspace.display(launch.folder)}/, ${launch.agent.name}`;
        const line = document.lines.lineAt(cut?.offset ?? 0);
        const lost = rulesIn({ ...source, cut: undefined }).length - rulesIn(source).length;
        const message = cut
          ? `${who} stops reading here${lost > 0 ? ` and misses the ${plural(lost, 'rule')} below` : ''}. ${cut.reason}`
          : `${who} gets none of this file. ${source.reason}`;
        // One long file above starves all those below it, and the warning is on that one.
        const isStarved = !cut && launch.atLaunch.some((other) => other.cut);
        const severity = cut?.evidence === 'reported' ? 'hint' : isStarved ? 'info' : undefined;
        findings.set(document, {
          ...wholeLine(document, line),
          message,
          severity,
          fixes: (now) => moveLargestSections(now, document),
        });
      }
    }
    return findings.values();
  },
};
