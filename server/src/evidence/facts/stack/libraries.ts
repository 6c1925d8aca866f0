import { owningFolder } from '../../../agents/discovery';
import { type Fact, RIVALS, RUNTIMES, SERVERS, factsOf, keysOf, packageKey } from '../../../prose';
import type { Document } from '../../../text/document';
import { LIMITS } from '../../../text/limits';
import { memoize, memoizeBy } from '../../../text/memo';
import type { FileList } from '../../../workspace/file-list';
import type { Past } from '../../history/past';
import { type Declaration, declarationsFor, manifestsFor } from '../../manifests';
import { isOwnPackage } from '../../repository/members';
import type { Repository } from '../../repository/repository';
import { STACKS, absenceOf } from '../../repository/stacks';
import { mayHoldCode } from '../../source/files';
import type { Doubt, Speaker, Verifier } from '../doubt';
import { doubtOf, placeOf, proofOf } from './proof';

/** A tool may be run from these without being a dependency. */
const RUNS_TOOLS =
  /^(\.pre-commit-config\.yaml|Makefile|[Jj]ustfile|Taskfile\.ya?ml|\.?lefthook\.ya?ml|\.?ruff\.toml|tox\.ini|noxfile\.py|setup\.(py|cfg)|Pipfile|deno\.jsonc?|importmap\.rb)$/;
const HAS_DEPENDENCIES =
  /(package\.json|\.toml|\.txt|go\.mod|Gemfile|\.gemspec|composer\.json|mix\.exs|\.gradle(\.kts)?|pom\.xml)$/;

/** The names of files and folders, and of what `.eslintrc.json` and `jest.config.js` configure. */
const namesIn = memoize((files: FileList) => {
  const segments = new Set(files.all.filter(mayHoldCode).flatMap((path) => path.split('/')));
  return new Set([...segments].map((name) => packageKey(name.replace(/^\.|(rc|ignore)?(\..*)?$/g, ''))));
});

/** Whole names only: `jest-dom` is no sign of Jest. */
const wordsIn = memoize(
  (document: Document) => new Set([...new Set(document.text.match(/[\w-]+/g))].map(packageKey)),
);

const toolFilesOf = memoize((repository: Repository) =>
  [...manifestsFor(repository, '').map(({ path }) => path), ...repository.named(RUNS_TOOLS)].flatMap(
    (path) => repository.document(path) ?? [],
  ),
);

const hasTrace = (repository: Repository, name: string): boolean =>
  (name.startsWith('@') && isOwnPackage(repository, name)) ||
  declarationsFor(repository, '').of(name).length > 0 ||
  keysOf(name).some(
    (key) =>
      namesIn(repository.files).has(key) || toolFilesOf(repository).some((file) => wordsIn(file).has(key)),
  );

const nearestManifests = memoizeBy((repository: Repository, folder: string) => {
  const paths = manifestsFor(repository, folder)
    .map(({ path }) => path)
    .filter((path) => HAS_DEPENDENCIES.test(path));
  const distance = (path: string): number =>
    path.split('/').length - (path.startsWith(`${folder}/`) ? 100 : 0);
  return paths.sort((a, b) => distance(a) - distance(b)).slice(0, LIMITS.pastManifests);
});

/** What such a manifest seems to lack proves nothing. */
const isMalformed = (repository: Repository, path: string): boolean =>
  /\.(json|toml)$/.test(path) && repository.files.has(path) && repository.data(path) === undefined;

/** `boilerplate` reports the rules for a stack that is not there. */
const isBoilerplate = ({ document, repository }: Speaker, name: string): boolean =>
  STACKS.some((stack) => stack.name === name && absenceOf(repository, stack)) &&
  factsOf(document, 'library').filter((fact) => fact.name === name && fact.isInRule).length > 1;

function doubtAbout(speaker: Speaker, { span, name, beside }: Fact<'library'>): Doubt | [] {
  const { repository, path } = speaker;
  const folder = owningFolder(path);
  const paths = nearestManifests(repository, folder);
  const declaredThen = (past: Past): Declaration | undefined =>
    declarationsFor(past.narrowedTo(paths), '')
      .of(name)
      .find(({ role, path: manifest }) => role === 'requires' && !isMalformed(repository, manifest));
  const rivals = (RIVALS.get(packageKey(name)) ?? []).flatMap((key) =>
    declarationsFor(repository, folder)
      .of(key)
      .map((declaration) => ({ key, declaration })),
  );
  // "Ruff, with the rules of Black"
  if (rivals.some(({ key }) => beside.some((other) => packageKey(other) === key))) return [];
  const [rival] = rivals;
  if (rival) {
    const proof = proofOf(rival.declaration);
    const message = `Says ${name}, which no manifest or configuration has; ${placeOf(proof)} has ${rival.declaration.name}.`;
    // A file that names the rival too was written in the knowledge of it.
    const isCertain =
      !paths.some((one) => isMalformed(repository, one)) &&
      !rivals.some(({ key }) => wordsIn(speaker.document).has(key));
    return doubtOf(speaker, span, { message, proof: [proof] }, isCertain, (past) => !!declaredThen(past));
  }
  if (paths.length === 0 || declarationsFor(repository, '').hasKinOf(name)) return [];
  return {
    span,
    inHindsight(past) {
      const then = declaredThen(past);
      return (
        then && {
          message: `Says ${name}, but no manifest has \`${then.name}\` now. ${then.path} had it when this line was written (${past.label}).`,
        }
      );
    },
  };
}

export const verifyLibraries: Verifier = (speaker) =>
  factsOf(speaker.document, 'library').flatMap((fact) =>
    keysOf(fact.name).some((key) => RUNTIMES.has(key) || SERVERS.has(key)) ||
    hasTrace(speaker.repository, fact.name) ||
    isBoilerplate(speaker, fact.name)
      ? []
      : doubtAbout(speaker, fact),
  );
