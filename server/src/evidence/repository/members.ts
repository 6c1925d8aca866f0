/** The members of a Node workspace, and those that `--filter` or `-w` selects. */
import { anchoredGlobs } from '../../text/globs';
import { memoizeBy } from '../../text/memo';
import { dig, scalarText, stringsIn } from '../../workspace/json';
import { folderOf } from '../source/files';
import { join } from './paths';
import { type Repository, inFolder, upFrom } from './repository';

// `Repository.named` keeps its answer by the pattern object, so its callers share these.
export const PACKAGE_JSON = /^package\.json$/;
export const CARGO_TOML = /^Cargo\.toml$/;

interface Member {
  manifest: string;
  name: string;
}

const declaredIn = memoizeBy((repository: Repository, root: string): Member[] | undefined => {
  const workspaces = dig(repository.data(inFolder(root, 'package.json')), 'workspaces');
  const pnpm = repository.data(inFolder(root, 'pnpm-workspace.yaml'));
  const folders = stringsIn(dig(pnpm, 'packages') ?? dig(workspaces, 'packages') ?? workspaces);
  if (folders.length === 0) return undefined;
  const patterns = folders.map((folder) => `${folder.replace(/(?<=^!?)\.\/|\/$/g, '')}/package.json`);
  const manifests = repository.files.matching(anchoredGlobs(['package.json', ...patterns]), root);
  return [...manifests].map((manifest) => ({
    manifest,
    name: scalarText(dig(repository.data(manifest), 'name')),
  }));
});

/** Of the workspace that holds a folder, with its root. */
export function membersAround(repository: Repository, folder: string): Member[] {
  for (const root of upFrom(folder)) {
    const members = declaredIn(repository, root);
    if (members) return members;
  }
  return [];
}

/** By name, with or without the scope, or by folder. A pattern, or a selector that follows dependencies, may be any. */
export function selectedMembers(members: Member[], selector: string, folder: string): Member[] {
  if (!/^[\w@./-]+$/.test(selector) || selector.includes('...')) return members;
  const target = join(folder, selector);
  return members.filter(
    ({ manifest, name }) =>
      name === selector || name.endsWith(`/${selector}`) || `${folderOf(manifest)}/`.startsWith(`${target}/`),
  );
}

/** Whether some package.json of the repository has this name. */
export const isOwnPackage = (repository: Repository, name: string): boolean =>
  repository.named(PACKAGE_JSON).some((path) => dig(repository.data(path), 'name') === name);
