import type { Project } from '../../agents/project';
import { commandBansIn } from '../../conflicts/steps';
import { answersIn } from '../../conflicts/values';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { wholeFile } from '../../workspace/failures';
import { type Check, type Outcome, orFailure } from '../check';
import { withReviewed } from '../reviewed';
import { loadedFolders } from './audience';
import type { Conflict } from './conflict';
import { duplicateRule } from './duplicate-rule';
import { conflictFindings, keyOf } from './findings';
import { comparedWording } from './pairs';
import { stepConflicts } from './steps';
import { twinConflicts } from './twins';
import { valueConflicts } from './values';

/** A document that cannot be read for values costs only its own conflicts. */
const failureIn = memoize((document: Document): Outcome[] =>
  orFailure(wholeFile(document), () => {
    for (const read of [answersIn, commandBansIn]) read(document);
    return [];
  }),
);

/** Two places are reported once, by the comparison that can say most about them. */
const conflictsIn = memoize((project: Project): Conflict[] => {
  const documents = [...loadedFolders(project).keys()]
    .filter((document) => failureIn(document).length === 0)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const found = [
    ...valueConflicts(project, documents),
    ...stepConflicts(project, documents),
    ...twinConflicts(project, documents),
    ...comparedWording(project).clashes,
  ];
  const seen = new Set<string>();
  return found.filter(({ parties, isExplained }) => {
    const key = parties.map(keyOf).sort().join('\n');
    return seen.size < seen.add(key).size && !isExplained;
  });
});

/** A `run` for the conflicts that reach so many agents. */
const reaching =
  (agents: number): Check['run'] =>
  (project) => [
    ...conflictFindings(
      project,
      conflictsIn(project).filter(({ audience }) => audience.agents.length === agents),
    ),
    ...comparedWording(project).failures,
    ...[...loadedFolders(project).keys()].flatMap(failureIn),
  ];

const contradiction: Check = {
  code: 'contradiction',
  severity: 'warning',
  description:
    'One agent loads two values for one setting, or both an order and a ban. An info if the conflict is inferred from the wording.',
  fix: "Writes the repository's value, deletes either rule, or declares the narrower one an exception for its path.",
  run: reaching(1),
};

const agentDrift: Check = {
  code: 'agent-drift',
  severity: 'warning',
  description:
    'Two agents get conflicting rules for the same file, or near copies that differ in a command, name or number. An info if the conflict is inferred from the wording.',
  fix: "As for `contradiction`, or writes one twin's value into the other.",
  run: reaching(2),
};

export const conflictChecks: Check[] = [withReviewed(contradiction), withReviewed(agentDrift), duplicateRule];
