/** The repository's own commands, read from its manifests. Nothing is run. */
import type { Document } from '../../text/document';
import type { Workspace } from '../../workspace/workspace';
import { folderOf } from '../source/files';
import { type LockFiles, NODE_LOCKS, PYTHON_LOCKS } from './lock-files';
import { Repository, inFolder, upFrom } from './repository';
import { scriptAmong } from './scripts';

type Job = 'test' | 'format' | 'lint';

export const isJob = (name: string): name is Job => Object.hasOwn(TASK_NAMES, name);

const TASK_NAMES: Record<Job, string[]> = {
  test: ['test', 'tests'],
  format: ['format', 'fmt', 'prettier'],
  lint: ['lint', 'check'],
};
const PYTHON_TOOLS: Record<Job, Record<string, string>> = {
  test: { pytest: 'pytest' },
  format: { black: 'black .', ruff: 'ruff format' },
  lint: { ruff: 'ruff check', flake8: 'flake8' },
};
const TOOLCHAINS: Record<string, Partial<Record<Job, string>>> = {
  'Cargo.toml': { test: 'cargo test', format: 'cargo fmt', lint: 'cargo clippy' },
  'go.mod': { test: 'go test ./...', format: 'go fmt ./...', lint: 'go vet ./...' },
  'mix.exs': { test: 'mix test', format: 'mix format' },
  gradlew: { test: './gradlew test', lint: './gradlew check' },
  'pom.xml': { test: 'mvn test' },
};

/** From the manifest nearest to an instruction file. */
export function commandFor(workspace: Workspace, document: Document, job: Job): string | undefined {
  const repository = Repository.of(workspace);
  const folders = upFrom(folderOf(workspace.relative(document.path) ?? ''));
  // Git may ignore a lock file.
  const exists = (folder: string, name: string): boolean =>
    !!workspace.kind(workspace.absolute(inFolder(folder, name)));
  const managerAmong = (locks: LockFiles): string | undefined =>
    folders.flatMap((folder) =>
      Object.keys(locks).filter((manager) => locks[manager]?.some((name) => exists(folder, name))),
    )[0];

  for (const folder of folders) {
    for (const runner of ['package', 'make', 'just'] as const) {
      const script = scriptAmong(repository, folder, runner, TASK_NAMES[job]);
      if (!script) continue;
      if (runner !== 'package') return `${runner} ${script}`;
      const manager = managerAmong(NODE_LOCKS) ?? 'npm';
      const needsRun = manager === 'bun' || (manager === 'npm' && script !== 'test');
      return `${manager} ${needsRun ? 'run ' : ''}${script}`;
    }
    const pyproject = repository.document(inFolder(folder, 'pyproject.toml'));
    const tool = Object.entries(PYTHON_TOOLS[job]).find(([name]) => pyproject?.text.includes(name));
    if (tool) return [managerAmong(PYTHON_LOCKS) ?? [], tool[1]].flat().join(' run ');
    const toolchain = Object.entries(TOOLCHAINS).find(([name, jobs]) => jobs[job] && exists(folder, name));
    if (toolchain) return toolchain[1][job];
  }
  return undefined;
}
