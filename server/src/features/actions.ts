import type { Analysis, Diagnostic } from '../analysis';
import { blankClause } from '../edits/clause';
import { type Fix, effectOf } from '../text/edit';
import { keepAfterCompaction } from '../edits/keep-rule';
import { sectionHeadedAt } from '../edits/move';
import { movesOf } from '../edits/move/offers';
import { safeFixes } from '../edits/safety';
import { suppress, turnOff } from '../edits/silence';
import { ruleAt } from '../prose';
import type { Place } from '../text/document';
import { shorten } from '../text/wording';

export interface Action {
  fix: Fix;
  kind: 'fix' | 'move';
  /** The finding that it answers. */
  diagnostic?: Diagnostic;
}

/** A malformed setting must be mended. So must a check's failure, which may hide any finding. */
export const canBeSilenced = ({ code }: Diagnostic): boolean => code !== 'config' && code !== 'not-checked';

/** Each fix is tried before it is offered, and an editor asks whenever the selection changes. */
const MAX_FINDINGS = 6;

/** The findings on the lines of a selection, those that it touches first. */
export function diagnosticsAt(analysis: Analysis, { document, span }: Place): Diagnostic[] {
  const { lines } = document;
  const [start, end] = [lines.startOf(lines.lineAt(span.start)), lines.span(lines.lineAt(span.end)).end];
  const isApart = (found: Diagnostic): number =>
    Number(found.span.end < span.start || found.span.start > span.end);
  return analysis
    .diagnosticsIn(document)
    .filter((found) => found.span.start <= end && found.span.end >= start)
    .sort((a, b) => isApart(a) - isApart(b))
    .slice(0, MAX_FINDINGS);
}

/** Each change once. Where two findings on a line offer different ones under one title, the title says which is which. */
function distinct(actions: readonly Action[]): Action[] {
  const effects = actions.map(({ fix }) => effectOf(fix));
  const unique = actions.filter((_, index) => effects.indexOf(effects[index] ?? '') === index);
  return unique.map((action) => {
    const { fix, diagnostic } = action;
    if (!diagnostic || !unique.some((other) => other !== action && other.fix.title === fix.title))
      return action;
    const words = shorten(diagnostic.document.slice(diagnostic.span).replace(/\s+/g, ' '), 30);
    return { ...action, fix: { ...fix, title: `${fix.title} (“${words}”)` } };
  });
}

/** What can be done on the lines of a selection: cures first, then what any rule offers, then ways to silence. */
export function actionsAt(analysis: Analysis, place: Place): Action[] {
  const { project } = analysis;
  const { document, span } = place;
  const { lines } = document;
  const { line, column } = lines.positionAt(span.start);
  const diagnostics = diagnosticsAt(analysis, place);
  const isInstructionFile = project.documents.has(document);
  const rule = isInstructionFile ? ruleAt(document, line, column) : undefined;
  const section = isInstructionFile ? sectionHeadedAt(document, line) : undefined;
  const offer = (kind: Action['kind'], make: () => Fix[], diagnostic?: Diagnostic): Action[] =>
    safeFixes(project, document, make).map((fix) => ({ fix, kind, diagnostic }));

  // A counter-evidence finding offers the clause itself, already filled in.
  const isContradicted = diagnostics.some(
    (found) => found.code === 'counter-evidence' && found.span.start === rule?.span.start,
  );
  // Turning a check off is one edit for all its findings, so it is tried once.
  const silencing = (found: Diagnostic): Fix[] => [
    ...suppress(found, found.code),
    ...(found === diagnostics.find(({ code }) => code === found.code)
      ? turnOff(project.workspace, found.code)
      : []),
  ];
  return distinct([
    ...diagnostics.flatMap((diagnostic) =>
      (diagnostic.fixes?.(project) ?? []).map((fix) => ({ fix, kind: 'fix' as const, diagnostic })),
    ),
    ...(rule && !isContradicted ? offer('fix', () => blankClause(rule)) : []),
    ...(rule ? offer('move', () => keepAfterCompaction(project, rule)) : []),
    ...(section ? offer('move', () => movesOf(project, document, section)) : []),
    ...diagnostics.filter(canBeSilenced).flatMap((found) => offer('fix', () => silencing(found), found)),
  ]);
}
