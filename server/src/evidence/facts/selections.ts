/** Whether what a command picks by name exists. Tests and packages are often made up, so those need history or a near match. */
import { type Fact, factsOf, needNotExist } from '../../prose';
import { LIMITS } from '../../text/limits';
import { dig, scalarText } from '../../workspace/json';
import { CARGO_TOML, membersAround, selectedMembers } from '../repository/members';
import { nearestName } from '../repository/near';
import { join } from '../repository/paths';
import type { Repository } from '../repository/repository';
import { folderOf } from '../source/files';
import { SourceFile } from '../source/source-file';
import type { Verifier } from './doubt';
import { foldersFor } from './folders';

type Selection = Fact<'selection'>;

/** What there is to pick from. Undefined if that cannot be told. */
type Lookup = (
  repository: Repository,
  folders: string[],
  selection: Selection,
) => { names: string[]; has: boolean } | undefined;

const PLAYWRIGHT_CONFIG = /^playwright.*\.config\.[cm]?[jt]s$/;
const CARGO_LOCK = /^Cargo\.lock$/;

const namesIn = (repository: Repository, paths: readonly string[], pattern: RegExp): string[] =>
  paths.flatMap((path) => repository.document(path)?.text.match(pattern) ?? []);

const goTests: Lookup = (repository, folders, { name, within }) => {
  const paths = folders.flatMap((folder) =>
    within.flatMap((one) => {
      const target = join(folder, one.replace(/\/\.\.\.$/, ''));
      return (target === undefined ? [] : repository.files.under(target)).filter(
        (path) => path.endsWith('_test.go') && (one.endsWith('...') || folderOf(path) === target),
      );
    }),
  );
  if (paths.length === 0 || paths.length > LIMITS.testFiles) return undefined;
  const names = namesIn(repository, paths, /(?<=^func )Test\w+/gm);
  return { names, has: names.some((one) => one.includes(name)) };
};

const pythonTests: Lookup = (repository, folders, { name, within: [file = ''] }) => {
  const paths = folders.flatMap((folder) => join(folder, file) ?? []);
  const names = namesIn(repository, paths, /(?<=\b(?:def|class) )\w+/g);
  return names.length > 0 ? { names, has: names.includes(name) } : undefined;
};

const crates: Lookup = (repository, _folders, { name }) => {
  const names = repository
    .named(CARGO_TOML)
    .map((path) => scalarText(dig(repository.data(path), 'package', 'name')));
  // Cargo also picks a dependency.
  const isLocked = (): boolean =>
    repository.named(CARGO_LOCK).some((path) => repository.document(path)?.text.includes(`name = "${name}"`));
  return names.length > 0 ? { names, has: names.includes(name) || isLocked() } : undefined;
};

/** The configuration is a program, so it tells only if every project is written out with a literal name. */
const testProjects: Lookup = (repository, _folders, { name }) => {
  const names: string[] = [];
  for (const path of repository.named(PLAYWRIGHT_CONFIG)) {
    const { code, text } = new SourceFile(path, 'ts', repository.document(path)?.text ?? '');
    const isWrittenOut =
      /\bprojects:\s*\[/.test(code) && !/\bname\b(?!:\s*" *"\s*[,}])|\.\.\.(?!devices)/.test(code);
    if (!isWrittenOut) return undefined;
    for (const { 0: literal, index } of code.matchAll(/(?<=\bname:\s*") *(?=")/g))
      names.push(text.slice(index, index + literal.length));
  }
  const has = names.some((one) => one.toLowerCase() === name.toLowerCase() || one.includes('$'));
  return names.length > 0 ? { names, has } : undefined;
};

const members: Lookup = (repository, folders, { name }) => {
  const all = folders.flatMap((folder) => membersAround(repository, folder));
  const has = folders.some((folder) => selectedMembers(all, name, folder).length > 0);
  return all.length > 0 ? { names: all.map((member) => member.name), has } : undefined;
};

const KINDS: Record<Selection['of'], { lookUp: Lookup; noun: string; place?: string }> = {
  goTest: { lookUp: goTests, noun: 'test' },
  pythonTest: { lookUp: pythonTests, noun: 'test' },
  crate: { lookUp: crates, noun: 'crate', place: 'the workspace' },
  project: { lookUp: testProjects, noun: 'project', place: "Playwright's configuration" },
  member: { lookUp: members, noun: 'package', place: 'the workspace' },
};

export const verifySelections: Verifier = ({ document, path, repository }) =>
  factsOf(document, 'selection').flatMap((selection) => {
    const { span, name, of, command, within } = selection;
    const { lookUp, noun, place = within.map((one) => `\`${one}\``).join(' or ') } = KINDS[of];
    const lookIn = (one: Repository): ReturnType<Lookup> =>
      lookUp(one, foldersFor(one, path, command), selection);
    const now = lookIn(repository);
    if (!now || now.has) return [];
    const near = nearestName(name, new Set(now.names));
    const correction = near ? { text: near } : undefined;
    const message = `There is no ${noun} \`${name}\` in ${place}.`;
    const isMeant = !!correction || of === 'project';
    return {
      span,
      refutation: isMeant && !needNotExist(document, span) ? { message, correction } : undefined,
      inHindsight: (past) =>
        lookIn(past.repository)?.has
          ? { message: `${message} It was there when this line was written (${past.label}).`, correction }
          : undefined,
    };
  });
