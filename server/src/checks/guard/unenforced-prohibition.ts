import { ALL_AGENTS } from '../../agents/registry';
import { replace } from '../../text/edit';
import { asks, describeLine } from '../../guard/deny-line';
import {
  type Permission,
  hasNoEffect,
  isDenied,
  permissionCovers,
  permissionsIn,
  restrictionsIn,
  toolsLeftOpen,
  workingForm,
} from '../../guard/permissions';
import { denyLinesOf } from '../../guard/project-lines';
import {
  type ProposedLine,
  exactBansIn,
  isCoveredBy,
  isForSomeFiles,
  proposalsFor,
  scopeOf,
  sourcesThatCount,
  waysOf,
} from '../../guard/proposals';
import { rulesOf } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { listOf } from '../../text/wording';
import { attempt } from '../../workspace/failures';
import { type Check, type Finding, relatedTo } from '../check';
import { enforcementFixes } from './enforcement-fixes';

const prohibitingRulesIn = memoize((document: Document) =>
  rulesOf(document).filter((rule) =>
    attempt(rule, 'unenforced-prohibition', () => exactBansIn(rule).length > 0),
  ),
);

function ineffectiveEntry(entry: Permission): Finding {
  const form = workingForm(entry);
  return {
    document: entry.document,
    span: entry.span,
    severity: 'warning',
    message: `${entry.text} stops nothing: Claude Code checks paths only in Edit and Read entries. ${form} covers every tool that ${entry.tool === 'Glob' ? 'reads' : 'writes'}.`,
    fixes: () => [{ title: `Change it to ${form}`, edits: [replace(entry, JSON.stringify(form))] }],
  };
}

/** What to say of a prohibition that these lines would enforce. */
function complaintAbout(
  lines: ProposedLine[],
  { allowed, denied, idle }: Record<'allowed' | 'denied' | 'idle', Permission[]>,
): Pick<Finding, 'message' | 'severity' | 'related'> {
  const scope = lines[0]?.scope;
  const what =
    listOf(lines.map((line) => describeLine({ ...line, scope: '' }, '`'))) + (scope ? ` in ${scope}/` : '');
  const isAbout = (entry: Permission): boolean => lines.some((line) => permissionCovers(entry, line, 'some'));
  const open = new Set(lines.flatMap((line) => toolsLeftOpen(denied, line)));
  // Approving `git push` says nothing of one branch, nor of a push that nobody asked for.
  const outright = lines.filter((line) => !line.branch && !asks(line));
  // A deny entry beats an approval.
  const approval = allowed.find(
    (entry) => open.has(entry.tool) && outright.some((line) => permissionCovers(entry, line, 'some')),
  );
  if (approval) {
    const message = `This forbids ${what}, but permissions.allow approves it with ${approval.text}, so nobody is even asked.`;
    return { severity: 'warning', message, related: [relatedTo(approval, 'Approved here')] };
  }
  const ineffective = idle.find(isAbout);
  if (ineffective) {
    const message = `Nothing stops ${what}: ${ineffective.text} in permissions.deny has no effect.`;
    return { severity: 'warning', message, related: [relatedTo(ineffective, 'This has no effect')] };
  }
  if (open.size === 1 && lines.every((line) => 'command' in line)) {
    const message = `permissions.${denied.find(isAbout)?.list ?? 'deny'} stops ${what} in one of Claude Code's two shell tools, but not in its ${[...open].join()} tool.`;
    return { message, related: denied.filter(isAbout).map((entry) => relatedTo(entry, 'Denied here')) };
  }
  return { message: `Only prose forbids ${what}. A deny line would stop the agent.` };
}

export const unenforcedProhibition: Check = {
  code: 'unenforced-prohibition',
  severity: 'hint',
  description:
    'A prohibition could be a deny line and is not. A warning if `permissions.allow` approves the very thing, or a `permissions.deny` entry such as `Write(path)` has no effect.',
  fix: 'Adds the deny line with tested examples, or a `permissions.deny` entry where that is enough.',
  *run(project) {
    const { workspace } = project;
    const layers = ALL_AGENTS.flatMap((agent) => agent.settings?.(workspace, workspace.root).layers ?? []);
    const denied = restrictionsIn(layers);
    const denials = permissionsIn(layers, 'deny');
    const working = new Set(denials.map(({ text }) => text));
    const idle = denials.filter((entry) => hasNoEffect(entry) && !working.has(workingForm(entry)));
    yield* idle.filter(({ document }) => workspace.relative(document.path)).map(ineffectiveEntry);

    // Approving a whole tool is a way of working, not a view on one command.
    const allowed = permissionsIn(layers, 'allow').filter(
      (entry) => !hasNoEffect(entry) && /\w/.test(entry.specifier ?? ''),
    );
    const existing = denyLinesOf(workspace);
    for (const document of project.inFocus(project.documents)) {
      const rules = prohibitingRulesIn(document);
      if (rules.length === 0) continue;
      const sources = sourcesThatCount(project);
      const own = waysOf(document, sources);
      const scope = scopeOf(workspace, document, sources);
      if (scope === undefined || own.length === 0) continue;
      for (const { span, lines } of rules.flatMap((rule) => proposalsFor(workspace, rule, scope))) {
        if (lines.some((line) => isForSomeFiles(line, own))) continue;
        const missing = lines.filter((line) => !isCoveredBy(existing, line) && !isDenied(denied, line));
        if (missing.length === 0) continue;
        const fixes: Finding['fixes'] = (current) => enforcementFixes(current, missing, denied);
        yield { document, span, ...complaintAbout(missing, { allowed, denied, idle }), fixes };
      }
    }
  },
};
