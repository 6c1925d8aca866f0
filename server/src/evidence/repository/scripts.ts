/** The scripts, targets and recipes that a repository defines, and where a runner finds them. */
import type { Runner } from '../../prose';
import { cached, memoizeBy } from '../../text/memo';
import { basename } from '../../text/paths';
import { isForeign } from '../source/files';
import { type Repository, inFolder, upFrom } from './repository';
import { justRecipes } from './runners/just';
import { makeTargets } from './runners/make';
import { composerScripts, denoTasks, packageScripts, pythonScripts } from './runners/manifests';
import { miseTasks } from './runners/mise';
import { rakeTasks } from './runners/rake';
import type { ScriptReader, Scripts } from './runners/runner';
import { taskfileTasks } from './runners/task';

export const SCRIPT_READERS: Record<Runner, ScriptReader> = {
  package: packageScripts,
  deno: denoTasks,
  composer: composerScripts,
  python: pythonScripts,
  make: makeTargets,
  just: justRecipes,
  task: taskfileTasks,
  mise: miseTasks,
  rake: rakeTasks,
};

const readerIn = memoizeBy((repository: Repository, runner: Runner) => {
  const known = new Map<string, Scripts>();
  return (path: string) => cached(known, path, () => SCRIPT_READERS[runner].read(repository, path));
});

export const scriptsIn = (repository: Repository, runner: Runner, manifest: string): Scripts =>
  readerIn(repository, runner)(manifest);

const manifestIn = ({ files }: Repository, runner: Runner, folder: string): string | undefined =>
  SCRIPT_READERS[runner].manifests.map((name) => inFolder(folder, name)).find((path) => files.has(path));

/** The manifests that a runner reads when it is started in a folder. */
export function manifestsFrom(repository: Repository, runner: Runner, folder: string): string[] {
  const { reads = 'nearest' } = SCRIPT_READERS[runner];
  const folders = reads === 'here' ? [folder] : upFrom(folder);
  const found = folders.flatMap((one) => manifestIn(repository, runner, one) ?? []);
  return reads === 'all' ? found : found.slice(0, 1);
}

/** Those of the project's own, in any folder. */
export const allManifests = ({ files }: Repository, runner: Runner): string[] =>
  SCRIPT_READERS[runner].manifests.flatMap((name) =>
    files.withSegment(name).filter((path) => basename(path) === name && !isForeign(path)),
  );

/** The first of some names that surely runs something in a folder. */
export function scriptAmong(
  repository: Repository,
  folder: string,
  runner: Runner,
  names: readonly string[],
): string | undefined {
  const manifest = manifestIn(repository, runner, folder);
  const defined = manifest === undefined ? undefined : scriptsIn(repository, runner, manifest).defined;
  // The `test` that `npm init` writes only prints a message.
  const isPlaceholder = (body: string): boolean => runner === 'package' && /^(echo |$)/.test(body);
  return names.find((name) => defined?.has(name) && !isPlaceholder(defined.get(name) ?? ''));
}
