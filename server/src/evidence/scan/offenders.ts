/** From what the scan found to the files that really contradict a rule. */
import { owningFolder } from '../../agents/discovery';
import { aroundFocus } from '../../agents/focus';
import type { Project } from '../../agents/project';
import { codeAllowedBy, coreOf, isWellKnown } from '../../prose';
import type { Document } from '../../text/document';
import { gitignoreGlobs } from '../../text/globs';
import { cached, memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import type { ProbedRule } from '../probes/probed-rules';
import type { Probe } from '../probes/probe';
import { loosely } from '../repository/paths';
import { folderOf, isAuxiliary, isIndex, isPlain, isTooling, stemOf, syntaxOf } from '../source/files';
import { isCertain, isElsewhere } from './certainty';
import { fileSetOf } from './regions';
import { type Subject, sweepFor } from './scanner';
import type { Hit } from './sweep';

export interface Offence {
  line: number;
  probes: Probe[];
  /** No reading of the rule lets it off. */
  isCertain: boolean;
}

/** By the path of each offender. */
export type Offences = ReadonlyMap<string, Offence>;

/** The least weight of a language that a project is written in. */
const MAIN_LANGUAGE = 1 / 3;

const markedForeign = memoize(({ text }: Document) =>
  gitignoreGlobs(
    Array.from(
      text.matchAll(/^([^#\s]\S*)[ \t].*(?<!-)linguist-(?:generated|vendored)(?!=false)/gm),
      ([, pattern = '']) => pattern,
    ),
  ),
);

/** What decides, beside a rule and its hits, whether a file counts. */
export const exemptionsOf = memoize((project: Project) => {
  const { workspace } = project;
  const attributes = workspace.document(workspace.absolute('.gitattributes'));
  const allowedIn = new Map<string, string[]>();
  for (const document of aroundFocus(project)) {
    const folder = owningFolder(workspace.relative(document.path) ?? '');
    for (const code of folder ? codeAllowedBy(document) : []) cached(allowedIn, code, () => []).push(folder);
  }
  return {
    /** Changes when any of the rest does. */
    key: JSON.stringify([workspace.settings.ignore, attributes?.text, [...allowedIn]]),
    allowedIn,
    isLeftOut: (path: string): boolean =>
      workspace.isUnchecked(workspace.absolute(path)) ||
      (!!attributes && markedForeign(attributes).matches(path)),
  };
});

/** `logger.info`, `@/lib/http` and `getConfig()` are provided by `logger.ts`, `lib/http/` and whatever exports `getConfig`. */
function wrapperTest(wrappers: readonly string[]): (path: string, hit: Hit) => boolean {
  const names = wrappers.map((code) =>
    code
      .replace(/^new |[(!<].*/g, '')
      .split(/::|[./]/)
      .filter((part) => /^[\w$-]+$/.test(part)),
  );
  const stems = new Set(
    names.flatMap((parts, at) => (wrappers[at]?.includes('/') ? parts.slice(-1) : parts)).map(loosely),
  );
  const exported = names.flatMap((parts) => parts.slice(0, 1).map((name) => ` ${name} `));
  return (path, hit) =>
    stems.has(loosely(stemOf(path))) ||
    ((isIndex(path) || path.endsWith('.go')) && stems.has(loosely(basename(folderOf(path))))) ||
    exported.some((name) => hit.exported.includes(name));
}

/** A package such as `acme-redis-client` is there to import `redis`. */
const isInAdapter = (path: string, { deed, label }: Probe): boolean =>
  deed === 'import' &&
  folderOf(path)
    .split('/')
    .some((folder) => folder !== label && folder.split('-').includes(label));

/** Whether the probe speaks of a file at all. Undefined if one of its exceptions names no file, and so was misread. */
export function coverageOf(
  project: Project,
  subject: Subject,
  probe: Probe,
  leastWeight = MAIN_LANGUAGE,
): ((path: string) => boolean) | undefined {
  const { files } = project.workspace;
  const { base } = subject;
  const { allowedIn, isLeftOut } = exemptionsOf(project);
  const sets = probe.except.map((region) => fileSetOf(files, base, region));
  if (
    probe.except.some(
      (region, at) => 'noun' in region && !region.isOptional && !sets[at]?.candidates().length,
    )
  )
    return undefined;
  const folders = (allowedIn.get(coreOf(probe.label)) ?? []).filter((folder) => folder.length > base.length);
  const sweep = sweepFor(project, subject, probe);
  // A rule that names no language is not about the few files that wrap an app for one platform.
  const syntaxes = probe.target.syntaxes.filter((syntax) =>
    probe.syntaxes
      ? probe.syntaxes.includes(syntax)
      : !isPlain(syntax) || isAuxiliary(syntax) || (sweep?.weightOf(syntax) ?? 0) >= leastWeight,
  );
  return (path) => {
    const syntax = syntaxOf(path);
    if (!syntax || !syntaxes.includes(syntax)) return false;
    return (
      !sets.some((set) => set.has(path)) &&
      !folders.some((folder) => path.startsWith(`${folder}/`)) &&
      !isLeftOut(path)
    );
  };
}

/** Gives the line at which a covered file offends, or undefined if it is one that has to use the banned thing. */
export function offenceTest(project: Project, probe: Probe): (path: string, hit: Hit) => number | undefined {
  // The file that defines the banned thing is no offender either.
  const own = isWellKnown(probe.label) ? undefined : ` ${probe.label.replace(/\(.*/, '')} `;
  const isWrapper = wrapperTest(probe.wrappers);
  const sparesTests = probe.except.some((region) => 'kind' in region && region.kind === 'tests');
  return (path, hit) => {
    if (isWrapper(path, hit) || (own && hit.exported.includes(own)) || isInAdapter(path, probe))
      return undefined;
    if (isTooling(path) && isElsewhere(probe, path, project.workspace.files)) return undefined;
    return sparesTests ? hit.lineOutsideTests : hit.line;
  };
}

export function offencesOf(project: Project, subject: Subject, { probes }: ProbedRule): Offences {
  const offences = new Map<string, Offence>();
  for (const probe of probes) {
    const hits = sweepFor(project, subject, probe)?.hitsOf(probe.target);
    const isCovered = hits?.size ? coverageOf(project, subject, probe) : undefined;
    if (!hits || !isCovered) continue;
    const isWrapper = wrapperTest(probe.wrappers);
    const offendingLine = offenceTest(project, probe);
    const ways = probe.except
      .filter((region) => 'path' in region)
      .map((region) => fileSetOf(project.workspace.files, subject.base, region));
    if (
      probe.isInferred &&
      ![...hits].some(([path, hit]) => isWrapper(path, hit) || ways.some((way) => way.has(path)))
    )
      continue;
    for (const [path, hit] of hits) {
      const line = isCovered(path) ? offendingLine(path, hit) : undefined;
      if (line === undefined) continue;
      const offence = cached(offences, path, () => ({ line, probes: [], isCertain: false }));
      offence.probes.push(probe);
      offence.isCertain ||= isCertain(probe, path, hit, project.workspace.files);
    }
  }
  return offences;
}

/** The files that the probes speak of, listing no more than `enough`. */
export function filesInScope(
  project: Project,
  subject: Subject,
  probes: readonly Probe[],
  enough = Infinity,
): Set<string> {
  const covered = new Set<string>();
  for (const probe of probes) {
    const isCovered = coverageOf(project, subject, probe);
    for (const { path } of sweepFor(project, subject, probe)?.entries ?? []) {
      if (isCovered?.(path)) covered.add(path);
      if (covered.size >= enough) return covered;
    }
  }
  return covered;
}
