import { modify } from 'jsonc-parser';
import type { Document } from '../text/document';
import { type Edit, replace } from '../text/edit';

/** Sets one value in a JSON file, in the file's own indentation, and keeps everything else. */
export function setJsonValue(document: Document, path: (string | number)[], value: unknown): Edit[] {
  const indent = /^[ \t]+(?=")/m.exec(document.text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: '\n' };
  return modify(document.text, path, value, { formattingOptions }).map(({ offset, length, content }) =>
    replace({ document, span: { start: offset, end: offset + length } }, content),
  );
}
