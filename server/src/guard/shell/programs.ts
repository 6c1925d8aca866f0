// What the guard knows about programs' options. Lists are separated by spaces.

const NPM =
  '-C -w --prefix --workspace --registry --tag --loglevel --cache --userconfig --otp --access --omit';
const GREP = '-e -f -m -A -B -C --regexp --file --max-count --context --after-context --before-context';

/** The options that take the next word as their value. A subcommand's entry replaces its program's. */
export const VALUED_OPTIONS: Record<string, string> = {
  git: '-C -c --git-dir --work-tree --namespace --config-env',
  'git commit':
    '-m -F -C -c -t --message --file --reuse-message --reedit-message --template --author --date --fixup --squash --cleanup --trailer',
  'git push': '-o --push-option --repo --receive-pack --exec',
  'git merge': '-m -F -s -X --message --file --strategy --strategy-option',
  'git rebase': '-x -s -X --exec --onto --strategy --strategy-option',
  'git cherry-pick': '-m -X --mainline --strategy',
  'git tag': '-m -F -u --message --file --local-user',
  'git stash': '-m --message',
  'git notes': '-m -F --message --file',
  'git clean': '-e --exclude',
  'git checkout': '-b -B --orphan',
  'git switch': '-c -C --create --orphan',
  'git restore': '-s --source',
  'git branch': '-u --set-upstream-to --contains --sort --format',
  'git worktree': '-b -B',
  'git log': '-n -S -G -L --grep --author --since --until',
  'git diff': '-S -G',
  'git grep': GREP,
  gh: '-R -t -b -F -B -H -q -X --repo --title --body --body-file --subject --base --head --jq --json --method',
  npm: NPM,
  npx: `${NPM} -p -c --package --call`,
  pnpm: '-C -F --dir --filter --registry --tag --loglevel --reporter --package --workspace-concurrency',
  yarn: '-p --cwd --registry --tag --package',
  bun: '-F --cwd --filter --registry',
  bunx: '-p --package',
  pip: '-r -c -e -i -t --requirement --index-url --target --python --proxy --log --cache-dir --timeout',
  uv: '-p --python --with --from --project --directory --package --extra --group --env-file --index --cache-dir',
  uvx: '-p --python --with --from',
  poetry: '-C -P --directory --project',
  conda: '-n -p --name --prefix',
  python: '-m -c -W -X',
  cargo: '-C -Z -p --config --color --package --manifest-path --features --target',
  make: '-C -f -I -o -W --directory --file',
  docker: '-H -c -l --host --context --config --log-level --tlscacert --tlscert --tlskey',
  'docker exec': '-e -u -w --env --env-file --user --workdir',
  'docker run':
    '-e -u -w -v -p -l -m -h --env --env-file --user --workdir --volume --publish --name --network --mount --entrypoint --platform --label',
  'docker compose':
    '-f -p -e -u -w --file --project-name --profile --env-file --project-directory --progress --ansi --env --user --workdir',
  sudo: '-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir --role --type',
  doas: '-u -C',
  su: '-c -s -g --command --shell --group',
  env: '-u -C -S -P --unset --chdir --split-string',
  exec: '-a',
  nice: '-n --adjustment',
  ionice: '-c -n --class --classdata',
  time: '-f -o --format --output',
  timeout: '-k -s --kill-after --signal',
  stdbuf: '-i -o -e',
  caffeinate: '-t -w',
  script: '-c --command',
  parallel: '-j -n -I --jobs',
  flock: '-c -w -E --timeout',
  watch: '-n --interval',
  strace: '-e -o -p -s',
  dotenv: '-e -f -v',
  wsl: '-d -u --distribution --user --cd',
  xargs: '-I -J -n -L -P -s -d -E -a --max-args --max-procs --delimiter --arg-file',
  ssh: '-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W',
  sh: '-o -O --rcfile --init-file',
  rm: '',
  cp: '-t -S --target-directory --suffix',
  mv: '-t -S --target-directory --suffix',
  ln: '-t -S --target-directory --suffix',
  install: '-t -m -o -g -S --target-directory --mode --owner --group',
  rsync: '-e -f --rsh --exclude --include --filter --exclude-from',
  touch: '-d -r -t --date --reference',
  truncate: '-s -r --size --reference',
  shred: '-n -s',
  sed: '-e -f -l --expression --file',
  perl: '-e -E -I',
  ruby: '-e -I -r',
  awk: '-F -v -f -i --file --include',
  yq: '-o -p -I',
  jq: '-f --indent',
  grep: `${GREP} -d -D --include --exclude --exclude-dir --exclude-from`,
  rg: `${GREP} -g -t -T -r -j -M -d --glob --iglob --type --type-not --replace --max-depth`,
  head: '-n -c --lines --bytes',
  tail: '-n -c --lines --bytes',
  cut: '-d -f -c -b',
  sort: '-o -k -t -S -T --output',
  diff: '-x -I -U --exclude',
  patch: '-i -o -p -d --input --output --directory',
  tar: '-f -C --file --directory --exclude',
  zip: '-x',
  unzip: '-d',
  curl: '-o -d -F -H -X -T -u -A --output --data --data-binary --form --header --request --upload-file',
  wget: '-O -P -o --output-document --directory-prefix',
  psql: '-c -d -f -h -p -U --command',
};

