import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { type Edit, applyReplacements, plainText, replacementsByDocument } from './edit';

/** Edits that make or change files, as a unified diff that `git apply` takes. */
export function unifiedDiff(edits: readonly Edit[], nameOf: (path: string) => string): string {
  const patch = (from: string, path: string, before: string, after: string): string =>
    createTwoFilesPatch(from, `b/${nameOf(path)}`, before, after, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    });
  return [
    ...edits.flatMap((edit) =>
      edit.kind === 'create' ? patch('/dev/null', edit.path, '', plainText(edit.text)) : [],
    ),
    ...[...replacementsByDocument(edits)].map(([document, list]) =>
      patch(`a/${nameOf(document.path)}`, document.path, document.raw, applyReplacements(document, list)),
    ),
  ].join('');
}
