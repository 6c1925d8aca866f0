/** The one reader of what a repository's manifests declare. */
import { RUNTIMES, keysOf, packageKey } from '../../prose';
import type { Document } from '../../text/document';
import { cached, memoize, memoizeBy } from '../../text/memo';
import { basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { type Repository, upFrom } from '../repository/repository';
import { isForeign } from '../source/files';
import * as data from './data';
import type { Entry, Reader } from './declaration';
import * as lines from './lines';

export interface Declaration extends Entry {
  path: string;
}

/** By the end of their paths. */
const READERS: [string, Reader][] = [
  ['package\\.json', data.packageJson],
  ['pnpm-workspace\\.yaml', data.pnpmCatalogs],
  ['\\.nvmrc|\\.node-version', lines.versionFile('node')],
  ['pyproject\\.toml', data.pyproject],
  ['[\\w-]*requirements[\\w/-]*\\.txt', lines.requirements],
  ['\\.python-version', lines.versionFile('python')],
  ['go\\.mod', lines.goMod],
  ['Cargo\\.toml', data.cargoToml],
  ['rust-toolchain\\.toml', data.rustToolchain],
  ['rust-toolchain', lines.versionFile('rust')],
  ['Gemfile|[\\w-]+\\.gemspec', lines.gemfile],
  ['\\.ruby-version', lines.versionFile('ruby')],
  ['composer\\.json', data.composerJson],
  ['mix\\.exs', lines.mix],
  ['build\\.gradle(?:\\.kts)?', lines.gradle],
  ['gradle/libs\\.versions\\.toml', data.gradleCatalog],
  ['gradle/wrapper/gradle-wrapper\\.properties', lines.gradleWrapper],
  ['pom\\.xml', lines.maven],
  ['\\.tool-versions', lines.toolVersions],
  ['\\.?mise\\.toml', data.mise],
  ['Dockerfile(?:\\.[\\w-]+)?', lines.dockerfile],
  ['(?:docker-)?compose(?:\\.[\\w-]+)?\\.ya?ml', lines.compose],
  ['\\.github/workflows/[\\w.-]+\\.ya?ml', lines.workflow],
];
const MANIFEST = new RegExp(`(?:^|/)(?:${READERS.map(([name]) => `(${name})`).join('|')})$`);

interface Manifest {
  path: string;
  /** The folder that it governs. */
  folder: string;
  read: Reader;
}

function manifestAt(path: string): Manifest | undefined {
  const match = MANIFEST.exec(path);
  if (!match) return undefined;
  const read = READERS.find((_, index) => match[index + 1])?.[1];
  const folder = path.slice(0, match.index);
  return read && !isForeign(`${folder}/`) ? { path, folder, read } : undefined;
}

const manifestsIn = memoize((files: FileList) => files.all.flatMap((path) => manifestAt(path) ?? []));

/** Whether a folder's file can speak of what lies in another: one below it, or one above. */
export const isInScope = (folder: string, other: string): boolean =>
  folder === '' || other.startsWith(`${folder}/`) || upFrom(folder).includes(other);

export const manifestsFor = ({ files }: Repository, folder: string): Manifest[] =>
  manifestsIn(files).filter((manifest) => isInScope(folder, manifest.folder));

/** A Go module, an image or an action goes by its last name too. An npm package's scope is part of its name. */
function keysFor({ name, role }: Entry): string[] {
  const last = name.startsWith('@') ? name : basename(name.replace(/\/v\d+$/, ''));
  // The module `example.com/json/go` is not Go, but the image `library/golang` is.
  const isNamesake = last !== name && role === 'requires' && keysOf(last).some((key) => RUNTIMES.has(key));
  return [...new Set([packageKey(name), ...(isNamesake ? [] : keysOf(last))])];
}

const entriesIn = memoizeBy((document: Document, read: Reader) =>
  read(document).map((entry) => ({ entry, keys: keysFor(entry) })),
);

/** What some manifests declare, by name in any spelling. */
export class Declarations {
  private readonly byKey = new Map<string, { entry: Entry; path: string }[]>();

  constructor(repository: Repository, paths: Iterable<string>) {
    for (const path of new Set(paths)) {
      const [document, manifest] = [repository.document(path), manifestAt(path)];
      for (const { entry, keys } of document && manifest ? entriesIn(document, manifest.read) : [])
        for (const key of keys) cached(this.byKey, key, () => []).push({ entry, path });
    }
  }

  of(name: string): Declaration[] {
    return keysOf(name)
      .flatMap((key) => this.byKey.get(key) ?? [])
      .map(({ entry, path }) => ({ ...entry, path }));
  }

  /** Whether any name starts or ends so, as those of a library's parts and plugins do. */
  hasKinOf(name: string): boolean {
    const wanted = keysOf(name);
    return [...this.byKey.keys()].some((key) =>
      wanted.some((one) => key.startsWith(one) || key.endsWith(one)),
    );
  }
}

/** All that an instruction file in a folder can be speaking of. */
export const declarationsFor = memoizeBy(
  (repository: Repository, folder: string) =>
    new Declarations(
      repository,
      manifestsFor(repository, folder).map(({ path }) => path),
    ),
);
