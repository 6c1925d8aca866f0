/** Sentences that limit the length of a file. */
import { sayingOf } from '../../syntax/code-phrases';
import type { Clause } from '../../syntax/reading';
import { isAboutText } from '../style';
import type { ClauseContext } from './clause-drafts';
import { isGlue, limitsIn, limitsOf } from './limits';
import type { Draft } from './subjects';
import { type Tagged, any, is } from './tags';

/** A smaller number is about something inside a file. */
const FEWEST_LINES = 50;

const saysLength = sayingOf(({ lengths = '' }) => lengths);

/** "Keep files under 300 lines", "Split files over 300 lines" and "**File length**: 300 lines". */
export function lengthLimit(
  { value, action, object, span }: Clause,
  main: readonly Tagged[],
  context: ClauseContext,
): Draft[] {
  if (value?.unit !== 'line' || value.amount < FEWEST_LINES) return [];
  const { language } = context;
  const topic = context.topic();
  const isLength = ({ text }: Tagged): boolean => /^\d/.test(text) || saysLength(text, language);
  const isTitled =
    any(topic, 'file') && topic.some(isLength) && topic.every((word) => isGlue(word) || isLength(word));
  const isLimit = value.bound === 'exact' ? isTitled : value.bound === 'max' || action?.term === 'split';
  const isOfFiles =
    (isTitled || any(main, 'file', 'package', 'layer')) &&
    !object.terms.some((term) => /^(function|method|class)/.test(term));
  // Under "Documentation", the files are pages.
  const isOfPages = [{ text: context.document.slice(span) }, ...context.label()].some(
    ({ text }) => /\.mdc?$/.test(text) || isAboutText(text, language),
  );
  if (!isLimit || !isOfFiles || isOfPages) return [];
  const { limits, rest } = limitsIn(main);
  const unread = rest.filter((word) => !isGlue(word) && !isLength(word) && !is(word, 'not'));
  return [
    {
      subjects: [{ kind: 'layout', files: 'longerThan', lines: value.amount }],
      limits: limitsOf(limits, { unread }),
    },
  ];
}
