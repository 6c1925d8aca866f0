import type { Region } from '../../prose';
import { anchoredGlobs } from '../../text/globs';
import { cached, memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import { escapeRegExp } from '../../text/wording';
import type { FileList } from '../../workspace/file-list';
import { inFolder } from '../repository/repository';
import { isEntryPoint, isTestCode, isTooling } from '../source/files';

export interface FileSet {
  has(path: string): boolean;
  /** Holds at least every member, so that a small region costs little in a large repository. */
  candidates(): readonly string[];
}

const KINDS = { tests: isTestCode, tooling: isTooling, entryPoints: isEntryPoint };

/** "controllers" are the files in `controllers/` or `controller/`, and those like `user.controller.ts`. */
function nounSet(files: FileList, noun: string): FileSet {
  const singular = noun.toLowerCase().replace(/ies$/, 'y').replace(/s$/, '');
  const forms = [noun, singular, `${singular}s`, singular.replace(/y$/, 'ies')].map(escapeRegExp).join('|');
  const pattern = new RegExp(`(?:^|/)(?:${forms})/|(?:^|[/._])(?:${forms})\\.[a-z]+$`, 'i');
  const has = (path: string): boolean => pattern.test(path);
  let members: string[] | undefined;
  return { has, candidates: () => (members ??= files.all.filter(has)) };
}

function pathSet(files: FileList, base: string, written: string): FileSet {
  const path = written.replace(/^(\.|[@~])?\//, '').replace(/\/(\*\*(\/\*)?|\*|\.\.\.)?$/, '');
  if (/[*{]/.test(path)) {
    const globs = anchoredGlobs([`**/${path}`, `**/${path}/**`]);
    return { has: (file) => globs.matches(file), candidates: () => [...files.matching(globs)] };
  }
  const exact = [...new Set([inFolder(base, path), path])].filter(
    (one) => files.has(one) || files.hasFolder(one),
  );
  if (exact.length > 0) {
    return {
      has: (file) => exact.some((one) => file === one || file.startsWith(`${one}/`)),
      candidates: () => exact.flatMap((one) => (files.has(one) ? [one] : files.under(one))),
    };
  }
  // Rules shorten a path to its end, and an import leaves off the extension.
  return {
    has: (file) => `/${file}/`.includes(`/${path}/`) || `/${file}`.replace(/\.\w+$/, '').endsWith(`/${path}`),
    candidates: () => (written.endsWith('/') ? files.withSegment(basename(path)) : files.all),
  };
}

const known = memoize<FileList, Map<string, FileSet>>(() => new Map());

export const regionKey = (region: Region): string =>
  'path' in region
    ? `/${region.path}`
    : 'noun' in region
      ? `=${region.noun} ${region.isOptional}`
      : region.kind;

/** @param base The folder that the rule's own file is about. */
export function fileSetOf(files: FileList, base: string, region: Region): FileSet {
  if ('kind' in region) return { has: KINDS[region.kind], candidates: () => files.all };
  return cached(known(files), `${'noun' in region ? '' : base}\n${regionKey(region)}`, () =>
    'noun' in region ? nounSet(files, region.noun) : pathSet(files, base, region.path),
  );
}

/** A file is within a statement's regions if it is in one set of each group. */
export function groupsOf(files: FileList, base: string, within: readonly (readonly Region[])[]): FileSet[][] {
  const isIdle = (region: Region): boolean =>
    'noun' in region && !!region.isOptional && files.withSegment(region.noun).length === 0;
  return within
    .filter((group) => !group.every(isIdle))
    .map((group) => group.map((region) => fileSetOf(files, base, region)));
}
