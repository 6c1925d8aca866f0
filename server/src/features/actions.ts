import type { Analysis, Diagnostic } from '../analysis';
import { blankClause } from '../edits/clause';
import type { Fix } from '../edits/edit';
import { keepAfterCompaction } from '../edits/keep-rule';
import { moveBesideCode } from '../edits/move-section';
import { suppress, turnOff } from '../edits/silence';
import { ruleAt } from '../rules/extract';
import type { Place } from '../text/document';
import { sectionsOf } from '../text/sections';

export interface Action {
  fix: Fix;
  kind: 'fix' | 'move';
  /** The finding that it answers. */
  diagnostic?: Diagnostic;
}

/** What can be done on the lines of a selection: cures first, then what any rule offers, then ways to silence. */
export function actionsAt(analysis: Analysis, { document, span }: Place): Action[] {
  const { project } = analysis;
  const { lines } = document;
  const { line, column } = lines.positionAt(span.start);
  const [start, end] = [lines.startOf(line), lines.span(lines.lineAt(span.end)).end];
  const diagnostics = analysis
    .diagnosticsIn(document)
    .filter((found) => found.span.start <= end && found.span.end >= start);
  const answering = (fixesFor: (diagnostic: Diagnostic) => Fix[]): Action[] =>
    diagnostics.flatMap((diagnostic) =>
      fixesFor(diagnostic).map((fix) => ({ fix, kind: 'fix', diagnostic })),
    );
  const rule = project.documents.has(document) ? ruleAt(document, line, column) : undefined;

  const section = project.documents.has(document)
    ? sectionsOf(document).find(({ heading }) => lines.lineAt(heading.start) === line)
    : undefined;
  const moves = [
    ...(rule ? keepAfterCompaction(project, rule) : []),
    ...(section ? moveBesideCode(project, document, section) : []),
  ];

  // Such a finding brings its own clause.
  const isContradicted = diagnostics.some(
    (found) => found.code === 'counter-evidence' && found.span.start === rule?.span.start,
  );
  const actions: Action[] = [
    ...answering(({ fixes }) => fixes?.(project) ?? []),
    ...(rule && !isContradicted ? blankClause(rule) : []).map((fix) => ({ fix, kind: 'fix' as const })),
    ...moves.map((fix) => ({ fix, kind: 'move' as const })),
    ...answering((found) =>
      found.code === 'config' || found.code === 'not-checked'
        ? []
        : [...suppress(found, found.code), ...turnOff(project.workspace, found.code)],
    ),
  ];
  return actions.filter(
    ({ fix }, index) => actions.findIndex((other) => other.fix.title === fix.title) === index,
  );
}
