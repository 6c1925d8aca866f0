// The step of action.yml: finds what to compare with, annotates the new findings, and writes the job's summary.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const { env } = process;
const RULESCOPE = fileURLToPath(new URL('../dist/rulescope.js', import.meta.url));
// Windows would otherwise try a git.exe in the workspace first.
env.NoDefaultCurrentDirectoryInExePath = '1';

function run(program, args, output = 'pipe') {
  const { status, stdout } = spawnSync(program, args, {
    encoding: 'utf8',
    stdio: ['ignore', output, 'inherit'],
  });
  return { status: status ?? 2, text: stdout ?? '' };
}

const git = (...args) => run('git', args).text.trim();
const exists = (name) =>
  git('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`) !== '';
const fetch = (...args) => git('fetch', '--quiet', '--no-tags', ...args);

function branch(name) {
  const local = `refs/remotes/origin/${name}`;
  if (!exists(local)) fetch('origin', `+refs/heads/${name}:${local}`);
  return local;
}

/** A branch, tag or commit that the checkout left out. If the remote lacks it too, the check says so. */
const fetched = (name) =>
  run('git', ['fetch', '--quiet', '--no-tags', '--', 'origin', name.replace(/^origin\//, '')]).status === 0
    ? git('rev-parse', 'FETCH_HEAD')
    : name;

/** Undefined where no change is known, as in a scheduled run. */
function baseOf(event) {
  const given = env.RULESCOPE_SINCE;
  if (given === 'none') return undefined;
  if (given) return exists(given) ? given : fetched(given);
  if (env.GITHUB_BASE_REF) return branch(env.GITHUB_BASE_REF);
  if (event.merge_group) return event.merge_group.base_sha;
  if (env.GITHUB_EVENT_NAME !== 'push') return undefined;
  // A new branch has no commit before, and a forced push may have dropped it.
  if (event.before && exists(event.before)) return event.before;
  const main = event.repository?.default_branch;
  return main && env.GITHUB_REF !== `refs/heads/${main}` ? branch(main) : undefined;
}

// The checkout has one commit unless told otherwise, and history proves most stale names.
if (git('rev-parse', '--is-shallow-repository') === 'true')
  fetch('--unshallow', 'origin', git('rev-parse', 'HEAD'));

const base = baseOf(env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')) : {});
const checking = ['check', '--format=github', `--fail-on=${env.RULESCOPE_FAIL_ON || 'warning'}`];
const check = run(
  process.execPath,
  [RULESCOPE, ...checking, ...(base ? [`--since=${base}`] : [])],
  'inherit',
);
process.exitCode = check.status;

if (!base && env.RULESCOPE_FAIL_ON_LOST === 'true')
  console.log(
    '::warning title=Rulescope::Lost rules were not checked, because there is no revision to compare with. Set `since`.',
  );

if (base && check.status < 2) {
  const gate = env.RULESCOPE_FAIL_ON_LOST === 'true' ? ['--fail-on=lost'] : [];
  const diff = run(process.execPath, [
    RULESCOPE,
    'diff',
    '--format=markdown',
    '--no-findings',
    ...gate,
    '--',
    `${base}...`,
  ]);
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, diff.text);
  if (diff.status === 1)
    console.log("::error title=Rulescope::Some rules are lost or narrowed. The job's summary lists them.");
  process.exitCode ||= diff.status;
}
