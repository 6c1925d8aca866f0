/** Vague rules come in runs, and a doubtful one among exact rules most likely means something exact too. */
import type { Rule } from '../prose/extract/rule';
import { vaguenessOf } from './index';

/** The log-odds at which a rule is reported. */
const NEEDED = 0.2;
/** How many rules on each side have a say, and how much. */
const EACH_SIDE = 6;
const SWAY = 6;
/** The share of vague neighbours that sways nothing. */
const USUAL_SHARE = 0.2;
/** In characters. A longer rule has more room for a meaning that the model misses. */
const USUAL_LENGTH = 30;

export const isVagueAlone = (rule: Rule): boolean => (vaguenessOf(rule)?.score ?? -1) >= 0;

export function isVagueAmong(rules: readonly Rule[], index: number): boolean {
  const rule = rules[index] as Rule;
  const near = rules
    .slice(Math.max(0, index - EACH_SIDE), index + EACH_SIDE + 1)
    .filter((other) => other !== rule && !other.label);
  // Two made-up usual neighbours keep a short list from swaying much.
  const excess = (near.filter(isVagueAlone).length + 2 * USUAL_SHARE) / (near.length + 2) - USUAL_SHARE;
  const room = Math.min(4, rule.text.length / USUAL_LENGTH);
  const { score = -Infinity, kind } = vaguenessOf(rule) ?? {};
  // Neighbours do little to make a plain act, or a very long rule, vague.
  const lift = Math.min(kind === 'bare' ? 0.3 : 1, 4 - room);
  return score + SWAY * excess * (excess < 0 ? room : lift) >= NEEDED;
}
