import { existsSync, readFileSync, statSync } from 'node:fs';
import { type Edit, applyReplacements, newPathsOf, plainText, replacementsByDocument } from '../text/edit';
import { type FileChange, writeFiles } from './write';

/** Applies edits to the disk, all or none. It throws if one would overwrite text that it has not seen. */
export function applyEdits(root: string, edits: readonly Edit[]): void {
  const replacements = replacementsByDocument(edits);
  const taken = newPathsOf(edits).find((path) => existsSync(path));
  if (taken) throw new Error(`${taken} already exists`);
  for (const { path, raw } of replacements.keys()) {
    if (!readFileSync(path).equals(Buffer.from(raw))) throw new Error(`${path} has changed, or is not UTF-8`);
  }
  const edited = [...replacements].map(([document, list]) => ({
    path: document.path,
    content: applyReplacements(document, list),
  }));
  // New files come first, so that a crash cannot leave moved text in neither place.
  writeFiles(root, [
    ...edits.flatMap((edit) =>
      edit.kind === 'create' ? { path: edit.path, content: plainText(edit.text) } : [],
    ),
    ...edited,
    ...edits.flatMap((edit): FileChange[] => {
      if (edit.kind !== 'rename') return [];
      const content = edited.find(({ path }) => path === edit.from)?.content ?? readFileSync(edit.from);
      return [
        { path: edit.to, content, mode: statSync(edit.from).mode },
        { path: edit.from, content: undefined },
      ];
    }),
  ]);
}
