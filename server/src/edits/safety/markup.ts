import type { Document } from '../../text/document';
import { spanOf } from '../../text/markdown';
import { cached, memoize } from '../../text/memo';
import { endsUnclosed } from '../../text/sections';
import { wrappersOf } from '../../text/wrappers';

/** How many marks of emphasis and code the parser takes for plain text, for want of a partner. */
const looseMarksIn = memoize((document: Document): number => {
  const { text, tree, bodyStart } = document;
  return [...text.matchAll(/`+|(?<=\S)\*+|\*+(?=\S)|(?<=\S)__+|__+(?=\S)/g)].filter(
    ({ index }) =>
      index >= bodyStart && /^(Paragraph|Task|TableCell)$/.test(tree.resolveInner(index, 1).name),
  ).length;
});

/** Of two definitions of a link's label, the first wins. */
function clashingLabelsIn(document: Document): number {
  const definitions = new Set(
    document.tree.topNode.getChildren('LinkReference').map((node) => document.slice(spanOf(node))),
  );
  return definitions.size - new Set([...definitions].map((text) => text.toLowerCase().split(']')[0])).size;
}

/** Whether the files would have more half-open markup than they had. A tag counts if one of them paired it before. */
export function breaksMarkup(before: readonly Document[], after: readonly Document[]): boolean {
  const paired = new Set(
    before.flatMap((document) =>
      wrappersOf(document).pairs.flatMap(({ name, close }) => (close.end > close.start ? name : [])),
    ),
  );
  const balance = new Map<string, { faults: number }>();
  const count = (documents: readonly Document[], sign: number): void => {
    const add = (kind: string, amount: number): number =>
      (cached(balance, kind, () => ({ faults: 0 })).faults += sign * amount);
    for (const document of documents) {
      add('loose marks', looseMarksIn(document));
      add('clashing labels', clashingLabelsIn(document));
      add('open block', Number(endsUnclosed(document)));
      for (const name of wrappersOf(document).strays) if (paired.has(name)) add(name, 1);
    }
  };
  count(before, -1);
  count(after, 1);
  return [...balance.values()].some(({ faults }) => faults > 0);
}
