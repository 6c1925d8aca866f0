import type { Project } from '../../agents/project';
import { appendSentence, blankClause, commitsClause, offendersClause } from '../../edits/clause';
import { type Fix, replace } from '../../text/edit';
import { deletion } from '../../edits/delete-rule';
import { remove } from '../../edits/remove';
import { type ProbedRule, probedRulesOf } from '../../evidence/probes/probed-rules';
import { breaches } from '../../evidence/probes/commits';
import type { Deed, Probe } from '../../evidence/probes/probe';
import { coverOf } from '../../evidence/scan/cover';
import { type Miscount, auditOf, isFolder } from '../../evidence/scan/listed';
import {
  type Offence,
  type Offences,
  exemptionsOf,
  filesInScope,
  offencesOf,
} from '../../evidence/scan/offenders';
import { areOld, newcomersAmong, withoutWrapping } from '../../evidence/scan/past';
import { type Subject, historyOf, scanCode, subjectsOf, sweepFor } from '../../evidence/scan/scanner';
import { SYNTAXES, isForeign, isTestCode, syntaxOf } from '../../evidence/source/files';
import type { Document } from '../../text/document';
import { formatNumber, listOf, plural, shorten } from '../../text/wording';
import { Kept } from '../../workspace/kept';
import { type Check, type Finding, type Outcome, orFailure } from '../check';

const MAX_RELATED = 20;
const MAX_LABELS = 4;
/** Offenders are "everywhere" when there are this many, and they are at least a third of the files that the rule covers. */
const MANY = 10;

const TITLE = 'Add counter-evidence clause';
const CURE =
  'An agent may copy the code it has just read, unless the rule names those files as ones not to copy.';
const DOUBT = 'That is the usual way here, so the rule may be what is wrong.';

function summaryOf(offences: Iterable<Offence>): { deed: Deed; labels: string[]; probes: Probe[] } {
  const probes = [...new Set([...offences].flatMap((offence) => offence.probes))];
  const codeProbes = probes.filter(({ deed }) => deed === 'use' || deed === 'import');
  const deed = codeProbes.some((probe) => probe.deed === 'use')
    ? 'use'
    : ((codeProbes[0] ?? probes[0])?.deed ?? 'use');
  return {
    deed,
    labels: [...new Set(codeProbes.map(({ label }) => label))].sort().slice(0, MAX_LABELS),
    probes,
  };
}

function doing(offences: Iterable<Offence>, count: number): string {
  const { deed, labels, probes } = summaryOf(offences);
  const misfit = probes.find((probe) => probe.deed === deed)?.label ?? '';
  const isOne = count === 1;
  const is = isOne ? 'is' : 'are';
  if (deed === 'name')
    return /case$/i.test(misfit) ? `${is} not named in ${misfit}` : `${is} named \`${misfit}\``;
  if (deed === 'place' || deed === 'length') return `${is} ${misfit}`;
  return `${deed}${isOne ? 's' : ''} ${listOf(labels.map((label) => `\`${label}\``)).replace(/ and (?=`[^`]*`$)/, ' or ')}`;
}

/** Where no list of places is both short and narrower than the rule's scope, the choice is left to the user. */
function clauseFix(project: Project, subject: Subject, probed: ProbedRule): Fix[] {
  const { workspace } = project;
  const { document } = subject;
  const { rule, clause } = probed;
  const offences = offencesOf(project, subject, probed);
  if (offences.size === 0) return [];
  const offenders = new Set(offences.keys());
  const scope = filesInScope(project, subject, probed.probes);
  const written = new Set([...SYNTAXES, ...[...offenders].map(syntaxOf)]);
  const code = workspace.files.all.filter((path) => written.has(syntaxOf(path)) && !isForeign(path));
  const facts = { ...summaryOf(offences.values()), isOld: areOld(workspace, [...offenders]) };
  const naming = (apart: Iterable<string>): string | undefined => {
    const cover = coverOf(offenders, { scope, code, apart: new Set(apart) });
    return cover && offendersClause(rule, cover, facts);
  };
  // A folder stands only for what git has seen in it.
  const uncommitted = newcomersAmong(workspace, offences);
  let text = naming(uncommitted);
  if (!clause)
    return text ? [{ title: TITLE, edits: [appendSentence(probed.last, [text])] }] : blankClause(rule);
  // Where one offender has taken another's place, the same words would still stand for the old ones.
  if (text && withoutWrapping(text) === withoutWrapping(document.slice(clause.span)))
    text = naming([...uncommitted, ...auditOf(workspace, document, clause, offences).unlisted]);
  return text
    ? [{ title: 'Update counter-evidence clause', edits: [replace({ document, span: clause.span }, text)] }]
    : [];
}

