/** Every prohibition in the instruction files, with what enforces it, what would, or why nothing can. */
import { createHash } from 'node:crypto';
import type { Agent } from '../agents/agent';
import type { Project } from '../agents/project';
import { ALL_AGENTS } from '../agents/registry';
import { isShipped } from '../agents/unread';
import { denyFileEdit } from '../checks/guard/enforcement-fixes';
import { DENY_FILE } from '../guard/files';
import { denialsOn, isDenied } from '../guard/permissions';
import { denyLinesOf } from '../guard/project-lines';
import {
  type Assessment,
  type ProposedLine,
  assess,
  isCoveredBy,
  isForSomeFiles,
  isPersonal,
  isSkill,
  linesQuoting,
  scopeOf,
  sourcesThatCount,
  waysOf,
} from '../guard/proposals';
import { scriptIn } from '../guard/script-age';
import { type Clause, type Rule, readingOf, restricts, rulesOf, rulesOut } from '../prose';
import type { Document } from '../text/document';
import type { Fix } from '../text/edit';
import { groupBy } from '../text/memo';
import { listOf, plural } from '../text/wording';
import type { Workspace } from '../workspace/workspace';
import { runsTheGuard } from './guard-enforced';
import { type ProseCause, type Why, causeOf, describeCause, describeLines } from './guard-suggest-reasons';

export interface Suggestion {
  /** The same for as long as the file's path and the rule's words are. */
  id: string;
  /** Absolute. */
  path: string;
  line: number;
  column: number;
  /** The words that forbid. */
  text: string;
  /** The whole rule that they stand in. */
  rule: string;
  status: 'enforced' | 'ready' | 'prose';
  /** A sentence. */
  reason: string;
  /** Only for `prose`. */
  cause?: ProseCause;
  /** The lines stop only some of what it forbids. */
  partial: boolean;
  /** Only for `ready`: those that are missing. */
  lines: ProposedLine[];
}

export interface Suggestions {
  /** Whether stored lines have effect. It is `outdated` if its script would pass over a key of a line, or an agent in use lacks its hook. */
  guard: 'installed' | 'outdated' | 'missing';
  /** In the order of their files and lines, with those of skills last. */
  prohibitions: Suggestion[];
}

type Outcome = Pick<Suggestion, 'status' | 'reason' | 'cause' | 'partial' | 'lines'>;

const ID_LENGTH = 8;

const asProse = (why: Why): Outcome => ({
  status: 'prose',
  reason: describeCause(why),
  cause: why.kind,
  partial: false,
  lines: [],
});

/** Says that the deny file has a rule's line, and which agents that does not stop. */
function standingOfLines({ workspace }: Project, unguarded: readonly Agent[], isInstalled: boolean): string {
  const files = unguarded.flatMap(({ hooks }) => hooks?.file ?? []);
  const ignored = files.filter((file) => workspace.isGitIgnored(workspace.absolute(file)));
  const advice = [
    ignored.length > 0 ? `. Git ignores ${listOf(ignored)}, so a hook there is not the team's` : '',
    ignored.length === 0 || ignored.length < files.length ? '. Run: rulescope guard install' : '',
  ].join('');
  const canBeGuarded = unguarded.some(({ hooks, runsHooksOf }) => hooks ?? runsHooksOf);
  const caveat = !isInstalled
    ? ', but the guard is not installed'
    : unguarded.length > 0 &&
      `, but no hook stops ${listOf(unguarded.map(({ name }) => name))}${canBeGuarded ? advice : ''}`;
  return `${DENY_FILE} has its line${caveat || ''}.`;
}

/** Gives the outcome of a clause that has lines. */
function enforcementOf({ workspace, inUse }: Project, stored: string): (assessment: Assessment) => Outcome {
  const existing = denyLinesOf(workspace);
  // An entry binds only its own agent, so each agent in use needs one.
  const entries = inUse.map((agent) => {
    const settings = agent.settings?.(workspace, workspace.root);
    return settings ? denialsOn(settings) : [];
  });
  return (assessment) => {
    const partial = !assessment.isWhole;
    const unstored = assessment.lines.filter((line) => !isCoveredBy(existing, line));
    const lines = unstored.filter((line) => !entries.every((own) => isDenied(own, line)));
    if (lines.length > 0)
      return { status: 'ready', reason: describeLines(lines, assessment), partial, lines };
    const reason = unstored.length > 0 ? "The agent's own permissions stop it." : stored;
    return { status: 'enforced', reason, partial, lines };
  };
}

/** The clauses of a rule that forbid something, each with what a line could do about it. */
function prohibitionsOf(workspace: Workspace, rule: Rule, scope: string): [Clause, Assessment | undefined][] {
  const { kind, clauses } = readingOf(rule);
  const assessments = assess(workspace, rule, scope);
  return clauses.flatMap((clause) => {
    const assessment = assessments.find(({ span }) => span === clause.span);
    // "Don't:" only introduces its items.
    return assessment || (kind !== 'label' && (restricts(rule, clause) || rulesOut(rule, clause)))
      ? [[clause, assessment]]
      : [];
  });
}

