/** What a rule commits to, in a form that can be indexed and compared. */
import { LIGHT_ACTIONS, NONE } from '../clause-reading';
import { type Clause, type Reading, readingOf } from '../reading';
import type { Rule } from '../rule';
import { FAMILIES } from '../vocabulary/technology';

export type ClaimKind =
  'do' | 'dont' | 'rejects' | 'choice' | 'number' | 'place' | 'command' | 'ask' | 'alone' | 'text';

export interface Claim {
  kind: ClaimKind;
  rule: Rule;
  clause: Clause;
  /** Claims are compared only within a channel, and then only across its sides if it has two. */
  channel: string;
  /** What it is about. Two claims are compared only if one's `core` is all among the other's `words`. */
  core: readonly string[];
  /** `core`, and the terms that may go unmatched. */
  words: readonly string[];
  /** For a `choice`, the options chosen, as `family:option`. */
  options?: readonly string[];
}

const MAX_TERMS = 12;
const MIN_DUPLICATE_LENGTH = 12;
const PLACING = new Set([undefined, 'put', 'write', 'add', 'move', 'use']);
const OPPOSITE_SIDE: Record<string, string> = { do: 'dont', dont: 'do', ask: 'alone', alone: 'ask' };
const JOBS = new Map(
  Object.entries(FAMILIES).map(([family, { about }]) => [family, new Set(about.split(' '))]),
);

export const familyOf = (term: string): string => term.slice(0, Math.max(0, term.indexOf(':')));
export const rivalChannel = ({ channel }: Claim): string => OPPOSITE_SIDE[channel] ?? channel;

/** `pnpm add x` chooses pnpm. `npm publish` and `npm install -g` choose nothing. */
function toolOf(command = ''): string | undefined {
  const [, tool] = /^(\w+) (?:install|add|ci|i|sync)\b(?!.* (?:-g|--global)\b)/.exec(command) ?? [];
  const family = tool && ['npm', 'pip'].find((id) => Object.hasOwn(FAMILIES[id]?.options ?? {}, tool));
  return family && `${family}:${tool}`;
}

class ClauseClaims {
  readonly claims: Claim[] = [];
  private readonly terms: string[];
  private readonly negative: boolean;

  constructor(
    private readonly rule: Rule,
    private readonly reading: Reading,
    private readonly clause: Clause,
    borrowed: readonly string[],
  ) {
    const { action, object, conditions, mood, polarity } = clause;
    const written = [
      ...(action && action.term !== 'replace'
        ? [action.term]
        : action && !clause.rejected
          ? ['replace']
          : []),
      ...object.terms,
      ...conditions.flatMap(({ terms }) => terms),
      ...(mood === 'fragment' ? (reading.topic?.terms ?? []) : []),
      ...borrowed,
    ];
    const flips = written.filter(
      (term) => term.startsWith('!') && !conditions.some(({ terms }) => terms.includes(term)),
    ).length;
    this.negative = (polarity === 'dont') !== (flips % 2 === 1);
    this.terms = [
      ...new Set(written.map((term) => (term.startsWith('!') && flips > 0 ? term.slice(1) : term))),
    ];
    if (this.terms.length <= MAX_TERMS) this.addAll();
  }

  private isWeak(term: string): boolean {
    return (
      LIGHT_ACTIONS.has(term) || this.clause.weakTerms.includes(term) || this.reading.languages.includes(term)
    );
  }

  private add(
    kind: ClaimKind,
    channel: string,
    terms: readonly string[],
    more: { loose?: readonly string[]; options?: readonly string[] } = {},
  ): void {
    const { rule, clause, reading } = this;
    const strong = terms.filter((term) => !this.isWeak(term));
    // In "No file over 300 lines", the weak word is all there is.
    const core =
      strong.length > 0 || kind === 'choice' ? strong : terms.filter((term) => !LIGHT_ACTIONS.has(term));
    if (core.length === 0 && kind !== 'choice') return;
    const loose = [...(more.loose ?? NONE), ...(reading.topic?.terms ?? NONE)];
    const words = loose.length === 0 ? terms : [...new Set([...terms, ...loose])];
    this.claims.push({ kind, rule, clause, channel, core, words, options: more.options });
  }

