import { owningFolder } from '../../../agents/discovery';
import { type Fact, factsOf } from '../../../prose';
import { groupBy } from '../../../text/memo';
import { dig } from '../../../workspace/json';
import { CARGO_TOML, membersAround } from '../../repository/members';
import type { Repository } from '../../repository/repository';
import { folderOf, isForeign, isIndex, isTestCode, isTooling } from '../../source/files';
import type { Verifier } from '../doubt';
import { doubtOf } from './proof';

type Count = Fact<'count'>;

/** What can be meant by a count. The first is the plainest reading. */
interface Tally {
  counts: number[];
  where: string;
}

const MANIFESTS = { crates: CARGO_TOML, packages: /^(package\.json|pyproject\.toml)$/ };
/** Files come and go, and nobody recounts for each. */
const TOLERANCE = { files: 0.25, rough: 0.3 };

function fits({ count, bound, of }: Count, actual: number): boolean {
  if (bound === 'least') return actual >= count;
  const slack = bound === 'rough' ? TOLERANCE.rough : of === 'files' ? TOLERANCE.files : 0;
  return Math.abs(actual - count) <= (slack && Math.max(2, count * slack));
}

function packagesIn(repository: Repository, folder: string, of: keyof typeof MANIFESTS): Tally {
  const all = repository.named(MANIFESTS[of]).filter((path) => !folder || path.startsWith(`${folder}/`));
  const members = all.filter((path) => folderOf(path) !== folder);
  const isRootOne =
    of === 'crates' && all.some((path) => folderOf(path) === folder && dig(repository.data(path), 'package'));
  const shipped = members.filter((path) => !isTooling(path) && !isTestCode(path));
  const siblings = [...groupBy(members, (path) => folderOf(folderOf(path))).values()];
  const declared =
    of === 'packages'
      ? membersAround(repository, folder).filter(({ manifest }) => members.includes(manifest))
      : [];
  const sizes = [declared, members, shipped, ...siblings].flatMap(({ length }) => length || []);
  return {
    counts: members.length > 0 ? [...(isRootOne ? sizes.map((size) => size + 1) : []), ...sizes] : [],
    where: folder ? `${folder}/` : 'the repository',
  };
}

function filesIn({ files }: Repository, folder: string, { extensions }: Count): Tally {
  const all = files
    .under(folder)
    .filter((path) => !extensions || extensions.some((one) => path.endsWith(`.${one}`)));
  const own = all.filter((path) => !isForeign(path.slice(folder.length)));
  const direct = folder ? [all.filter((path) => folderOf(path) === folder)] : [];
  const counts = [own, ...direct].flatMap((list) => [
    list.length,
    list.filter((path) => !isTestCode(path.slice(folder.length)) && !isIndex(path)).length,
  ]);
  return { counts: own.length > 0 ? counts : [], where: folder ? `${folder}/` : 'the repository' };
}

/** An entry of a folder tree gives only the end of its path. */
function foldersNamed({ files }: Repository, home: string, name: string): string[] {
  const ending = `/${name}/`;
  const folders = files.withSegment(name.split('/').at(-1) ?? '').flatMap((path) => {
    const at = `/${path}`.indexOf(ending);
    return at < 0 || isForeign(`${path.slice(0, at)}/`) ? [] : path.slice(0, at + name.length);
  });
  return [...new Set(folders)].filter(
    (folder) => !home || `${folder}/`.startsWith(`${home}/`) || folder === name,
  );
}

function talliesOf(repository: Repository, home: string, fact: Count): Tally[] {
  const { of, folder, extensions } = fact;
  if (of === 'files' && !folder && !extensions) return [];
  return (folder ? foldersNamed(repository, home, folder) : [home])
    .map((one) => (of === 'files' ? filesIn(repository, one, fact) : packagesIn(repository, one, of)))
    .filter(({ counts }) => counts.length > 0);
}

export const verifyCounts: Verifier = (speaker) => {
  const { document, path, repository } = speaker;
  const home = owningFolder(path);
  return factsOf(document, 'count').flatMap((fact) => {
    const holds = ({ counts }: Tally): boolean => counts.some((count) => fits(fact, count));
    const tallies = talliesOf(repository, home, fact);
    const [tally] = tallies.toSorted((a, b) => (b.counts[0] ?? 0) - (a.counts[0] ?? 0));
    if (!tally || tallies.some(holds)) return [];
    const actual = String(tally.counts[0]);
    const kind = fact.of === 'files' && fact.extensions ? `\`.${fact.extensions[0]}\` files` : fact.of;
    const refutation = {
      message: `Says ${fact.count}${fact.bound === 'least' ? ' or more' : ''} ${kind}; ${tally.where} has ${actual}.`,
      correction: tallies.length === 1 ? { text: actual } : undefined,
    };
    const isCertain =
      fact.of === 'files' ? !!fact.folder && !!fact.extensions && tallies.length === 1 : fact.isOfWorkspace;
    return doubtOf(speaker, fact.span, refutation, isCertain, (past) =>
      talliesOf(past.repository, home, fact).some(holds),
    );
  });
};
