import { Analysis } from '../../server/src/analysis';
import { proposalsFor } from '../../server/src/guard/proposals';
import { DiskHost } from '../../server/src/host/disk-host';
import { probesOf } from '../../server/src/evidence/probes/probe';
import { rulesOf } from '../../server/src/prose/extract/rules';
import { type Clause, readingOf } from '../../server/src/prose/syntax/reading';
import type { Rule } from '../../server/src/prose/extract/rule';
import type { Workspace } from '../../server/src/workspace/workspace';

/** Terms are left out: they are the lexicon's own names, and a change to one shows in the findings. */
function describeClause({
  polarity,
  mood,
  strength,
  action,
  object,
  rejected,
  conditions,
  exceptions,
}: Clause): string {
  return [
    `${mood} ${polarity} ${strength}`,
    action && `action=${action.text}`,
    object.text && `object=${object.text}`,
    rejected && `rejected=${rejected.text}`,
    ...conditions.map(({ text }) => `if=${text}`),
    ...exceptions.map(({ text }) => `except=${text}`),
  ]
    .filter(Boolean)
    .join(' | ');
}

function describeRule(workspace: Workspace, rule: Rule): string[] {
  const { kind, clauses } = readingOf(rule);
  return [
    `${kind} ${rule.text}`,
    ...clauses.map((clause) => `clause ${describeClause(clause)}`),
    ...probesOf(rule).map(
      ({ deed, label, within, except }) => `probe ${deed} ${label} ${JSON.stringify({ within, except })}`,
    ),
    ...proposalsFor(workspace, rule, '')
      .flatMap(({ lines }) => lines)
      .map((line) => `deny ${JSON.stringify({ ...line, reason: undefined, source: undefined })}`),
  ];
}

/** How each rule of a repository is read, then every finding. Each line starts with its place, so that a diff needs no context. */
export async function snapshotOf(root: string): Promise<string> {
  const analysis = new Analysis(new DiskHost({ useGit: true }), root, { includeUser: false });
  await analysis.scan();
  const { workspace, documents } = analysis.project;
  const readings = [...documents]
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .flatMap((document) =>
      rulesOf(document).flatMap((rule) =>
        describeRule(workspace, rule).map(
          (line) => `${workspace.display(document.path)}:${rule.line} ${line}`,
        ),
      ),
    );
  const findings = analysis.diagnostics.map(
    ({ document, span, severity, code, message }) =>
      `${workspace.display(document.path)}:${document.lines.lineAt(span.start)} finding ${severity} ${code} ${message}`,
  );
  return [...readings, ...findings].map((line) => `${line.replace(/\s+/g, ' ')}\n`).join('');
}
