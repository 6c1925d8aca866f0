/** What one clause commits to. */
import { literalOf } from '../prose/syntax/literals';
import { NONE, compact } from '../prose/syntax/phrase';
import type { Clause, Reading } from '../prose/syntax/reading';
import type { Rule } from '../prose/extract/rule';
import { LIGHT_ACTIONS } from '../prose/syntax/verb';
import { FAMILIES } from '../prose/meanings/families';
import {
  isAroundConsent,
  isAroundNumber,
  isAroundPlace,
  isAroundTool,
  isPlacing,
  isPlainVerb,
} from '../prose/meanings/groups';
import { familyOf, flowOf, jobOf, toolOf } from './choices';
import { type Claim, type ClaimKind, claimOf } from './claim';
import { stancesIn } from './stances';

const MAX_TERMS = 12;
const [FOR, AGAINST] = [['for'], ['against']];

const distinct = (terms: readonly string[]): string[] =>
  terms.filter((term, at) => terms.indexOf(term) === at);
const isTime = (term: string): boolean => term === 'before' || term === 'after';
const isCodeTerm = (term: string, code?: string): boolean =>
  !!code && term === literalOf(`\`${code}\``).sense.term;

/** "Correct a wrong entry by overwriting it" is about overwriting. */
const isCorrection = (term: string): boolean => term === 'fix' || term === 'wrong';

interface Extras {
  /** Terms that the other claim need not have, though they may match its own. */
  isLoose?: (term: string) => boolean;
  /** More such terms. */
  loose?: readonly string[];
  minor?: readonly string[];
  options?: readonly string[];
}

export class ClauseClaims {
  readonly claims: Claim[] = [];
  private readonly terms: readonly string[];
  private readonly negative: boolean;
  /** Its lead-in is part of what it says: "**Indentation**: tabs", "Snapshots: never edit them". */
  private readonly leansOnTopic: boolean;

  /** `deed` is the clause that says what this one asks, or does not ask, consent for. */
  constructor(
    private readonly rule: Rule,
    private readonly reading: Reading,
    private readonly clause: Clause,
    private readonly deed?: Clause,
  ) {
    const { action, object, conditions } = deed ?? clause;
    this.leansOnTopic =
      !!reading.topic &&
      clause === reading.clauses[0] &&
      (clause.mood === 'fragment' ||
        clause.refersBack ||
        !!clause.value ||
        (!!clause.command && object.terms.length === 1));
    const written = [
      ...(action && (action.term !== 'replace' || !clause.rejected) ? [action.term] : NONE),
      ...(!action && reading.setting.deed ? [reading.setting.deed] : NONE),
      ...object.terms,
      ...(this.leansOnTopic ? (reading.topic?.terms ?? NONE) : NONE),
    ];
    const flips = written.filter((term) => term.startsWith('!')).length;
    for (const { terms } of conditions) written.push(...terms);
    this.negative = (clause.polarity === 'dont') !== (flips % 2 === 1);
    this.terms = compact(distinct(flips > 0 ? written.map((term) => term.replace(/^!/, '')) : written));
    if (this.terms.length <= MAX_TERMS) this.addAll();
  }

  private isWeak(term: string): boolean {
    const { clause, deed, reading } = this;
    return (
      LIGHT_ACTIONS.has(term) || (deed ?? clause).weakTerms.includes(term) || reading.languages.includes(term)
    );
  }

  /** In "Serve images through `Pixie`", the verb says less about the job than its object does. */
  private readonly isPlainVerb = (term: string): boolean =>
    term === (this.deed ?? this.clause).action?.term && isPlainVerb(term);

  /** What is left to be about when no word is strong: "No file over 300 lines", "Deploy with `make up`". */
  private weakCore(kind: ClaimKind, terms: readonly string[], firm: readonly string[]): string[] {
    const { weakTerms, idleTerms } = this.deed ?? this.clause;
    const verbs = terms.filter(
      (term) =>
        !LIGHT_ACTIONS.has(term) && (this.isPlainVerb(term) || (kind === 'number' && term === 'expire')),
    );
    const nouns = firm.filter((term) => weakTerms.includes(term) && !idleTerms.includes(term));
    if (kind === 'command' && verbs.length > 0) return verbs;
    if (kind === 'place' && nouns.length > 0) return nouns;
    return terms.filter(
      (term) => verbs.includes(term) || (firm.includes(term) && !LIGHT_ACTIONS.has(term) && term !== 'new'),
    );
  }

