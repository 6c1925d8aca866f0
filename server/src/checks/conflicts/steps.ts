/** A command that one rule forbids and a step orders. */
import type { Project } from '../../agents/project';
import { commandBansIn, isExcused, runs } from '../../conflicts/steps';
import { commandLineFor } from '../../guard/proposals/commands';
import { framingOf, stepsIn } from '../../prose';
import type { Document } from '../../text/document';
import { groupBy } from '../../text/memo';
import { audienceOf } from './audience';
import type { Conflict } from './conflict';
import { nearbyPairs } from './nearby';

export function stepConflicts(project: Project, documents: readonly Document[]): Conflict[] {
  const bans = groupBy(documents.flatMap(commandBansIn), ({ command, flags }) => `${command} ${flags}`);
  if (bans.size === 0) return [];
  const byFirstWord = groupBy(documents.flatMap(stepsIn), ({ words }) => words[0]);
  return [...bans.values()].flatMap((alike) => {
    // A deny line knows the other spellings of a flag.
    const { command: banned = '', flags: spellings = [] } = alike[0] ? commandLineFor(alike[0]) : {};
    const steps = [...new Set(banned.split(' ', 2))]
      .flatMap((word) => byFirstWord.get(word) ?? [])
      .filter((step) => runs(step, banned, spellings));
    const places = alike.map((ban) => ({ ban, document: ban.rule.document }));
    return nearbyPairs(project, places, steps).flatMap(([{ ban }, step]): Conflict[] => {
      const { rule, command, flags, span } = ban;
      const audience =
        !isExcused(step, ban) &&
        audienceOf(
          project,
          { place: rule, languages: [], paths: [] },
          { place: step, languages: [], paths: framingOf(step.frame).paths },
        );
      if (!audience) return [];
      const parties = [
        { document: rule.document, span: rule.span, rule, words: span },
        { document: step.document, span: step.span, rule: step.rule, words: step.span },
      ] as const;
      const why = `one forbids \`${[command, ...flags.slice(0, 1)].join(' ')}\` and the other orders it`;
      return [{ parties, audience, why, isProved: true }];
    });
  });
}
