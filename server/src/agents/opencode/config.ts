import { anchoredGlobs } from '../../text/globs';
import { basename, child, dirname, isAbsolute, resolve } from '../../text/paths';
import { dig, stringsIn } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import { filesIn } from '../scope';

export const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc'];

export const homeOf = (workspace: Workspace): string =>
  resolve(
    workspace.root,
    workspace.env('XDG_CONFIG_HOME') || child(workspace.host.home, '.config'),
    'opencode',
  );

/** The files that one entry of `instructions` names, from one folder. */
function filesFor(workspace: Workspace, folder: string, entry: string): string[] {
  const segments = entry.split('/');
  const fixed = segments.findIndex((segment) => /[*?[{]/.test(segment));
  if (fixed < 0) return [resolve(folder, entry)];
  const base = resolve(folder, segments.slice(0, fixed).join('/') || '.');
  const pattern = segments.slice(fixed).join('/');
  const globs = anchoredGlobs([pattern]);
  if (!pattern.includes('/') && !pattern.includes('**'))
    return workspace.list(base).flatMap((name) => (globs.matches(name) ? child(base, name) : []));
  const scope = { folder: base, patterns: { written: [pattern], globs, bases: [base] } };
  return filesIn(workspace, scope).map((path) => workspace.absolute(path));
}

/** What the `instructions` of all its settings name. A relative entry is tried from each of `chain`. URLs are left out. */
export function listedFiles(workspace: Workspace, chain: readonly string[]): string[] {
  const folders = [homeOf(workspace), ...chain.flatMap((folder) => [folder, child(folder, '.opencode')])];
  const entries = folders
    .flatMap((folder) => CONFIG_NAMES.map((name) => workspace.json(child(folder, name))))
    .flatMap((settings) => stringsIn(dig(settings, 'instructions')))
    .filter((entry) => !/^https?:\/\//.test(entry))
    .map((entry) => entry.replace(/^~(?=\/)/, () => workspace.host.home));
  return [...new Set(entries)].flatMap((entry) =>
    isAbsolute(entry)
      ? filesFor(workspace, dirname(resolve(entry)), basename(resolve(entry)))
      : chain.flatMap((folder) => filesFor(workspace, folder, entry)),
  );
}
