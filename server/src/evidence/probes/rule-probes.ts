/** From a rule's reading to its probes, before anything around the rule is taken into account. */
import { demands } from '../../prose/syntax/words';
import { parse } from '../../prose/syntax/parse';
import { type Clause, type Reading, readingOf } from '../../prose/syntax/reading';
import type { Rule } from '../../prose/extract/rule';
import type { Token } from '../../prose/syntax/tokens';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { sayingOf } from '../words';
import { type Surroundings, formsIn } from './clause-probes';
import { type Form, has } from './forms';
import { type Item, itemsOf } from './items';
import { isBareName } from './known-names';
import type { Probe } from './probe';
import { type Reach, emptyReach, joinReach, narrowBy, syntaxesOf } from './reach';
import { nearestLabelOf, reachOfLabel, reachOfSetting } from './setting';

const namesConstruct = sayingOf(({ constructs, opposites }) =>
  [...Object.values(constructs), ...Object.values(opposites)].join('\n'),
);
const namesWay = sayingOf(({ cues, concerns }) =>
  [cues.through, cues.confined, cues.retired, cues.beside, ...Object.values(concerns)].join('\n'),
);

const FEW_TERMS = 4;

/** Most rules are about nothing in the code. This spares them a second look at their words. */
function mayProbe(clause: Clause, reading: Reading, document: Document): boolean {
  const { language, setting } = reading;
  const { polarity, rejected, object, code, action, exclusive } = clause;
  const terms = rejected ? [...object.terms, ...rejected.terms] : object.terms;
  const written = document.slice(clause.span);
  if (terms.some((term) => term.startsWith('case:'))) return true;
  if (polarity === 'dont' || rejected || exclusive) {
    const isShort =
      terms.length <= FEW_TERMS &&
      (/^(use|import)$/.test(action?.term ?? '') || terms.includes('javascript'));
    return (
      code.length > 0 ||
      isShort ||
      (clause.refersBack && reading.code.length > 0) ||
      written.split(/[^\w-]+/).some(isBareName) ||
      /\bany\W*$/.test(written) ||
      namesConstruct(written, language) ||
      namesWay(written, language)
    );
  }
  const isAboutTests =
    terms.includes('test') || action?.term === 'test' || !!setting.topics.at(-1)?.includes('test');
  if (isAboutTests && (code.length > 0 || terms.includes('beside') || namesWay(written, language)))
    return true;
  // A path in brackets is no part of the clause's code.
  if (code.length === 0 && !written.includes('/'))
    return terms.length <= FEW_TERMS && namesConstruct(written, language);
  return code.some((text) => /^===$|\.(test|spec)\./.test(text)) || namesWay(written, language);
}

/** The naming styles that a document asks of components and hooks, whose files a general rule then does not mean. */
const componentStylesIn = memoize((document: Document): string[] => {
  const lines = document.text
    .split('\n')
    .filter((line) => /component|hook|\.(vue|tsx|svelte)|компонент|コンポーネント|组件/i.test(line));
  return ['pascal', 'camel'].filter((style) =>
    lines.some(
      (line) => new RegExp(`${style} ?case`, 'i').test(line) && /file|\.\w{3}|файл|ファイル|文件/i.test(line),
    ),
  );
});

const WRAPPER_WORD = /\b(logger|logging|config|settings|env|client|clock)\b/gi;

