import { owningFolder } from '../agents/discovery';
import type { Project } from '../agents/project';
import { reachOf } from '../agents/reach';
import { AGENTS } from '../agents/registry';
import type { AgentId } from '../protocol';
import { rulesOf } from '../rules/extract';
import type { Document } from '../text/document';
import { basename, child, dirname, pathWithin } from '../text/paths';
import { type Section, endsUnclosed, sectionsOf } from '../text/sections';
import { contains } from '../text/span';
import { listOf, shorten } from '../text/wording';
import { type Edit, type Fix, type Template, append } from './edit';
import { asHeadings, governingTitles } from './governing';
import { claudePathsField, copilotApplyToField, cursorGlobsField } from './header';
import { bridge } from './imports';
import { relocatedText } from './relocate';
import { remove } from './remove';
import { unlessHarmful } from './safety';
import { subjectOf } from './section-subject';

const OFFERED_SECTIONS = 3;
const TRIED_SECTIONS = 12;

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

/** One section on its way out of a document. */
class Move {
  readonly owner: string;
  private readonly agents: AgentId[];
  /** What a pattern left blank starts as: the present scope, so that nothing is lost until the user narrows it. */
  private readonly presentPatterns: string[];

  constructor(
    private readonly project: Project,
    private readonly document: Document,
    private readonly section: Section,
  ) {
    const { workspace } = project;
    const reaches = reachOf(project, document);
    this.agents = [...new Set(reaches.map(({ launch }) => launch.agent.id))];
    const written = reaches.map(({ scope }) => scope.patterns?.written);
    this.presentPatterns = written.every(Boolean) && written[0] ? [...written[0]] : ['**/*'];
    const folders = reaches.map(({ scope }) => scope.folder).sort((a, b) => a.length - b.length);
    this.owner = folders[0] ?? workspace.absolute(owningFolder(workspace.relative(document.path) ?? ''));
  }

  /** One scoped rule for each agent that loads the section now. Codex and Gemini CLI have no such thing. */
  toScopedRule(patterns: string[] | undefined): Fix[] {
    const { workspace } = this.project;
    // Copilot reads Claude Code's rules too, but only at the root.
    const agents = this.agents.filter((agent) => agent !== 'copilot' || !this.agents.includes('claude'));
    if (agents.length === 0 || agents.some((agent) => !RULE_FORMS[agent])) return [];
    const slug =
      this.section.title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 6)
        .join('-')
        .slice(0, 60) ?? 'section';
    const edits = agents.flatMap((agent): Edit[] => {
      const form = RULE_FORMS[agent];
      const path =
        form &&
        ['', '-2', '-3', '-4']
          .map((suffix) => child(this.owner, form.path(slug + suffix)))
          .find((one) => !workspace.host.kind(one));
      if (!form || !path) return [];
      const text = form.header(patterns ?? this.presentPatterns);
      // A fix can hold tab stops in one file only.
      const blank = !patterns && agents.length === 1 ? /(?<=: "?|- ")[^"\n]+/.exec(text) : null;
      const header: Template = blank
        ? [text.slice(0, blank.index), { placeholder: blank[0] }, text.slice(blank.index + blank[0].length)]
        : [text];
      return [{ kind: 'create', path, text: ['---\n', ...header, `\n---\n\n${this.textIn(dirname(path))}`] }];
    });
    const target = patterns ? `a rule for ${patterns.join(', ')}` : 'a scoped rule';
    return edits.length === agents.length ? this.fix(target, edits) : [];
  }

