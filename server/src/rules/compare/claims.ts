/** Reads the claims out of a rule. */
import { NONE, compact } from '../phrase';
import { type Clause, type Reading, readingOf } from '../reading';
import type { Rule } from '../rule';
import { LIGHT_ACTIONS } from '../verb';
import { FAMILIES } from '../vocabulary/technology';
import { familyOf, flowOf, jobOf, toolOf } from './choices';
import { type Claim, type ClaimKind, claimOf } from './claim';

const MAX_TERMS = 12;
const MIN_DUPLICATE_LENGTH = 12;
const PLACING = new Set([undefined, 'put', 'write', 'add', 'move', 'use', 'beside']);
const AROUND_CONSENT = [
  'before',
  'wait',
  'stop',
  'start',
  'proceed',
  'explicit',
  'obtain',
  'seek',
  'request',
  'question',
  'paus',
];
/** Verbs that say nothing about what a number measures. */
const SETTING_VERBS = [
  'accept',
  'allow',
  'target',
  'support',
  'aim',
  'return',
  'reach',
  'configur',
  'listen',
  'limit',
  'process',
  'enforc',
  'expect',
];

const distinct = (terms: readonly string[]): string[] =>
  terms.filter((term, at) => terms.indexOf(term) === at);

class ClauseClaims {
  readonly claims: Claim[] = [];
  private readonly terms: readonly string[];
  private readonly negative: boolean;
  private readonly isBorrowed: boolean;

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
      ...(mood === 'fragment' ? (reading.topic?.terms ?? []) : []),
      ...borrowed,
    ];
    const own = written.length;
    for (const { terms } of conditions) written.push(...terms);
    const flips = written.filter((term, at) => at < own && term.startsWith('!')).length;
    this.isBorrowed = borrowed.length > 0;
    this.negative = (polarity === 'dont') !== (flips % 2 === 1);
    this.terms = compact(distinct(flips > 0 ? written.map((term) => term.replace(/^!/, '')) : written));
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
    more: Partial<Record<'loose' | 'minor' | 'options', readonly string[]>> = {},
  ): void {
    const { rule, clause, reading } = this;
    const strong = terms.filter((term) => !this.isWeak(term) && !more.minor?.includes(term));
    // In "No file over 300 lines", the weak word is all there is.
    const core = compact(
      strong.length > 0 || kind === 'choice'
        ? strong
        : terms.filter((term) => !LIGHT_ACTIONS.has(term) && term !== 'new'),
    );
    if (core.length === 0 && kind !== 'choice') return;
    const all =
      more.loose || reading.topic
        ? distinct(terms.concat(more.loose ?? NONE, reading.topic?.terms ?? NONE))
        : terms;
    const words = all.length === core.length ? core : all === this.terms ? all : compact(all);
    const minor = terms.filter(
      (term) =>
        (more.minor ?? clause.weakTerms).includes(term) &&
        !clause.idleTerms.includes(term) &&
        !LIGHT_ACTIONS.has(term) &&
        !core.includes(term),
    );
    this.claims.push(
      claimOf(kind, channel, rule, clause, { core, words, minor: compact(minor), options: more.options }),
    );
  }

  /** A full stop after several words shows a sentence, even if its verb is not listed. */
  private isSentence(): boolean {
    return this.rule.form !== 'row' && this.terms.length > 2 && this.rule.text.endsWith('.');
  }

  private addAll(): void {
    const { clause, terms, negative } = this;
    const { consent, mood } = clause;
    if (consent || (!negative && clause.universal && mood === 'order' && clause.strength === 'hard')) {
      const side = consent ?? 'alone';
      this.add(
        side,
        side,
        terms.filter((term) => !AROUND_CONSENT.includes(term) || (term === 'question' && terms.length === 1)),
      );
      if (consent === 'ask' || (consent && negative)) return;
    }
    if (clause.exceptions.length > 0 || clause.refersBack || this.isBorrowed) return;
    // A table's further columns and a bare list of names say too little.
    const isStated =
      mood !== 'fragment' ||
      clause.universal ||
      (clause === this.reading.clauses[0] && (!!this.reading.topic || this.isSentence()));
    // A line of code outside a fence is a sample.
    if (clause.value && mood === 'fragment' && /^\w+ = /.test(this.rule.text)) return;
    if (clause.value) {
      if (isStated || (this.rule.form !== 'row' && (clause.value.unit || clause.value.bound !== 'exact')))
        this.addNumber();
    } else if (mood !== 'fragment' || clause.rejected || (isStated && this.isSentence()))
      this.add(negative ? 'dont' : 'do', negative ? 'dont' : 'do', terms);
    if (negative || clause.polarity === 'may' || !(isStated || clause.value)) return;
    if (clause.rejected && (mood === 'order' || clause.rejected.code.length > 0))
      this.add('rejects', 'dont', clause.rejected.terms, { loose: [...terms, 'before'] });
    this.addChoices();
    this.addPlace();
    if (terms.includes('before') || terms.includes('after'))
      this.add(
        'sequence',
        'sequence',
        terms.filter((term) => term !== 'before' && term !== 'after'),
      );
    if (clause.command)
      this.add(
        'command',
        'command',
        terms.filter(
          (term) => term !== 'command' && term !== 'generate' && !isCodeTerm(term, clause.command),
        ),
      );
    else if (clause.means)
      this.add(
        'means',
        'means',
        terms.filter((term) => term !== clause.means && term !== 'come'),
        { minor: [...clause.weakTerms, 'schedul'] },
      );
  }

  private addPlace(): void {
    const { clause, terms } = this;
    const beside = terms.indexOf('beside');
    if ((!clause.place && beside < 0) || !PLACING.has(clause.action?.term)) return;
    // What follows "next to" is the place, and so is all but the first word after "colocate".
    const subject =
      beside === 0
        ? terms.slice(1, 2)
        : beside > 0
          ? terms.slice(0, beside)
          : terms.filter((term) => !isPathTerm(term, clause));
    this.add(
      'place',
      'place',
      subject.filter((term) => !['mirror', 'move', 'location'].includes(term)),
    );
  }

  private addNumber(): void {
    const { clause, terms } = this;
    const unit = clause.value?.unit;
    const isLineLength =
      terms.includes('line-length') ||
      (unit === 'character' && terms.some((term) => term === 'line' || term === 'wrap'));
    const implied = isLineLength ? ['line-length'] : unit === 'space' ? ['indent'] : [];
    const idle = [
      ...SETTING_VERBS,
      'length',
      'default',
      'long',
      'after',
      'indent:spaces',
      'version',
      'required',
      ...(isLineLength ? ['line', 'wrap'] : []),
    ];
    if (terms.includes('port')) idle.push('start');
    const verb = clause.action?.term;
    const subject = distinct([...implied, ...terms]).filter((term) => !idle.includes(term));
    // One number has many verbs: "thumbnails are 200px", "render thumbnails at 200px".
    const minor = [
      ...clause.weakTerms,
      ...(verb && !implied.includes(verb) ? [verb] : []),
      ...(unit === 'time' ? ['retry'] : []),
      ...(isLineLength ? ['format'] : []),
    ];
    if (unit !== 'version') return this.add('number', 'number', subject, { minor });
    const core = subject.filter(
      (term) => clause.languages.includes(term) || (!this.isWeak(term) && term !== verb && term !== 'build'),
    );
    if (core.length > 0)
      this.claims.push(claimOf('number', 'version', this.rule, clause, { core, words: subject }));
  }

  private addChoices(): void {
    const { clause } = this;
    const implied = toolOf(clause.command) ?? flowOf(clause, this.terms);
    const terms = implied
      ? [...this.terms.filter((term) => !isCodeTerm(term, clause.command)), implied]
      : this.terms;
    const chosen = terms.filter(
      (term) =>
        term.includes(':') &&
        (term === implied || term === clause.action?.term || clause.object.terms.includes(term)),
    );
    for (const id of distinct(chosen.map(familyOf))) {
      const family = Object.hasOwn(FAMILIES, id) ? FAMILIES[id] : undefined;
      if (!family) continue;
      const options = chosen.filter((term) => familyOf(term) === id);
      const others = terms.filter((term) => !options.includes(term));
      this.add(
        'choice',
        id,
        others.filter((term) => !jobOf(family).includes(term)),
        { options, loose: others },
      );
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

const sentenceBefore = (rule: Rule, previous?: Rule): Clause | undefined =>
  rule.paragraph && previous?.paragraph === rule.paragraph ? readingOf(previous).clauses[0] : undefined;

/** The same for two rules that differ only in case, markup and punctuation. */
const plainTextOf = ({ text }: Rule): string =>
  text
    .toLowerCase()
    .replace(/[\s*_`]+/g, '')
    .replace(/[.!。]$/, '');

/** For `flatMap` over a document's rules. */
export function claimsOf(rule: Rule, place: number, rules: readonly Rule[]): Claim[] {
  const reading = readingOf(rule);
  const next = rules[place + 1];
  // "Files under `x` do Y. That is old code."
  const isAdmission =
    reading.kind !== 'rule' &&
    !!rule.paragraph &&
    next?.paragraph === rule.paragraph &&
    readingOf(next).admitsOldCode;
  if (rule.label || isAdmission) return [];
  const claims: Claim[] = [];
  reading.clauses.forEach((clause, index) => {
    if (clause.mood === 'remark') return;
    // In "Don't ask, just push", the next clause says what about.
    const isBare =
      clause.consent &&
      [clause.object, ...clause.conditions].every(({ terms }) =>
        terms.every((term) => clause.weakTerms.includes(term)),
      );
    const other =
      isBare && [undefined, 'wait', 'stop', 'paus', 'proceed'].includes(clause.action?.term)
        ? (reading.clauses.find(
            (near, at) => at !== index && (near.object.terms.length > 0 || !!near.action),
          ) ?? sentenceBefore(rule, rules[place - 1]))
        : undefined;
    const borrowed = other ? [...(other.action ? [other.action.term] : []), ...other.object.terms] : NONE;
    claims.push(...new ClauseClaims(rule, reading, clause, borrowed).claims);
  });
  const [clause] = reading.clauses;
  const text = reading.kind === 'rule' && rule.form !== 'row' ? [plainTextOf(rule)] : [''];
  if (clause && (text[0]?.length ?? 0) >= MIN_DUPLICATE_LENGTH)
    claims.push(claimOf('text', 'text', rule, clause, { core: text }));
  return claims;
}
