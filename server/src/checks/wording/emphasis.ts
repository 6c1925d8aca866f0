import { type Fix, replace } from '../../text/edit';
import { readingOf, rulesOf, stressesIn, unstressed } from '../../prose';
import type { Place } from '../../text/document';
import { plural } from '../../text/wording';
import { type Check, eachDocument, relatedTo } from '../check';

/** One or two stressed rules stand out, as they are meant to. */
const MIN_STRESSED_RULES = 5;
const MIN_STRESSED_SHARE = 0.1;

function lowering(places: readonly Place[]): Fix[] {
  const edits = places.flatMap((place) => {
    const word = unstressed(place);
    return word ? replace(place, word) : [];
  });
  return edits.length > 0 ? [{ title: 'Write the stressed words in ordinary case', edits }] : [];
}

export const emphasis: Check = {
  code: 'emphasis',
  severity: 'hint',
  description: 'Capitals and IMPORTANT stand in for a fix in many rules of one file.',
  fix: 'Writes the stressed words in ordinary case.',
  run: eachDocument((document) => {
    const rules = rulesOf(document);
    const stressed = rules.map(stressesIn).filter(({ length }) => length > 0);
    const [first, ...others] = stressed.flatMap((places) => places.slice(0, 1));
    const orders = rules.filter((rule) => readingOf(rule).kind === 'rule').length;
    if (!first || stressed.length < Math.max(MIN_STRESSED_RULES, orders * MIN_STRESSED_SHARE)) return [];
    return [
      {
        ...first,
        message: `This file stresses ${plural(stressed.length, 'rule')} with capitals or warning signs, so none stands out. If one is being ignored, see whether it loads, can be checked or is contradicted; if it must never be broken, enforce it with a hook.`,
        related: others.slice(0, 20).map((place) => relatedTo(place, document.slice(place.span))),
        relatedCount: others.length,
        fixes: () => lowering(stressed.flat()),
      },
    ];
  }),
};
