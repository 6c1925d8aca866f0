import type { Document } from '../../text/document';
import type { Fix } from '../../text/edit';
import { LIMITS } from '../../text/limits';
import { memoize } from '../../text/memo';
import { basename, child, dirname, foldersBelow, isWithin, resolve } from '../../text/paths';
import { digLast } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { configuredNames, configuredRoot } from '../configured';
import { type Finding, wholeLine } from '../finding';
import { bridge } from '../import-edits';
import type { Mention } from '../mention';
import { NearMisses } from '../near-misses';
import type { Project } from '../project';
import {
  type Cause,
  type Session,
  type Source,
  type Verdict,
  atLaunch,
  isLoaded,
  never,
  onRead,
  probe,
} from '../source';

const NAME = 'Gemini CLI';
const MAX_HOPS = 5;

/** Gemini CLI parses no Markdown: it skips only what stands between equal runs of backticks. */
const geminiMentionsOf = memoize(({ text, refusal }: Document): Mention[] => {
  const mentions: Mention[] = [];
  const token = /`+|(?<!\S)@([A-Za-z./]\S*)/g;
  const unclosed = new Set<string>();
  for (let match; !refusal && mentions.length <= LIMITS.importsPerFile && (match = token.exec(text));) {
    const [whole, target] = match;
    if (target) mentions.push({ target, span: { start: match.index, end: token.lastIndex } });
    else if (!unclosed.has(whole)) {
      const close = text.indexOf(whole, token.lastIndex);
      if (close < 0) unclosed.add(whole);
      else token.lastIndex = close + whole.length;
    }
  }
  return mentions;
});

interface Walk {
  workspace: Workspace;
  /** Imports from outside this folder are refused. */
  boundary: string;
  verdict: Verdict;
  /** The fewest hops at which each file was reached. Gemini CLI repeats a file; a context lists it once. */
  reached: Map<string, number>;
}

function followImports(walk: Walk, importer: Source, hop = 1): Source[] {
  const { workspace, boundary, verdict, reached } = walk;
  const from = importer.document;
  if (!from) return [];
  return geminiMentionsOf(from)
    .slice(0, LIMITS.importsPerFile)
    .flatMap(({ target, span }): Source[] => {
      const path = resolve(dirname(importer.path), target);
      const entry = { path, kind: 'import' as const, importedBy: { document: from, span } };
      const failed = `${NAME} replaces it with an error comment.`;
      const refused = (cause: Cause, summary: string, reason: string): Source[] => [
        { ...entry, ...never(cause, summary, reason, 'recorded') },
      ];
      const { host } = workspace;
      if (!isWithin(boundary, path) || !isWithin(host.realPath(boundary), host.realPath(path)))
        return refused('import-outside', 'outside the project', `It lies outside the project, so ${failed}`);
      if (workspace.kind(path) !== 'file')
        return refused('import-missing', 'missing', `There is no such file, so ${failed}`);
      if ((reached.get(host.realPath(path)) ?? Infinity) <= hop) return [];
      if (hop > MAX_HOPS)
        return refused(
          'import-too-deep',
          'imported too deep',
          `${NAME} follows imports only ${MAX_HOPS} files deep.`,
        );
      const document = workspace.open(path);
      reached.set(document.path, hop);
      const name = workspace.display(importer.path);
      const summary = `${verdict.summary}, imported by ${basename(name)}`;
      const reason = `${name} imports it, so ${NAME} loads the two together.`;
      const source = { ...entry, document, ...verdict, summary, reason };
      return [source, ...followImports(walk, source, hop + 1)];
    });
}

function start(workspace: Workspace, launchFolder: string): Session {
  const { host } = workspace;
  const home = resolve(launchFolder, workspace.env('GEMINI_CLI_HOME') || host.home, '.gemini');
  const layers = [home, child(launchFolder, '.gemini')].map((folder) =>
    workspace.json(child(folder, 'settings.json')),
  );
  const names = [...new Set([...configuredNames(digLast(layers, 'context', 'fileName')), 'GEMINI.md'])];
  const markers = digLast(layers, 'context', 'memoryBoundaryMarkers');
  const rootOf = (folder: string): string => configuredRoot(host, folder, markers) ?? launchFolder;
  const near = new NearMisses(workspace, NAME, launchFolder);
  const root = rootOf(launchFolder);
  const unlisted = never(
    'other-agent',
    'not in context.fileName',
    `${NAME} reads AGENTS.md only if its context.fileName setting lists it.`,
    'recorded',
  );

  const read = (folder: string, verdict: Verdict, boundary: string): Source[] =>
    names
      .flatMap((name) => probe(workspace, child(folder, name), verdict))
      .flatMap((source) => [
        source,
        ...followImports(
          { workspace, boundary, verdict, reached: new Map([[host.realPath(source.path), 0]]) },
          source,
        ),
      ]);
  const inProject = (folder: string, verdict: Verdict): Source[] => [
    ...read(folder, verdict, rootOf(folder)),
    ...(names.includes('AGENTS.md') ? [] : probe(workspace, child(folder, 'AGENTS.md'), unlisted)),
  ];
  const projectVerdict = atLaunch(
    `${NAME} loads it at launch, because it lies between the git root and the launch folder.`,
    'recorded',
  );

  return {
    configuredNames: names.filter((name) => name !== 'GEMINI.md'),
    atLaunch: [
      ...read(home, atLaunch(`${NAME} loads your own file at every launch.`, 'recorded'), home),
      ...[root, ...foldersBelow(root, launchFolder)].flatMap((folder) => inProject(folder, projectVerdict)),
      ...near.misplaced('.gemini/GEMINI.md', 'GEMINI.md', 'read-in-source'),
      ...near.misnamed('GEMINI.md', 'read-in-source'),
    ],
    inFolder(folder) {
      const reason = `${NAME} loads it when it reads or writes a file under ${workspace.display(folder)}/. By its source code, it does not send the file again after compaction.`;
      return inProject(folder, onRead({ folder }, 'lost', reason, 'recorded'));
    },
  };
}

/** With its own settings in the repository and no GEMINI.md, Gemini CLI starts with nothing. */
function withoutFiles(project: Project): Finding[] {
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

export const gemini: Agent = {
  id: 'gemini',
  name: NAME,
  version: '0.72.0',
  files: { names: ['GEMINI.md'], folder: '.gemini', loadsNested: true },
  start,
  imports: 'any-word',
  mentionsIn: geminiMentionsOf,
  bridge: { name: 'GEMINI.md' },
  findings: { 'never-loaded': withoutFiles },
};
