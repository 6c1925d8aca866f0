import { LIMITS } from '../../../text/limits';
import { cached } from '../../../text/memo';
import { dig, scalarText, stringsIn } from '../../../workspace/json';
import { pairsOf } from '../../manifests/data';
import { folderOf } from '../../source/files';
import { join } from '../paths';
import { type Repository, inFolder } from '../repository';
import { type ScriptReader, type Scripts, UNREADABLE, bodiesOf, merged } from './runner';

const MANIFESTS = ['Taskfile', 'taskfile'].flatMap((stem) =>
  ['yml', 'yaml', 'dist.yml', 'dist.yaml'].map((ending) => `${stem}.${ending}`),
);
const MAX_DEPTH = 3;

function inNamespace(namespace: string, { defined, mayRun }: Scripts): Scripts {
  const prefix = `${namespace}:`;
  return {
    defined: new Map([...defined].map(([name, body]) => [prefix + name, body])),
    mayRun: (name) =>
      name === namespace || (name.startsWith(prefix) && !!mayRun?.(name.slice(prefix.length))),
  };
}

/** @param seen Each file is read once. One that is still being read includes itself. */
function read(
  repository: Repository,
  path: string | undefined,
  depth = 0,
  seen = new Map<string, Scripts>(),
): Scripts {
  if (path === undefined || depth > MAX_DEPTH) return UNREADABLE;
  return cached(seen, path, () => {
    seen.set(path, UNREADABLE);
    return tasksIn(repository, path, (file) => read(repository, file, depth + 1, seen));
  });
}

function tasksIn(repository: Repository, path: string, follow: (file?: string) => Scripts): Scripts {
  const data = repository.data(path);
  if (typeof data !== 'object') return UNREADABLE;
  let count = 0;
  const tasks = pairsOf(dig(data, 'tasks'));
  const aliases = tasks.flatMap(([, task]) => stringsIn(dig(task, 'aliases')));
  const starts = tasks.flatMap(([name]) => (name.includes('*') ? name.split('*', 1) : []));
  const included = pairsOf(dig(data, 'includes')).flatMap(([namespace, include]) => {
    const target = join(folderOf(path), scalarText(dig(include, 'taskfile') ?? include)) ?? '\0';
    const file = [target, ...MANIFESTS.map((name) => inFolder(target, name))].find((one) =>
      repository.files.has(one),
    );
    const scripts = follow(file);
    const namespaces = [namespace, ...stringsIn(dig(include, 'aliases'))];
    count += scripts.defined.size * namespaces.length;
    if (count > LIMITS.includedTasks) return UNREADABLE;
    if (dig(include, 'flatten')) return scripts;
    return namespaces.map((name) => inNamespace(name, scripts));
  });
  const mayRun = (name: string): boolean =>
    aliases.includes(name) || starts.some((one) => name.startsWith(one));
  return merged([{ defined: bodiesOf(dig(data, 'tasks')), mayRun }, ...new Set(included)]);
}

export const taskfileTasks: ScriptReader = { noun: 'task', manifests: MANIFESTS, read };
