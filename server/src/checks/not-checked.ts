import type { Project } from '../agents/project';
import { AGENTS } from '../agents/registry';
import type { Place } from '../text/document';
import { cached } from '../text/memo';
import { listOf, messageOf, shorten } from '../text/wording';
import { type Failure, failuresIn, wholeFile } from '../workspace/failures';
import { GitFailure } from '../workspace/host';
import type { Check, Finding } from './check';

const MAX_ERROR_LENGTH = 160;

/** A failure with what it cost, in words that follow "not checked for". */
interface Gap extends Failure {
  missed: string;
}

const gapOf = (failure: Failure): Gap => ({ ...failure, missed: failure.lost ? `\`${failure.lost}\`` : '' });

function gapsInLoaders(project: Project): Gap[] {
  return project.surveyed.flatMap((agent) =>
    [...project.survey(agent), ...project.launchesOf(agent).flatMap((launch) => launch.atLaunch)].flatMap(
      ({ document, failure }) =>
        failure
          ? {
              ...failure,
              place: document && project.documents.has(document) ? wholeFile(document) : undefined,
              missed: `what ${AGENTS[agent].name} loads`,
            }
          : [],
    ),
  );
}

function findingFor(place: Place, gaps: readonly Gap[]): Finding {
  const missed = [...new Set(gaps.map((gap) => gap.missed))].sort();
  const [error = ''] = gaps.map((gap) => messageOf(gap.error)).sort();
  const subject = place === wholeFile(place.document) ? 'This file' : 'This rule';
  const extent = missed.includes('') ? 'fully checked' : `checked for ${listOf(missed)}`;
  const cause = gaps.every((gap) => gap.error instanceof GitFailure)
    ? 'git failed'
    : 'of a fault in Rulescope';
  return {
    document: place.document,
    span: place.span,
    message: `${subject} was not ${extent}, because ${cause}: ${shorten(error.replace(/\s+/g, ' '), MAX_ERROR_LENGTH)}`,
  };
}

export const notChecked: Check = {
  code: 'not-checked',
  severity: 'warning',
  description: 'A check or a loader failed, so findings may be missing here. The rest was still checked.',
  run(project, failures) {
    const { checks } = project.workspace.settings;
    const documents = [...project.documentsWithFacts];
    const gaps = [
      ...gapsInLoaders(project),
      ...[...failures, ...documents.flatMap(failuresIn)]
        .filter(({ lost }) => !lost || checks[lost] !== 'off')
        .map(gapOf),
    ];
    const byPlace = new Map<Place, Gap[]>();
    for (const gap of gaps) {
      // What failed for the whole workspace failed for each file. With no file to say it on, the run fails.
      if (!gap.place && documents.length === 0) throw gap.error;
      for (const place of gap.place ? [gap.place] : documents.map(wholeFile))
        cached(byPlace, place, () => []).push(gap);
    }
    return [...byPlace].map(([place, here]) => findingFor(place, here));
  },
};
