/** Whether a runner would find the script that a command names. */
import { type Fact, factsOf, namesAround, needNotExist } from '../../prose';
import { LIMITS } from '../../text/limits';
import { basename } from '../../text/paths';
import { dig, scalarText } from '../../workspace/json';
import type { Past } from '../history/past';
import { membersAround, selectedMembers } from '../repository/members';
import { nearestName } from '../repository/near';
import type { Repository } from '../repository/repository';
import { SCRIPT_READERS, allManifests, manifestsFrom, scriptsIn } from '../repository/scripts';
import { folderOf } from '../source/files';
import type { Doubt, Refutation, Speaker, Verifier } from './doubt';
import { foldersFor } from './folders';

type Script = Fact<'script'>;

const PROJECT_MANIFEST =
  /^(package\.json|pyproject\.toml|go\.mod|Cargo\.toml|Gemfile|composer\.json|mix\.exs)$/;
const WRITES_MAKEFILE =
  /^(CMakeLists\.txt|configure(\.ac)?|Makefile\.(am|in|PL)|extconf\.rb|premake\d\.lua|.*\.pro)$/;

/** The manifests that the command may reach, the likeliest first. Undefined if that cannot be told. */
export function manifestsReachedBy(
  repository: Repository,
  path: string,
  script: Script,
): string[] | undefined {
  const { runner, members, command } = script;
  const folders = foldersFor(repository, path, command, script.folder);
  const found = folders.flatMap((folder) => {
    if (members.length === 0) return manifestsFrom(repository, runner, folder);
    const all = membersAround(repository, folder);
    return members.flatMap((one) => selectedMembers(all, one, folder)).map(({ manifest }) => manifest);
  });
  return folders.length === 0 || (members.length > 0 && found.length === 0) ? undefined : [...new Set(found)];
}

/** A dependency may bring the program, as when a script `tsc` only calls `tsc`. */
function mayBeProgram(
  repository: Repository,
  manifest: string,
  { runner, name, otherwise }: Script,
): boolean {
  if (otherwise === 'nothing') return false;
  const { defined, mayInstall } = scriptsIn(repository, runner, manifest);
  return !!mayInstall?.(name) || defined.get(name)?.split(' ', 1)[0] === name;
}

function mayRun(repository: Repository, manifest: string, { runner, name }: Script): boolean {
  const scripts = scriptsIn(repository, runner, manifest);
  return scripts.defined.has(name) || !!scripts.mayRun?.(name);
}

/** The words around the command, or the instruction file's own path, name the package. */
function isMeant({ document, path, repository }: Speaker, script: Script, manifest: string): boolean {
  const around = namesAround(document, script.command.block);
  const own = path.toLowerCase().split(/[/._-]/);
  const name = script.runner === 'package' ? scalarText(dig(repository.data(manifest), 'name')) : '';
  return [...folderOf(manifest).split('/').slice(-1), basename(name)]
    .map((one) => one.toLowerCase())
    .some((one) => one && (around.has(one) || own.includes(one)));
}

function withoutManifest(
  { repository }: Speaker,
  { runner, program, command }: Script,
): Refutation | undefined {
  const manifest = runner === 'make' ? 'Makefile' : (SCRIPT_READERS[runner].manifests[0] ?? '');
  const mayBeElsewhere =
    !/^(package|make|just)$/.test(runner) ||
    // Prose cites `npm test` as a typical command, whatever the project is written in.
    (runner === 'package' && command.source !== 'shell') ||
    repository.named(PROJECT_MANIFEST).length === 0 ||
    (runner === 'make' && repository.named(WRITES_MAKEFILE).length > 0);
  return mayBeElsewhere
    ? undefined
    : { message: `The repository tracks no ${manifest} for \`${program}\` to read.` };
}

