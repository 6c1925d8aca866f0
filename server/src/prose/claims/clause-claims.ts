/** What one clause commits to. */
import type { Rule } from '../extract/rule';
import { FAMILIES } from '../meanings/families';
import {
  isAroundConsent,
  isAroundNumber,
  isAroundTool,
  isCorrection,
  isFeature,
  isLanding,
  isPlainVerb,
  jobOf,
} from '../meanings/groups';
import { literalOf } from '../syntax/literals';
import { NONE, compact } from '../syntax/phrase';
import { type Clause, type Reading, readingOf } from '../syntax/reading';
import { LIGHT_ACTIONS } from '../syntax/verb';
import type { Claim } from './claim';

const MAX_TERMS = 12;

const distinct = (terms: readonly string[]): string[] =>
  terms.filter((term, at) => terms.indexOf(term) === at);
const isCodeTerm = (term: string, code?: string): boolean =>
  !!code && term === literalOf(`\`${code}\``).sense.term;
const familyOf = (option: string): string => option.slice(0, option.indexOf(':'));

/** `pnpm add x` chooses pnpm, and `ruff format` Ruff. `npm publish` and `npm install -g` choose nothing. */
function toolOf(command = ''): string | undefined {
  const [formatter] = /^(?:ruff(?= format)|black(?= ))/.exec(command) ?? [];
  if (formatter) return `black:${formatter}`;
  const [, tool] = /^(\w+) (?:install|add|ci|i|sync)\b(?!.* (?:-g|--global)\b)/.exec(command) ?? [];
  const family = tool && ['npm', 'pip'].find((id) => Object.hasOwn(FAMILIES[id]?.options ?? {}, tool));
  return family && `${family}:${tool}`;
}

/** Whether changes go straight to the main branch or through review. */
function flowOf({ action, universal, mood }: Clause, terms: readonly string[]): string | undefined {
  if (terms.includes('pr')) return universal ? 'flow:review' : undefined;
  if (terms.some(isFeature) && terms.includes('branch'))
    return universal || (isLanding(action?.term) && mood === 'order') ? 'flow:review' : undefined;
  return isLanding(action?.term) && terms.includes('main') ? 'flow:direct' : undefined;
}

/** Its lead-in is part of what it says: "**Indentation**: tabs", "Snapshots: never edit them". */
export const needsLeadIn = ({ mood, refersBack, value }: Clause): boolean =>
  mood === 'fragment' || refersBack || !!value;

/** "`a.sql`: do not edit". */
export const bansLeadIn = (rule: Rule, { polarity, action, object }: Clause): boolean =>
  polarity === 'dont' && !!action && !object.text && !!readingOf(rule).topic?.paths.length;

/** To write to a file is to edit it. */
const verbIn = ({ action, object }: Clause): string | undefined =>
  action?.term === 'write' && object.paths.length === 1 && object.terms.length === 1 ? 'edit' : action?.term;

export const compoundsOf = ({ compounds }: Clause): [string, string][] =>
  compounds.flatMap((first, at) => (at % 2 === 0 ? [[first, compounds[at + 1] ?? '']] : []));

interface Details extends Partial<Pick<Claim, 'question' | 'answers' | 'qualifiers'>> {
  /** Picks the terms that the other claim need not have, though they may match its own. */
  isOptional?: (term: string) => boolean;
  /** Terms to add that may match too, and need not. */
  optional?: readonly string[];
}

export class ClauseClaims {
  readonly claims: Claim[] = [];
  private readonly reading: Reading;
  private readonly terms: readonly string[];
  private readonly isNegative: boolean;
  private readonly includesLeadIn: boolean;

