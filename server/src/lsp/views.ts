import { URI } from 'vscode-uri';
import type { Project } from '../agents/project';
import type { Analysis } from '../analysis';
import type { ScanControl } from '../evidence/scan/scanner';
import type { Fix } from '../text/edit';
import { type ContextQuery, contextView } from '../features/context';
import { contextMap } from '../features/map';
import { renderMap } from '../features/map-page';
import { explain } from '../features/why';
import { findRule } from '../features/why-rule';
import { rulesOf } from '../prose';
import { AGENT_IDS, type ContextParams, type WhyParams, type WhyView } from '../protocol';
import { basename, child, resolve } from '../text/paths';
import { plainWords } from '../text/plain';
import { withLastCommit } from './changes';
import { type ServerContext, onRequest, onSlowRequest, webviewOptions } from './context';
import type { Roots } from './roots';
import { toWorkspaceEdit } from './to-protocol';

function queryFor(
  roots: Roots,
  { uri, agent, launchFolder, subagent }: ContextParams,
): { analysis: Analysis; query: ContextQuery } | undefined {
  const { scheme, path } = URI.parse(uri);
  const untitled =
    scheme === 'untitled' &&
    (path.startsWith('/')
      ? roots.uris.toPath(URI.file(path).toString())
      : roots.firstFolder && child(roots.firstFolder, basename(path)));
  const file = untitled || roots.uris.toPath(uri);
  if (!file) return undefined;
  const analysis = roots.analysisFor(file);
  const chosen =
    launchFolder === undefined ? undefined : roots.host.realPath(resolve(analysis.root, launchFolder));
  return {
    analysis,
    query: {
      file,
      agent: AGENT_IDS.find((id) => id === agent),
      subagent,
      // A remembered folder may be gone. People start an agent in the folder that they opened.
      launchFolder: chosen && roots.host.kind(chosen) === 'folder' ? chosen : roots.folderOf(file),
    },
  };
}

/** Reading the files is most of the work of a first answer, and what has been read is remembered. */
async function readInstructionFiles(project: Project, { pause, signal }: ScanControl): Promise<void> {
  const documents = [...project.documents];
  for (const [done, document] of documents.entries()) {
    await pause(done, documents.length);
    signal.throwIfAborted();
    rulesOf(document);
  }
}

async function answerWhy(
  roots: Roots,
  { uri, line, column, rule: text, forUri, preferredAgent, ...choices }: WhyParams,
  control: ScanControl,
): Promise<{ view: WhyView; fixes: Fix[] } | undefined> {
  await roots.locate(uri)?.analysis.scan(control);
  control.signal.throwIfAborted();
  // The file may have been edited during the scan.
  const { analysis, document } = roots.locate(uri) ?? {};
  const rule = document && findRule(document, { line, column, text });
  const query = queryFor(roots, { uri: forUri ?? uri, ...choices })?.query;
  if (!analysis || !rule) return undefined;
  const { agent, subagent, file, steps, fixes } = explain(analysis, rule, {
    ...query,
    file: forUri ? query?.file : undefined,
    preferredAgent: AGENT_IDS.find((id) => id === preferredAgent),
  });
  const { workspace } = analysis.project;
  return {
    fixes,
    view: {
      rule: rule.text,
      words: plainWords(rule),
      path: workspace.display(document.path),
      ...document.lines.positionAt(rule.span.start),
      agent,
      subagent,
      forFile: workspace.display(file),
      steps,
      fixes: fixes.map(({ title }, id) => ({ id, title })),
    },
  };
}

/** The requests behind the sidebar, the map and "Why is this rule ignored?". */
export function serveViews(context: ServerContext): void {
  const { roots } = context;
  onRequest(context, 'rulescope/context', (params) => {
    const asked = queryFor(roots, params);
    return asked
      ? withLastCommit(asked.analysis, (sides) =>
          contextView(asked.analysis, asked.query, roots.uris.toUri, sides),
        )
      : null;
  });
  onSlowRequest(context, 'rulescope/map', async (params, control) => {
    const asked = queryFor(roots, params);
    if (!asked) return null;
    await readInstructionFiles(asked.analysis.project, control);
    return renderMap(contextMap(asked.analysis.project, asked.query), webviewOptions(context, params.nonce));
  });
  onSlowRequest(
    context,
    'rulescope/why',
    async (params, control) => (await answerWhy(roots, params, control))?.view ?? null,
  );
  onSlowRequest(context, 'rulescope/applyWhyFix', async (params, control) => {
    const fix = (await answerWhy(roots, params, control))?.fixes[params.id];
    const edit = fix && toWorkspaceEdit(fix.edits, context.editTarget(params.uri));
    return edit ? (await context.connection.workspace.applyEdit({ label: fix.title, edit })).applied : false;
  });
}
