import type { Document } from '../text/document';
import { cached } from '../text/memo';
import { ancestry, dirname, isWithin, resolve } from '../text/paths';
import type { Section } from '../text/sections';
import type { Workspace } from '../workspace/workspace';

/** The code that a section is about. */
export type Subject = { folder: string } | { patterns: string[] };

/** The share of a section's paths that must lie in a folder for the section to be about it. */
const AGREEMENT = 0.75;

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
  const words = title.toLowerCase().match(/[\p{L}\p{N}_-]+/gu) ?? [];
  for (const name of words.length <= 3 ? [words.join('-'), words[0] ?? ''] : []) {
    const folders = new Set(
      workspace.files.withSegment(name).flatMap((path) => {
        const end = `/${path}`.toLowerCase().indexOf(`/${name}/`);
        return end < 0 || /(^|\/)\./.test(path.slice(0, end))
          ? []
          : [workspace.absolute(path.slice(0, end + name.length))];
      }),
    );
    const [only, ...others] = [...folders].filter((folder) => folder !== owner && isWithin(owner, folder));
    if (only && others.length === 0) return only;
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
  const inBody = namedFolders(workspace, document.slice(span), owner);
  const folder =
    commonFolder(namedFolders(workspace, title, owner), owner) ??
    namesake(workspace, title, owner) ??
    commonFolder(inBody, owner);
  return folder ? { folder } : undefined;
}
