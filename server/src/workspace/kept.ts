/** How work outlives an edit when it depends on more than one document or file list, so that `memoize` cannot hold it. */
import { cached, memoize, memoizeBy } from '../text/memo';
import type { FileList } from './file-list';
import type { Host } from './host';
import type { Workspace } from './workspace';

/** Says that the result being computed depends on the content of a file. A result that reads lazily may say so later. */
export type DependOn = (absolute: string) => void;

interface Entry<Value> {
  value: Value;
  inputs: readonly unknown[];
  versions: ReadonlyMap<string, number>;
}

/**
 * One result for each owner, kept until the file list changes, or one of its inputs, or a file that it depends on.
 * A result must not hold a workspace or a project, which would then never be freed.
 */
export class Kept<Owner extends object, Value> {
  private readonly entriesFor = memoize<FileList, WeakMap<Owner, Entry<Value>>>(() => new WeakMap());

  get(
    { host, files }: Workspace,
    owner: Owner,
    inputs: readonly unknown[],
    compute: (dependOn: DependOn) => Value,
  ): Value {
    const entries = this.entriesFor(files);
    const known = entries.get(owner);
    if (
      known?.inputs.length === inputs.length &&
      known.inputs.every((input, at) => input === inputs[at]) &&
      [...known.versions].every(([path, version]) => host.version(path) === version)
    )
      return known.value;
    const versions = new Map<string, number>();
    const value = compute((path) => {
      for (const one of [path, host.realPath(path)]) cached(versions, one, () => host.version(one));
    });
    entries.set(owner, { value, inputs, versions });
    return value;
  }
}

/** For an index that is too costly to rebuild, and that its owner brings up to date: one for each root. */
export function perRoot<Index>(create: () => Index): (workspace: Workspace) => Index {
  const indexFor = memoizeBy<Host, string, Index>(create);
  return ({ host, root }) => indexFor(host, root);
}
