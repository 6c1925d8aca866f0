import { child, dirname, isWithin, resolve } from '../../text/paths';
import { dig } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';

/**
 * Whether the user has refused Gemini CLI this folder, by the longest entry that covers it. A folder that has none
 * counts as trusted: Gemini CLI asks about it at launch.
 */
export function isDistrusted(workspace: Workspace, home: string, folder: string): boolean {
  const forced = workspace.env('GEMINI_CLI_TRUST_WORKSPACE');
  if (forced === 'true' || forced === 'false') return forced === 'false';
  if (dig(workspace.json(child(home, 'settings.json')), 'security', 'folderTrust', 'enabled') === false)
    return false;
  const [nearest] = Object.entries(workspace.json(child(home, 'trustedFolders.json')) ?? {})
    .filter(([path, level]) =>
      isWithin(level === 'TRUST_PARENT' ? dirname(resolve(path)) : resolve(path), folder),
    )
    .sort(([a], [b]) => b.length - a.length);
  return nearest?.[1] === 'DO_NOT_TRUST';
}
