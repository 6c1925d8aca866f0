/** The edits that put moved sections in each kind of destination. */
import { hasInstructionName } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import type { AgentId, Destination } from '../../protocol';
import type { Document } from '../../text/document';
import { basename, child, dirname, resolve } from '../../text/paths';
import { type Section, endsUnclosed, sectionsOf } from '../../text/sections';
import type { Span } from '../../text/span';
import { carriedText } from '../carry';
import { type Edit, append } from '../edit';
import { claudePathsField, copilotApplyToField, cursorGlobsField } from '../header';
import { bridge } from '../imports';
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

export interface Delivery {
  /** For a title: "docs/testing.md", "a rule for src/**". */
  name: string;
  /** The files that hold the text. */
  paths: [string, ...string[]];
  edits: Edit[];
  /** Some agent finds the text only by a link that stays behind. */
  needsLink?: boolean;
}

/** A sentence that says why the text cannot go there. */
export type Refusal = string;

const RULE_FORMS: Partial<
  Record<AgentId, { path(name: string): string; header(patterns: string[]): string }>
> = {
  claude: { path: (name) => `.claude/rules/${name}.md`, header: claudePathsField },
  cursor: {
    path: (name) => `.cursor/rules/${name}.mdc`,
    header: (patterns) => `${cursorGlobsField(patterns)}\nalwaysApply: false`,
  },
  copilot: { path: (name) => `.github/instructions/${name}.instructions.md`, header: copilotApplyToField },
};
const OWN_FILES: Partial<Record<AgentId, string>> = { claude: 'CLAUDE.md', gemini: 'GEMINI.md' };
const SKILL_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** A file name for a section. */
export const slugOf = (title: string): string =>
  title
    .replace(/<!--.*?-->/g, '')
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

function addTo(cargo: Cargo, path: string): Edit | Refusal {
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
  if (/^(CLAUDE|AGENTS|GEMINI)\.md$/.test(own)) return own;
  const [first] = agents;
  return (agents.length === 1 && first && OWN_FILES[first]) || 'AGENTS.md';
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
    !readsThatName || (agent === 'claude' && workspace.kind(child(dirname(path), ownName)) !== undefined)
  );
}

function toFolder(cargo: Cargo, folder: string): Delivery | Refusal {
  const { workspace } = cargo.project;
  if (workspace.kind(folder) !== 'folder') return `${workspace.display(folder)} is not a folder.`;
  const path = child(folder, nestedName(cargo));
  const bridges = cargo.agents.flatMap((agent) => {
    const own = OWN_FILES[agent];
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

/** One rule for each agent that has such a thing. Codex and Gemini CLI have none, and get a link. */
function toScopedRule(cargo: Cargo, patterns: string[]): Delivery | Refusal {
  const { project, agents, owner, sections } = cargo;
  if (patterns.length === 0 || patterns.some((pattern) => /[\r\n]|---/.test(pattern)))
    return 'A scoped rule needs a pattern, such as src/**/*.ts.';
  // Copilot reads Claude Code's rules too.
  const forms = agents.flatMap((agent) =>
    agent === 'copilot' && agents.includes('claude') ? [] : (RULE_FORMS[agent] ?? []),
  );
  const edits = forms.map((form) => {
    const path = freePath(project, slugOf(sections[0]?.title ?? ''), (name) => child(owner, form.path(name)));
    return {
      kind: 'create' as const,
      path,
      text: `---\n${form.header(patterns)}\n---\n\n${textFor(cargo, path)}`,
    };
  });
  const [first, ...others] = edits.map(({ path }) => path);
  if (!first) return 'No agent that loads this file has scoped rules.';
  const needsLink = agents.some((agent) => !RULE_FORMS[agent]);
  return { name: `a rule for ${patterns.join(', ')}`, paths: [first, ...others], edits, needsLink };
}

/** Only Claude Code's skills are modelled, so every other agent gets a link. */
function toSkill(cargo: Cargo, name: string, description: string): Delivery | Refusal {
  const { agents, owner } = cargo;
  if (!SKILL_NAME.test(name) || name.length > 64)
    return "A skill's name has up to 64 lower-case letters, digits and single hyphens.";
  if (!description.trim()) return 'A skill needs a description that says when to use it.';
  const path = child(owner, `${agents.includes('claude') ? '.claude' : '.agents'}/skills/${name}/SKILL.md`);
  // Claude Code ends a header at any three hyphens.
  const quoted = JSON.stringify(description.trim().replace(/-{3,}/g, '—'));
  const text = `---\nname: ${name}\ndescription: ${quoted}\n---\n\n${textFor(cargo, path)}`;
  const needsLink = agents.length === 0 || agents.some((agent) => agent !== 'claude');
  return { name: `the skill ${name}`, paths: [path], edits: [{ kind: 'create', path, text }], needsLink };
}

function toDocument(cargo: Cargo, path: string): Delivery | Refusal {
  if (!/\.md$/i.test(path)) return "A linked document's name ends in .md.";
  if (hasInstructionName(path))
    return 'An agent loads a file of that name by itself. Choose a folder or a scoped rule instead.';
  const edit = addTo(cargo, path);
  if (typeof edit === 'string') return edit;
  return { name: cargo.project.workspace.display(path), paths: [path], edits: [edit], needsLink: true };
}

export function deliver(cargo: Cargo, destination: Destination): Delivery | Refusal {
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