/** Short options whose value, if any, is the rest of the same word: `git commit -uno`. */
export const ATTACHED_OPTIONS: Record<string, string> = {
  'git commit': '-u -S',
  'git merge': '-S',
  'git rebase': '-S',
  sed: '-i',
  perl: '-i -M -m -F',
  ruby: '-i',
  xargs: '-i',
};

/** Programs for which `-name` is one option, not four. */
export const SINGLE_DASH_PROGRAMS = 'find terraform tofu go java openssl xcodebuild ffmpeg pwsh';

/** Other names of a program, subcommand or option. */
export const ALIASES: Record<string, string> = {
  bash: 'sh',
  zsh: 'sh',
  dash: 'sh',
  ksh: 'sh',
  ash: 'sh',
  fish: 'sh',
  powershell: 'pwsh',
  py: 'python',
  pnpx: 'npx',
  gsed: 'sed',
  gawk: 'awk',
  gtimeout: 'timeout',
  egrep: 'grep',
  fgrep: 'grep',
  'npm i': 'install',
  'npm add': 'install',
  'npm rm': 'uninstall',
  'npm remove': 'uninstall',
  'npm run-script': 'run',
  'npm x': 'exec',
  'pnpm i': 'install',
  'pnpm rm': 'remove',
  'bun i': 'install',
  'git stage': 'add',
  'rm -R': '-r',
  'rm --recursive': '-r',
  'rm --force': '-f',
};

/** Commands whose operands are a list, in which order means nothing. */
export const LIST_COMMANDS = new Set([
  'rm',
  'cat',
  'make',
  'git add',
  'git rm',
  'npm install',
  'pnpm add',
  'yarn add',
  'pip install',
]);

/** Commands that run the rest of their words, and how many operands of their own come first. */
export const WRAPPERS: Record<string, number> = {
  sudo: 0,
  doas: 0,
  env: 0,
  command: 0,
  builtin: 0,
  exec: 0,
  nohup: 0,
  nice: 0,
  ionice: 0,
  time: 0,
  stdbuf: 0,
  setsid: 0,
  caffeinate: 0,
  chronic: 0,
  unbuffer: 0,
  strace: 0,
  winpty: 0,
  busybox: 0,
  wsl: 0,
  xargs: 0,
  parallel: 0,
  corepack: 0,
  'cross-env': 0,
  dotenv: 0,
  npx: 0,
  bunx: 0,
  uvx: 0,
  timeout: 1,
  flock: 1,
  'npm exec': 0,
  'pnpm exec': 0,
  'pnpm dlx': 0,
  'yarn exec': 0,
  'yarn dlx': 0,
  'bun x': 0,
  'uv run': 0,
  'poetry run': 0,
  'pipenv run': 0,
  'pipx run': 0,
  'pdm run': 0,
  'conda run': 0,
  'bundle exec': 0,
  'direnv exec': 1,
  'docker exec': 1,
  'docker run': 1,
};

/** Package managers that take any word but these for a script or a dependency's program. */
export const SCRIPT_RUNNERS = 'pnpm yarn bun';
export const RUNNER_COMMANDS =
  'add audit cache config create dlx env exec global help i info init install link list ls outdated pack patch publish remove rm run store uninstall unlink up update upgrade view why workspace x';

/** Options that move a program to another folder before it starts work. */
export const FOLDER_OPTIONS: Record<string, string> = {
  git: '-C',
  env: '-C --chdir',
  sudo: '-D --chdir',
  make: '-C --directory',
  npm: '-C --prefix',
  pnpm: '-C --dir',
  yarn: '--cwd',
  bun: '--cwd',
  uv: '--directory',
  poetry: '-C --directory',
  terraform: '-chdir',
};

/** Reads a table by a name that the agent chose, which may be `constructor`. */
export function entry<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function listed(list: string | undefined, item: string): boolean {
  return list !== undefined && ` ${list} `.includes(` ${item} `);
}
