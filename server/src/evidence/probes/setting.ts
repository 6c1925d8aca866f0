/** Where the headings and labels above a rule say that it applies. */
import { recognise } from '../../prose/syntax/language';
import type { Setting } from '../../prose/syntax/reading';
import type { Heading, Rule } from '../../prose/extract/rule';
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import { has } from './forms';
import { type Item, itemsOf } from './items';
import { type Reach, conditionReach, emptyReach, isPlace, joinReach, narrowBy } from './reach';

const MAX_LABEL_ITEMS = 4;
const MAX_LABEL_LENGTH = 40;

const labelItems = memoize<Document, Map<Heading | Rule, Item[]>>(() => new Map());

function itemsOfLabel(document: Document, label: Heading | Rule): Item[] {
  return cached(labelItems(document), label, () => {
    const found = recognise(document, label.span.start, label.span.end);
    const items = found ? itemsOf(document, found.tokens, found.vocabulary.id) : [];
    return items.at(-1)?.type === 'comma' ? items.slice(0, -1) : items;
  });
}

export function nearestLabelOf(rule: Rule): Item[] {
  const label = rule.lead ?? rule.parent ?? rule.headings.at(-1);
  return label ? itemsOfLabel(rule.document, label) : [];
}

/** A short label says where its rules apply: "Testing", "React components", "`src/api/`". */
export function reachOfLabel(items: readonly Item[]): Reach {
  const reach = emptyReach();
  const isOneTopic = items.length <= MAX_LABEL_ITEMS && !has(items, 'and', 'comma');
  const saysWhere = (item: Item): boolean =>
    isPlace(item)
      ? !/\.(md|json|toml|ya?ml)$/.test(item.text)
      : isOneTopic && has([item], 'tests', 'layer', 'production');
  narrowBy(reach, items.filter(saysWhere));
  return reach;
}

/** Undefined under a condition that a probe cannot tell, such as "When releasing". */
export function reachOfSetting(rule: Rule, { conditions, languages }: Setting): Reach | undefined {
  const above = rule.lead ?? rule.parent;
  const labels = [
    ...rule.headings,
    ...(above && (above.label || above.text.length < MAX_LABEL_LENGTH) ? [above] : []),
  ];
  const reaches = labels.map((label) => reachOfLabel(itemsOfLabel(rule.document, label)));
  if (conditions.length > 0) {
    const condition =
      conditions.length === 1 && conditionReach(nearestLabelOf(rule).filter(({ type }) => type !== 'not'));
    if (!condition) return undefined;
    reaches.push(condition);
  }
  return joinReach({ ...emptyReach(), languages: [...languages] }, ...reaches);
}
