import { isPayload } from '../agents/discovery';
import type { Document } from '../text/document';
import { cached } from '../text/memo';
import { ancestry, dirname, isWithin, resolve } from '../text/paths';
import type { Section } from '../text/sections';
import type { Workspace } from '../workspace/workspace';

/** The code that a section is about. */
export type Subject = { folder: string } | { patterns: string[] };

/** The share of a section's paths that must lie in a folder for the section to be about it. */
const AGREEMENT = 0.75;
/** One path may be a passing mention, unless the section is so short that it is the point. */
const LINES_PER_PATH = 8;
/** What a heading adds to a folder's name. */
const HEADING_FILLER =
  /^(the|package|sdk|app|service|module|folder|guidelines|guide|rules|conventions|notes|development|\d+)$/;

function namedFolders(workspace: Workspace, text: string, owner: string): string[] {
  return [...text.matchAll(/(?<![\w./@:*-])[\w.-]+\/[\w./@-]*/g)].flatMap(([written]) => {
    const path = [owner, workspace.root]
      .map((base) => resolve(base, written.replace(/\.$/, '')))
      .find((one) => workspace.relative(one) && workspace.kind(one));
    return path ? [workspace.kind(path) === 'folder' ? path : dirname(path)] : [];
  });
}

function commonFolder(folders: readonly string[], owner: string): string | undefined {
  const votes = new Map<string, { count: number }>();
  for (const folder of folders.flatMap((named) => ancestry(named)))
    cached(votes, folder, () => ({ count: 0 })).count++;
  return [...votes]
    .filter(
      ([folder, { count }]) =>
        folder !== owner &&
        isWithin(owner, folder) &&
        !folder.slice(owner.length).includes('/.') &&
        count >= AGREEMENT * folders.length,
    )
    .map(([folder]) => folder)
    .sort((a, b) => b.length - a.length)[0];
}

/** The one shallowest folder that is called what the heading says, as `apps/webapp` is by "Webapp". */
function namesake(workspace: Workspace, title: string, owner: string): string | undefined {
  const words =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}_-]+/gu)
      ?.filter((word) => !HEADING_FILLER.test(word)) ?? [];
  for (const name of new Set([words.join('-'), words.join('_')])) {
    const folders = new Set(
      workspace.files.withSegment(name).flatMap((path) => {
        const end = `/${path}`.toLowerCase().indexOf(`/${name}/`);
        return end < 0 || isPayload(path) || /(^|\/)\./.test(path.slice(0, end))
          ? []
          : [workspace.absolute(path.slice(0, end + name.length))];
      }),
    );
    const depth = (folder: string): number => folder.split('/').length;
    const [first, second] = [...folders]
      .filter((folder) => folder !== owner && isWithin(owner, folder))
      .sort((a, b) => depth(a) - depth(b));
    if (first && (!second || depth(second) > depth(first))) return first;
  }
  return undefined;
}

/** What the heading names, else where most of the section's paths lie. */
export function subjectOf(
  workspace: Workspace,
  document: Document,
  { title, span }: Section,
  owner: string,
): Subject | undefined {
  const patterns = title.match(/(?<=`)[^`\s]*\*[^`\s]*(?=`)/g);
  if (patterns)
    return { patterns: patterns.map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`)) };
  // A script, or a path in a code block, is more often something to run than the section's subject.
  const prose = document.slice(span).replace(/^[ \t]*(```|~~~)[^]*?(^[ \t]*\1|$(?![^]))/gm, '');
  const named = namedFolders(workspace, prose, owner).filter((folder) => !/\/(scripts?|bin)$/.test(folder));
  const inBody = named.length * LINES_PER_PATH >= prose.split(/\n+/).length ? named : [];
  const folder =
    commonFolder(namedFolders(workspace, title, owner), owner) ??
    namesake(workspace, title, owner) ??
    commonFolder(inBody, owner);
  return folder ? { folder } : undefined;
}
