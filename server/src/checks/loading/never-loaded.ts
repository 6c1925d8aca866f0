import { type Agent, type Dialect, followsImports, isFileOf } from '../../agents/agent';
import { owningFolder } from '../../agents/discovery';
import { addImport } from '../../agents/import-edits';
import type { Project } from '../../agents/project';
import { ALL_AGENTS } from '../../agents/registry';
import type { Source } from '../../agents/source';
import { UNLINK_ADVICE, flattenedLinkIn } from '../../agents/stub';
import { renameFile } from '../../edits/rename';
import type { Document } from '../../text/document';
import { type Fix, insert } from '../../text/edit';
import { cached, memoize } from '../../text/memo';
import { basename, child, dirname } from '../../text/paths';
import { type Check, type Finding, eachAgent, ownFindings, wholeLine } from '../check';
import { misplacedHeaderOf, missingCloseOf } from './misplaced-header';
import { withoutRules } from './without-rules';

type Report = Pick<Finding, 'message' | 'fixes'> | undefined;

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
  // The links of a file that was not parsed cannot be rewritten.
  if (document.refusal && dirname(to) !== dirname(document.path)) return [];
  const { edits, isNamedElsewhere } = renameFile(project, document, to);
  return [
    {
      title,
      edits: header ? [insert(document, 0, header), ...edits] : edits,
      automatic: automatic && !isNamedElsewhere,
    },
  ];
}

const neverLoads = ({ name }: Agent, { reason }: Source): string =>
  `${name} never loads this file. ${reason.replace(`${name} `, 'It ')}`;

function ruleReport(project: Project, agent: Agent, { folder, extension }: Dialect, source: Source): Report {
  // Of two agents that read one folder, either may need a header.
  const always = project.inUse.find(({ rules }) => rules?.folder === folder && rules.always)?.rules?.always;
  const { path, cause, document } = source;
  if (!document || NOT_A_RULE.test(basename(path))) return undefined;
  const header = always && lacksHeader(document) ? `---\n${always}\n---\n` : undefined;
  if (cause === 'wrong-extension') {
    const to = path.replace(/\.\w+$/, extension);
    if (to !== path && project.workspace.kind(to)) return undefined;
    if (!document.header && (path.endsWith('.txt') || isPointedTo(project, source))) return undefined;
    // A second suffix, as in `style.old.md`, may be there to keep the file from loading.
    const automatic = !lacksHeader(document) && !/.\..*\./.test(basename(path));
    return {
      message: neverLoads(agent, source),
      fixes: (now) => rename(now, source, to, { header, automatic }),
    };
  }
  if (!header || (cause !== 'no-header' && source.loads !== 'manual') || isPointedTo(project, source))
    return undefined;
  return {
    message: `${agent.name} never loads this file by itself, because it has no header that says when to.`,
    fixes: () => [{ title: 'Add a header that applies it always', edits: [insert(document, 0, header)] }],
  };
}

function reportFor(project: Project, agent: Agent, source: Source): Report {
  const { path, kind, cause, other } = source;
  const message = neverLoads(agent, source);
  if (cause === 'not-a-folder')
    return { message: `${message} Move the text into such a file, with a header that says when it applies.` };
  if (kind === 'output-style') return cause === 'wrong-name' ? { message } : undefined;
  if (other && (cause === 'wrong-name' || cause === 'wrong-place'))
    return { message, fixes: (now) => rename(now, source, other) };
  if (cause === 'overridden' && other) {
    // An override is meant to hide its neighbour, unless it is empty or tries to import it.
    const text = project.workspace.document(other)?.text.trim();
    if (text && !text.includes(`@${basename(path)}`)) return undefined;
    return {
      message: `${message} ${text ? 'An @ line there does not bring it back.' : 'That holds even though it is empty.'}`,
    };
  }
  return kind === 'rule' && agent.rules ? ruleReport(project, agent, agent.rules, source) : undefined;
}

/** A rule in the agent's folder, but not in the one for rules. */
function strayRule(project: Project, { id, name, files, rules }: Agent, document: Document): Finding[] {
  if (!rules?.claims || !document.path.endsWith(rules.extension)) return [];
  const path = project.workspace.relative(document.path) ?? '';
  const isNear = `/${dirname(path)}`.replace(/\/rule$/, '').endsWith(`/${files.folder}`);
  if (
    !isNear ||
    !rules.claims(document) ||
    project.verdicts(id).some((source) => source.document === document)
  )
    return [];
  const to = child(project.workspace.absolute(owningFolder(path)), `${rules.folder}/${basename(path)}`);
  const message = `${name} never loads this file. It looks for rules only in ${rules.folder}/.`;
  const fixes: Finding['fixes'] = (now) =>
    rename(now, { path: document.path, document }, to, { automatic: true });
  return [{ ...wholeLine(document, 1), message, fixes }];
}

function flattenedLink({ workspace }: Project, document: Document): Finding[] {
  const { text, path } = document;
  const target = flattenedLinkIn(workspace, document);
  if (!target) return [];
  const owner = ALL_AGENTS.find((agent) => followsImports(agent) && isFileOf(agent, path));
  // A file that hides its neighbour is reported there.
  if (owner?.bridge?.hidesAgentsMd && basename(path) === owner.bridge.name && text.trim() === 'AGENTS.md')
    return [];
  const canImport = owner?.files.names.includes(basename(path)) && target.endsWith('.md');
  return [
    {
      ...wholeLine(document, 1),
      message: `An agent gets only this name, not the text of ${workspace.display(target)}. Git writes a link like this where it cannot make links. ${UNLINK_ADVICE}`,
      fixes: () => (canImport ? [{ title: 'Import it instead', edits: [addImport(document, target)] }] : []),
    },
  ];
}

function* missedFiles(project: Project, agent: Agent, reported: Set<Document>): Generator<Finding> {
  const overridden = project
    .launchesOf(agent.id)
    .slice(1)
    .flatMap(({ atLaunch }) => atLaunch.filter(({ cause }) => cause === 'overridden'));
  for (const source of [...project.verdicts(agent.id), ...overridden]) {
    const { document, loads } = source;
    if ((loads !== 'never' && loads !== 'manual') || !document?.text.trim()) continue;
    if (reported.has(document) || project.workspace.isUnchecked(source.path)) continue;
    const finding = reportFor(project, agent, source);
    if (!finding) continue;
    reported.add(document);
    yield { ...wholeLine(document, 1), ...finding };
  }
}

export const neverLoaded: Check = {
  code: 'never-loaded',
  severity: 'warning',
  description: 'An agent in use misses a file that looks meant for it, or gets no rules at all.',
  fix: 'Adds the `@AGENTS.md` bridge, for one folder or all; renames the file; adds a header.',
  *run(project) {
    yield* ownFindings(project, 'never-loaded');
    const reported = new Set<Document>();
    yield* eachAgent(project, (agent) => [
      ...missedFiles(project, agent, reported),
      ...withoutRules(project, agent),
    ]);
    for (const document of project.documents) {
      for (const agent of project.inUse) yield* strayRule(project, agent, document);
      yield* flattenedLink(project, document);
    }
  },
};
