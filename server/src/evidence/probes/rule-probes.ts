/** From a rule's reading to its probes, before anything around the rule is taken into account. */
import { recognise } from '../../rules/language';
import { parse } from '../../rules/parse';
import { type Clause, type Reading, readingOf } from '../../rules/reading';
import type { Heading, Rule } from '../../rules/rule';
import type { Token } from '../../rules/tokens';
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import { sayingOf } from '../words';
import { type Surroundings, readClause } from './clause-probes';
import { type Item, itemsOf } from './items';
import { isPackage } from './known-names';
import type { Probe } from './probe';
import { type Reach, conditionReach, emptyReach, isPlace, joinReach, narrow, syntaxesOf } from './reach';

const namesConstruct = sayingOf(({ constructs, opposites }) =>
  Object.values({ ...constructs, _: Object.values(opposites).join(', ') }).join(', '),
);
const namesWay = sayingOf(({ cues, concerns }) =>
  [cues.through, cues.confined, cues.retired, cues.beside, ...Object.values(concerns)].join(', '),
);

/** Most rules are about nothing in the code. This spares them a second look at their words. */
function mayProbe(clause: Clause, { language, setting }: Reading, document: Document): boolean {
  const { polarity, rejected, object, code, action, exclusive } = clause;
  const terms = [...object.terms, ...(rejected?.terms ?? [])];
  const says = (test: typeof namesWay): boolean => test(document.slice(clause.span), language);
  if (terms.some((term) => term.startsWith('case:'))) return true;
  if (polarity === 'dont' || rejected || exclusive) {
    const words = `${object.text} ${rejected?.text ?? ''}`.split(/[^\w.-]+/);
    const isShort = terms.length <= 4 && /^(use|import|run|add)$/.test(action?.term ?? '');
    return (
      code.length > 0 ||
      isShort ||
      words.some(isPackage) ||
      /\bany\W*$/.test(document.slice(clause.span)) ||
      says(namesConstruct)
    );
  }
  const isAboutTests =
    terms.includes('test') || action?.term === 'test' || !!setting.topics.at(-1)?.includes('test');
  if (isAboutTests && (code.length > 0 || terms.includes('beside') || says(namesWay))) return true;
  return code.length > 0
    ? code.some((text) => /^===$|\.(test|spec)\./.test(text)) || says(namesWay)
    : terms.length <= 4 && says(namesConstruct);
}

const labelItems = memoize<Document, Map<Heading | Rule, Item[]>>(() => new Map());

function itemsOfLabel(document: Document, label: Heading | Rule): Item[] {
  return cached(labelItems(document), label, () => {
    const found = recognise(document, label.span.start, label.span.end);
    return found ? itemsOf(document, found.tokens, found.vocabulary.id) : [];
  });
}

/** A short label says where its rules apply: "Testing", "React components", "`src/api/`". */
function reachOfLabel(items: readonly Item[]): Reach {
  const reach = emptyReach();
  const isList = items.some(({ type }) => type === 'and' || type === 'comma');
  for (const item of items) {
    const isTopic = item.type === 'tests' || item.type === 'layer' || item.type === 'production';
    if (
      (isPlace(item) && !/\.(md|json|toml|ya?ml)$/.test(item.text)) ||
      (isTopic && !isList && items.length <= 4)
    )
      narrow(reach, item);
  }
  return reach;
}

function reachOfSetting(rule: Rule, { setting }: Reading): Reach | undefined {
  const above = rule.lead ?? rule.parent;
  const labels = [...rule.headings, ...(above && (above.label || above.text.length < 40) ? [above] : [])];
  const reaches = labels.map((label) => reachOfLabel(itemsOfLabel(rule.document, label)));
  const innermost = above ?? rule.headings.at(-1);
  if (setting.conditions.length > 0 && innermost) {
    const items = itemsOfLabel(rule.document, innermost).filter(({ type }) => type !== 'not');
    const condition = conditionReach(
      items.filter(({ text }) => !/^(when|while|rules|conventions|guidelines)$/i.test(text)),
    );
    if (!condition) return undefined;
    reaches.push(condition);
  }
  return joinReach({ ...emptyReach(), languages: [...setting.languages] }, ...reaches);
}

