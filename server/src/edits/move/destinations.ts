/** The edits that put moved sections in each kind of destination. */
import { hasInstructionName } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import { AGENTS, ALL_AGENTS, BRIDGE_NAMES } from '../../agents/registry';
import type { AgentId, Destination } from '../../protocol';
import type { Document } from '../../text/document';
import { basename, child, dirname, resolve } from '../../text/paths';
import { type Section, endsUnclosed, sectionsOf } from '../../text/sections';
import type { Span } from '../../text/span';
import { carriedText } from '../carry';
import { type Edit, append } from '../../text/edit';
import { bridge } from '../../agents/import-edits';
import { isShared } from '../shared';

/** Sections on their way out of a document. */
export interface Cargo {
  project: Project;
  document: Document;
  /** In order, and none inside another. */
  sections: readonly Section[];
  spans: readonly Span[];
  /** The agents that load the document. */
  agents: readonly AgentId[];
  /** The folder whose files the document is about. */
  owner: string;
}

interface Delivery {
  /** For a title: "docs/testing.md", "a rule for src/**". */
  name: string;
  /** The files that hold the text. */
  paths: [string, ...string[]];
  edits: Edit[];
  /** Some agent finds the text only by a link that stays behind. */
  needsLink?: boolean;
}

/** A sentence that says why the text cannot go there. */
export type MoveRefusal = string;

const SHARED_SKILLS = '.agents/skills';
const SKILL_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** A file name for a section. */
export const slugOf = (title: string): string =>
  title
    .replace(/<!--.*?-->|^\d+(\.\d+)*[.)]\s/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 6)
    .join('-')
    .slice(0, 60) ?? 'section';

/** The first of `name`, `name-2`, … that makes a path where nothing is. */
export function freePath({ workspace }: Project, name: string, pathFor: (name: string) => string): string {
  let path = pathFor(name);
  for (let number = 2; workspace.host.kind(path); number++) path = pathFor(`${name}-${number}`);
  return path;
}

const textFor = ({ project, document, spans }: Cargo, path: string, title?: string): string =>
  `${carriedText(project.workspace, document, spans, { folder: dirname(path), title })}\n`;

function addTo(cargo: Cargo, path: string): Edit | MoveRefusal {
  const { workspace } = cargo.project;
  const existing = workspace.document(path);
  if (!existing) return { kind: 'create', path, text: textFor(cargo, path) };
  const name = workspace.display(path);
  if (existing === cargo.document) return `The text is in ${name} already.`;
  if (!isShared(workspace, existing)) return `${name} is not one of the repository's own files.`;
  if (existing.refusal) return `${name} cannot be edited, because ${existing.refusal.reason}.`;
  if (endsUnclosed(existing)) return `${name} ends inside a code block or a comment.`;
  const title = sectionsOf(existing).findLast(({ level }) => level === 1)?.title;
  return append(existing, textFor(cargo, existing.path, title));
}

/** The name that the fewest bridges carry to all the agents. */
function nestedName({ document, agents }: Cargo): string {
  const own = basename(document.path);
  if (own === 'AGENTS.md' || BRIDGE_NAMES.includes(own)) return own;
  const [first] = agents;
  return (agents.length === 1 && first && AGENTS[first].bridge?.name) || 'AGENTS.md';
}

function needsBridge({ project }: Cargo, agent: AgentId, path: string, ownName: string): boolean {
  const { workspace } = project;
  const existing = workspace.document(path);
  if (existing) {
    const found = project.launch(agent).inFolder(dirname(path));
    return !found.some(({ document, loads }) => document === existing && loads === 'on-read');
  }
  const readsThatName = project
    .survey(agent)
    .some(
      (source) =>
        source.kind === 'instructions' &&
        source.loads !== 'never' &&
        basename(source.path) === basename(path),
    );
  return (
    !readsThatName ||
    (AGENTS[agent].bridge?.hidesAgentsMd === true &&
      workspace.kind(child(dirname(path), ownName)) !== undefined)
  );
}

