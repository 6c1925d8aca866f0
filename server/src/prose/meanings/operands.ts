/** What programs do with their arguments. Each pattern is tried on the words before an argument, joined by spaces. */

/** Runs the command that follows. */
export const LAUNCHER =
  /^((bundle exec|(uv|poetry|pdm|pipenv) run|(pnpm|yarn|npm) exec|npx|bunx|python3? -m)( -\S+)* |(pnpm|yarn) (?=(tsx|ts-node|node) ))/;

/** The argument is a file or folder that must exist. */
export const READS = [
  /^$/,
  /^(cd|pushd|source|\.|cat|chmod \S+)$/,
  /^(cp|mv)( -\w+)*$/,
  /^((ba|z)?sh|python3?|node|tsx|ts-node|bun( run)?|deno run|ruby|php|perl|pwsh|powershell|elixir)( --?[\w-]+)*$/,
  /^go (run|build|vet|generate)( -[a-np-z]| --?\w+=\S+| (?!-)[^\s/]*\/\S*)*$/,
  /^(docker([ -]compose)?|podman|kubectl)\b.* (-f|--file)$/,
  /^(uv )?pip3? install -r$/,
  / (--manifest-path|--config|--project)$/,
];

/** The argument must exist too, but is often made up to show how one test is run. */
export const TESTS =
  /^(pytest|rspec|jest|vitest( run)?|(go|mix|bun|playwright|(bin\/)?rails) test)( -[a-jl-np-z]+| --?\w+=\S+| (?!-)[^\s/]*\/\S*)*$/;

/** The argument is a path even if it is a plain word. */
export const TAKES_FOLDER = /^(cd|pushd|pytest|rspec|playwright test|mypy|black|eslint|ruff (check|format))$/;

/** The argument need not exist, or is not in this repository. */
export const IGNORES =
  /^(rm|rmdir|mkdir|touch|echo|printf|git|gh|curl|wget|ssh|scp|adb|export)\b|^(cp|mv|ln)( -\S+)* [^-]|^(docker|podman|kubectl)\b.* (exec|run)\b| (-o|--out\S*)$/;

/** The argument names a test of the packages or files that the command names, a project of the test runner, or a member of the workspace. */
export const SELECTS = {
  goTest: /^go test\b.* -run$/,
  crate: /^cargo (?!install|update|tree|add|clean|new)(?!.* -- ).* (-p|--package)$/,
  project: /^playwright test\b.* --project$/,
  member: /^((pnpm|bun)( \S+)* (--filter|-F)|npm( \S+)* (-w|--workspace)|yarn workspace)$/,
};