  /** `deed` is the clause that says what this one asks, or does not ask, consent for. */
  constructor(
    private readonly rule: Rule,
    private readonly clause: Clause,
    private readonly deed: Clause = clause,
  ) {
    const { topic, clauses, framing } = (this.reading = readingOf(rule));
    const leadIn =
      clause === clauses[0] && (needsLeadIn(clause) || bansLeadIn(rule, clause)) ? topic?.terms : undefined;
    // "Replace A with B" is about B.
    const verb =
      deed.action?.term === 'replace' && clause.rejected ? undefined : (verbIn(deed) ?? framing.deed);
    const written = [...(verb ? [verb] : NONE), ...deed.object.terms, ...(leadIn ?? NONE)];
    const flips = written.filter((term) => term.startsWith('!')).length;
    for (const { terms } of deed.conditions) written.push(...terms);
    this.includesLeadIn = !!leadIn;
    this.isNegative = (clause.polarity === 'dont') !== (flips % 2 === 1);
    this.terms = compact(distinct(flips > 0 ? written.map((term) => term.replace(/^!/, '')) : written));
    if (this.terms.length <= MAX_TERMS) this.addAll();
  }

  private readonly isWeak = (term: string): boolean =>
    LIGHT_ACTIONS.has(term) || this.deed.weakTerms.includes(term) || this.reading.languages.includes(term);

  /** In "Serve images through `Pixie`", the verb says less about the job than its object does. */
  private readonly isOwnPlainVerb = (term: string): boolean =>
    term === this.deed.action?.term && isPlainVerb(term);

  private add(kind: Claim['kind'], terms: readonly string[], details: Details = {}): void {
    const { rule, reading, deed } = this;
    const { question, answers, isOptional, optional = NONE, qualifiers: given = NONE } = details;
    const needed = terms.filter((term) => !isOptional?.(term));
    let core = needed.filter((term) => !this.isWeak(term) && !given.includes(term));
    // "No file over 300 lines" has only weak words to be about. "Use pnpm" needs to be about nothing.
    if (core.length === 0 && !answers) {
      core = terms.filter(
        (term) =>
          !LIGHT_ACTIONS.has(term) &&
          term !== 'new' &&
          (needed.includes(term) || this.isOwnPlainVerb(term) || term === 'expire'),
      );
      if (core.length === 0) return;
      // The job of "Format code with `make fmt`" is its verb.
      if (kind === 'command' && core.some(this.isOwnPlainVerb)) core = core.filter(this.isOwnPlainVerb);
    }
    const qualifiers = needed.filter(
      (term) =>
        (given.includes(term) || deed.weakTerms.includes(term)) &&
        !deed.idleTerms.includes(term) &&
        !LIGHT_ACTIONS.has(term) &&
        !core.includes(term),
    );
    const more = optional.concat(reading.topic?.terms ?? NONE);
    const all = terms === this.terms && more.length === 0 ? terms : compact(distinct(terms.concat(more)));
    // A large workspace keeps several claims for each rule, so their lists are shared and have no spare room.
    const about = core.length === all.length ? all : compact(core);
    this.claims.push({
      kind,
      rule,
      clause: deed,
      question,
      answers,
      core: about,
      terms: all,
      qualifiers: compact(qualifiers),
    });
  }

  private addAll(): void {
    const { consent, exceptions, value, refersBack, mood, universal, rejected } = this.clause;
    this.addConsent();
    if (consent === 'ask' || (consent && this.isNegative) || this.deed !== this.clause) return;
    if ((exceptions.length > 0 && !value) || (refersBack && !this.includesLeadIn)) return;
    // A full stop after several words shows a sentence, even if its verb is not listed.
    const isSentence = this.terms.length > 2 && /[.。]$/.test(this.rule.text);
    // A table's further columns and a bare list of names say too little.
    const isStated =
      mood !== 'fragment' ||
      universal ||
      this.includesLeadIn ||
      (isSentence && this.clause === this.reading.clauses[0]);
    if (value) this.addNumber(isStated);
    else if (mood !== 'fragment' || rejected || (isStated && isSentence && this.rule.form !== 'row'))
      this.add(this.isNegative ? 'dont' : 'do', this.terms, {
        isOptional: (term) => isCorrection(term) && this.terms.includes('edit'),
      });
    if (isStated) this.addAnswers();
  }