function toFolder(cargo: Cargo, folder: string): Delivery | MoveRefusal {
  const { workspace } = cargo.project;
  if (workspace.kind(folder) !== 'folder') return `${workspace.display(folder)} is not a folder.`;
  const path = child(folder, nestedName(cargo));
  const bridges = cargo.agents.flatMap((agent) => {
    const own = AGENTS[agent].bridge?.name;
    if (!own || own === basename(path) || !needsBridge(cargo, agent, path, own)) return [];
    return (
      bridge(workspace, path, own) ??
      `${workspace.display(child(folder, own))} cannot be edited to import the text.`
    );
  });
  const edits = [addTo(cargo, path), ...bridges];
  return edits.every((edit) => typeof edit !== 'string')
    ? { name: workspace.display(path), paths: [path], edits }
    : String(edits.find((edit) => typeof edit === 'string'));
}

/** One rule for each agent that has such a thing. The others get a link. */
function toScopedRule(cargo: Cargo, patterns: string[]): Delivery | MoveRefusal {
  const { project, agents, owner, sections } = cargo;
  if (patterns.length === 0 || patterns.some((pattern) => /[\r\n]|---/.test(pattern)))
    return 'A scoped rule needs a pattern, such as src/**/*.ts.';
  const dialects = agents
    .flatMap((agent) => AGENTS[agent].rules ?? [])
    .filter(({ alsoReads }) => !alsoReads || !agents.includes(alsoReads))
    .filter(({ folder }, at, all) => all.findIndex((other) => other.folder === folder) === at);
  const edits = dialects.map(({ folder, extension, write, alsoWrite }) => {
    const pathFor = (name: string): string => child(owner, `${folder}/${name}${extension}`);
    const path = freePath(project, slugOf(sections[0]?.title ?? ''), pathFor);
    const header = [write(patterns), alsoWrite ?? []].flat().join('\n');
    return { kind: 'create' as const, path, text: `---\n${header}\n---\n\n${textFor(cargo, path)}` };
  });
  const [first, ...others] = edits.map(({ path }) => path);
  if (!first) return 'No agent that loads this file has scoped rules.';
  const needsLink = agents.some((agent) => !AGENTS[agent].rules);
  return { name: `a rule for ${patterns.join(', ')}`, paths: [first, ...others], edits, needsLink };
}

/** An agent that is not known to find the skill gets a link. */
function toSkill(cargo: Cargo, name: string, description: string): Delivery | MoveRefusal {
  const { project, agents, owner } = cargo;
  if (!SKILL_NAME.test(name) || name.length > 64)
    return "A skill's name has up to 64 lower-case letters, digits and single hyphens.";
  if (!description.trim()) return 'A skill needs a description that says when to use it.';
  const pathIn = (folder: string): string => child(owner, `${folder}/${name}/SKILL.md`);
  // A project that keeps its skills in the shared folder often ignores an agent's own, which a script fills.
  const folder =
    ALL_AGENTS.filter(({ id }) => agents.includes(id))
      .flatMap(({ skills }) => skills ?? [])
      .find((own) => !project.workspace.isGitIgnored(pathIn(own))) ?? SHARED_SKILLS;
  const path = pathIn(folder);
  // Claude Code ends a header at any three hyphens.
  const quoted = JSON.stringify(description.trim().replace(/-{3,}/g, '—'));
  const text = `---\nname: ${name}\ndescription: ${quoted}\n---\n\n${textFor(cargo, path)}`;
  const needsLink = agents.length === 0 || agents.some((agent) => AGENTS[agent].skills !== folder);
  return { name: `the skill ${name}`, paths: [path], edits: [{ kind: 'create', path, text }], needsLink };
}

function toDocument(cargo: Cargo, path: string): Delivery | MoveRefusal {
  if (!/\.md$/i.test(path)) return "A linked document's name ends in .md.";
  if (hasInstructionName(path))
    return 'An agent loads a file of that name by itself. Choose a folder or a scoped rule instead.';
  const edit = addTo(cargo, path);
  if (typeof edit === 'string') return edit;
  return { name: cargo.project.workspace.display(path), paths: [path], edits: [edit], needsLink: true };
}

export function deliver(cargo: Cargo, destination: Destination): Delivery | MoveRefusal {
  const absolute = (path: string): string =>
    resolve(cargo.project.workspace.root, path.replaceAll('\\', '/'));
  switch (destination.kind) {
    case 'folder':
      return toFolder(cargo, absolute(destination.folder));
    case 'rule':
      return toScopedRule(cargo, destination.patterns);
    case 'skill':
      return toSkill(cargo, destination.name, destination.description);
    case 'document':
      return toDocument(cargo, absolute(destination.path));
  }
}
