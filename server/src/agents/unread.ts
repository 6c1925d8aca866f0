/** The instruction files that no agent in use will ever be sent. */
import type { Document } from '../text/document';
import { cached, memoize, memoizeBy } from '../text/memo';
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
