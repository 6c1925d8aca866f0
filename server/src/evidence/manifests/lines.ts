/** Manifests that declare one thing to a line. Those that are programs are never run, so only literal values count. */
import { REQUIREMENT } from './data';
import type { Entry, Reader } from './declaration';
import * as ranges from './ranges';

/** Each match has the groups `version` and, unless one is given, `name`. */
const form =
  (pattern: RegExp, notation: ranges.Notation, role: Entry['role'] = 'requires', name = ''): Reader =>
  (document) =>
    [...document.text.matchAll(pattern)].map(({ groups, index }) => {
      const version = groups?.version?.replace(/["']/g, '').trim() ?? '';
      return {
        name: groups?.name ?? name,
        version,
        range: notation(version),
        role,
        line: () => document.lines.lineAt(index),
      };
    });

const all =
  (...readers: Reader[]): Reader =>
  (document) =>
    readers.flatMap((read) => read(document));

/** A file that holds nothing but a version. */
export const versionFile = (name: string): Reader =>
  form(/^(?<version>[\w./*-]+)[ \t]*$/gm, ranges.pinned, 'pins', name);

export const toolVersions = form(/^(?<name>[\w-]+)[ \t]+(?<version>\S+)/gm, ranges.pinned, 'pins');

export const requirements = form(REQUIREMENT, ranges.clauses);

export const goMod = all(
  form(/^go (?<version>[\d.]+)/gm, ranges.atLeast, 'requires', 'go'),
  form(/^toolchain go(?<version>[\d.]+)/gm, ranges.pinned, 'pins', 'go'),
  form(/^(?:require |[ \t]+)(?<name>[\w-]+\.[\w./~-]+) (?<version>v\S+)/gm, ranges.pinned),
);

const GEM_VERSIONS = `(?:, *(?<version>["'][^"'\\n]+["'](?:, *["'][^"'\\n]+["'])?))?`;

export const gemfile = all(
  form(
    new RegExp(`^[ \\t]*(?:gem|\\w+\\.add_\\w*dependency)[ (]["'](?<name>[\\w.-]+)["']${GEM_VERSIONS}`, 'gm'),
    ranges.clauses,
  ),
  form(
    /^[ \t]*(?:ruby|\w+\.required_ruby_version =) (?<version>["'][^"'\n]+["'])/gm,
    ranges.clauses,
    'requires',
    'ruby',
  ),
);

export const mix = all(
  form(/^[ \t]*\{:(?<name>\w+), *(?<version>"[^"\n]+")?/gm, ranges.clauses),
  form(/^[ \t]*(?<name>elixir): (?<version>"[^"\n]+")/gm, ranges.clauses),
);

export const gradle = all(
  form(/^[ \t]*id[ (]["'](?<name>[\w.-]+)["']\)? version (?<version>["'][^"'\n]+["'])/gm, ranges.pinned),
  form(/^[ \t]*\w+[ (]["'][\w.-]+:(?<name>[\w.-]+)(?::(?<version>[^"'\n]+))?["']/gm, ranges.pinned),
  form(
    /(?:jvmToolchain\(|JavaLanguageVersion\.of\(|JavaVersion\.VERSION_(?:1_)?)(?<version>\d+)/g,
    ranges.atLeast,
    'requires',
    'java',
  ),
);

export const gradleWrapper = form(
  /^distributionUrl=.*\/(?<name>gradle)-(?<version>[\d.]+)-/gm,
  ranges.pinned,
  'pins',
);

export const maven = all(
  form(/<artifactId>(?<name>[\w.-]+)<\/artifactId>(?:\s*<version>(?<version>[^<]+)<)?/g, ranges.pinned),
  form(
    /<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?(?<version>\d+)</g,
    ranges.atLeast,
    'requires',
    'java',
  ),
);

const IMAGE = '(?<name>[\\w./-]+):(?<version>[\\w.${}-]+)';

export const dockerfile = form(new RegExp(`^FROM +(?:--\\S+ +)?${IMAGE}`, 'gim'), ranges.pinned, 'runs');

export const compose = form(new RegExp(`^[ \\t]*image: *["']?${IMAGE}`, 'gm'), ranges.pinned, 'runs');

export const workflow = all(
  compose,
  // An action that is pinned to a commit has its version in a comment.
  form(
    /^[ \t-]*uses: *["']?(?<name>[\w./-]+)@(?:[\da-f]{40} *# *)?(?<version>[\w.-]+)/gm,
    ranges.pinned,
    'runs',
  ),
  form(
    /^[ \t-]*(?<name>node|python|go|ruby|php|java|bun|elixir)-version: *(?<version>.+)/gm,
    ranges.anyOf,
    'runs',
  ),
);
