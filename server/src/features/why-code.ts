/** What the search of the repository proves about a rule that has no `counter-evidence` finding. */
import type { Project } from '../agents/project';
import { probedRulesOf } from '../evidence/probes/probed-rules';
import { breaches, recentSubjects } from '../evidence/probes/commits';
import type { Probe } from '../evidence/probes/probe';
import { filesInScope, offencesOf } from '../evidence/scan/offenders';
import { historyOf, subjectsOf, sweepFor } from '../evidence/scan/scanner';
import { type Clause, type Rule, readingOf } from '../prose';
import { plainWords } from '../text/plain';
import { listOf, plural, shorten } from '../text/wording';
import { type StepAnswer, clear, unseen } from './why-answer';

/** The orders in a rule that nothing searches for. In "Never use `a`; use `b`" the second is only the remedy, and is left out. */
function unprobedClauses(rule: Rule, probes: readonly Probe[]): Clause[] {
  const { clauses } = readingOf(rule);
  const isProbed = (clause: Clause | undefined): boolean =>
    probes.some(({ origin }) => origin.start === clause?.span.start);
  const isCure = ({ polarity, action, rejected }: Clause, at: number): boolean =>
    polarity === 'do' &&
    action?.term === 'use' &&
    !rejected &&
    [clauses[at - 1], clauses[at + 1]].some(isProbed);
  return clauses.filter((clause, at) => clause.mood === 'order' && !isProbed(clause) && !isCure(clause, at));
}

const soughtBy = ({ deed, label }: Probe): string =>
  deed === 'name'
    ? 'a wrong name'
    : deed === 'place'
      ? 'a wrong place'
      : deed === 'length'
        ? `a file ${label}`
        : `\`${label}\``;

export function searchedCode(project: Project, rule: Rule): StepAnswer {
  const { document } = rule;
  const probed = probedRulesOf(document).find((one) => one.rule === rule);
  if (!probed)
    return unseen('Rulescope cannot tell what code would break this rule, so it searched for none.');
  const subject = subjectsOf(project).find((one) => one.document === document);
  if (!subject) return unseen('The code is searched only for rules that belong to the repository.');

  if (probed.probes.length === 0 && probed.commits) {
    const recent = recentSubjects(historyOf(project));
    if (recent.length === 0) return unseen('Rulescope could not read enough commits to judge by.');
    return breaches(probed.commits, recent)
      ? clear('Many recent commits break it, but the rule says that they are not the pattern.')
      : clear(`Most of the last ${plural(recent.length, 'commit')} follow it.`);
  }

  // An inferred probe is a guess at what the rule means, which proves nothing by finding nothing.
  const ran = probed.probes.filter(
    (probe) =>
      !probe.isInferred &&
      sweepFor(project, subject, probe)?.hasFinished(probe.target) &&
      filesInScope(project, subject, [probe], 1).size > 0,
  );
  if (ran.length === 0) return unseen('Rulescope found no code that it can check against this rule.');
  const files = plural(filesInScope(project, subject, ran).size, 'file');
  const offenders = offencesOf(project, subject, probed).size;
  const result =
    offenders > 0
      ? `found ${plural(offenders, 'file')}, which the rule already admits to`
      : 'found no offender';
  const search = `A search of ${files} for ${listOf([...new Set(ran.map(soughtBy))])} ${result}.`;
  const rest = unprobedClauses(rule, ran).map(
    ({ span }) => `"${shorten(plainWords({ document, span }).replace(/[.,;]$/, ''))}"`,
  );
  return rest.length > 0 ? unseen(`Nothing was searched for ${listOf(rest)}. ${search}`) : clear(search);
}