/** @param holders The manifests that do define it. */
function absence(
  repository: Repository,
  { runner, name, members, prefix }: Script,
  reached: string[],
  holders: string[],
): Refutation {
  const [manifest] = reached;
  const script = `${SCRIPT_READERS[runner].noun} \`${name}\``;
  if (manifest === undefined) return { message: `Nothing in the repository defines the ${script}.` };
  if (members.length > 0 && reached.length > 1) return { message: `No selected package has a ${script}.` };
  const [holder, ...more] = holders;
  const elsewhere = more.length > 0 ? ` and ${more.length} more have it.` : ' has it.';
  const near = !holder && nearestName(name, scriptsIn(repository, runner, manifest).defined.keys());
  const lineIn = (path: string): number => {
    const document = repository.document(path);
    return document?.lines.lineAt(Math.max(0, document.text.indexOf(name))) ?? 1;
  };
  return {
    message: `${manifest} has no ${script}.${holder ? ` ${holder}${elsewhere}` : ''}`,
    proof: [
      { path: manifest, line: 1, note: `Has no \`${name}\`` },
      ...holders.slice(0, 3).map((path) => ({ path, line: lineIn(path), note: `Has \`${name}\`` })),
    ],
    correction: near ? { text: prefix + near } : undefined,
  };
}

function inHindsight(
  past: Past,
  speaker: Speaker,
  script: Script,
  missing: Refutation,
  manifest?: string,
): Refutation | undefined {
  const { runner, name } = script;
  const then = past.repository;
  const reached = manifestsReachedBy(then, speaker.path, script);
  const definedThen = (reached?.length === 0 ? allManifests(then, runner) : (reached ?? []))
    .map((one) => scriptsIn(then, runner, one).defined)
    .find((defined) => defined.has(name));
  if (!definedThen) return undefined;
  const body = definedThen.get(name);
  if (script.otherwise !== 'nothing' && body?.split(' ', 1)[0] === name) return undefined;
  const [heir, another] = [
    ...(manifest && body ? scriptsIn(speaker.repository, runner, manifest).defined : []),
  ].filter(([other, does]) => does === body && !definedThen.has(other));
  return {
    ...missing,
    message: `${missing.message} It was there when this line was written (${past.label}).`,
    // "A command like `npm test`" is as good an example as ever.
    isUnproved: needNotExist(speaker.document, script.span),
    correction: heir && !another ? { text: script.prefix + heir[0] } : missing.correction,
  };
}

function doubtAbout(speaker: Speaker, script: Script): Doubt[] {
  const { document, path, repository } = speaker;
  const { span, name, runner, program, otherwise, command } = script;
  const reached = manifestsReachedBy(repository, path, script);
  if (!reached || reached.some((one) => mayRun(repository, one, script))) return [];
  const everywhere = allManifests(repository, runner);
  if (
    everywhere.length > LIMITS.scriptManifests ||
    everywhere.some((one) => mayBeProgram(repository, one, script))
  )
    return [];
  const holders = everywhere.filter((one) => scriptsIn(repository, runner, one).defined.has(name));
  const [manifest] = reached;
  const defined = manifest === undefined ? undefined : scriptsIn(repository, runner, manifest).defined;
  const isPlaced = command.moves.length > 0 || script.folder !== undefined || script.members.length > 0;
  // Yarn runs a name with a colon from anywhere in the workspace, and Python's scripts share an environment.
  const isShared = (program === 'yarn' && name.includes(':')) || runner === 'python';
  const mayBeMeant = (one: string): boolean =>
    mayRun(repository, one, script) &&
    (isShared || !defined?.size || (!isPlaced && isMeant(speaker, script, one)));
  if (everywhere.some(mayBeMeant)) return [];

  const missing = absence(repository, script, reached, holders);
  const isScript = otherwise === 'nothing' || (otherwise === 'program' && holders.length > 0);
  const refutation = everywhere.length === 0 && !manifest ? withoutManifest(speaker, script) : missing;
  return [
    {
      span,
      refutation: isScript && !command.isWrong && !needNotExist(document, span) ? refutation : undefined,
      inHindsight: (past) => inHindsight(past, speaker, script, missing, manifest),
    },
  ];
}

export const verifyScripts: Verifier = (speaker) =>
  factsOf(speaker.document, 'script').flatMap((script) => doubtAbout(speaker, script));