/** Removing an item would take its nested rules with it, and its other clauses. */
const removalOf = ({ rule, probes, clause }: ProbedRule, broken: readonly Probe[]): Fix[] =>
  rule.block.end === rule.span.end &&
  !rule.label &&
  !clause &&
  probes.every((probe) => broken.includes(probe))
    ? deletion(rule, 'Remove the rule')
    : [];

function spentClause({ rule: { document }, clause }: ProbedRule, message: string): Finding[] {
  if (!clause) return [];
  const place = { document, span: clause.span };
  return [
    {
      ...place,
      severity: 'info',
      message,
      fixes: () => [{ title: 'Remove counter-evidence clause', edits: [remove(place)] }],
    },
  ];
}

/** What is amiss with a clause that leaves no offender out. */
function inClause(
  project: Project,
  subject: Subject,
  probed: ProbedRule,
  offences: Offences,
  miscount?: Miscount,
): Finding[] {
  const { clause, probes } = probed;
  if (!clause || !probes.every((probe) => sweepFor(project, subject, probe)?.hasFinished(probe.target)))
    return [];
  if (offences.size === 0)
    return spentClause(probed, 'No file breaks this rule any more, so this clause can go.');
  const uncounted = clause.paths.filter((place) => isFolder(place) && !clause.counts.has(place));
  const scope = uncounted.length > 0 ? filesInScope(project, subject, probes) : new Set<string>();
  const widest =
    scope.size > offences.size &&
    uncounted.find((folder) => [...scope].every((path) => path.startsWith(folder)));
  const message = miscount
    ? `${counting(miscount)} Update the count, or a new offending file could go unnoticed.`
    : widest &&
      `\`${widest}\` holds all that this rule covers, so the clause does not say which files not to copy.`;
  return message
    ? [
        {
          document: subject.document,
          span: clause.span,
          severity: 'info',
          message,
          fixes: fixesFor(subject, probed, []),
        },
      ]
    : [];
}

const counting = ({ folder, written, paths }: Miscount): string =>
  `The clause counts ${plural(written, 'file')} under \`${folder}\`, and there ${paths.length === 1 ? 'is' : 'are'} now ${formatNumber(paths.length)}.`;

