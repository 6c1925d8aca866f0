/** What shows, without history, that a missing path is meant to be in this repository. */
import { IN_AGENT_FOLDER } from '../../agents/discovery';
import { FILE_ENDING, PLACEHOLDER, type PathFact, SOURCE_FILE, factsOf, isPlainlyPath } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { type Viewpoint, anchorOf, firmHomeOf, homeOf, namesIn, placesOf } from '../repository/paths';
import { folderOf } from '../source/files';

/**
 * - `proved`: it is reported.
 * - `unlessInCode`: the program may itself make such a file, so it is reported only if no code names it.
 * - `likely`: the same, and then only as an info.
 */
type Grounds = 'proved' | 'unlessInCode' | 'likely';

const USUAL_FOLDER = /^(src|docs?|scripts|tests?|packages|apps|crates|config|\.github)\//;
const ENV_TEMPLATE = /^\.env[\w.]*\.(example|template|sample)$/;
const DOCUMENT = /\.(mdx?|mdc|rst|adoc)$/;

/** A tree or a list of which little exists is a template, or another project's. */
const isMostlyReal = memoize((view: Viewpoint) =>
  memoize((facts: PathFact[]): boolean => {
    const asked = facts.filter(
      (fact) => fact.form !== 'label' && (!fact.listing?.parent || homeOf(view, fact)),
    );
    const found = asked.filter((fact) => placesOf(view, fact).length > 0).length;
    return found >= 2 && found >= asked.length * 0.6;
  }),
);

function startsHere(view: Viewpoint, fact: PathFact, meant: string, hasNear: boolean): boolean {
  const { path, form, isRooted } = fact;
  if (anchorOf(view, fact) === undefined)
    return (
      form === 'code' &&
      !isRooted &&
      ((USUAL_FOLDER.test(path) && FILE_ENDING.test(path)) || ENV_TEMPLATE.test(path))
    );
  if (form === 'prose') return FILE_ENDING.test(path);
  // `docs/update` may be a branch, and `client/server` a figure of speech.
  const isDeep = /^[\w.-]+(\/[\w-]+){2,}$/.test(path) && !isRooted;
  return isPlainlyPath(path) || (isDeep && (hasNear || view.files.hasFolder(folderOf(meant))));
}

function standsAmongRealOnes(view: Viewpoint, fact: PathFact): boolean {
  const { path, form, listing } = fact;
  if (!listing || (form !== 'label' && !isPlainlyPath(path))) return false;
  // The first line of a tree may be the project's name.
  if (listing.tree)
    return !!homeOf(view, fact) && fact !== listing.tree[0] && isMostlyReal(view)(listing.tree);
  const home = firmHomeOf(view, fact);
  if (form === 'label') {
    // A list of scopes or topics may share its words with some folders, and a list of paths may end in a note.
    const isNamed = listing.leads.some((lead) => home && placesOf(view, lead).includes(home));
    // A capital that no file there has marks a product's name.
    const isTitle =
      /[A-Z]/.test(path) && ![...namesIn(view.files, home ?? '')].some((name) => /[A-Z][a-z]/.test(name));
    return isNamed && !isTitle && listing.entries.every((entry) => entry.form === 'label');
  }
  if (home !== undefined) return true;
  const isSpecific = form === 'code' && !fact.isRooted && (SOURCE_FILE.test(path) || /^[\w-]+\/./.test(path));
  return isSpecific && isMostlyReal(view)(listing.entries);
}

/** How many of the paths that a document names outside its samples exist, and how many do not. */
const tallyOf = memoize((view: Viewpoint) =>
  memoize((document: Document) => {
    const named = factsOf(document, 'path').filter(
      (fact) =>
        /^(code|prose|link)$/.test(fact.form) && isPlainlyPath(fact.path) && !PLACEHOLDER.test(fact.path),
    );
    const distinct = [...new Map(named.map((fact) => [fact.path, fact])).values()];
    const found = distinct.filter((fact) => placesOf(view, fact).length > 0).length;
    return { found, missing: distinct.length - found };
  }),
);

/** A name that no framework dictates, or one that is listed as a part of the project. */
function isOwnName({ path, listing }: PathFact, hasNear: boolean): boolean {
  if (path.includes('/')) return /^[\w-]+\//.test(path) && SOURCE_FILE.test(path) && (hasNear || !!listing);
  const isCompound = /^[A-Za-z\d]+([-_]|[a-z][A-Z])/.test(path);
  return (
    /^[A-Z_-]+\.md$/.test(path) || (SOURCE_FILE.test(path) && (isCompound || (!!listing && /^\w/.test(path))))
  );
}

/** @param meant The likeliest reading of the path. */
export function groundsFor(
  document: Document,
  view: Viewpoint,
  fact: PathFact,
  meant: string,
  hasNear: boolean,
): Grounds | undefined {
  const { path, form, isRooted } = fact;
  // A site's pages link to each other by their addresses.
  if (form === 'link')
    return FILE_ENDING.test(path) || (isPlainlyPath(path) && !isRooted) ? 'proved' : undefined;
  if (path.includes('[')) return undefined;
  const isWritten =
    !FILE_ENDING.test(path) || [SOURCE_FILE, DOCUMENT, ENV_TEMPLATE].some((kind) => kind.test(path));
  const sure = isWritten ? 'proved' : 'unlessInCode';
  if (standsAmongRealOnes(view, fact)) return sure;
  const isHere = form !== 'entry' && startsHere(view, fact, meant, hasNear);
  if (!isHere && (form !== 'code' || isRooted || !isOwnName(fact, hasNear))) return undefined;
  const { found, missing } = tallyOf(view)(document);
  if (!isHere) return found >= missing ? 'likely' : undefined;
  if (missing < 5 || found >= missing) return sure;
  // Rules that were written for any project name much that this one lacks. A folder's own guide is seldom such.
  return IN_AGENT_FOLDER.test(`/${view.folder}/`) ? undefined : 'likely';
}