  private addConsent(): void {
    const { consent, universal, mood, strength, refersBack } = this.clause;
    if (!consent) {
      if (!this.isNegative && universal && mood === 'order' && strength === 'hard')
        this.add('always', this.terms);
      return;
    }
    const { action, object } = this.deed;
    const terms = this.terms.filter((term) => !isAroundConsent(term));
    const named = terms.filter((term) => !isPlainVerb(term) && !this.isWeak(term));
    const isSaid = (term: string): boolean => term === action?.term || object.terms.includes(term);
    // "Once the tests pass, push without asking" is about pushing.
    const skipsOccasion = consent === 'alone' && !refersBack && named.some(isSaid);
    this.add(consent, terms, {
      isOptional: (term) => (named.length > 0 && isPlainVerb(term)) || (skipsOccasion && !isSaid(term)),
    });
  }

  /** What it says to the questions of which and with what. */
  private addAnswers(): void {
    const { clause, terms, isNegative } = this;
    const { rejected, mood } = clause;
    if (isNegative || clause.polarity === 'may') return;
    if (rejected && mood !== 'fragment')
      this.add('rejects', rejected.terms, { optional: [...terms, 'before'] });
    this.addChoices();
    this.addMeans();
  }

  private addMeans(): void {
    const { command, means = NONE } = this.clause;
    const [tool] = means;
    // A URL is no tool. In a term its colon is `∶`, since `:` marks a family's option.
    if (!command && (!tool || tool.includes('∶//'))) return;
    const job = this.terms.filter((term) => (command ? !isCodeTerm(term, command) : term !== tool));
    // "Format" is the job of a command, but only another word for a tool such as JSON.
    const isOptional = (term: string): boolean =>
      this.isOwnPlainVerb(term) ||
      (command ? isAroundTool(term) && term !== 'format' : isAroundTool(term) || means.includes(term));
    this.add(command ? 'command' : 'means', job, { isOptional });
  }

  private addNumber(isStated: boolean): void {
    const { clause, terms, rule } = this;
    const unit = clause.value?.unit;
    if (!isStated && (rule.form === 'row' || !unit)) return;
    const verb = clause.action?.term;
    if (unit === 'version') {
      const core = terms.filter(
        (term) =>
          clause.languages.includes(term) ||
          term === clause.value?.of ||
          !(this.isWeak(term) || term === verb || isAroundNumber(term)),
      );
      if (core.length > 0) this.claims.push({ kind: 'number', rule, clause, core, terms, qualifiers: NONE });
      return;
    }
    const isOfLines = (term: string): boolean => unit === 'character' && (term === 'line' || term === 'wrap');
    const implied = terms.some(isOfLines) ? ['line-length'] : unit === 'space' ? ['indent'] : NONE;
    const subject = distinct([...implied, ...terms]);
    // A bare "TypeScript: 300" leaves open what is counted.
    if (subject.every((term) => this.reading.languages.includes(term))) return;
    this.add('number', subject, {
      // One number has many verbs: "thumbnails are 200px", "render thumbnails at 200px".
      qualifiers: verb && verb !== 'indent' ? ['length', verb] : ['length'],
      isOptional: (term) => isAroundNumber(term) || isOfLines(term) || this.isOwnPlainVerb(term),
    });
  }

  private addChoices(): void {
    const { clause } = this;
    const implied = toolOf(clause.command) ?? flowOf(clause, this.terms);
    const terms = implied ? this.terms.filter((term) => !isCodeTerm(term, clause.command)) : this.terms;
    const chosen = terms
      .filter(
        (term) => term.includes(':') && (term === clause.action?.term || clause.object.terms.includes(term)),
      )
      .concat(implied ?? NONE);
    for (const question of distinct(chosen.map(familyOf))) {
      const family = Object.hasOwn(FAMILIES, question) ? FAMILIES[question] : undefined;
      if (!family) continue;
      const answers = chosen.filter((term) => familyOf(term) === question);
      const use = terms.filter((term) => !answers.includes(term));
      // In "the device's local time", the first noun only describes the option.
      const describes = (term: string): boolean => {
        const uses = compoundsOf(clause).filter((pair) => pair.includes(term));
        return !family.perUse && uses.length === 1 && answers.includes(uses[0]?.[1] ?? '');
      };
      const isOptional = (term: string): boolean =>
        jobOf(family).includes(term) ||
        this.isOwnPlainVerb(term) ||
        (!!family.singlePurpose && isAroundTool(term)) ||
        describes(term);
      this.add('choice', use, { question, answers, isOptional });
    }
  }
}
