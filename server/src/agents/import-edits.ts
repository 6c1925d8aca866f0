import type { Document } from '../text/document';
import { basename, child, dirname, relative } from '../text/paths';
import type { Workspace } from '../workspace/workspace';
import { type Edit, insert, replace } from '../text/edit';

/** The `@path` that imports a file from a folder. Claude Code and Gemini CLI both want it to start with a letter or a dot. */
export function mentionOf(folder: string, target: string): string {
  const path = relative(folder, target).replaceAll(' ', '\\ ');
  return /^[A-Za-z.]/.test(path) ? `@${path}` : `@./${path}`;
}

/** The line break that new text needs first, where the file ends with its header. */
export const breakAfterHeader = ({ text, bodyStart }: Document): string =>
  bodyStart > 0 && text[bodyStart - 1] !== '\n' ? '\n' : '';

/** Puts an import at the top of a document's body. */
export function addImport(document: Document, target: string): Edit {
  const { text, bodyStart } = document;
  const mention = mentionOf(dirname(document.path), target);
  // A link that git checked out as text holds only its target's name, which the import replaces.
  if (text.trim() === relative(dirname(document.path), target))
    return replace({ document, span: { start: 0, end: text.length } }, `${mention}\n`);
  return insert(
    document,
    bodyStart,
    `${breakAfterHeader(document)}${mention}\n${/^\n?$/.test(text.slice(bodyStart, bodyStart + 1)) ? '' : '\n'}`,
  );
}

/** Makes the agent's own file beside an AGENTS.md import it. Undefined where that file cannot be edited. */
export function bridge(workspace: Workspace, agentsFile: string, ownName: string): Edit | undefined {
  const folder = dirname(agentsFile);
  const path = child(folder, ownName);
  const own = workspace.document(path);
  if (!own) return { kind: 'create', path, text: `@${basename(agentsFile)}\n` };
  // Editing through a link would change what other folders and agents get.
  return own.refusal || own.path !== path ? undefined : addImport(own, agentsFile);
}