const stylesIn = memoize((document: Document): string[] => {
  const lines = document.text
    .split('\n')
    .filter((line) => /file|component|hook|файл|ファイル|文件/i.test(line));
  const named = (pattern: RegExp): boolean =>
    lines.some(
      (line) =>
        pattern.test(line) &&
        !/variable|function|class|type|constant/i.test(line.split(pattern)[0] ?? '') &&
        /component|hook|компонент|コンポーネント|组件/i.test(line),
    );
  return [...(named(/pascal ?case/i) ? ['pascal'] : []), ...(named(/camel ?case/i) ? ['camel'] : [])];
});

const WRAPPER_WORD = /\b(logger|logging|config|settings|env|client|clock)\b/gi;

/**
 * @param before The sentence before it in its paragraph, which "there" may point to.
 * @param nearby The code that the sentences and items around it name.
 */
export function probesOf(rule: Rule, before: Rule | undefined, nearby: () => readonly string[]): Probe[] {
  const { document } = rule;
  const reading = readingOf(rule);
  if (rule.form === 'row' || !reading.clauses.some((clause) => mayProbe(clause, reading, document)))
    return [];
  const parsed = parse(rule);
  const setting = reachOfSetting(rule, reading);
  if (!parsed || !setting) return [];
  const items = (tokens: readonly Token[]): Item[] => itemsOf(document, tokens, reading.language);
  const topic = parsed.marker ? [] : items(parsed.topic);
  const label = rule.lead ?? rule.parent ?? rule.headings.at(-1);
  const topicReach = reachOfLabel(topic);
  for (const item of topic) if (item.type === 'language') narrow(topicReach, item);
  const allParts = parsed.sentences.flatMap(({ clauses }) => clauses);

  return reading.clauses.flatMap((own, at) => {
    const parts = allParts[at];
    if (!parts || !mayProbe(own, reading, document)) return [];
    // "Never use X; `old/` predates this" is read as one remark, but opens with a rule.
    const clause: Clause =
      at === 0 && reading.admitsOldCode && own.mood === 'remark' && own.action
        ? { ...own, mood: 'order' }
        : own;
    const banned =
      clause.polarity === 'dont' || clause.exclusive ? clause.object.code : (clause.rejected?.code ?? []);
    const recommended = [...reading.code, ...nearby()].filter((code) => !banned.includes(code));
    const around: Surroundings = {
      text: document.text,
      itemsOf: items,
      verbLast: parsed.vocabulary.verbLast ?? false,
      recommended,
      topic: topic.length > 0 || !label ? topic : itemsOfLabel(document, label),
      isTopicUnclear: topic.some(({ type }) => type === 'noun' || type === 'code'),
      stylesInDocument: () => stylesIn(document),
    };
    return readClause(clause, parts, around).flatMap(({ bans, reach: ownReach, isInferred }) => {
      const pointsBack =
        items(parts.main).some(({ type }) => type === 'there') ||
        bans.some(({ label: name }) => /^\*\.\w+$/.test(name));
      const earlier = at > 0 ? reading.clauses[at - 1]?.paths : before && readingOf(before).paths;
      const there = {
        ...emptyReach(),
        within: pointsBack
          ? (earlier ?? []).filter((path) => path.includes('/')).map((path) => ({ path }))
          : [],
      };
      const isAboutTests = bans.some(
        ({ deed, label: name }) => deed === 'place' || /^\*\.(test|spec)/.test(name),
      );
      const reach = joinReach(
        isAboutTests ? { ...setting, within: [] } : joinReach(setting, topicReach),
        there,
        ownReach,
      );
      const syntaxes = syntaxesOf(reach.languages);
      if (syntaxes?.length === 0) return [];
      const words = reading.clauses.flatMap((other) =>
        other.polarity === 'do' ? (other.object.text.replace(/`[^`]*`/g, '').match(WRAPPER_WORD) ?? []) : [],
      );
      return bans.map((ban) => ({
        ...ban,
        within: reach.within,
        except: reach.except,
        syntaxes: ban.deed === 'name' && ban.label.startsWith('*.') ? undefined : syntaxes,
        wrappers: ban.target.selects ? [] : [...recommended.filter((code) => code !== ban.label), ...words],
        isInferred,
      }));
    });
  });
}
