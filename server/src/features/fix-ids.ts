/**
 * Names each fix so that a later run finds it again. An id is made of what the finding stands on and what the fix
 * would write, and of no line number: it survives edits elsewhere in the file, but not an edit of the finding's text.
 */
import { hasInstructionName } from '../agents/discovery';
import type { Project } from '../agents/project';
import type { Analysis, Diagnostic } from '../analysis';
import { fixesOrNone, harmOf } from '../edits/safety';
import { isAboutFile, suppress, turnOff } from '../edits/silence';
import { ruleAt } from '../prose';
import { digestOf } from '../text/digest';
import type { Place } from '../text/document';
import { type Edit, type Fix, pathsOf } from '../text/edit';
import { groupBy, memoize, memoizeBy } from '../text/memo';
import { orUndefined } from '../text/or-undefined';
import { resolve } from '../text/paths';
import { CHECK_CODES, type CheckCode } from '../workspace/settings';
import { canBeSilenced } from './actions';

export interface NamedFix {
  id: string;
  fix: Fix;
  diagnostic: Diagnostic;
  /** It hides the finding, and cures nothing. */
  silences: boolean;
}

const ID = /^([a-z-]+)\.([\da-f]{8})[\da-f]{6}(?:@(.+))?$/;

/** The text of a finding, the rest of its lines before and after it, and the headings above but for the title. */
function groundsOf({ code, document, span }: Diagnostic): string[] {
  if (isAboutFile(code)) return [];
  const { lines, text } = document;
  const [start, end] = [lines.startOf(lines.lineAt(span.start)), lines.span(lines.lineAt(span.end)).end];
  const headings =
    ruleAt(document, lines.lineAt(span.start))?.headings.filter(({ level }) => level > 1) ?? [];
  return [
    text.slice(start, span.start),
    document.slice(span),
    text.slice(span.end, end),
    ...headings.map((one) => one.text),
  ];
}

/** Findings that look alike are counted, so that an id which has been used does not pass to the next of them. */
const marksIn = memoizeBy(({ workspace }: Project, found: readonly Diagnostic[]) => {
  const alike = groupBy(found, (one) =>
    JSON.stringify([one.code, workspace.display(one.document.path), groundsOf(one)]),
  );
  return new Map(
    [...alike].flatMap(([key, all]) =>
      all.map((one, at) => [one, digestOf([key, at, all.length], 8)] as const),
    ),
  );
});

const markOf = (analysis: Analysis, found: Diagnostic): string =>
  marksIn(analysis.project, analysis.diagnosticsIn(found.document)).get(found) ?? '';

/** Where new text goes among lines that the fix does not touch is left out, so that two additions keep their ids. */
const effectOf = ({ workspace }: Project, edit: Edit): unknown => [
  pathsOf(edit).map((path) => workspace.display(path)),
  edit.kind === 'replace' && edit.span.end > edit.span.start && edit.document.slice(edit.span).trim(),
  edit.kind !== 'rename' && edit.text,
];

/** A file that is an instruction file only because the user named it goes into the id. */
function suffixOf(project: Project, { document }: Diagnostic): string {
  const name = project.workspace.display(document.path);
  return project.isNamed(document) && !hasInstructionName(name) ? `@${encodeURIComponent(name)}` : '';
}

/** One object for all the findings of a check, and so tested once. */
const turningOff = memoizeBy(({ workspace }: Project, code: CheckCode) => turnOff(workspace, code));

const harmsIn = memoize((project: Project) =>
  memoizeBy((fix: Fix, origin: Place['document'] | undefined) => harmOf(project, fix, origin)),
);

/** Not yet tested for safety. */
function candidatesFor(analysis: Analysis, diagnostic: Diagnostic): NamedFix[] {
  const { project } = analysis;
  const { code, document, untestedFixes } = diagnostic;
  const cures = fixesOrNone(document, () => untestedFixes?.(project) ?? []);
  const silencers = canBeSilenced(diagnostic)
    ? fixesOrNone(document, () => [...suppress(diagnostic, code), ...turningOff(project, code)])
    : [];
  const named = [...cures, ...silencers].map((fix) => {
    const effect = digestOf(
      fix.edits.map((edit) => effectOf(project, edit)),
      6,
    );
    const id = `${code}.${markOf(analysis, diagnostic)}${effect}${suffixOf(project, diagnostic)}`;
    return { id, fix, diagnostic, silences: silencers.includes(fix) };
  });
  return named.filter(({ id }, at) => named.findIndex((other) => other.id === id) === at);
}

/** What the editor offers for a finding. */
export function namedFixesOf(analysis: Analysis, diagnostic: Diagnostic): NamedFix[] {
  const { project } = analysis;
  const { document } = diagnostic;
  const origin = project.workspace.relative(document.path) === undefined ? document : undefined;
  return candidatesFor(analysis, diagnostic).filter(
    ({ fix }) => fixesOrNone(document, () => (harmsIn(project)(fix, origin) ? [] : [fix])).length > 0,
  );
}

export interface FixAddress {
  id: string;
  code: CheckCode;
  mark: string;
  /** Absolute. The file must be named for its findings to exist. */
  named?: string;
}

/** Undefined if the text is not the id of a fix. */
export function parseFixId(id: string, root: string): FixAddress | undefined {
  const [, written, mark = '', file] = ID.exec(id) ?? [];
  const code = CHECK_CODES.find((known) => known === written);
  const name = file && orUndefined(() => decodeURIComponent(file));
  return code && { id, code, mark, named: name && resolve(root, name) };
}

/** Undefined if it is no longer on offer. It has yet to pass the test of safety. */
export function findFix(analysis: Analysis, { id, code, mark }: FixAddress): NamedFix | undefined {
  return analysis.diagnostics
    .filter((found) => found.code === code && markOf(analysis, found) === mark)
    .flatMap((found) => candidatesFor(analysis, found))
    .find((one) => one.id === id);
}
