/** Keeps links and imports leading where they did when text, or the file that they lead to, moves. */
import { unescape } from 'node:querystring';
import Slugger from 'github-slugger';
import { followedMentionsOf } from '../agents/imports';
import { targetOf } from '../agents/link-folder';
import type { Document, Place } from '../text/document';
import { type Link, isRelative, linksOf } from '../text/links';
import { memoize } from '../text/memo';
import { dirname, relative, resolve } from '../text/paths';
import { sectionsOf } from '../text/sections';
import { type Span, contains } from '../text/span';
import type { Workspace } from '../workspace/workspace';
import { type Replacement, replace } from '../text/edit';
import { mentionOf } from '../agents/import-edits';

/** How a Markdown link in a folder names a path. */
export const linkTarget = (folder: string, path: string): string =>
  relative(folder, path).replace(
    /[ ()<>#%]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  ) || '.';

function relink(document: Document, { spans }: Link, target: string): Replacement[] {
  const slash = document.slice(spans[0]).endsWith('/') ? '/' : '';
  return spans.map((span) => replace({ document, span }, target + slash));
}

const anchorsOf = memoize((document: Document) => {
  const slugger = new Slugger();
  return new Map(sectionsOf(document).map(({ title, heading }) => [slugger.slug(title), heading]));
});

export const isAmong = (spans: readonly Span[], offset: number): boolean =>
  spans.some((span) => contains(span, offset));

/** Whether a link leads to one of its own document's headings that lies in the spans. */
function leadsInto(document: Document, { path, anchor }: Link, spans: readonly Span[]): boolean {
  const heading = path === document.path && anchorsOf(document).get(unescape(anchor).toLowerCase());
  return !!heading && isAmong(spans, heading.start);
}

/** What must change in parts of a document if they go to a file in another folder. */
export function relocations(
  workspace: Workspace,
  document: Document,
  spans: readonly Span[],
  folder: string,
): Replacement[] {
  const from = dirname(document.path);
  const imports = followedMentionsOf(document).flatMap(({ span, target }) => {
    const path = resolve(from, target);
    return from !== folder && isAmong(spans, span.start) && isRelative(target) && workspace.kind(path)
      ? replace({ document, span }, mentionOf(folder, path))
      : [];
  });
  const links = linksOf(document).flatMap((link) => {
    const isOwn = link.spans[0].start === link.spans[0].end;
    const target = targetOf(workspace, document, link);
    const staysRight = isOwn
      ? !anchorsOf(document).has(link.anchor) || leadsInto(document, link, spans)
      : from === folder && target === link.path;
    return isAmong(spans, link.spans[0].start) &&
      !staysRight &&
      (isOwn || document.slice(link.spans[0]).startsWith('.') || workspace.kind(target))
      ? relink(document, link, linkTarget(folder, target))
      : [];
  });
  return [...imports, ...links]
    .sort((a, b) => a.span.start - b.span.start)
    .filter(
      ({ span, text }, index, all) =>
        span.start >= (all[index - 1]?.span.end ?? 0) && text !== document.slice(span),
    );
}

/** Points the links that stay in a document, such as a table of contents, at the file that their headings went to. */
export const linksToMovedHeadings = (
  document: Document,
  spans: readonly Span[],
  target: string,
): Replacement[] =>
  linksOf(document)
    .filter((link) => !isAmong(spans, link.spans[0].start) && leadsInto(document, link, spans))
    .flatMap((link) => relink(document, link, target));

/** Points a document's links to a file at its new name. */
export const linksToRenamed = (document: Document, from: string, to: string): Replacement[] =>
  linksOf(document)
    .filter(({ path }) => path === from && path !== document.path)
    .flatMap((link) => relink(document, link, linkTarget(dirname(document.path), to)));

/** The text of a place after those of the replacements that lie in it. */
export function rewritten({ document, span }: Place, changes: readonly Replacement[]): string {
  let text = '';
  let copied = span.start;
  for (const change of changes.filter((one) => contains(span, one.span.start))) {
    text += document.text.slice(copied, change.span.start) + String(change.text);
    copied = change.span.end;
  }
  return text + document.text.slice(copied, span.end);
}
