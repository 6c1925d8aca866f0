/** The instruction files that matter less: those that no agent in use is ever sent, and those that came with something else. */
import type { Document } from '../text/document';
import { cached, memoize, memoizeBy } from '../text/memo';
import { isPayload } from './payload';
import type { Project } from './project';
import { hasFiles } from './scope';
import type { Source } from './source';

const sourcesByDocument = memoize((project: Project) => {
  const sources = new Map<Document | undefined, Source[]>();
  for (const agent of project.surveyed)
    for (const launch of project.launchesOf(agent))
      for (const source of project.sourcesOf(launch)) cached(sources, source.document, () => []).push(source);
  return sources;
});

/** A file that the model or the user may ask for counts as read, and so does one that was named to be checked. */
export const isUnread = memoizeBy((project: Project, document: Document): boolean => {
  const sources = sourcesByDocument(project).get(document);
  return sources
    ? sources.every(
        ({ loads, scope }) => loads === 'never' || (!!scope?.patterns && !hasFiles(project.workspace, scope)),
      )
    : !project.isNamed(document);
});

/** A guide of a skill, a template or a fixture, unless a link, an import or a pattern makes it the project's own. */
export function isShipped(project: Project, document: Document): boolean {
  const ways = sourcesByDocument(project).get(document) ?? [{ kind: 'instructions', path: document.path }];
  return (
    !project.isNamed(document) &&
    ways.every(({ kind, path }) => kind === 'instructions' && isPayload(project.workspace.display(path)))
  );
}