const isInSkill = (project: Project, document: Document): boolean =>
  isSkill(document.path) ||
  (isShipped(project, document) && `/${project.workspace.display(document.path)}`.includes('/skills/'));

function withIds(workspace: Workspace, rows: Omit<Suggestion, 'id'>[]): Suggestion[] {
  const keyOf = ({ path, rule, text }: Omit<Suggestion, 'id'>): string =>
    [workspace.display(path), rule, text].join('\n');
  const alike = groupBy(rows, keyOf);
  return rows.map((row) => {
    const key = `${keyOf(row)}\n${alike.get(keyOf(row))?.indexOf(row)}`;
    return { id: createHash('sha256').update(key).digest('hex').slice(0, ID_LENGTH), ...row };
  });
}

export function suggestionsIn(project: Project): Suggestions {
  const { workspace } = project;
  const sources = sourcesThatCount(project);
  const existing = denyLinesOf(workspace);
  const installed = ALL_AGENTS.some((agent) => runsTheGuard(workspace, agent, workspace.root));
  const unguarded = project.inUse.filter((agent) => !runsTheGuard(workspace, agent, workspace.root));
  const stored = standingOfLines(project, unguarded, installed);
  const outcomeOf = enforcementOf(project, stored);

  // A guide that came with a skill can forbid more than the whole project does, so it comes last.
  const inSkills = new Set([...project.documents].filter((document) => isInSkill(project, document)));
  const documents = [...project.documents].sort(
    (a, b) => Number(inSkills.has(a)) - Number(inSkills.has(b)) || (a.path < b.path ? -1 : 1),
  );
  const rows = documents.flatMap((document) => {
    const own = waysOf(document, sources);
    const scope = scopeOf(workspace, document, sources);
    const isUsersOwn = scope === undefined || isPersonal(document.path);
    const decide = (
      rule: Rule,
      clause: Clause,
      assessment: Assessment | undefined,
      isAlone: boolean,
    ): Outcome => {
      if (!assessment?.lines.length) {
        // Somebody wrote a line for what we cannot express.
        const hasOwnLine = isAlone && linesQuoting(existing, rule).length > 0;
        if (hasOwnLine) return { status: 'enforced', reason: stored, partial: false, lines: [] };
        return asProse(
          inSkills.has(document) ? { kind: 'skill' } : causeOf(rule, clause, assessment?.obstacle),
        );
      }
      const outcome = outcomeOf(assessment);
      if (outcome.status === 'enforced') return outcome;
      if (inSkills.has(document)) return asProse({ kind: 'skill' });
      if (isUsersOwn || own.length === 0) return asProse({ kind: isUsersOwn ? 'personal' : 'not-loaded' });
      return outcome.lines.some((line) => isForSomeFiles(line, own))
        ? asProse({ kind: 'some-files' })
        : outcome;
    };
    return rulesOf(document).flatMap((rule) =>
      prohibitionsOf(workspace, rule, scope ?? '').map(([clause, assessment], _at, all) => ({
        path: document.path,
        ...document.lines.positionAt(clause.span.start),
        text: document.slice(clause.span).replace(/\s+/g, ' '),
        rule: rule.text,
        ...decide(rule, clause, assessment, all.length === 1),
      })),
    );
  });

  const { unknownKeysIn } = scriptIn(workspace.host, workspace.root);
  const isOutdated = [...existing, ...rows.flatMap(({ lines }) => lines)].flatMap(unknownKeysIn).length > 0;
  const lacksHook = unguarded.some(({ hooks }) => hooks);
  const guard = !installed ? 'missing' : isOutdated || lacksHook ? 'outdated' : 'installed';
  return { guard, prohibitions: withIds(workspace, rows) };
}

/** The lines of some rows, without those that another of them makes needless, as in twin files. */
export function linesToAdd(rows: readonly Suggestion[]): ProposedLine[] {
  const added: ProposedLine[] = [];
  const widestFirst = rows
    .flatMap(({ lines }) => lines)
    .sort((a, b) => (a.scope ?? '').length - (b.scope ?? '').length);
  for (const line of widestFirst) if (!isCoveredBy(added, line)) added.push(line);
  return added;
}

/** Adds the lines of some rows. Undefined if they have none, or the deny file cannot be read. */
export function fixForSuggestions({ workspace }: Project, rows: readonly Suggestion[]): Fix | undefined {
  const lines = linesToAdd(rows);
  const edit = lines.length > 0 ? denyFileEdit(workspace, lines) : undefined;
  return edit && { title: `Add ${plural(lines.length, 'deny line')} to ${DENY_FILE}`, edits: [edit] };
}
