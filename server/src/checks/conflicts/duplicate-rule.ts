import type { Project } from '../../agents/project';
import { reachOf } from '../../agents/reach';
import { AGENTS } from '../../agents/registry';
import { deletion } from '../../edits/delete-rule';
import type { Fix } from '../../text/edit';
import { isStep } from '../../edits/unit';
import type { Rule } from '../../prose';
import type { Document, Place } from '../../text/document';
import { cached } from '../../text/memo';
import { isWithin } from '../../text/paths';
import { type Check, relatedTo } from '../check';
import { sidesOf } from './findings';
import { placeOf } from './fixes';
import { comparedWording } from './pairs';

/** Whether every agent that gets one document also gets the first, whole, for all the same files. */
function covers(project: Project, wide: Document, narrow: Document): boolean {
  const reaches = reachOf(project, wide).filter(({ scope, source }) => !scope.patterns && !source.cut);
  const byLaunch = new Map(reaches.map(({ launch, scope }) => [launch, scope.folder]));
  return reachOf(project, narrow).every(({ launch, scope }) => {
    const folder = byLaunch.get(launch);
    return folder !== undefined && isWithin(folder, scope.folder);
  });
}

export const duplicateRule: Check = {
  code: 'duplicate-rule',
  severity: 'info',
  description: 'An agent is sent the same rule twice, and no agent needs the second copy.',
  fix: 'Deletes the copy.',
  run(project) {
    const { copies, failures } = comparedWording(project);
    const known = new Map<string, boolean>();
    const isCovered = ({ document: narrow }: Place, { document: wide }: Place): boolean =>
      narrow === wide || cached(known, `${wide.path}\n${narrow.path}`, () => covers(project, wide, narrow));
    const findings = sidesOf(copies).flatMap((sides) => {
      // A copy that is some agent's or some file's only source of the rule is there for a reason.
      const side = sides.find(
        ({ own, other, at }) => isCovered(own, other) && (at === 1 || !isCovered(other, own)),
      );
      const rule = side?.own.rule;
      if (!side || !rule) return [];
      const [other, { audience }] = [side.other, side.conflict];
      return {
        document: rule.document,
        span: rule.span,
        message: `Repeats ${placeOf(project, other)}. ${AGENTS[audience.agents[0]].name} loads both for ${audience.file}.`,
        related: [relatedTo(other, 'The same rule')],
        fixes: fixesFor(rule),
      };
    });
    return [...findings, ...failures];
  },
};

const fixesFor = (rule: Rule) => (): Fix[] => (isStep(rule) ? [] : deletion(rule, 'Delete this copy'));
