import { type Agent, followsImports, isFileOf } from '../../agents/agent';
import { namesakeOf } from '../../agents/discovery';
import { mentionsOf } from '../../agents/imports';
import { looksLikeFile, withoutTrailingPunctuation } from '../../agents/mention';
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { type Source, isLoaded } from '../../agents/source';
import { type Fix, replace } from '../../text/edit';
import { addImport, mentionOf } from '../../agents/import-edits';
import type { Document, Place } from '../../text/document';
import { childrenOf } from '../../text/markdown';
import { basename, dirname, resolve } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import { type Check, type Finding, ownFindings } from '../check';

const OFFERED_PATHS = 3;

/** Files that a missing import may have meant: the same path from the root, then the same name elsewhere. */
function likelyTargets(workspace: Workspace, written: string, missing: string): string[] {
  const fromRoot = resolve(workspace.root, written.replace(/^\//, ''));
  if (workspace.kind(fromRoot) === 'file' && workspace.relative(fromRoot)) return [fromRoot];
  const name = basename(missing).toLowerCase();
  const namesakes = workspace.files
    .withSegment(name)
    .filter((path) => basename(path).toLowerCase() === name)
    .map((path) => workspace.absolute(path));
  const tail = `/${written.replace(/^[./]+\//, '').toLowerCase()}`;
  const closest = namesakes.filter((path) => path.toLowerCase().endsWith(tail));
  return (closest.length > 0 ? closest : namesakes).slice(0, OFFERED_PATHS);
}

function repairs(project: Project, agent: Agent, mention: Place, path: string): Fix[] {
  const { workspace } = project;
  const { document } = mention;
  const whole = document.slice(mention.span);
  const bare = withoutTrailingPunctuation(whole);
  const rest = whole.slice(bare.length);
  const targets = likelyTargets(
    workspace,
    bare.slice(1).replaceAll('\\ ', ' '),
    path.slice(0, path.length - rest.length),
  );
  const repaired = targets
    .filter((target) => target !== document.path)
    .map((target): Fix => {
      const text = mentionOf(dirname(document.path), target);
      return { title: `Change to ${text}`, edits: [replace(mention, rest ? `${text} ${rest}` : text)] };
    });
  return agent.imports === 'any-word'
    ? [...repaired, ...putInBackticks(mention, repaired.length === 0)]
    : repaired;
}

/** The whole word, as of `@scope/name@latest`, and not in a code sample. */
function putInBackticks({ document, span }: Place, isOnlyCure: boolean): Fix[] {
  const node = document.tree.resolveInner(span.start, 1);
  const closer = childrenOf(node).find(({ from }) => from > span.start)?.from ?? node.to;
  const [written = ''] = /^[^\s`]+/.exec(document.text.slice(span.start, closer)) ?? [];
  const word = withoutTrailingPunctuation(written.replace(/["'”’]+\W*$/, ''));
  const text = written.startsWith(`${word})`) && word.includes('(') ? `${word})` : word;
  if (text.length < 2 || /Code|URL/.test(node.name)) return [];
  const edit = replace(
    { document, span: { start: span.start, end: span.start + text.length } },
    `\`${text}\``,
  );
  const automatic = isOnlyCure && node.name === 'Paragraph' && /^@[\w/@*-]+(\(\))?$/.test(text);
  return [{ title: 'Put it in backticks', edits: [edit], automatic }];
}

function importFromTop(project: Project, agent: Agent, { path, importedBy }: Source): Fix[] {
  const importerOf = (document: Document): Document | undefined =>
    project.verdicts(agent.id).find((source) => source.document === document)?.importedBy?.document;
  const chain = new Set(importedBy ? [importedBy.document] : []);
  for (const link of chain) chain.add(importerOf(link) ?? link);
  const top = [...chain].at(-1);
  return top
    ? [{ title: `Import it from ${project.workspace.display(top.path)}`, edits: [addImport(top, path)] }]
    : [];
}

