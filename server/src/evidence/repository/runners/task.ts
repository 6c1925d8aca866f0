import { dig, scalarText, stringsIn } from '../../../workspace/json';
import { folderOf } from '../../source/files';
import { join } from '../paths';
import { type Repository, inFolder } from '../repository';
import { type ScriptReader, type Scripts, UNREADABLE, bodiesOf, entriesOf, merged } from './runner';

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

function read(repository: Repository, path: string | undefined, depth = 0): Scripts {
  const data = path === undefined || depth > MAX_DEPTH ? undefined : repository.data(path);
  if (path === undefined || typeof data !== 'object') return UNREADABLE;
  const tasks = entriesOf(dig(data, 'tasks'));
  const aliases = tasks.flatMap(([, task]) => stringsIn(dig(task, 'aliases')));
  const starts = tasks.flatMap(([name]) => (name.includes('*') ? name.split('*', 1) : []));
  const included = entriesOf(dig(data, 'includes')).flatMap(([namespace, include]) => {
    const target = join(folderOf(path), scalarText(dig(include, 'taskfile') ?? include)) ?? '\0';
    const file = [target, ...MANIFESTS.map((name) => inFolder(target, name))].find((one) =>
      repository.files.has(one),
    );
    const scripts = read(repository, file, depth + 1);
    if (dig(include, 'flatten')) return scripts;
    return [namespace, ...stringsIn(dig(include, 'aliases'))].map((name) => inNamespace(name, scripts));
  });
  const mayRun = (name: string): boolean =>
    aliases.includes(name) || starts.some((one) => name.startsWith(one));
  return merged([{ defined: bodiesOf(dig(data, 'tasks')), mayRun }, ...included]);
}

export const taskfileTasks: ScriptReader = { noun: 'task', manifests: MANIFESTS, read };
