import type { Project } from '../agents/project';
import { agentsLoading, reachOf, scopesOf } from '../agents/reach';
import { AGENTS, BRIDGE_NAMES } from '../agents/registry';
import type { Scope } from '../agents/scope';
import { isLoaded } from '../agents/source';
import type { AgentId } from '../protocol';
import type { Rule } from '../prose';
import type { Document } from '../text/document';
import { basename, child, dirname } from '../text/paths';
import { type Section, endsUnclosed, movablePart, sectionsOf } from '../text/sections';
import { overlap } from '../text/span';
import { listOf } from '../text/wording';
import { isGenerated } from '../text/wrappers';
import type { Workspace } from '../workspace/workspace';
import { carriedText } from './carry';
import { type Edit, type Fix, append, insert } from '../text/edit';
import { bridge } from '../agents/import-edits';
import { remove } from './remove';
import { isShared } from './shared';
import { unitOf } from './unit';

function scopeInWords(workspace: Workspace, { folder, patterns }: Scope): string {
  const code = (text: string): string => `\`${text}\``;
  const inFolder = `in ${code(`${workspace.display(folder)}/`)}`;
  if (!patterns) return inFolder;
  const wanted = patterns.written.filter((pattern) => !pattern.startsWith('!'));
  const excepted = patterns.written
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => pattern.slice(1));
  const words = [
    `on ${listOf(wanted.map(code))}`,
    excepted.length > 0 && `except ${listOf(excepted.map(code))}`,
    folder !== workspace.root && inFolder,
  ];
  return words.filter(Boolean).join(' ');
}

/** Under a heading of its own, because the file's last heading may say "Never" or "Python". */
function addUnder(document: Document, title: string, text: string): Edit {
  const isItem = (line: string): boolean => /^[-*+] /.test(line);
  const isBareList = ({ span, heading }: Section): boolean =>
    document.text
      .slice(heading.end, span.end)
      .split('\n')
      .every((line) => !line.trim() || isItem(line));
  // Anywhere else, a lead-in that an earlier move brought would hold for this text too.
  const section = sectionsOf(document).find(
    (one) =>
      one.title === title &&
      !isGenerated({ document, span: one.heading }) &&
      (text.startsWith('#') || (isItem(text) && isBareList(one))),
  );
  return section
    ? insert(document, movablePart(document, section).end, `${isItem(text) ? '\n' : '\n\n'}${text}`)
    : append(document, `## ${title}\n\n${text}\n`);
}

/** Shared files at the root that the agent loads at launch, its main file first. */
function rootFiles(project: Project, agent: AgentId): Document[] {
  const { workspace } = project;
  return project.launch(agent).atLaunch.flatMap(({ document, loads, kind, path, cut }) => {
    const isMain = kind === 'instructions' || (kind === 'import' && basename(path) === 'AGENTS.md');
    const isWhole = document && loads === 'launch' && !cut && !document.refusal && !endsUnclosed(document);
    return isMain && isWhole && isShared(workspace, document) ? [document] : [];
  });
}

/** The file at the root that an agent would read, if it has none. */
function newRootFile(project: Project, agent: AgentId): string {
  const own = AGENTS[agent].bridge?.name;
  return child(project.workspace.root, own && !project.readsAgentsMd(agent) ? own : 'AGENTS.md');
}

/** The fewest root files that reach all the agents. They need not exist. */
function destinations(project: Project, document: Document): string[] {
  let choices = agentsLoading(project, document).map((agent) => {
    const existing = rootFiles(project, agent).map(({ path }) => path);
    return existing.length > 0 ? existing : [newRootFile(project, agent)];
  });
  const chosen: string[] = [];
  while (choices.length > 0) {
    const served = (file: string): number => choices.filter((list) => list.includes(file)).length;
    const best = choices.flat().reduce((a, b) => (served(b) > served(a) ? b : a));
    chosen.push(best);
    choices = choices.filter((list) => !list.includes(best));
  }
  return chosen;
}

/** Moves a rule that compaction drops to the root file, under a heading that names its scope. */
export function keepAfterCompaction(project: Project, rule: Rule): Fix[] {
  const { workspace } = project;
  const { document } = rule;
  const span =
    isDroppedByCompaction(project, document) && isShared(workspace, document) ? unitOf(rule) : undefined;
  // At the root, an import would load its file for everything, under no heading that names a scope.
  const imports = project.agents.flatMap((agent) => project.survey(agent)).filter(isLoaded);
  if (!span || imports.some(({ importedBy: at }) => at?.document === document && overlap(at.span, span)))
    return [];
  const scopes = new Set(scopesOf(project, document).map((scope) => scopeInWords(workspace, scope)));
  const title = `When working ${[...scopes].join(' or ')}`;
  const paths = destinations(project, document);
  if (paths.includes(document.path)) return [];

  // A new AGENTS.md would be hidden by the files beside it, so they import it and get no copy.
  const agentsMd = workspace.absolute('AGENTS.md');
  const isImporter = (path: string): boolean =>
    paths.includes(agentsMd) && !workspace.kind(agentsMd) && BRIDGE_NAMES.includes(workspace.display(path));
  const edits = paths.map((path): Edit | undefined => {
    if (isImporter(path)) return bridge(workspace, agentsMd, basename(path));
    const text = carriedText(workspace, document, [span], { folder: dirname(path), topLevel: 3 });
    const target = workspace.document(path);
    return target
      ? addUnder(target, title, text)
      : { kind: 'create', path, text: `## ${title}\n\n${text}\n` };
  });
  if (!edits.every((edit) => edit !== undefined)) return [];
  const names = paths.filter((path) => !isImporter(path)).map((path) => workspace.display(path));
  return [
    {
      title: `Keep after compaction: move to ${listOf(names)}`,
      edits: [...edits, remove({ document, span })],
      moves: [{ document, span }],
    },
  ];
}

export const isDroppedByCompaction = (project: Project, document: Document): boolean =>
  reachOf(project, document).some(({ source }) => source.afterCompaction !== 'kept');
