import type { Project } from '../agents/project';
import { type Reach, reachOf, scopesOf } from '../agents/reach';
import type { Scope } from '../agents/scope';
import type { AgentId } from '../protocol';
import type { Rule } from '../rules/rule';
import type { Document } from '../text/document';
import { basename, child, dirname } from '../text/paths';
import { type Section, endsUnclosed, sectionsOf } from '../text/sections';
import { listOf } from '../text/wording';
import type { Workspace } from '../workspace/workspace';
import { type Edit, type Fix, append, insert } from './edit';
import { asHeadings, governingTitles } from './governing';
import { relocatedText } from './relocate';
import { extentOf, removeRule } from './remove';
import { unlessHarmful } from './safety';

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

/** The lines that give a rule its meaning from above: a table's head, the items it is nested in, a "Never:" before its list. */
function leadIn({ document, span, form }: Rule): string[] {
  const lines: string[] = [];
  const { text } = document;
  let items = 0;
  for (let node = document.tree.resolveInner(span.start, 1); node.parent; node = node.parent) {
    if (node.name === 'Table' && form === 'row')
      lines.unshift(text.slice(node.from, node.getChild('TableRow')?.from).trimEnd());
    const own =
      node.name === 'ListItem' && (items++ > 0 || form !== 'item') ? node.getChild('Paragraph') : undefined;
    const above =
      node.name.endsWith('List') && node.parent.name === 'Document' ? node.prevSibling : undefined;
    const paragraph =
      own ??
      (above?.name === 'Paragraph' && /[:：*]$/.test(text.slice(above.from, above.to)) ? above : undefined);
    if (paragraph && paragraph.to <= span.start)
      lines.unshift(`${text.slice(paragraph.from, paragraph.to).replace(/\n\s*/g, ' ')}\n`);
  }
  return lines;
}

/** The heading that says what a rule is about. A file's title adds nothing to its scope. */
const topicOf = ({ headings }: Rule): string | undefined => headings.findLast(({ level }) => level > 1)?.text;

function movedText(workspace: Workspace, rule: Rule, folder: string): string {
  const { document } = rule;
  const block = extentOf(rule);
  const indent = rule.form === 'item' ? document.lines.positionAt(block.start).column - 1 : 0;
  const own = relocatedText(workspace, { document, span: block }, folder).replace(
    new RegExp(`\\n[ \\t>]{0,${indent}}`, 'g'),
    '\n',
  );
  return asHeadings(governingTitles(rule), 3) + [...leadIn(rule), own].join('\n');
}

/** Under a heading of its own, because the file's last heading may say "Never" or "Python". */
function addUnder(document: Document, title: string, text: string): Edit {
  const isFlat = ({ span }: Section): boolean => !document.slice(span).includes('\n#');
  const section = sectionsOf(document).find(
    (one) => one.title === title && (text.startsWith('#') || isFlat(one)),
  );
  if (!section) return append(document, `## ${title}\n\n${text}\n`);
  const isItem = (line: string): boolean => /^[-*+] /.test(line);
  const continuesList =
    isItem(text) &&
    document
      .slice(section.span)
      .split('\n')
      .slice(1)
      .every((line) => !line.trim() || isItem(line));
  return insert(document, section.span.end, `${continuesList ? '\n' : '\n\n'}${text}`);
}

/** Shared files at the root that the agent loads at launch, its main file first. */
function rootFiles(project: Project, agent: AgentId): Document[] {
  const { workspace } = project;
  return project.launch(agent).atLaunch.flatMap(({ document, loads, kind, path, cut }) => {
    const isMain = kind === 'instructions' || (kind === 'import' && basename(path) === 'AGENTS.md');
    const isShared =
      document &&
      workspace.files.has(workspace.relative(document.path) ?? '') &&
      basename(path) !== 'CLAUDE.local.md';
    return isMain && isShared && loads === 'launch' && !cut && !document.refusal && !endsUnclosed(document)
      ? [document]
      : [];
  });
}

/** The fewest root files that reach all the agents. A string is a file to create. */
function destinations(project: Project, reaches: readonly Reach[]): (Document | string)[] {
  const { root } = project.workspace;
  const readsAgentsMd = project
    .survey('claude')
    .some(
      ({ path, kind, loads }) =>
        kind === 'instructions' && loads !== 'never' && basename(path) === 'AGENTS.md',
    );
  const newName = (agent: AgentId): string =>
    agent === 'gemini' ? 'GEMINI.md' : agent === 'claude' && !readsAgentsMd ? 'CLAUDE.md' : 'AGENTS.md';
  let choices = [...new Set(reaches.map(({ launch }) => launch.agent.id))].map(
    (agent): (Document | string)[] => {
      const existing = rootFiles(project, agent);
      return existing.length > 0 ? existing : [child(root, newName(agent))];
    },
  );
  const chosen: (Document | string)[] = [];
  while (choices.length > 0) {
    const served = (file: Document | string): number => choices.filter((list) => list.includes(file)).length;
    const best = choices.flat().reduce((a, b) => (served(b) > served(a) ? b : a));
    chosen.push(best);
    choices = choices.filter((list) => !list.includes(best));
  }
  return chosen;
}

/** Moves a rule that compaction drops to the root file, under a heading that names its scope. */
export function keepAfterCompaction(project: Project, rule: Rule): Fix[] {
  const { workspace } = project;
  const reaches = reachOf(project, rule.document);
  const isDropped = reaches.some(({ source }) => source.afterCompaction !== 'kept');
  // "Never do these:" is nothing without the list or code below it, and they are wrong without it.
  const leadsIn = rule.form !== 'item' && /[:：][*_]*$|^\*\*.*\*\*$/.test(rule.text);
  // A personal rule does not belong in the team's file.
  const isShared =
    workspace.files.has(workspace.relative(rule.document.path) ?? '') &&
    basename(rule.document.path) !== 'CLAUDE.local.md';
  if (!isDropped || leadsIn || !isShared) return [];
  const scopes = new Set(scopesOf(project, rule.document).map((scope) => scopeInWords(workspace, scope)));
  const title = [
    `When working ${[...scopes].join(' or ')}`,
    governingTitles(rule).length === 0 && topicOf(rule),
  ]
    .filter(Boolean)
    .join(': ');
  const targets = destinations(project, reaches);
  if (targets.includes(rule.document)) return [];
  const additions = targets.map((target): Edit =>
    typeof target === 'string'
      ? {
          kind: 'create',
          path: target,
          text: `## ${title}\n\n${movedText(workspace, rule, dirname(target))}\n`,
        }
      : addUnder(target, title, movedText(workspace, rule, dirname(target.path))),
  );
  const names = targets.map((target) => workspace.display(typeof target === 'string' ? target : target.path));
  return unlessHarmful(project, {
    title: `Keep after compaction: move to ${listOf(names)}`,
    edits: [...additions, removeRule(rule)],
  });
}
