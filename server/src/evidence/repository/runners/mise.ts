import { dig, stringsIn } from '../../../workspace/json';
import { pairsOf } from '../../manifests/data';
import { join } from '../paths';
import { type Repository, inFolder } from '../repository';
import { type ScriptReader, type Scripts, UNREADABLE, bodiesOf, merged } from './runner';

const MANIFESTS = [
  '.config/mise/config.toml',
  '.config/mise.toml',
  '.mise/config.toml',
  'mise/config.toml',
  '.mise.toml',
  'mise.toml',
];
const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks'];
const CONFIG = /^(\.config\/)?\.?mise(\.[\w.-]+|\/config[\w.-]*|\/conf\.d\/[^/]+)?\.toml$/;

function inTable(tasks: unknown): Scripts {
  const aliases = pairsOf(tasks).flatMap(([, task]) => stringsIn(dig(task, 'alias')));
  return { defined: bodiesOf(tasks), mayRun: (name) => aliases.includes(name) };
}

/** `test/unit.sh` is the task `test:unit`. */
function inFiles(repository: Repository, folder: string): Scripts {
  const paths = repository.files.under(folder);
  const nameOf = (path: string): string =>
    path
      .slice(folder.length + 1)
      .replace(/(\/_default)?(\.\w+)?$/, '')
      .replaceAll('/', ':');
  const aliasesIn = (path: string): string[] =>
    /^.*mise\]? alias.*/im.exec(repository.document(path)?.text ?? '')?.[0].match(/[\w:-]+/g) ?? [];
  return {
    defined: new Map(paths.map((path) => [nameOf(path), ''])),
    mayRun: (name) => paths.some((path) => aliasesIn(path).includes(name)),
  };
}

export const miseTasks: ScriptReader = {
  noun: 'task',
  manifests: MANIFESTS,
  reads: 'all',
  read(repository, path) {
    const { files } = repository;
    const start = path.length - (MANIFESTS.find((name) => `/${path}`.endsWith(`/${name}`))?.length ?? 0);
    const folder = path.slice(0, Math.max(0, start - 1));
    const configs = files
      .under(folder)
      .filter((one) => one.endsWith('.toml') && CONFIG.test(one.slice(start)))
      .map((one) => repository.data(one));
    const included = configs
      .flatMap((config) => stringsIn(dig(config, 'task_config', 'includes')))
      .map((name) => {
        const target = join(folder, name) ?? '\0';
        if (files.has(target)) return inTable(repository.data(target));
        return files.hasFolder(target) ? inFiles(repository, target) : UNREADABLE;
      });
    return merged([
      ...configs.map((config) => (config ? inTable(dig(config, 'tasks')) : UNREADABLE)),
      ...TASK_FOLDERS.map((name) => inFiles(repository, inFolder(folder, name))),
      ...included,
    ]);
  },
};