  private add(kind: ClaimKind, channel: string, terms: readonly string[], extras: Extras = {}): void {
    const { rule, reading } = this;
    const clause = this.deed ?? this.clause;
    const { isLoose, loose = NONE, minor: more = NONE, options } = extras;
    const firm = isLoose ? terms.filter((term) => !isLoose(term)) : terms;
    const strong = firm.filter((term) => !this.isWeak(term) && !more.includes(term));
    // "Use pnpm" needs to be about nothing more.
    const core = strong.length > 0 || options ? strong : this.weakCore(kind, terms, firm);
    if (core.length === 0 && !options) return;
    const all =
      loose.length > 0 || reading.topic ? distinct(terms.concat(loose, reading.topic?.terms ?? NONE)) : terms;
    const minor = firm.filter(
      (term) =>
        (more.includes(term) || clause.weakTerms.includes(term)) &&
        !clause.idleTerms.includes(term) &&
        !LIGHT_ACTIONS.has(term) &&
        !core.includes(term),
    );
    const words = all === this.terms ? all : compact(all);
    this.claims.push(
      claimOf(kind, channel, rule, clause, {
        core: core.length === all.length ? words : compact(core),
        words,
        minor: compact(minor),
        options,
      }),
    );
  }

  /** A full stop after several words shows a sentence, even if its verb is not listed. */
  private isSentence(): boolean {
    return this.rule.form !== 'row' && this.terms.length > 2 && /[.。]$/.test(this.rule.text);
  }

  private addAll(): void {
    const { clause, terms, negative } = this;
    const { consent, mood, value, rejected } = clause;
    if (consent) {
      this.addConsent(consent);
      if (consent === 'ask' || negative || this.deed) return;
    } else if (!negative && clause.universal && mood === 'order' && clause.strength === 'hard')
      this.add('always', 'alone', terms);
    if (clause.exceptions.length > 0 && !value) return;
    if (clause.refersBack && !this.leansOnTopic && !clause.rejected?.code.length) return;
    // A table's further columns and a bare list of names say too little.
    const isStated =
      mood !== 'fragment' ||
      clause.universal ||
      this.leansOnTopic ||
      (clause === this.reading.clauses[0] && this.isSentence());
    // A line of code outside a fence is a sample.
    if (value && mood === 'fragment' && /^\w+ = /.test(this.rule.text)) return;
    if (value) {
      if (isStated || (this.rule.form !== 'row' && (value.unit || value.bound !== 'exact'))) this.addNumber();
    } else if (mood !== 'fragment' || rejected || (isStated && this.isSentence())) {
      const side = negative ? 'dont' : 'do';
      this.add(side, side, terms, terms.includes('edit') ? { isLoose: isCorrection } : undefined);
    }
    if (isStated) this.addStances();
    if (negative || (clause.polarity === 'may' && !clause.exclusive) || !(isStated || value)) return;
    if (rejected && (mood !== 'fragment' || rejected.code.length > 0))
      this.add('rejects', 'dont', rejected.terms, { loose: [...terms, 'before'] });
    this.addChoices();
    this.addPlace();
    if (terms.some(isTime) && mood !== 'fragment')
      this.add(
        'sequence',
        'sequence',
        terms.filter((term) => !isTime(term)),
      );
    this.addMeans();
  }

  private addConsent(side: 'ask' | 'alone'): void {
    const { action, object } = this.deed ?? this.clause;
    const terms = this.terms.filter((term) => !isAroundConsent(term));
    const isSaid = (term: string): boolean => term === action?.term || object.terms.includes(term);
    const named = terms.filter((term) => !isPlainVerb(term) && !this.isWeak(term));
    // "Once the tests pass, push without asking" is about pushing.
    const isOccasion = (term: string): boolean =>
      side === 'alone' && !isSaid(term) && named.some(isSaid) && !this.clause.refersBack;
    this.add(side, side, terms, {
      isLoose: (term) => (named.length > 0 && isPlainVerb(term)) || isOccasion(term),
    });
  }

