/** The repository's own commands, read from its manifests. Nothing is run. */
import type { Document } from '../../text/document';
import { child, dirname, foldersBelow } from '../../text/paths';
import { dig, jsoncOf } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';

type Job = 'test' | 'format' | 'lint';

export const isJob = (name: string): name is Job => Object.hasOwn(TASK_NAMES, name);

const TASK_NAMES: Record<Job, string[]> = {
  test: ['test', 'tests'],
  format: ['format', 'fmt', 'prettier'],
  lint: ['lint', 'check'],
};
const TASK_FILES = { Makefile: 'make', justfile: 'just', Justfile: 'just' };
const SCRIPT_RUNNERS = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun run',
  'bun.lockb': 'bun run',
};
const PYTHON_RUNNERS = { 'uv.lock': 'uv run ', 'poetry.lock': 'poetry run ' };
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
  const folders = [workspace.root, ...foldersBelow(workspace.root, dirname(document.path))].reverse();
  const byLockFile = (runners: Record<string, string>): string | undefined =>
    folders.flatMap((folder) =>
      Object.entries(runners).filter(([name]) => workspace.kind(child(folder, name))),
    )[0]?.[1];

  for (const folder of folders) {
    const open = (name: string): Document | undefined => workspace.document(child(folder, name));
    const manifest = open('package.json');
    const script =
      manifest &&
      TASK_NAMES[job].find((name) => {
        const body = dig(jsoncOf(manifest).value, 'scripts', name);
        return typeof body === 'string' && /^(?!echo )./.test(body);
      });
    if (script) return `${byLockFile(SCRIPT_RUNNERS) ?? (script === 'test' ? 'npm' : 'npm run')} ${script}`;
    for (const [name, runner] of Object.entries(TASK_FILES)) {
      const task = TASK_NAMES[job].find((target) =>
        new RegExp(`^${target} ?:(?!=)`, 'm').test(open(name)?.text ?? ''),
      );
      if (task) return `${runner} ${task}`;
    }
    const tool = Object.entries(PYTHON_TOOLS[job]).find(([name]) =>
      open('pyproject.toml')?.text.includes(name),
    );
    if (tool) return (byLockFile(PYTHON_RUNNERS) ?? '') + tool[1];
    const toolchain = Object.entries(TOOLCHAINS).find(
      ([name, jobs]) => jobs[job] && workspace.kind(child(folder, name)),
    );
    if (toolchain) return toolchain[1][job];
  }
  return undefined;
}