/** A path from the root that loses nothing: its file is loaded anyway, or it is written for an agent that reads it so. */
function isPointer(project: Project, agent: Agent, { document, span }: Place): boolean {
  const { workspace } = project;
  const reader = namesakeOf(workspace.relative(document.path) ?? '');
  const target = resolve(workspace.root, withoutTrailingPunctuation(document.slice(span)).slice(1));
  return (
    workspace.relative(target) !== undefined &&
    !!workspace.kind(target) &&
    ((!!reader && AGENTS[reader].imports === 'pointers') ||
      project.verdicts(agent.id).some((one) => one.path === target && isLoaded(one)))
  );
}

function findingFor(project: Project, agent: Agent, source: Source, mention: Place): Finding | undefined {
  const { workspace } = project;
  const { path, cause, reason } = source;
  const written = mention.document.slice(mention.span);
  const message = `${agent.name} does not import ${written}. ${reason.replace(new RegExp(`^${agent.name}`), 'It')}`;
  if (cause === 'import-missing') {
    // A file that git ignores is each developer's own to make.
    if (workspace.isGitIgnored(path) || (workspace.relative(path) && workspace.host.kind(path) === 'file'))
      return undefined;
    const looked =
      looksLikeFile(written.slice(1)) && written.slice(1) !== workspace.display(path)
        ? ` It looks for ${workspace.display(path)}.`
        : '';
    return {
      ...mention,
      message: message + looked,
      severity: isPointer(project, agent, mention) ? 'hint' : undefined,
      fixes: (now) => repairs(now, agent, mention, path),
    };
  }
  if (cause === 'import-too-deep')
    return { ...mention, message, fixes: (now) => importFromTop(now, agent, source) };
  if (source.loads === 'conditional') {
    // Importing personal rules from the home folder is a documented use.
    const severity = written.startsWith('@~/') ? 'hint' : 'info';
    return {
      ...mention,
      severity,
      message: `${written} is outside the launch folder, so ${agent.name} loads it only once you approve that.`,
    };
  }
  // "Put pages in @app/" only names a place.
  const severity = workspace.kind(path) === 'folder' ? 'info' : undefined;
  return cause?.startsWith('import-') ? { ...mention, message, severity } : undefined;
}

const SHORT_FILE = 1000;

/** A file that is nothing but imports gives nothing to an agent that follows none. */
function* onlyImports(project: Project, agent: Agent): Generator<Finding> {
  const sources = followsImports(agent) ? [] : project.verdicts(agent.id).filter(isLoaded);
  for (const { document, path } of project.checked(sources)) {
    if (document.text.length > SHORT_FILE || !isFileOf(agent, path)) continue;
    const first = mentionsOf(document).find(({ span }) => span.start >= document.bodyStart);
    const prose = document.text.slice(document.bodyStart).replace(/#.*|@\S+/g, '');
    if (!first || !looksLikeFile(first.target) || prose.trim()) continue;
    const targets = [dirname(path), project.workspace.root].map((base) => resolve(base, first.target));
    if (sources.some((source) => targets.includes(source.path))) continue;
    const message = `${agent.name} follows no imports, so it gets this line and none of ${first.target} unless the model opens that itself.`;
    yield {
      document,
      span: first.span,
      message,
      severity: agent.imports === 'pointers' ? 'hint' : undefined,
    };
  }
}

export const brokenImport: Check = {
  code: 'broken-import',
  severity: 'warning',
  description:
    'An `@path` is missing, too deep, of a type that is skipped, or otherwise not followed. An info for a folder, and a hint where it only points to a file.',
  fix: "Repairs the import's path or spacing, imports it from higher up, or puts a bare `@word` in backticks.",
  *run(project) {
    const reported = new Set<string>();
    for (const agent of project.inUse.filter(followsImports)) {
      const sources = project.survey(agent.id);
      const loaded = new Set(sources.filter(isLoaded).map(({ document }) => document?.path));
      for (const source of sources) {
        const mention = source.importedBy;
        if (
          !mention ||
          isLoaded(source) ||
          loaded.has(source.path) ||
          !project.documents.has(mention.document)
        )
          continue;
        const key = `${mention.span.start} ${mention.document.path}`;
        const finding = reported.has(key) ? undefined : findingFor(project, agent, source, mention);
        if (!finding) continue;
        reported.add(key);
        yield finding;
      }
    }
    yield* ownFindings(project, 'broken-import');
    for (const agent of project.inUse) yield* onlyImports(project, agent);
  },
};
