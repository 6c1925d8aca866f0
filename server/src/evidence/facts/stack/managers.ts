import { owningFolder } from '../../../agents/discovery';
import { type Fact, factsOf, leavesProject } from '../../../prose';
import { basename } from '../../../text/paths';
import { dig } from '../../../workspace/json';
import { declarationsFor } from '../../manifests';
import { MANAGER_FAMILIES, type ManagerSign, NODE_LOCKS, managerSignsFor } from '../../repository/lock-files';
import { PACKAGE_JSON, isOwnPackage, membersAround } from '../../repository/members';
import { type Repository, inFolder, upFrom } from '../../repository/repository';
import { folderOf } from '../../source/files';
import type { Verifier } from '../doubt';
import { foldersFor } from '../folders';
import { doubtOf, placeOf } from './proof';

/** These run scripts and programs in any project, whatever installed it. */
const ALSO_RUNTIMES = ['bun', 'uv'];

/** A package that is no member of the workspace around it may be installed in any way. */
function governs(repository: Repository, sign: ManagerSign, folder: string): boolean {
  const root = folderOf(sign.path);
  const name = NODE_LOCKS[sign.manager] ? 'package.json' : 'pyproject.toml';
  const manifest = upFrom(folder)
    .map((above) => inFolder(above, name))
    .find((path) => repository.files.has(path));
  return (
    !manifest ||
    folderOf(manifest) === root ||
    membersAround(repository, root).some((member) => member.manifest === manifest)
  );
}

/** What a command does to this project. Global installs, `npm publish` and the like do nothing to it. */
function useOf(
  repository: Repository,
  folder: string,
  { name, command }: Fact<'manager'>,
): 'names' | 'installs' | 'adds' | 'runs' | undefined {
  if (!command) return 'names';
  if (leavesProject(command)) return undefined;
  const words = command.words.slice(1).map(({ text }) => text);
  const [verb = '', object] = words.filter((word) => !word.startsWith('-'));
  if (/^(install|i|ci|sync|add)$/.test(verb)) {
    if (object === undefined) return 'installs';
    // Any other package may be the project's own, as its users install it.
    return !isOwnPackage(repository, object) && declarationsFor(repository, folder).of(object).length > 0
      ? 'adds'
      : undefined;
  }
  if (ALSO_RUNTIMES.includes(name)) return undefined;
  if (!NODE_LOCKS[name]) return verb === 'run' ? 'runs' : undefined;
  const script = verb === 'run' ? object : verb.replace(/^(publish|version|pack)$/, '');
  const hasScript = (path: string): boolean =>
    dig(repository.data(path), 'scripts', script ?? '') !== undefined;
  return repository.named(PACKAGE_JSON).some(hasScript) ? 'runs' : undefined;
}

export const verifyManagers: Verifier = (speaker) => {
  const { document, path, repository } = speaker;
  const folder = owningFolder(path);
  const facts = factsOf(document, 'manager');
  const named = new Set(facts.map(({ name }) => name));
  return facts.flatMap((fact) => {
    const { name, span, command } = fact;
    const family = MANAGER_FAMILIES.find((managers) => name in managers) ?? {};
    const signs = managerSignsFor(repository, folder).filter(({ manager }) => Object.hasOwn(family, manager));
    if (signs.some(({ manager }) => manager === name)) return [];
    const [nearest = []] = upFrom(folder)
      .map((above) => signs.filter((sign) => folderOf(sign.path) === above))
      .filter((here) => here.length > 0);
    const field = nearest.find((sign) => basename(sign.path) === 'package.json');
    const sign = field ?? (nearest.length === 1 ? nearest[0] : undefined);
    const [where] = command ? foldersFor(repository, path, command) : [folder];
    const use =
      sign && where !== undefined && governs(repository, sign, where) && useOf(repository, folder, fact);
    if (!sign || !use) return [];
    const { manager, ...proof } = sign;
    // Only in these can one manager's name replace another's.
    const isSameForAll = /^(|install|start|test|run [\w:-]+)$/.test(
      command?.words
        .slice(1)
        .map(({ text }) => text)
        .join(' ') ?? '',
    );
    const refutation = {
      message: field
        ? `Says ${name}; ${placeOf(proof)} says ${manager}.`
        : `Says ${name}; the lock file is ${manager}'s, ${proof.path}.`,
      proof: [proof],
      correction:
        isSameForAll && !(command && ALSO_RUNTIMES.includes(manager) && command.words[1]?.text !== 'run')
          ? { text: manager }
          : undefined,
    };
    // Another manager can run a script, so a lock file alone does not make that wrong.
    const isWrong = use === 'installs' || use === 'names' || (use === 'runs' && !!field);
    // A file that has the right manager too may mean another project here.
    const isCertain = isWrong && !named.has(manager);
    return doubtOf(
      speaker,
      span,
      refutation,
      isCertain,
      (past) =>
        family[name]?.some((lock) =>
          upFrom(folder).some((above) => past.repository.files.has(inFolder(above, lock))),
        ) ?? false,
    );
  });
};
