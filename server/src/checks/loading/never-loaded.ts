import { resolveImport } from '../../agents/claude/imports';
import { hasCursorKeys } from '../../agents/cursor-header';
import { owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { type Source, isLoaded } from '../../agents/source';
import { type Fix, insert } from '../../edits/edit';
import { addImport, bridge } from '../../edits/imports';
import { renameFile } from '../../edits/rename';
import type { AgentId } from '../../protocol';
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import { basename, child } from '../../text/paths';
import { type Check, type Finding, wholeLine } from '../check';
import { hiddenAgentsFiles } from './hidden-agents-md';
import { misplacedHeaderOf, missingCloseOf } from './misplaced-header';

const RULE_EXTENSIONS: Partial<Record<AgentId, string>> = {
  claude: '.md',
  cursor: '.mdc',
  copilot: '.instructions.md',
};
const ALWAYS_HEADERS: Partial<Record<AgentId, string>> = {
  cursor: '---\nalwaysApply: true\n---\n',
  copilot: "---\napplyTo: '**'\n---\n",
};
const NOT_A_RULE =
  /^(readme|license|changelog|contributing)\b|^_|^(rule[-_.])?(template|example)\.|\.(template|example)\./i;

const namesIn = memoize(
  ({ text }: Document) => new Set(text.includes('.md') ? text.match(/(?<![\w.-])[\w.-]+\.mdc?\b/g) : []),
);

const pointersOf = memoize((project: Project) => {
  const pointers = new Map<string, Document[]>();
  for (const document of project.documents) {
    for (const name of /^readme/i.test(basename(document.path)) ? [] : namesIn(document))
      cached(pointers, name, () => []).push(document);
  }
  return pointers;
});

/** A file that another points to is reference material, which the model opens when it needs to. */
const isPointedTo = (project: Project, { path, document }: Source): boolean =>
  pointersOf(project)
    .get(basename(path))
    ?.some((other) => other !== document) ?? false;

const lacksHeader = (document: Document): boolean =>
  !document.header && !misplacedHeaderOf(document) && missingCloseOf(document) === undefined;

/** Renaming a link would leave its target as it is. */
function rename(
  project: Project,
  { path, document }: Pick<Source, 'path' | 'document'>,
  to: string,
  { header = '', automatic = false } = {},
): Fix[] {
  if (document?.path !== path) return [];
  const title = `Rename to ${project.workspace.display(to)}${header ? ' and apply it always' : ''}`;
  const { edits, isNamedElsewhere } = renameFile(project, document, to);
  return [
    {
      title,
      edits: header ? [insert(document, 0, header), ...edits] : edits,
      automatic: automatic && !isNamedElsewhere,
    },
  ];
}

/** With its own settings in the repository and no GEMINI.md, Gemini CLI starts with nothing. */
function geminiWithoutFiles(project: Project): Finding[] {
  const { workspace } = project;
  const path = workspace.absolute('AGENTS.md');
  const document = workspace.document(path);
  const hasAny = project
    .verdicts('gemini')
    .some((source) => (isLoaded(source) || source.failure) && workspace.relative(source.path) !== undefined);
  if (!document?.text.trim() || hasAny || !workspace.kind(workspace.absolute('.gemini/settings.json')))
    return [];
  const fixes = (now: Project): Fix[] => {
    const edit = bridge(now.workspace, path, 'GEMINI.md');
    return edit ? [{ title: 'Add the @AGENTS.md bridge in GEMINI.md', edits: [edit] }] : [];
  };
  const message =
    'Gemini CLI never loads this file, and has no GEMINI.md either. It reads AGENTS.md only if its context.fileName setting lists it.';
  return [{ ...wholeLine(document, 1), message, fixes }];
}

function findingFor(
  project: Project,
  agent: AgentId,
  source: Source,
  document: Document,
): Pick<Finding, 'message' | 'fixes'> | undefined {
  const { path, cause, reason, other } = source;
  const { workspace } = project;
  const never = `${AGENTS[agent].name} never loads this file. ${reason.replace(`${AGENTS[agent].name} `, 'It ')}`;
  const header = lacksHeader(document) ? ALWAYS_HEADERS[agent] : undefined;
  if (source.kind === 'output-style') return cause === 'wrong-name' ? { message: never } : undefined;
  if (other && (cause === 'wrong-name' || cause === 'wrong-place'))
    return { message: never, fixes: (now) => rename(now, source, other) };
  if (cause === 'overridden' && other) {
    // An override is meant to hide its neighbour, unless it is empty or tries to import it.
    const text = workspace.document(other)?.text.trim();
    if (text && !text.includes(`@${basename(path)}`)) return undefined;
    return {
      message: `${never} ${text ? 'An @ line there does not bring it back.' : 'That holds even though it is empty.'}`,
    };
  }
  if (
    source.kind !== 'rule' ||
    NOT_A_RULE.test(basename(path)) ||
    (agent === 'copilot' && path.includes('/.claude/'))
  )
    return undefined;
  if (cause === 'wrong-extension') {
    const to = path.replace(/\.\w+$/, RULE_EXTENSIONS[agent] ?? '');
    if (
      (to !== path && workspace.kind(to)) ||
      (!document.header && (path.endsWith('.txt') || isPointedTo(project, source)))
    )
      return undefined;
    return {
      message: never,
      // A second suffix, as in `style.old.md`, may be there to keep the file from loading.
      fixes: (now) =>
        rename(now, source, to, {
          header,
          automatic: !lacksHeader(document) && !/.\..*\./.test(basename(path)),
        }),
    };
  }
  if (!header || (cause !== 'no-header' && source.loads !== 'manual') || isPointedTo(project, source))
    return undefined;
  return {
    message: `${AGENTS[agent].name} never loads this file by itself, because it has no header that says when to.`,
    fixes: () => [{ title: 'Add a header that applies it always', edits: [insert(document, 0, header)] }],
  };
}

/** Cursor's header on a file in `.cursor/`, but not in its `rules`. */
function strayCursorRule(project: Project, document: Document): Finding[] {
  const path = project.workspace.relative(document.path) ?? '';
  if (!/(^|\/)\.cursor\/(rule\/)?[^/]+\.mdc$/.test(path) || !hasCursorKeys(document.header)) return [];
  if (project.verdicts('cursor').some((source) => source.document === document)) return [];
  const to = child(project.workspace.absolute(owningFolder(path)), `.cursor/rules/${basename(path)}`);
  const message = 'Cursor never loads this file. It looks for rules only in .cursor/rules/.';
  return [
    {
      ...wholeLine(document, 1),
      message,
      fixes: (now) => rename(now, { path: document.path, document }, to, { automatic: true }),
    },
  ];
}

/** Git for Windows checks out a symbolic link as a file that holds its target's path. */
function flattenedLink({ workspace }: Project, document: Document): Finding[] {
  const { text, path } = document;
  if (text.length > 200 || !/^[\w./-]+\.mdc?\n?$/.test(text)) return [];
  const target = resolveImport(workspace, document, text.trim());
  // A CLAUDE.md that hides its neighbour is reported there.
  if (
    target === path ||
    workspace.kind(target) !== 'file' ||
    (basename(path) === 'CLAUDE.md' && text.trim() === 'AGENTS.md')
  )
    return [];
  const canImport = /^(CLAUDE|GEMINI)\./.test(basename(path)) && target.endsWith('.md');
  return [
    {
      ...wholeLine(document, 1),
      message: `An agent gets only this name, not the text of ${workspace.display(target)}. Git writes a link like this where it cannot make links.`,
      fixes: () =>
        canImport
          ? [{ title: 'Import it instead', edits: [addImport(document, target)], automatic: true }]
          : [],
    },
  ];
}

export const neverLoaded: Check = {
  code: 'never-loaded',
  severity: 'warning',
  description: 'An agent in use misses a file that looks meant for it.',
  fix: 'Adds the `@AGENTS.md` bridge, for one folder or all; renames the file; adds a header.',
  *run(project) {
    if (project.agents.includes('claude')) yield* hiddenAgentsFiles(project);
    if (project.agents.includes('gemini')) yield* geminiWithoutFiles(project);
    const reported = new Set<Document>();
    for (const agent of project.agents) {
      const overridden = project
        .launchesOf(agent)
        .slice(1)
        .flatMap(({ atLaunch }) => atLaunch.filter(({ cause }) => cause === 'overridden'));
      for (const source of [...project.verdicts(agent), ...overridden]) {
        const { document, loads } = source;
        if (
          !document ||
          (loads !== 'never' && loads !== 'manual') ||
          reported.has(document) ||
          !document.text.trim()
        )
          continue;
        const finding = project.workspace.isUnchecked(source.path)
          ? undefined
          : findingFor(project, agent, source, document);
        if (!finding) continue;
        reported.add(document);
        yield { ...wholeLine(document, 1), ...finding };
      }
    }
    for (const document of project.documents) {
      if (document.path.endsWith('.mdc') && project.agents.includes('cursor'))
        yield* strayCursorRule(project, document);
      yield* flattenedLink(project, document);
    }
  },
};