/** "Use the logger" recommends `logger.ts` as much as "use `logger`" does. */
const wrapperWordsIn = ({ clauses }: Reading): string[] =>
  clauses.flatMap(({ polarity, object }) =>
    polarity === 'do' ? (object.text.replace(/`[^`]*`/g, '').match(WRAPPER_WORD) ?? []) : [],
  );

const folderReach = (paths: readonly string[] = []): Reach => {
  const folders = paths.filter((path) => path.includes('/')).map((path) => ({ path }));
  return { ...emptyReach(), within: folders.length > 0 ? [folders] : [] };
};

/** In "Scenarios must be stable: never call X", the subject carries over. It counts if it names a folder. */
function subjectReach(opening: readonly Token[] = []): Reach {
  const [subject, modal] = opening;
  const isSubject = subject?.kind === 'word' && /^[a-z]+s$/i.test(subject.text) && demands(modal);
  return { ...emptyReach(), within: isSubject ? [[{ noun: subject.text, isOptional: true }]] : [] };
}

function probesFor({ bans, isInferred }: Form, reach: Reach, recommended: readonly string[]): Probe[] {
  const syntaxes = syntaxesOf(reach.languages);
  if (syntaxes?.length === 0) return [];
  return bans.map((ban) => ({
    ...ban,
    within: reach.within,
    // A test is made of assertions.
    except: ban.label === 'assert' ? [...reach.except, { kind: 'tests' }] : reach.except,
    syntaxes: ban.deed === 'name' && ban.label.startsWith('*.') ? undefined : syntaxes,
    wrappers: ban.target.selects ? [] : recommended.filter((code) => code !== ban.label),
    isInferred,
  }));
}

/**
 * @param before The sentence before it in its paragraph, which "there" may point to.
 * @param nearby The sentences and items that are read in one breath with it.
 */
export function probesOf(rule: Rule, before: Rule | undefined, nearby: () => readonly Rule[]): Probe[] {
  const { document } = rule;
  const reading = readingOf(rule);
  const { clauses } = reading;
  const candidates =
    rule.form === 'row' ? [] : clauses.filter((clause) => mayProbe(clause, reading, document));
  const parsed = candidates.length > 0 ? parse(rule) : undefined;
  if (!parsed) return [];
  const items = (tokens: readonly Token[]): Item[] => itemsOf(document, tokens, reading.language);
  const topic = parsed.marker ? [] : items(parsed.topic);
  const allParts = parsed.sentences.flatMap((sentence) => sentence.clauses);
  const passage = [reading, ...nearby().map(readingOf)];
  const recommended = passage.flatMap((one) =>
    one.clauses.flatMap(({ polarity, exclusive, object }) =>
      polarity === 'do' && !exclusive ? object.code : [],
    ),
  );

  const probes = candidates.flatMap((own) => {
    const at = clauses.indexOf(own);
    const [parts, previous] = [allParts[at], clauses[at - 1]];
    if (!parts) return [];
    const opening = clauses.findIndex(({ sentence }) => sentence === own.sentence);
    // "Never use X; `old/` predates this" is read as one remark, but opens with a rule.
    const clause: Clause =
      at === 0 && reading.admitsOldCode && own.mood === 'remark' && own.action
        ? { ...own, mood: 'order' }
        : own;
    const banned =
      clause.polarity === 'dont' || clause.exclusive ? clause.object.code : (clause.rejected?.code ?? []);
    const around: Surroundings = {
      text: document.text,
      itemsOf: items,
      verbLast: parsed.vocabulary.verbLast ?? false,
      recommended,
      topic: topic.length > 0 ? topic : nearestLabelOf(rule),
      isTopicUnclear: has(topic, 'noun', 'code'),
      earlier:
        previous?.sentence === clause.sentence && previous.polarity === 'do' ? allParts[at - 1] : undefined,
      stylesInDocument: () => componentStylesIn(document),
    };
    return formsIn(clause, parts, around).flatMap((form) => {
      const setting = reachOfSetting(rule, reading.setting);
      if (!setting) return [];
      const lead = reachOfLabel(topic);
      narrowBy(
        lead,
        topic.filter(({ type }) => type === 'language'),
      );
      const above = joinReach(setting, lead);
      // "Testing" above a rule about where tests go does not mean the files that are there already.
      if (form.bans.some(({ deed, label }) => deed === 'place' || /^\*\.(test|spec)/.test(label)))
        above.within = [];
      // "Everything under `src/` is TypeScript. No `.js` files."
      const pointsBack =
        has(items(parts.main), 'there') ||
        (previous?.universal && previous.languages.length > 0) ||
        form.bans.some(({ label }) => /^\*\.\w+$/.test(label));
      const there = folderReach(
        pointsBack && form.reach.within.length === 0
          ? (previous ?? (before && readingOf(before)))?.paths
          : [],
      );
      return probesFor(
        form,
        joinReach(above, there, subjectReach(opening < at ? allParts[opening]?.main : []), form.reach),
        passage.flatMap((one) => [
          ...one.code.filter((code) => !banned.includes(code)),
          ...wrapperWordsIn(one),
        ]),
      ).map((probe) => ({ ...probe, origin: own.span }));
    });
  });
  // Where the rule names what it bans, nothing needs inferring.
  return probes.some(({ isInferred }) => !isInferred)
    ? probes.filter(({ isInferred }) => !isInferred)
    : probes;
}
