import { memoizeBy } from '../../text/memo';
import { basename } from '../../text/paths';
import { dig } from '../../workspace/json';
import { isInScope } from '../manifests';
import { lineOf } from '../manifests/declaration';
import { folderOf } from '../source/files';
import type { Repository } from './repository';

/** The managers that compete for one manifest, with their lock files. */
export type LockFiles = Record<string, string[]>;

export const NODE_LOCKS: LockFiles = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};

export const PYTHON_LOCKS: LockFiles = {
  uv: ['uv.lock'],
  poetry: ['poetry.lock'],
  pdm: ['pdm.lock'],
  pipenv: ['Pipfile.lock', 'Pipfile'],
};

export const MANAGER_FAMILIES = [NODE_LOCKS, PYTHON_LOCKS];

const SIGNS = /^(package\.json|Pipfile|.*[.-](lock|shrinkwrap)(b|\.json|\.yaml)?)$/;

export interface ManagerSign {
  manager: string;
  path: string;
  line: number;
  note: string;
}

/** The `packageManager` fields and lock files that a folder's instructions can be speaking of. */
export const managerSignsFor = memoizeBy((repository: Repository, folder: string): ManagerSign[] =>
  repository
    .named(SIGNS)
    .filter((path) => isInScope(folder, folderOf(path)))
    .flatMap((path) => {
      const document = basename(path) === 'package.json' ? repository.document(path) : undefined;
      const field = document && dig(repository.data(path), 'packageManager');
      if (document && typeof field === 'string')
        return {
          manager: field.split('@')[0] ?? '',
          path,
          line: lineOf(document, 'packageManager'),
          note: 'packageManager',
        };
      const [manager] =
        MANAGER_FAMILIES.flatMap(Object.entries).find(([, locks]) => locks.includes(basename(path))) ?? [];
      return manager ? { manager, path, line: 1, note: 'Lock file' } : [];
    }),
);
