/** The code that a section is about, where its heading or all its paths say so. Otherwise the user must choose. */
import { isPayload } from '../../agents/payload';
import type { Document } from '../../text/document';
import { ancestry, dirname, isWithin, resolve } from '../../text/paths';
import type { Section } from '../../text/sections';
import type { Workspace } from '../../workspace/workspace';
import { rulesWithin } from '../surroundings';

type MoveSubject = { folder: string } | { patterns: string[] };

/** One path may be a passing mention. */
const FEWEST_PATHS = 2;
const MANIFEST =
  /\/(package\.json|Cargo\.toml|go\.mod|pyproject\.toml|pom\.xml|build\.gradle(\.kts)?|Gemfile)$/;

function namedPaths(workspace: Workspace, text: string, owner: string): string[] {
  return [...text.matchAll(/(?<![\w./@:*-])[\w.-]+\/[\w./@-]*/g)].flatMap(
    ([written]) =>
      [owner, workspace.root]
        .map((base) => resolve(base, written.replace(/\.$/, '')))
        .find((path) => workspace.relative(path) && workspace.kind(path)) ?? [],
  );
}

/** The deepest folder below the owner that holds every path. */
function commonFolder(workspace: Workspace, paths: readonly string[], owner: string): string | undefined {
  const folders = paths.map((path) => (workspace.kind(path) === 'folder' ? path : dirname(path)));
  const common =
    folders[0] && ancestry(folders[0]).findLast((one) => folders.every((other) => isWithin(one, other)));
  return common && common !== owner && isWithin(owner, common) && !common.slice(owner.length).includes('/.')
    ? common
    : undefined;
}

/** The only folder that is called just what the heading says, as `apps/webapp` is by "Webapp", if it is a package. */
function namesake(workspace: Workspace, title: string, owner: string): string | undefined {
  const name = title.toLowerCase().replaceAll('`', '').replaceAll(' ', '-');
  const folders = workspace.files
    .withSegment(name)
    .filter(
      (path) =>
        !isPayload(path) && MANIFEST.test(path) && dirname(`/${path.toLowerCase()}`).endsWith(`/${name}`),
    )
    .map((path) => dirname(workspace.absolute(path)));
  return new Set(folders).size === 1 ? commonFolder(workspace, folders, owner) : undefined;
}

export function subjectOf(
  workspace: Workspace,
  document: Document,
  { title, span }: Section,
  owner: string,
): MoveSubject | undefined {
  const patterns = title.match(/(?<=`)[^`\s]*\*[^`\s]*(?=`)/g);
  if (patterns)
    return { patterns: patterns.map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`)) };
  const byRule = rulesWithin({ document, span }).map(({ text }) => namedPaths(workspace, text, owner));
  const named = [...new Set(byRule.flat())];
  const isUnanimous = named.length >= FEWEST_PATHS && byRule.every(({ length }) => length > 0);
  const folder =
    commonFolder(workspace, namedPaths(workspace, title, owner), owner) ??
    namesake(workspace, title, owner) ??
    (isUnanimous ? commonFolder(workspace, named, owner) : undefined);
  return folder ? { folder } : undefined;
}
