import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { type Edit, applyReplacements, plainText } from '../edits/edit';
import type { Document } from '../text/document';
import { cached } from '../text/memo';
import { dirname } from '../text/paths';

/** Applies edits to the disk. It throws before writing anything if one would overwrite text that it has not seen. */
export function applyEdits(edits: readonly Edit[]): void {
  const replacements = new Map<Document, Extract<Edit, { kind: 'replace' }>[]>();
  for (const edit of edits) {
    if (edit.kind === 'replace') cached(replacements, edit.document, () => []).push(edit);
    const created = edit.kind === 'create' ? edit.path : edit.kind === 'rename' ? edit.to : undefined;
    if (created && existsSync(created)) throw new Error(`${created} already exists`);
  }
  for (const { path, raw } of replacements.keys()) {
    if (!readFileSync(path).equals(Buffer.from(raw))) throw new Error(`${path} has changed, or is not UTF-8`);
  }

  // New files come first, so that a failure cannot leave moved text in neither place.
  for (const edit of edits) {
    if (edit.kind !== 'create') continue;
    mkdirSync(dirname(edit.path), { recursive: true });
    writeFileSync(edit.path, plainText(edit.text), { flag: 'wx' });
  }
  for (const [document, list] of replacements)
    writeFileSync(document.path, applyReplacements(document, list));
  for (const edit of edits) {
    if (edit.kind !== 'rename') continue;
    mkdirSync(dirname(edit.to), { recursive: true });
    renameSync(edit.from, edit.to);
  }
}
