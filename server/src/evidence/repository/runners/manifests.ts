/** Runners whose scripts are one table of a manifest. */
import { dig, scalarText } from '../../../workspace/json';
import { pairsOf } from '../../manifests/data';
import { folderOf } from '../../source/files';
import { inFolder } from '../repository';
import { type ScriptReader, type Scripts, UNREADABLE, bodiesOf, merged } from './runner';

function tablesOf(manifest: unknown, ...tables: string[][]): Scripts {
  if (typeof manifest !== 'object' || !manifest) return UNREADABLE;
  return { defined: new Map(tables.flatMap((keys) => [...bodiesOf(dig(manifest, ...keys))])) };
}

export const packageScripts: ScriptReader = {
  noun: 'script',
  manifests: ['package.json'],
  read(repository, path) {
    const manifest = repository.data(path);
    if (typeof manifest !== 'object' || !manifest) return UNREADABLE;
    return {
      defined: new Map(pairsOf(dig(manifest, 'scripts')).map(([name, body]) => [name, scalarText(body)])),
      mayRun: (name) => name === 'start' && repository.files.has(inFolder(folderOf(path), 'server.js')),
      // `@changesets/cli` brings `changeset`.
      mayInstall: (name) =>
        ['dependencies', 'devDependencies', 'bin'].some((key) =>
          pairsOf(dig(manifest, key)).some(([dependency]) => dependency.includes(name)),
        ),
    };
  },
};

export const denoTasks: ScriptReader = {
  noun: 'task',
  manifests: ['deno.json', 'deno.jsonc'],
  read(repository, path) {
    const beside = repository.data(inFolder(folderOf(path), 'package.json'));
    return merged([tablesOf(repository.data(path), ['tasks']), tablesOf(beside ?? {}, ['scripts'])]);
  },
};

export const composerScripts: ScriptReader = {
  noun: 'script',
  manifests: ['composer.json'],
  read(repository, path) {
    const manifest = repository.data(path);
    const aliases = pairsOf(dig(manifest, 'scripts-aliases')).flatMap(([, names]) => names);
    const scripts = tablesOf(manifest, ['scripts']);
    // Composer takes any unambiguous start of a name.
    const mayRun = (name: string): boolean =>
      aliases.includes(name) || [...scripts.defined.keys()].some((one) => one.startsWith(name));
    return merged([scripts, { defined: new Map(), mayRun }]);
  },
};

const PYTHON_NEEDS = [
  ['project', 'dependencies'],
  ['project', 'optional-dependencies'],
  ['dependency-groups'],
  ['tool', 'uv'],
];

export const pythonScripts: ScriptReader = {
  noun: 'script',
  manifests: ['pyproject.toml'],
  read(repository, path) {
    const manifest = repository.data(path);
    const needs = JSON.stringify(PYTHON_NEEDS.map((keys) => dig(manifest, ...keys)));
    return {
      ...tablesOf(manifest, ['project', 'scripts'], ['tool', 'poetry', 'scripts']),
      mayInstall: (name) => name.startsWith('python') || needs.includes(`"${name}`),
    };
  },
};