  private addAll(): void {
    const { clause, terms, negative } = this;
    const without = (...dropped: (string | undefined)[]): string[] =>
      terms.filter((term) => !dropped.includes(term));
    if (
      clause.consent ||
      (!negative && clause.universal && clause.mood === 'order' && clause.strength === 'hard')
    ) {
      const side = clause.consent ?? 'alone';
      if (clause.mood !== 'fragment')
        this.add(side, side, without('before', 'wait', 'stop', 'proceed', 'explicit'));
      if (clause.consent === 'ask' || (clause.consent && negative)) return;
    }
    if (clause.exceptions.length > 0 || clause.refersBack) return;
    if (clause.value) this.addNumber();
    else if (clause.mood !== 'fragment' || clause.rejected)
      this.add(negative ? 'dont' : 'do', negative ? 'dont' : 'do', terms);
    if (negative || clause.polarity === 'may') return;
    if (clause.rejected) this.add('rejects', 'dont', clause.rejected.terms, { loose: terms });
    if (clause.mood === 'fragment' && !this.reading.topic && !clause.value) return;
    this.addChoices();
    const isBeside = terms.includes('beside');
    if ((clause.place || isBeside) && PLACING.has(clause.action?.term)) {
      // What follows "next to" is the place.
      const subject = isBeside
        ? terms.slice(0, terms.indexOf('beside'))
        : terms.filter((term) => !isPathTerm(term, clause));
      this.add(
        'place',
        'place',
        subject.filter((term) => term !== 'mirror' && term !== 'move'),
      );
    }
    if (clause.command)
      this.add(
        'command',
        'command',
        terms.filter((term) => term !== 'command' && !isCodeTerm(term, clause.command)),
      );
  }

  private addNumber(): void {
    const { clause, terms } = this;
    const unit = clause.value?.unit;
    const isLineLength =
      terms.includes('line-length') ||
      (unit === 'character' && terms.some((term) => term === 'line' || term === 'wrap'));
    const implied = isLineLength ? ['line-length'] : unit === 'space' ? ['indent'] : [];
    const idle = ['length', 'after', 'indent:spaces', 'version', ...(isLineLength ? ['line', 'wrap'] : [])];
    const verb = clause.action?.term;
    const subject = [...new Set([...implied, ...terms])].filter((term) => !idle.includes(term));
    // Of "Send 200 rows per batch", the verb is not what is counted.
    const counted = subject.length > 3 ? subject.filter((term) => term !== verb) : subject;
    if (unit === 'version')
      this.claims.push({
        kind: 'number',
        rule: this.rule,
        clause,
        channel: 'version',
        core: counted.filter((term) => !this.isWeak(term) || clause.languages.includes(term)),
        words: subject,
      });
    else this.add('number', 'number', counted, { loose: subject });
  }

  private addChoices(): void {
    const { clause } = this;
    const tool = toolOf(clause.command);
    const terms = tool
      ? [...this.terms.filter((term) => !isCodeTerm(term, clause.command)), tool]
      : this.terms;
    const chosen = terms.filter(
      (term) =>
        JOBS.has(familyOf(term)) &&
        (term === tool || term === clause.action?.term || clause.object.terms.includes(term)),
    );
    for (const family of new Set(chosen.map(familyOf))) {
      const options = chosen.filter((term) => familyOf(term) === family);
      const rest = terms.filter((term) => !options.includes(term) && !JOBS.get(family)?.has(term));
      this.add('choice', family, rest, { options, loose: terms.filter((term) => !options.includes(term)) });
    }
  }
}

const isPathTerm = (term: string, { paths }: Clause): boolean => paths.some((path) => isCodeTerm(term, path));
const isCodeTerm = (term: string, code = ''): boolean =>
  term ===
  code
    .toLowerCase()
    .replace(/^\.\/|\/\*{0,2}$/g, '')
    .replaceAll(':', '∶');

/** The same for two rules that differ only in case, markup and punctuation. */
const plainTextOf = ({ text }: Rule): string =>
  text.toLowerCase().replace(/[\s*_`]+|[.!。]+(?=[\s*_]*$)/g, '');

export function claimsOf(rule: Rule): Claim[] {
  const reading = readingOf(rule);
  if (reading.kind === 'label') return [];
  const claims = reading.clauses.flatMap((clause, index) => {
    if (clause.mood === 'remark') return [];
    // In "Don't ask, just push", the next clause says what about.
    const isBare =
      clause.consent &&
      [clause.object, ...clause.conditions].every(({ terms }) =>
        terms.every((term) => clause.weakTerms.includes(term)),
      );
    const other =
      isBare && !clause.action ? (reading.clauses[index + 1] ?? reading.clauses[index - 1]) : undefined;
    return new ClauseClaims(
      rule,
      reading,
      clause,
      other ? [...(other.action ? [other.action.term] : []), ...other.object.terms] : NONE,
    ).claims;
  });
  const [clause] = reading.clauses;
  const text = reading.kind === 'rule' && !rule.label ? [plainTextOf(rule)] : [''];
  if (clause && (text[0]?.length ?? 0) >= MIN_DUPLICATE_LENGTH)
    claims.push({ kind: 'text', rule, clause, channel: 'text', core: text, words: text });
  return claims;
}
