/** Splits a sentence into clauses, and each clause into its parts. */
import { type Token, has, isMark } from './tokens';
import type { Vocabulary } from '../languages/vocabulary';
import { demands, firstWord, forbids, isContent, negates } from './words';

/** A clause's tokens, sorted by what they do. */
export interface Parts {
  main: Token[];
  conditions: Token[][];
  exceptions: Token[][];
  /** What follows "without". */
  lacking: Token[];
  rejected: Token[];
  /** Examples, and remarks in brackets. */
  examples: Token[];
  reasons: Token[];
}

const emptyParts = (): Parts => ({
  main: [],
  conditions: [],
  exceptions: [],
  lacking: [],
  rejected: [],
  examples: [],
  reasons: [],
});

/** "Before merging, ..." opens with a condition. */
const isTimeOpening = ([first]: readonly Token[]): boolean =>
  first?.sense.term === 'before' || first?.sense.term === 'after';

class Splitter {
  private readonly clauses: Parts[] = [];
  private parts = emptyParts();
  /** Where the next token goes. */
  private target = this.parts.main;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly vocabulary: Vocabulary,
  ) {}

  split(): Parts[] {
    for (let at = 0; at < this.tokens.length; at++) {
      const token = this.tokens[at] as Token;
      if (isMark(token, '(')) at = this.takeBrackets(at);
      else if (token.kind === 'mark') this.takeMark(token, at);
      else if (token.sense.roles.size === 0 && this.target === this.parts.main) this.target.push(token);
      else if (!this.takeEnding(token) && !this.takeOpening(token, at)) this.target.push(token);
    }
    this.close();
    return this.clauses;
  }

  private get hasMain(): boolean {
    return this.parts.main.some((token) => isContent(token) || has(token, 'ask'));
  }

  /** With `carry`, the next clause is under the conditions that opened this one. */
  private close(carry = false): void {
    const { parts } = this;
    const start = parts.main[0]?.start;
    if (start === undefined && parts.conditions.length === 0) {
      this.clauses.at(-1)?.exceptions.push(...parts.exceptions);
    } else this.clauses.push(parts);
    this.parts = emptyParts();
    if (carry)
      this.parts.conditions = parts.conditions.filter(
        ([first]) => first && first.start < (start ?? Infinity),
      );
    this.target = this.parts.main;
  }

  private open(list: Token[][], token: Token): void {
    list.push((this.target = [token]));
  }

  private takeBrackets(from: number): number {
    let to = from + 1;
    while (to < this.tokens.length && !isMark(this.tokens[to], ')')) to++;
    const inner = this.tokens.slice(from + 1, to);
    const [first] = inner;
    if (has(first, 'except') || has(inner.at(-1), 'exceptEnd')) this.parts.exceptions.push(inner);
    else if (
      has(first, 'instead') ||
      (inner.length <= 4 &&
        !inner.some((token) => has(token, 'weak')) &&
        (has(first, 'not') || has(first, 'never')))
    )
      this.parts.rejected.push(...inner.slice(1));
    else if (has(first, 'condition') || has(first, 'scope') || has(inner.at(-1), 'only'))
      this.parts.conditions.push(inner);
    else this.parts.examples.push(...inner);
    return to;
  }

  private startsOrder(at: number): boolean {
    const token = this.tokens[firstWord(this.tokens, at)];
    return !!token && (!!token.sense.command || forbids(token) || demands(token));
  }

  /** "Never read, print or commit" is one prohibition, and "Avoid enums, use maps" is two clauses. */
  private continuesList(at: number): boolean {
    const { main } = this.parts;
    const next = this.tokens[firstWord(this.tokens, at)];
    if (forbids(next) || demands(next)) return false;
    if (main.filter(isContent).length < 2 && main.at(-1)?.sense.command) return true;
    // "... helpers and test harnesses" goes on with nouns.
    const isNoun = has(next, 'common') || has(next, 'weak') || has(next, 'abstract');
    if (isNoun && !has(next, 'effort') && this.tokens[firstWord(this.tokens, at) + 1]?.sense.term)
      return true;
    // A lone word is one more noun: "lint, format and test".
    const after = this.tokens[firstWord(this.tokens, at) + 1];
    if (!after || isMark(after, ',.;)') || has(after, 'and') || has(after, 'or')) return true;
    return (
      main.some(negates) &&
      (has(this.tokens[at - 1], 'and') || this.tokens.slice(at, at + 12).some((token) => has(token, 'or')))
    );
  }

  private takeMark(token: Token, at: number): void {
    const { parts, vocabulary } = this;
    const next = this.tokens[at + 1];
    // In Russian a dash also stands for "is".
    const isCopula =
      next?.kind === 'number' ||
      next?.sense.number !== undefined ||
      !parts.main.some(({ sense }) => sense.command);
    if (token.text === '—' && vocabulary.commandForm && isCopula) return;
    // "Seed the database | `just seed`" names the means.
    if (isMark(token, '—|') && next?.literal && (this.tokens[at + 2]?.kind ?? 'mark') === 'mark') return;
    if (isMark(token, ';—|')) return this.hasMain ? this.close(token.text === ';') : undefined;
    if (isMark(token, ':') && this.hasMain && this.startsOrder(at + 1)) return this.close(true);
    // "No shims: a renamed export loses its old name" goes on to explain.
    if (
      isMark(token, ':') &&
      vocabulary.stem &&
      this.hasMain &&
      has(parts.main[0], 'not') &&
      (has(next, 'determiner') || has(next, 'every'))
    )
      return void (this.target = parts.reasons);
    if (isMark(token, ':') && this.hasMain && next?.kind === 'quote')
      return void (this.target = parts.examples);
    if (!isMark(token, ',:')) return void this.target.push(token);
    if (
      !this.hasMain ||
      (this.target === parts.examples && has(next, 'place') && !!this.tokens[at + 2]?.literal)
    )
      return void (this.target = parts.main);
    if ((has(next, 'not') || has(next, 'never') || has(next, 'instead')) && !parts.main.some(negates)) {
      const word = this.tokens[at + 2];
      if (word && (!word.sense.command || next?.text === 'not') && !has(word, 'must') && vocabulary.stem)
        return void (this.target = parts.rejected);
    }
    // "Layouts, whichever app uses them, go in ..." has only now come to its verb.
    if (
      this.target === parts.reasons &&
      vocabulary.stem &&
      (has(next, 'is') || next?.sense.verb) &&
      /^wh\w+ever/.test(parts.reasons[0]?.text ?? '')
    )
      return void (this.target = parts.main);
    // "To run the tests, call ..." is one clause.
    if (parts.main[0]?.text.toLowerCase() === 'to' && !parts.main.some((earlier) => isMark(earlier, ',:')))
      return void parts.main.push(token);
    if (vocabulary.stem && this.target === parts.main && isTimeOpening(parts.main))
      return void parts.conditions.push(parts.main.splice(0));
    // "Every handler, in every service, must ..." has only now come to its verb.
    if (
      /^(?:must|should|shall)/.test(next?.text ?? '') &&
      !parts.main.some((word) => demands(word) || negates(word) || has(word, 'is'))
    )
      return void (this.target = parts.main);
    if (this.startsRemark(at + 1)) return void (this.target = parts.reasons);
    const last = parts.main.at(-1);
    const ends = vocabulary.verbLast
      ? this.target === parts.main && (!!last?.sense.verb || negates(last) || demands(last))
      : vocabulary.stem
        ? this.startsOrder(at + 1) && !this.continuesList(at + 1)
        : token.text === ',' &&
          parts.main.some(({ sense, kind }) => sense.verb || kind === 'number') &&
          !this.isEnumeration(at);
    if (ends) this.close(true);
    else this.target.push(token);
  }

  /** "..., the gateway does it" gives a reason without saying "because". */
  private startsRemark(at: number): boolean {
    const rest = this.tokens.slice(at, at + 20);
    const [first] = rest;
    if (
      !this.vocabulary.stem ||
      !first ||
      !this.parts.main.some(({ sense }) => sense.verb) ||
      this.startsOrder(at)
    )
      return false;
    if (has(first, 'pronoun')) return true;
    // Not the next item of a list, nor a phrase that narrows the rule.
    const continues = (token: Token): boolean =>
      has(token, 'and') || has(token, 'or') || has(token, 'only') || isMark(token, ',');
    const narrows = (
      ['scope', 'means', 'condition', 'except', 'without', 'instead', 'example', 'then', 'reason'] as const
    ).some((role) => has(first, role));
    const isFinite = (token: Token, step: number): boolean =>
      step > 0 && (has(token, 'is') || /^[a-z]+[^s]s$|[еиюяу]т(?:ся)?$/.test(token.text));
    return !narrows && !rest.some(continues) && rest.length > 2 && rest.slice(0, 5).some(isFinite);
  }

  private isEnumeration(at: number): boolean {
    const rest = this.tokens.slice(at + 1, at + 12);
    const end = rest.findIndex((token) => isMark(token, ',;.'));
    const next = end < 0 ? rest : rest.slice(0, end);
    return (
      has(next[0], 'instead') ||
      has(next[0], 'except') ||
      !next.some((token) => token.sense.verb || negates(token) || demands(token) || token.kind === 'number')
    );
  }

  /** Words that govern what came before them. */
  private takeEnding(token: Token): boolean {
    if (this.vocabulary.stem && !has(token, 'insteadEnd')) return false;
    const { parts } = this;
    const own = this.target === parts.main;
    const sinceTopic = (): Token[] =>
      parts.main.splice(
        parts.main.findLastIndex((earlier) => has(earlier, 'topicEnd') || isMark(earlier, ',')) + 1,
      );
    if (has(token, 'conditionEnd')) {
      if (own) parts.conditions.push(parts.main.splice(0));
    } else if (has(token, 'exceptEnd')) {
      if (own) parts.exceptions.push([...sinceTopic(), token]);
    } else if (has(token, 'insteadEnd')) parts.rejected.push(...sinceTopic());
    else if (has(token, 'reasonEnd')) parts.reasons.push(...parts.main.splice(0));
    else if (has(token, 'without') && this.vocabulary.verbLast) parts.lacking.push(...parts.main.splice(-1));
    else return false;
    this.target = parts.main;
    return true;
  }

  /** Words that govern what follows them. */
  private takeOpening(token: Token, at: number): boolean {
    const { parts, target } = this;
    if (this.endsOpening(token, at)) this.target = parts.main;
    if (token.sense.roles.size === 0) return false;
    if (target === parts.rejected && target.length === 0 && (negates(token) || has(token, 'instead')))
      return true;
    const isOpening =
      target === parts.main &&
      parts.main.every(
        (earlier) =>
          !isContent(earlier) &&
          !negates(earlier) &&
          !demands(earlier) &&
          !has(earlier, 'ask') &&
          !has(earlier, 'may'),
      );
    const joins = has(token, 'then') || has(token, 'and') || (has(token, 'reason') && token.text.length < 3);
    if (
      joins &&
      this.hasMain &&
      this.startsOrder(at + 1) &&
      (!has(token, 'and') || (target === parts.main && !this.continuesList(at + 1)))
    ) {
      this.close(true);
      // "Jobs must be idempotent and must not sleep": the second clause has the same subject.
      const isModal = (word?: Token): boolean => /^(?:must|should|shall)/.test(word?.text ?? '');
      if (isModal(this.tokens[at + 1]))
        this.parts.main.push(...parts.main.slice(0, Math.max(0, parts.main.findIndex(isModal))));
      // "These are generated and don't need tests" goes on about them, and orders nothing.
      else if (
        has(token, 'and') &&
        has(parts.main[0], 'pronoun') &&
        has(parts.main[1], 'is') &&
        negates(this.tokens[at + 1])
      )
        this.parts.main.push(parts.main[0] as Token);
    } else if (has(token, 'then') && !this.hasMain) this.target = parts.main;
    else if (has(token, 'then')) this.close(true);
    else if (target === parts.reasons && this.hasMain) return false;
    // "Create them outside the repository" and "keep them apart from the code" say where.
    else if (
      has(token, 'except') &&
      /^(?:outside|apart)/.test(token.text) &&
      !parts.main.some(negates) &&
      parts.main.some(({ sense }) => sense.term === 'put' || sense.term === 'write') &&
      !this.tokens[at + 1]?.literal
    )
      this.target = parts.examples;
    else if (has(token, 'except')) this.open(parts.exceptions, token);
    else if (has(token, 'without')) this.target = parts.lacking;
    else if (has(token, 'instead') || this.ranksBelow(token, at)) {
      if (/^prefer/i.test(token.text)) parts.main.push({ ...token, sense: { roles: new Set(['prefer']) } });
      this.target = parts.rejected;
    } else if (
      has(token, 'reason') &&
      /^to (?:make|keep|save|help|allow)/.test(token.text) &&
      parts.main.some(negates)
    ) {
      // "Don't delete a test to make it pass" forbids only that motive.
      this.open(parts.exceptions, token);
    } else if (has(token, 'goal') && isOpening) this.open(parts.conditions, token);
    else if (has(token, 'reason')) (this.target = parts.reasons).push(token);
    else if (has(token, 'example')) this.target = parts.examples;
    else if (has(token, 'condition')) this.open(parts.conditions, token);
    else if (has(token, 'scope') && isOpening && this.isFronted(at)) this.open(parts.conditions, token);
    else if (has(token, 'scope') && target === parts.rejected && target.length > 0)
      (this.target = parts.main).push(token);
    else return false;
    return true;
  }

  /** An opening condition or exception with no comma of its own ends where the verb comes: "Nothing outside `db/` imports it". */
  private endsOpening(token: Token, at: number): boolean {
    const { parts, target, vocabulary } = this;
    const previous = target.at(-1);
    if (
      target === parts.main ||
      target === parts.reasons ||
      target === parts.examples ||
      !previous ||
      !isContent(previous)
    )
      return false;
    if (
      parts.main.some(({ sense }) => sense.command && !sense.roles.has('weak')) ||
      parts.main.filter(isContent).length > 2
    )
      return false;
    if (has(target[0], 'except') && parts.main.length > 0)
      return (
        has(token, 'may') ||
        demands(token) ||
        negates(token) ||
        has(token, 'is') ||
        (!!token.sense.verb && !!previous.literal)
      );
    if (this.hasMain) return false;
    if (vocabulary.commandForm)
      return !has(target[0], 'condition') && (!!token.sense.command || negates(token) || demands(token));
    return (
      !this.hasComma(at) &&
      (forbids(token) || has(token, 'must') || (!!token.sense.command && token.sense.term === 'use'))
    );
  }

  /** The "over" of "prefer A over B", and the "to" of "prefer `a` to `b`". */
  private ranksBelow(token: Token, at: number): boolean {
    const { main } = this.parts;
    const next = this.tokens[at + 1];
    if (next?.kind === 'number' || this.target !== main) return false;
    if (has(token, 'over'))
      return (
        (main.length === 1 && !!main[0]?.literal && !!next?.literal) ||
        main.some((earlier) => has(earlier, 'prefer') || earlier.sense.term === 'use')
      );
    return (
      token.text === 'to' &&
      has(main[0], 'prefer') &&
      main.length > 1 &&
      !next?.sense.command &&
      !main.slice(0, 2).some(({ sense, text }) => sense.command && !/(?:ed|ing)$/.test(text))
    );
  }

  private hasComma(at: number): boolean {
    const { tokens } = this;
    return tokens
      .slice(at, at + 16)
      .some((token, step) => isMark(token, ',:') && tokens[at + step + 1]?.text !== 'not');
  }

  /** "In tests, ..." opens with a condition. "To run the tests, ..." opens with the job itself. */
  private isFronted(at: number): boolean {
    return this.hasComma(at) && this.tokens[at]?.text.toLowerCase() !== 'to';
  }
}

export const splitClauses = (tokens: readonly Token[], vocabulary: Vocabulary): Parts[] =>
  new Splitter(tokens, vocabulary).split();
