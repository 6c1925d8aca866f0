import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { type Edit, applyReplacements, plainText, replacementsByDocument } from './edit';

/** Edits as a unified diff that `git apply` takes. */
export function unifiedDiff(edits: readonly Edit[], nameOf: (path: string) => string): string {
  const patch = (from: string, path: string, before: string, after: string): string =>
    createTwoFilesPatch(from, `b/${nameOf(path)}`, before, after, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    });
  const renames = new Map(
    edits.flatMap((edit) => (edit.kind === 'rename' ? [[edit.from, edit.to] as const] : [])),
  );
  const changes = new Map(
    [...replacementsByDocument(edits)].map(([document, list]) => {
      const { path, raw } = document;
      return [
        path,
        patch(`a/${nameOf(path)}`, renames.get(path) ?? path, raw, applyReplacements(document, list)),
      ];
    }),
  );
  return [
    ...edits.flatMap((edit) =>
      edit.kind === 'create' ? patch('/dev/null', edit.path, '', plainText(edit.text)) : [],
    ),
    ...[...changes].flatMap(([path, text]) => (renames.has(path) ? [] : text)),
    // Only git's own header can say this, and it would claim any plain patch that followed it.
    ...[...renames].map(([from, to]) => {
      const [old, now] = [nameOf(from), nameOf(to)];
      return `diff --git a/${old} b/${now}\nrename from ${old}\nrename to ${now}\n${changes.get(from) ?? ''}`;
    }),
  ].join('');
}