  private addStances(): void {
    const { value, rejected } = this.clause;
    // What "no comment over 72 characters" and "never write code before tests" forbid is not the thing itself.
    if (rejected || value?.unit || (this.negative && (value || this.terms.includes('before')))) return;
    for (const { id, isFor, about } of stancesIn(this.terms, this.negative)) {
      const isLoose = (term: string): boolean => about.includes(term) || this.isPlainVerb(term);
      this.add('stance', `?${id}`, this.terms, { isLoose, options: isFor ? FOR : AGAINST });
    }
  }

  private addMeans(): void {
    const { command, means = NONE } = this.clause;
    if (means[0]?.includes('∶//')) return;
    const isLoose = (term: string): boolean =>
      this.isPlainVerb(term) ||
      (isAroundTool(term) && !(command && term === 'format')) ||
      (!command && means.includes(term));
    if (command)
      this.add(
        'command',
        'command',
        this.terms.filter((term) => !isCodeTerm(term, command)),
        { isLoose },
      );
    else if (means.length > 0)
      this.add(
        'means',
        'means',
        this.terms.filter((term) => term !== means[0]),
        { isLoose, minor: ['schedul'] },
      );
  }

  private addPlace(): void {
    const { clause, terms } = this;
    const beside = terms.indexOf('beside');
    if ((!clause.place && beside < 0) || (clause.action && !isPlacing(clause.action.term))) return;
    // What follows "next to" is the place, and so is all but the first word after "colocate".
    const subject =
      beside === 0
        ? terms.slice(1, 2)
        : beside > 0
          ? terms.slice(0, beside).filter((term) => !isCodeTerm(term, clause.place))
          : terms.filter(
              (term) =>
                !clause.object.paths.some(
                  (path) => isCodeTerm(term, path) && (path === clause.place || path.endsWith('/')),
                ),
            );
    this.add('place', 'place', subject, {
      isLoose: (term) => isAroundPlace(term) || term === clause.action?.term,
    });
  }

  private addNumber(): void {
    const { clause, terms } = this;
    const unit = clause.value?.unit;
    const isLineLength =
      terms.includes('line-length') ||
      (unit === 'character' && terms.some((term) => term === 'line' || term === 'wrap'));
    const implied = isLineLength ? ['line-length'] : unit === 'space' ? ['indent'] : NONE;
    const verb = clause.action?.term;
    const subject = distinct([...implied, ...terms]);
    if (unit === 'version') {
      const core = subject.filter(
        (term) =>
          clause.languages.includes(term) ||
          term === 'react' ||
          (!this.isWeak(term) && term !== verb && term !== 'build' && !isAroundNumber(term)),
      );
      if (core.length > 0)
        this.claims.push(claimOf('number', 'version', this.rule, clause, { core, words: subject }));
      return;
    }
    const idle = [
      ...(isLineLength ? ['line', 'wrap'] : NONE),
      ...(terms.includes('port') ? ['start'] : NONE),
    ];
    // One number has many verbs: "thumbnails are 200px", "render thumbnails at 200px".
    const minor = [
      'length',
      ...(verb && !implied.some((term) => term === verb) ? [verb] : NONE),
      ...(unit === 'time' ? ['retry'] : NONE),
      ...(isLineLength ? ['format'] : NONE),
    ];
    const isLoose = (term: string): boolean =>
      isAroundNumber(term) ||
      idle.includes(term) ||
      (term === 'length' && unit !== 'pixel') ||
      this.isPlainVerb(term) ||
      (term === 'remove' && unit === 'second');
    // A bare "TypeScript: 300" leaves open what is counted.
    if (!subject.every((term) => this.reading.languages.includes(term)))
      this.add('number', 'number', subject, { minor, isLoose });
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
      // In "the clinic's local time", the first noun only describes the option.
      const describes = (term: string): boolean =>
        clause.compounds.some(
          (first, at) => at % 2 === 0 && first === term && options.includes(clause.compounds[at + 1] ?? ''),
        );
      const isLoose = (term: string): boolean =>
        jobOf(family).includes(term) ||
        this.isPlainVerb(term) ||
        (!!family.singlePurpose && isAroundTool(term)) ||
        term === implied ||
        (!family.perUse &&
          !clause.compounds.includes(term, clause.compounds.indexOf(term) + 1) &&
          describes(term));
      this.add(
        'choice',
        id,
        terms.filter((term) => !options.includes(term)),
        { options, isLoose },
      );
    }
  }
}
