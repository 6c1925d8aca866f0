import { isPayload } from '../payload';
import type { Project } from '../project';
import { UNLINK_ADVICE } from '../stub';
import type { Source } from '../source';
import type { Fix } from '../../text/edit';
import { bridge } from '../import-edits';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { child, dirname } from '../../text/paths';
import type { Finding } from '../finding';

const POINTER_LINES = 12;
const NEAR_COPY = 0.8;
/** A CLAUDE.md this long that never names its neighbour is a guide of its own, which may be deliberate. */
const OWN_GUIDE_LINES = 20;

const linesOf = memoize(
  ({ text }: Document) =>
    new Set(
      text
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    ),
);

/** Whether Claude Code loses nothing, because the file only points at CLAUDE.md or says what its neighbour says. */
function addsNothing(project: Project, { path, document }: Source): boolean {
  const lines = document ? [...linesOf(document)] : [];
  if (lines.length === 0) return true;
  return ['CLAUDE.md', '.claude/CLAUDE.md'].some((name) => {
    const neighbour = project.workspace.document(child(dirname(path), name));
    if (!neighbour) return false;
    const own = linesOf(neighbour);
    const isPointer =
      lines.length <= POINTER_LINES && own.size > lines.length && document?.text.includes('CLAUDE.md');
    return isPointer || lines.filter((line) => own.has(line)).length >= NEAR_COPY * lines.length;
  });
}

function missed(project: Project): Source[] {
  const { workspace } = project;
  return project.verdicts('claude').filter((source) => {
    const path = workspace.relative(source.path);
    return (
      source.cause === 'hidden' &&
      path !== undefined &&
      !isPayload(path) &&
      !workspace.isUnchecked(source.path) &&
      !addsNothing(project, source)
    );
  });
}

const bridgeAll = memoize((project: Project): Fix[] => {
  const edits = missed(project).flatMap(
    (source) => bridge(project.workspace, source.path, 'CLAUDE.md') ?? [],
  );
  return edits.length > 1
    ? [{ title: `Add the @AGENTS.md bridge for all ${edits.length} hidden files`, edits }]
    : [];
});

function bridges(project: Project, path: string): Fix[] {
  const { workspace } = project;
  const edit = bridge(workspace, path, 'CLAUDE.md');
  if (!edit) return bridgeAll(project);
  const title = `Add the @AGENTS.md bridge in ${workspace.display(child(dirname(path), 'CLAUDE.md'))}`;
  // Changing a CLAUDE.md that is there takes judgement.
  const automatic = edit.kind === 'create' && !workspace.isGitIgnored(edit.path);
  return [{ title, edits: [edit], automatic }, ...bridgeAll(project)];
}

/** A file that is loaded gives its whole path, and so leaves it to the model to read it when it is needed. */
function isPointedTo(project: Project, path: string): boolean {
  const name = project.workspace.relative(path) ?? '';
  const [launch] = project.launchesOf('claude');
  return (
    name.includes('/') &&
    !!launch?.atLaunch.some(({ loads, document }) => loads === 'launch' && document?.text.includes(name))
  );
}

/** The AGENTS.md files that Claude Code passes over because it has found a file of its own. */
export function hiddenAgentsFiles(project: Project): Finding[] {
  return missed(project).flatMap(({ path, document, reason, other = '' }) => {
    if (!document) return [];
    const beside = project.workspace.document(child(dirname(path), 'CLAUDE.md'));
    const neighbour = beside?.text ?? '';
    const isDeliberate =
      beside && linesOf(beside).size >= OWN_GUIDE_LINES && !neighbour.includes('AGENTS.md');
    const advice =
      neighbour.trim() === 'AGENTS.md'
        ? `The CLAUDE.md beside it holds only the name, as when git checks out a link as text. ${UNLINK_ADVICE}`
        : neighbour.includes('AGENTS.md')
          ? 'The CLAUDE.md beside it names it, but only an @AGENTS.md import loads it.'
          : `Import it from ${beside ? 'the' : 'a'} CLAUDE.md beside it.`;
    return {
      document,
      span: document.lines.span(1),
      message: `Claude Code never loads this file: ${reason.replace('Claude Code', 'it')} ${advice}`,
      severity: isDeliberate ? 'hint' : isPointedTo(project, path) ? 'info' : undefined,
      related: [{ path: other, line: 1, message: 'This file hides it.' }],
      fixes: (now) => bridges(now, path),
    };
  });
}
