/** Links to a heading that is not there. */
import { decoded, factsOf } from '../../prose';
import { anchorsIn } from '../../text/anchors';
import { LIMITS } from '../../text/limits';
import { memoize } from '../../text/memo';
import { nearestName } from '../repository/near';
import { placesOf } from '../repository/paths';
import type { Verifier } from './doubt';
import { viewOf } from './paths';

/** Renderers differ in what they make of spaces, punctuation and emoji. */
const lettersOf = (anchor: string): string => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const lettersIn = memoize((anchors: string[]) => new Set(anchors.map(lettersOf)));

export const verifyAnchors: Verifier = (speaker) =>
  factsOf(speaker.document, 'path').flatMap((fact) => {
    if (!fact.anchor) return [];
    const [path, other] = fact.path ? placesOf(viewOf(speaker), fact) : [speaker.path];
    if (!path || other || !/\.(mdc?|markdown)$/.test(path)) return [];
    const target = fact.path ? speaker.repository.document(path) : speaker.document;
    if (!target?.text.trim() || target.refusal) return [];
    const written = decoded(speaker.document.slice(fact.anchor));
    const anchors = anchorsIn(target);
    const wanted = lettersOf(written.replace(/^user-content-/, ''));
    if (/^(top|)$/.test(wanted) || lettersIn(anchors).has(wanted)) return [];
    const choices = anchors.length > LIMITS.slipChoices ? [] : anchors;
    const longer = choices.filter((anchor) => `-${anchor}-`.includes(`-${written}-`));
    const near = nearestName(written, choices) ?? (longer.length === 1 ? longer[0] : undefined);
    return {
      span: fact.anchor,
      refutation: {
        message: `${fact.path ? path : 'This file'} has no heading for \`#${written}\`.`,
        correction: near ? { text: near } : undefined,
      },
    };
  });
