import { URI } from 'vscode-uri';
import type { Analysis } from '../analysis';
import { type ContextQuery, contextView } from '../features/context';
import { AGENT_IDS, type ContextParams } from '../protocol';
import { basename, child, resolve } from '../text/paths';
import { type ServerContext, onRequest } from './context';
import type { Roots } from './roots';

function queryFor(
  roots: Roots,
  { uri, agent, launchFolder }: ContextParams,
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
      // A remembered folder may be gone. People start an agent in the folder that they opened.
      launchFolder: chosen && roots.host.kind(chosen) === 'folder' ? chosen : roots.folderOf(file),
    },
  };
}

/** The requests behind the sidebar. */
export function serveViews(context: ServerContext): void {
  const { roots } = context;
  onRequest(context, 'rulescope/context', (params) => {
    const asked = queryFor(roots, params);
    return asked ? contextView(asked.analysis, asked.query, roots.uris.toUri) : null;
  });
}
