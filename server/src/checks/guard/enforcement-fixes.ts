import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { type Edit, type Fix, append, replace } from '../../text/edit';
import { asks } from '../../guard/deny-line';
import { DENY_FILE } from '../../guard/files';
import { type Permission, entriesFor } from '../../guard/permissions';
import { denyDocumentOf } from '../../guard/project-lines';
import type { ProposedLine } from '../../guard/proposals';
import { scriptIn } from '../../guard/script-age';
import { isObject } from '../../text/json';
import { appendItem } from '../../text/json-edits';
import { listOf } from '../../text/wording';
import { dig, strictJsonOf } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';

export function denyFileEdit(workspace: Workspace, lines: readonly ProposedLine[]): Edit | undefined {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  const document = denyDocumentOf(workspace);
  if (!document) return { kind: 'create', path: workspace.absolute(DENY_FILE), text };
  return document.readFailure ? undefined : append(document, text, 0);
}

function settingsEdit(
  workspace: Workspace,
  file: string,
  name: 'ask' | 'deny',
  entries: string[],
): Edit | undefined {
  const path = workspace.absolute(file);
  const withEntries = (text: string): string =>
    entries.reduce((result, entry) => appendItem(result, ['permissions', name], entry), text);
  if (!workspace.host.kind(path)) return { kind: 'create', path, text: withEntries('{}\n') };
  const document = workspace.open(path);
  const { value } = strictJsonOf(document);
  const [permissions = {}, list = []] = [dig(value, 'permissions'), dig(value, 'permissions', name)];
  if (!isObject(value) || !isObject(permissions) || !Array.isArray(list)) return undefined;

  const [before, after] = [document.text, withEntries(document.text)];
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  let kept = 0;
  while (kept < before.length - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return replace(
    { document, span: { start, end: before.length - kept } },
    after.slice(start, after.length - kept),
  );
}

/** What is left to do once lines are added. */
function nextStep({ host, root }: Workspace, lines: ProposedLine[]): string {
  const { isInstalled, unknownKeysIn } = scriptIn(host, root);
  if (!isInstalled) return ' (then install the guard)';
  return lines.flatMap(unknownKeysIn).length > 0 ? ' (then install the guard again)' : '';
}

export function enforcementFixes(
  { workspace, surveyed }: Project,
  lines: ProposedLine[],
  denied: Permission[],
): Fix[] {
  const title = `Add ${lines.length > 1 ? 'deny lines' : 'a deny line'} to ${DENY_FILE}${nextStep(workspace, lines)}`;
  const needed = lines.map((line) => entriesFor(line, denied));
  const entries = needed.flatMap((some) => some ?? []);
  // A `permissions` entry binds one agent, so it is offered only where no other is in use.
  const [only, ...others] = surveyed.map((id) => AGENTS[id]);
  const name = lines.some(asks) ? 'ask' : 'deny';
  const fits = needed.every(Boolean) && (name === 'deny' || lines.every(asks));
  const file = fits && others.length === 0 && only?.settings && only.hooks?.file;
  const offers = [
    { title, edit: denyFileEdit(workspace, lines) },
    {
      title: `Add ${listOf(entries)} to permissions.${name}`,
      edit: file ? settingsEdit(workspace, file, name, entries) : undefined,
    },
  ];
  return offers.flatMap(({ title, edit }) => (edit ? { title, edits: [edit] } : []));
}
