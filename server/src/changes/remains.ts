/** Where the words of a lost rule still stand, out of the agent's sure reach. */
import { targetOf } from '../agents/link-folder';
import type { Project } from '../agents/project';
import type { Document } from '../text/document';
import { linksOf } from '../text/links';
import { cached, memoize } from '../text/memo';
import { type Part, partsOf } from './passages';
import type { Sides } from './sides';

function linkedFrom({ workspace, documentsWithFacts }: Project): Document[] {
  return [...documentsWithFacts]
    .flatMap((document) => linksOf(document).map((link) => targetOf(workspace, document, link)))
    .flatMap((path) => (/\.mdc?$/i.test(path) && workspace.relative(path) && workspace.document(path)) || []);
}

/** The new text of instruction files, skills and the documents that they link to. */
const placesOf = memoize(({ before, after }: Sides): Map<string, Part> => {
  const places = new Map<string, Part>();
  const changed = [...new Set([...after.documentsWithFacts, ...linkedFrom(after)])].flatMap((document) => {
    const earlier = before.workspace.document(document.path);
    return earlier?.text === document.text ? [] : { document, earlier };
  });
  for (const { document, earlier } of changed)
    for (const [key, [part]] of partsOf(document))
      if (part && !(earlier && partsOf(earlier).has(key))) cached(places, key, () => part);
  return places;
});

/** The place that the words have come to. */
export const arrivalOf = (sides: Sides, { key }: Part): Part | undefined => placesOf(sides).get(key);