function inCode(project: Project, subject: Subject, probed: ProbedRule): Finding[] {
  const { rule, clause } = probed;
  const offences = offencesOf(project, subject, probed);
  const audit = clause
    ? auditOf(project.workspace, rule.document, clause, offences)
    : { unlisted: [...offences.keys()], miscounts: [] };
  // Where git cannot say which of a folder's offenders is new, any of them may be.
  const grown =
    audit.unlisted.length > 0
      ? undefined
      : audit.miscounts.find(({ written, paths }) => paths.length > written);
  const suspects = new Set(grown?.paths ?? audit.unlisted);
  const unlisted = [...offences]
    .filter(([path]) => suspects.has(path))
    .sort(([a], [b]) => Number(isTestCode(a)) - Number(isTestCode(b)) || (a < b ? -1 : 1));
  if (unlisted.length === 0) return inClause(project, subject, probed, offences, audit.miscounts[0]);

  const count = unlisted.length;
  const broken = summaryOf(offences.values()).probes;
  const covered =
    count >= MANY ? filesInScope(project, subject, broken, 3 * offences.size + 1).size : Infinity;
  const isEverywhere = covered <= 3 * offences.size;
  const files =
    isEverywhere && !clause
      ? `${formatNumber(count)} of the ${plural(covered, 'file')} that this rule covers`
      : plural(count, 'file');
  const deeds = doing(
    unlisted.map(([, offence]) => offence),
    count,
  );
  // Whoever wrote a clause has agreed with this reading. A rule that many files break is for new code.
  const isProved = !!clause || (count < MANY && unlisted.some(([, { isCertain }]) => isCertain));
  const advice = grown
    ? counting(grown)
    : isEverywhere
      ? DOUBT
      : clause
        ? `The clause was not written for ${count === 1 ? 'it' : 'them'}.`
        : CURE;
  return [
    {
      document: rule.document,
      span: rule.span,
      severity: isProved ? 'warning' : 'info',
      message: `${files} ${deeds}. ${advice}`,
      related: unlisted.slice(0, MAX_RELATED).map(([path, offence]) => ({
        path: project.workspace.absolute(path),
        line: offence.line,
        message: `This file ${doing([offence], 1)}.`,
      })),
      relatedCount: unlisted.length,
      fixes: fixesFor(subject, probed, isEverywhere ? removalOf(probed, broken) : []),
    },
  ];
}

/** Made apart from the finding, so that it does not keep that moment's project alive. */
const fixesFor =
  (subject: Subject, probed: ProbedRule, others: Fix[]): Finding['fixes'] =>
  (project) => [...clauseFix(project, subject, probed), ...others];

function inHistory(probed: ProbedRule, subjects: readonly string[]): Finding[] {
  const { rule, commits, clause } = probed;
  if (!commits || subjects.length === 0) return [];
  const found = breaches(commits, subjects);
  if (!found)
    return clause?.paths.length === 0 && subjects.length >= MANY
      ? spentClause(probed, 'Recent commits follow this rule, so this clause can go.')
      : [];
  if (clause) return [];
  const { breaking, total } = found;
  const advice =
    breaking.length === total ? DOUBT : 'An agent may copy the log, unless the rule tells it not to.';
  return [
    {
      document: rule.document,
      span: rule.span,
      severity: 'info',
      message: `${breaking.length} of the last ${total} commits ${commits.fault}, such as "${shorten(breaking[0] ?? '', 60)}". ${advice}`,
      fixes: () => [{ title: TITLE, edits: [appendSentence(probed.last, [commitsClause(rule)])] }],
    },
  ];
}

const kept = new Kept<Document, Outcome[]>();

function findingsIn(project: Project, subject: Subject): Outcome[] {
  const { document } = subject;
  const probedRules = probedRulesOf(document);
  const history = historyOf(project);
  const sweeps = new Set(
    probedRules.flatMap(({ probes }) => probes.map((probe) => sweepFor(project, subject, probe))),
  );
  const inputs = [
    subject.scopeKey,
    exemptionsOf(project).key,
    history,
    probedRules.some(({ clause }) => clause) && project.workspace.host.history(project.workspace.root),
    ...[...sweeps].flatMap((sweep) => [sweep, sweep?.revision]),
  ];
  return kept.get(project.workspace, document, inputs, () =>
    probedRules.flatMap((probed) =>
      orFailure(probed.rule, () =>
        probed.probes.length > 0 ? inCode(project, subject, probed) : inHistory(probed, history),
      ),
    ),
  );
}

export const counterEvidence: Check = {
  code: 'counter-evidence',
  severity: 'warning',
  description: "The repository's code or recent history breaks a rule, and the rule does not say so.",
  fix: 'Writes a clause that names the offending files as not the pattern, updates it when others appear, and removes it when none is left.',
  run: (project) => subjectsOf(project).flatMap((subject) => findingsIn(project, subject)),
  scan: scanCode,
};
