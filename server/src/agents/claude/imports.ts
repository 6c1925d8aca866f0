import type { Document } from '../../text/document';
import { LIMITS } from '../../text/limits';
import { basename, child, dirname, extname, isWithin, resolve } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import { looksLikeFile } from '../mention';
import { type Cause, type Source, type Verdict, importedTooDeep, maybe, never, sourceOf } from '../source';
import { claudeMentionsOf, claudeTextOf } from './mentions';

const MAX_HOPS = 4;

/** Each was seen to load. `.mdc`, `.mdx` and `.markdown` were seen not to. */
const IMPORTED_EXTENSIONS = new Set(
  `md txt text rst adoc asciidoc org tex json yaml yml toml xml csv html htm css scss sass less js jsx mjs cjs ts tsx mts cts
  py pyi rb go rs java kt kts scala c cpp cc h hpp cs swift sh bash zsh fish ps1 bat cmd env ini cfg conf config properties
  sql graphql gql proto vue svelte astro php pl lua r dart ex exs erl clj hs ml elm cmake make gradle lock log diff patch`.split(
    /\s+/,
  ),
);

export const isImportedType = (path: string): boolean => {
  const extension = extname(basename(path)).slice(1).toLowerCase();
  return extension === '' || IMPORTED_EXTENSIONS.has(extension);
};

/** Imports start from the folder of the importing file, or of its target if it is a link. */
export function resolveImport(workspace: Workspace, from: Document, target: string): string {
  return target.startsWith('~/')
    ? resolve(child(workspace.host.home, target.slice(2)))
    : resolve(dirname(from.path), target);
}

export function needsApproval(how: string, cause: Cause): Verdict {
  const reason = `${how} outside the launch folder, so Claude Code loads it only once you approve that.`;
  return maybe('conditional', 'needs approval', reason, 'recorded', cause);
}

const OUTSIDE = needsApproval('It is imported from', 'import-outside');

export interface ImportWalk {
  workspace: Workspace;
  /** An import from outside this folder needs approval. Undefined for the user's own files, which need none. */
  boundary?: string;
  /** The real paths that this pass has already taken. */
  visited: Set<string>;
  exclusion(path: string): Verdict | undefined;
  /** How a file that is reached loads. */
  verdictFor(document: Document, importer: Source): Verdict;
}

/** Everything that a source imports, depth first, and each import that fails. */
export function followImports(walk: ImportWalk, importer: Source, hop = 1): Source[] {
  const { workspace, visited } = walk;
  const from = importer.document;
  if (!from) return [];
  return claudeMentionsOf(from)
    .slice(0, LIMITS.importsPerFile)
    .flatMap(({ target, span }): Source[] => {
      const path = resolveImport(workspace, from, target);
      const importedBy = { document: from, span };
      if (visited.has(path)) return [];
      const refusal = refuse(walk, path, target, hop);
      if (refusal)
        return refusal === 'not-an-import' ? [] : [sourceOf({ path, kind: 'import', importedBy }, refusal)];
      const document = workspace.document(path);
      if (!document || visited.has(document.path)) return [];
      visited.add(document.path);
      const source = sourceOf(
        { path, kind: 'import', importedBy, document, sent: claudeTextOf },
        walk.verdictFor(document, importer),
      );
      return [source, ...followImports(walk, source, hop + 1)];
    });
}

/** Decides without opening the file, whose text may be private. */
function refuse(
  { workspace, boundary, exclusion, visited }: ImportWalk,
  path: string,
  target: string,
  hop: number,
): Verdict | 'not-an-import' | undefined {
  const kind = workspace.kind(path);
  if (boundary !== undefined && !isWithin(boundary, path) && (kind === 'file' || looksLikeFile(target))) {
    // `@/docs/a.md` was meant to start at the root, and is simply missing.
    const isSlip =
      target.startsWith('/') && workspace.kind(resolve(workspace.root, `.${target}`)) !== undefined;
    if (kind || (workspace.relative(path) === undefined && !isSlip)) return OUTSIDE;
  }
  if (!kind) {
    // `@src/old.ts` is a path if there is a `src`, and otherwise may be a package.
    const isInKnownFolder =
      /\/.*\.\w+$/.test(target) &&
      workspace.kind(resolve(workspace.root, target.split('/')[0] ?? '')) === 'folder';
    if (!looksLikeFile(target) && !(isInKnownFolder && isImportedType(path))) return 'not-an-import';
    return target.includes('*')
      ? never('import-type', 'a pattern', 'Claude Code imports single files, not patterns.', 'recorded')
      : never('import-missing', 'missing', 'There is no such file.', 'recorded');
  }
  if (kind === 'folder') {
    if (!/^\.\.?\/.|\/$/.test(target)) return 'not-an-import';
    return never('import-type', 'a folder', 'Claude Code imports single files, not folders.', 'recorded');
  }
  const real = workspace.host.realPath(path);
  if (visited.has(real)) return 'not-an-import';
  if (boundary !== undefined && !isWithin(boundary, real)) return OUTSIDE;
  if (!isImportedType(path)) {
    const type = extname(path);
    return never(
      'import-type',
      `${type} is not imported`,
      `Claude Code does not import ${type} files.`,
      'recorded',
    );
  }
  return hop > MAX_HOPS ? importedTooDeep('Claude Code', MAX_HOPS) : exclusion(path);
}
