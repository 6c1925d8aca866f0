import type { Project } from '../agents/project';
import type { Document } from '../text/document';
import { basename, dirname } from '../text/paths';
import type { Edit } from '../text/edit';
import { linksToRenamed, relocations } from './relocate';

/** Files that may link to an instruction file or list it. */
const DOCUMENT_OR_SETTINGS =
  /\.(md[cx]?|markdown|rst|txt|adoc|ya?ml|toml|sh|ps1)$|(^|\/)(\.[^/]+\/[^/]*\.json|package\.json|makefile|justfile|scripts\/[^/]+)$|^[^/]+\.jsonc?$/i;

/** Renames a file, and keeps the links in it and to it working. A name in prose or settings is left for a person. */
export function renameFile(
  { workspace }: Project,
  document: Document,
  to: string,
): { edits: Edit[]; isNamedElsewhere: boolean } {
  const { path, text } = document;
  const files = workspace.files.all
    .filter((file) => DOCUMENT_OR_SETTINGS.test(file))
    .map((file) => workspace.absolute(file));
  const naming = files
    .flatMap((file) => workspace.document(file) ?? [])
    .filter((other) => other !== document && other.text.includes(basename(path)));
  const isLinked = files.some((file) => file !== path && workspace.document(file) === document);
  return {
    edits: [
      ...relocations(workspace, document, [{ start: 0, end: text.length }], dirname(to)),
      ...[...new Set(naming)]
        .filter((other) => /\.md[cx]?$/i.test(other.path))
        .flatMap((other) => linksToRenamed(other, path, to)),
      { kind: 'rename', from: path, to },
    ],
    isNamedElsewhere: naming.length > 0 || isLinked,
  };
}
