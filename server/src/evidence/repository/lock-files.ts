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
