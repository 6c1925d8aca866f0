/** Manifests in JSON, TOML and YAML. */
import type { Document } from '../../text/document';
import { dig, scalarText, stringsIn } from '../../workspace/json';
import { dataOf } from '../repository/repository';
import { type Entry, type Reader, lineOf } from './declaration';
import * as ranges from './ranges';

/** The keys and values of a table. None for anything else. */
export const pairsOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : [];

const valuesOf = (value: unknown): unknown[] => pairsOf(value).map(([, one]) => one);

const at = (document: Document, path: string): unknown => dig(dataOf(document), ...path.split('.'));

const entry = (
  document: Document,
  name: string,
  version: string,
  notation: ranges.Notation,
  role: Entry['role'] = 'requires',
  key = name,
): Entry => ({
  name,
  version,
  role,
  get range() {
    return notation(version);
  },
  line: () => lineOf(document, key, version),
});

/** A package of the repository's own has its version elsewhere. */
const versionIn = (value: unknown): string =>
  dig(value, 'path') ? '' : scalarText(dig(value, 'version') ?? value);

/** Tables from a name to a version, or to a record that has one. */
const tables = (
  document: Document,
  values: unknown[],
  notation: ranges.Notation,
  role?: Entry['role'],
): Entry[] =>
  values
    .flatMap(pairsOf)
    .flatMap(([name, value]) =>
      [value].flat().map((one) => entry(document, name, versionIn(one), notation, role)),
    );

const tablesAt = (
  document: Document,
  paths: string,
  notation: ranges.Notation,
  role?: Entry['role'],
): Entry[] =>
  tables(
    document,
    paths.split(' ').map((path) => at(document, path)),
    notation,
    role,
  );

/** One key that gives a runtime's version. */
const field = (
  document: Document,
  name: string,
  path: string,
  notation: ranges.Notation,
  role?: Entry['role'],
): Entry[] =>
  stringsIn(at(document, path)).map((version) =>
    entry(document, name, version, notation, role, path.split('.').at(-1)),
  );

export const packageJson: Reader = (document) => [
  ...tablesAt(
    document,
    'dependencies devDependencies peerDependencies optionalDependencies engines',
    ranges.npm,
  ),
  ...tablesAt(document, 'catalog workspaces.catalog', ranges.npm),
  ...tablesAt(document, 'volta', ranges.pinned, 'pins'),
  ...stringsIn(at(document, 'packageManager')).map((value) => {
    const [name = '', version = ''] = value.split(/[@+]/);
    return entry(document, name, version, ranges.pinned, 'pins', 'packageManager');
  }),
];

export const pnpmCatalogs: Reader = (document) =>
  tables(document, [at(document, 'catalog'), ...valuesOf(at(document, 'catalogs'))], ranges.npm);

export const composerJson: Reader = (document) => tablesAt(document, 'require require-dev', ranges.composer);

export const REQUIREMENT = /^(?<name>[A-Za-z][\w.-]*) *(?:\[[^\]\n]*\])? *(?<version>[<>=~!][^;#\\\n]*)?/gm;

export const pyproject: Reader = (document) => [
  ...field(document, 'python', 'project.requires-python', ranges.clauses),
  ...[
    at(document, 'project.dependencies'),
    at(document, 'tool.uv.dev-dependencies'),
    ...valuesOf(at(document, 'project.optional-dependencies')),
    ...valuesOf(at(document, 'dependency-groups')),
  ]
    .flatMap(stringsIn)
    .flatMap((requirement) => [...requirement.matchAll(REQUIREMENT)])
    .map(([, name = '', version = '']) => entry(document, name, version.trim(), ranges.clauses)),
  ...tablesAt(document, 'tool.poetry.dependencies tool.poetry.dev-dependencies', ranges.clauses),
  ...tables(
    document,
    valuesOf(at(document, 'tool.poetry.group')).map((group) => dig(group, 'dependencies')),
    ranges.clauses,
  ),
];

export const cargoToml: Reader = (document) => [
  ...['package', 'workspace.package'].flatMap((table) => [
    ...field(document, 'rust', `${table}.rust-version`, ranges.atLeast),
    ...field(document, 'Rust edition', `${table}.edition`, ranges.pinned, 'pins'),
  ]),
  ...tables(
    document,
    [dataOf(document), at(document, 'workspace'), ...valuesOf(at(document, 'target'))].flatMap((owner) =>
      ['dependencies', 'dev-dependencies', 'build-dependencies'].map((key) => dig(owner, key)),
    ),
    ranges.cargo,
  ),
];

export const rustToolchain: Reader = (document) =>
  field(document, 'rust', 'toolchain.channel', ranges.pinned, 'pins');

export const mise: Reader = (document) => tablesAt(document, 'tools', ranges.pinned, 'pins');

export const gradleCatalog: Reader = (document) => tablesAt(document, 'versions', ranges.pinned);
