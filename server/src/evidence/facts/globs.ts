/** A glob whose folder exists, and which matches nothing. */
import { PLACEHOLDER, type PathFact, SOURCE_FILE, factsOf, needNotExist } from '../../prose';
import { anchoredGlobs } from '../../text/globs';
import { type Viewpoint, anchorOf, fixedPart, placesOf, viewFrom } from '../repository/paths';
import { inFolder } from '../repository/repository';
import type { Doubt, Verifier } from './doubt';
import { viewOf } from './paths';

const wildPart = (path: string): string => path.slice(fixedPart(path).length).replace(/\/$/, '');

/** At any depth, since prose is loose about `*` and `**`. */
function matchesAnything(view: Viewpoint, fact: PathFact): boolean {
  const { files } = view;
  const globs = anchoredGlobs(['', '/**', '.*'].map((end) => `**/${wildPart(fact.path)}${end}`));
  const isMatched = (place: string): boolean => files.has(place) || !files.matching(globs, place).next().done;
  return !!globs.refusal || placesOf(view, fact).some(isMatched);
}

export const verifyGlobs: Verifier = (speaker) =>
  factsOf(speaker.document, 'path').flatMap((fact): Doubt | [] => {
    const { path, span } = fact;
    if (!/^[^*{[]+\/[^{[]*\*[^{[]*$/.test(path)) return [];
    const view = viewOf(speaker);
    const [folder] = placesOf(view, fact);
    if (!folder || matchesAnything(view, fact)) return [];
    if (speaker.repository.isGitIgnored(inFolder(folder, wildPart(path).replace(/\*+/g, 'a')))) return [];
    const message = `Nothing in the repository matches \`${path}\`.`;
    const isMeant = anchorOf(view, fact) !== undefined && SOURCE_FILE.test(path) && !PLACEHOLDER.test(path);
    return {
      span,
      refutation: isMeant && !needNotExist(speaker.document, span) ? { message } : undefined,
      inHindsight: ({ repository: { files }, label }) =>
        matchesAnything(viewFrom(files, view.folder), fact)
          ? { message: `${message} Commit ${label} had a match.` }
          : undefined,
    };
  });