  /** A file in the folder itself, with the bridges that carry it to each agent. */
  toNestedFile(folder: string): Fix[] {
    const { project, agents } = this;
    const { workspace } = project;
    const ownName = basename(this.document.path);
    const name = /^(CLAUDE|AGENTS|GEMINI)\.md$/.test(ownName) ? ownName : undefined;
    if (!name || agents.length === 0) return [];
    const path = child(folder, name);
    const existing = workspace.document(path);
    if (existing && (existing.refusal || endsUnclosed(existing) || existing === this.document)) return [];
    const addition: Edit = existing
      ? append(existing, this.textIn(dirname(existing.path)))
      : { kind: 'create', path, text: this.textIn(folder) };
    const bridges = (['claude', 'gemini'] as const).flatMap((agent) => {
      const own = agent === 'claude' ? 'CLAUDE.md' : 'GEMINI.md';
      return agents.includes(agent) && name !== own && this.needsBridge(agent, path, own)
        ? [bridge(workspace, path, own)]
        : [];
    });
    if (bridges.includes(undefined)) return [];
    const missing = agents
      .filter((agent) => agent === 'codex' || agent === 'copilot')
      .map((agent) => AGENTS[agent].name);
    const caveat = missing.length > 0 ? ` (${listOf(missing)} will not load it from the root)` : '';
    return this.fix(workspace.display(path) + caveat, [addition, ...bridges.flatMap((edit) => edit ?? [])]);
  }

  private needsBridge(agent: AgentId, path: string, ownName: string): boolean {
    const { workspace } = this.project;
    const launch = this.project.launch(agent);
    const existing = workspace.document(path);
    if (existing)
      return !launch
        .inFolder(dirname(path))
        .some(({ document, loads }) => document === existing && loads === 'on-read');
    const readsItDirectly = this.project
      .survey(agent)
      .some(
        (source) =>
          source.document === this.document &&
          source.kind === 'instructions' &&
          source.loads !== 'never' &&
          basename(source.path) === basename(path),
      );
    return (
      !readsItDirectly || (agent === 'claude' && workspace.kind(child(dirname(path), ownName)) !== undefined)
    );
  }

  private textIn(folder: string): string {
    const { document, section } = this;
    const first = rulesOf(document).find(({ span }) => contains(section.span, span.start));
    const above = first ? governingTitles(first, section.span.start) : [];
    const text = relocatedText(this.project.workspace, { document, span: section.span }, folder);
    return `${asHeadings(above, Math.max(1, section.level - above.length))}${text}\n`;
  }

  private fix(target: string, additions: Edit[]): Fix[] {
    const { document, section } = this;
    const title = `Move beside the code: “${shorten(section.title, 40)}” to ${target}`;
    return unlessHarmful(this.project, {
      title,
      edits: [...additions, remove({ document, span: section.span })],
    });
  }
}

function movesFor(
  project: Project,
  document: Document,
  section: Section,
  { orBlank }: { orBlank: boolean },
): Fix[] {
  const { workspace } = project;
  // A personal file's text does not belong in one that the team shares.
  if (
    !workspace.files.has(workspace.relative(document.path) ?? '') ||
    basename(document.path) === 'CLAUDE.local.md'
  )
    return [];
  const move = new Move(project, document, section);
  const subject = subjectOf(workspace, document, section, move.owner);
  if (!subject) return orBlank ? move.toScopedRule(undefined) : [];
  if ('patterns' in subject) return move.toScopedRule(subject.patterns);
  const pattern = `${pathWithin(move.owner, subject.folder)?.replace(/[[\]]/g, '\\$&')}/**/*`;
  return [...move.toNestedFile(subject.folder), ...move.toScopedRule([pattern])];
}

/** Turns a section into a nested file or a scoped rule. An import would save no context. */
export const moveBesideCode = (project: Project, document: Document, section: Section): Fix[] =>
  movesFor(project, document, section, { orBlank: true });

/** The moves that would shorten a file most. */
export function moveLargestSections(project: Project, document: Document): Fix[] {
  const size = ({ span }: Section): number => span.end - span.start;
  const all = sectionsOf(document);
  const isTitle = (section: Section): boolean =>
    section === all[0] &&
    section.span.end === all.at(-1)?.span.end &&
    (all.length > 1 || section.level === 1);
  const largest = all
    .filter((section) => !isTitle(section))
    .sort((a, b) => size(b) - size(a))
    .slice(0, TRIED_SECTIONS);
  const fixes: Fix[] = [];
  for (const section of largest) {
    if (fixes.length < OFFERED_SECTIONS)
      fixes.push(...movesFor(project, document, section, { orBlank: false }).slice(0, 1));
  }
  return fixes.length > 0 || !largest[0] ? fixes : moveBesideCode(project, document, largest[0]);
}
