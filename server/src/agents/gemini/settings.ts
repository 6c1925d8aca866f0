import { type Fix, replace } from '../../text/edit';
import { dig, jsoncOf, spanAt, stringsIn } from '../../workspace/json';
import type { Finding } from '../finding';
import type { Project } from '../project';
import { hooks } from './hooks';

const OLD_KEY = 'contextFileName';

/** The setting's old name, which guides on the web still give. */
export function flatFileName({ workspace }: Project): Finding[] {
  const document = workspace.document(workspace.absolute(hooks.file));
  if (!document) return [];
  const json = jsoncOf(document);
  const current = stringsIn(dig(json.value, 'context', 'fileName'));
  const lost = stringsIn(dig(json.value, OLD_KEY)).filter(
    (name) => name !== 'GEMINI.md' && !current.includes(name),
  );
  if (lost.length === 0) return [];
  const [key, value] = [spanAt(json, [OLD_KEY], 'key'), spanAt(json, [OLD_KEY])];
  const edit = replace(
    { document, span: { start: key.start, end: value.end } },
    `"context": { "fileName": ${document.slice(value)} }`,
  );
  const fixes: Fix[] =
    dig(json.value, 'context') === undefined
      ? [{ title: 'Change to context.fileName', edits: [edit], automatic: true }]
      : [];
  const message = `Gemini CLI no longer reads "${OLD_KEY}", so this does not load ${lost.join(', ')}. The setting is now "fileName" inside "context".`;
  return [{ document, span: key, message, fixes: () => fixes }];
}
