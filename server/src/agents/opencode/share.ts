import { type Fix, replace } from '../../text/edit';
import { appendItem } from '../../text/json-edits';
import { child } from '../../text/paths';
import { plural } from '../../text/wording';
import { dig, jsoncOf } from '../../workspace/json';
import type { Project } from '../project';
import { CONFIG_NAMES } from './config';

/** opencode follows no imports, but its `instructions` setting loads any file at launch. */
export function listInSettings(
  { workspace }: Project,
  paths: readonly string[],
): Fix | { path: string; reason: string } | undefined {
  // An entry is a pattern, and is also searched for `{env:…}` and `{file:…}`.
  const entries = paths.map((path) => workspace.display(path)).filter((name) => !/[*?[\]{}]/.test(name));
  const candidates = [workspace.root, workspace.absolute('.opencode')].flatMap((folder) =>
    CONFIG_NAMES.map((name) => child(folder, name)),
  );
  const path = candidates.find((one) => workspace.document(one)) ?? workspace.absolute('opencode.json');
  const document = workspace.document(path);
  const title = `List ${plural(entries.length, 'file')} under "instructions" in ${workspace.display(path)}, for opencode.`;
  if (entries.length === 0) return undefined;
  if (!document)
    return {
      title,
      edits: [
        {
          kind: 'create',
          path,
          text: `${JSON.stringify({ $schema: 'https://opencode.ai/config.json', instructions: entries }, null, 2)}\n`,
        },
      ],
    };

  const { tree, value } = jsoncOf(document);
  const listed = dig(value, 'instructions');
  if (tree?.type !== 'object' || (listed !== undefined && !Array.isArray(listed)))
    return { path, reason: 'It is not a JSON object, or "instructions" is not a list.' };
  const text = entries.reduce((json, entry) => appendItem(json, ['instructions'], entry), document.text);
  return { title, edits: [replace({ document, span: { start: 0, end: document.text.length } }, text)] };
}
