/** Parses the files that a fix would write, and compares their rules with the present ones. */
import { type Rule, pointsOn, rulesOf, framingOf } from '../../prose';
import { Document } from '../../text/document';
import { cached } from '../../text/memo';
import { type Span, firstIndex, overlap } from '../../text/span';
import { shorten } from '../../text/wording';
import {
  type Fix,
  type Replacement,
  applyReplacements,
  plainText,
  replacementsByDocument,
} from '../../text/edit';
import { headingsOver, leadInsOf, rulesWithin, tagsAround } from '../surroundings';
import { breaksMarkup } from './markup';

export const NOT_MARKDOWN = /\.(jsonl?|toml)$/;

const wordsOf = (text: string): string => text.replace(/<!--.*?-->/g, '').replace(/\s+/g, '');
/** Links and imports are written anew for the folder that they move to. */
const portableWordsOf = (text: string): string => wordsOf(text.replace(/\[[^[\]]*\]\([^()]*\)|@\S+/g, ''));

/** A paragraph above a list is copied in case it matters, but may be deleted unless it announces the list. */
const bindingLeadIns = (rule: Rule): (Rule | undefined)[] =>
  leadInsOf(rule).map((one) =>
    one && (one === rule.lead || one === rule.parent || pointsOn(one)) ? one : undefined,
  );

/** What holds for a rule wherever it stands. Lower case makes "DO NOT" no less of a ban. */
function frameOf(rule: Rule): string {
  const { marker } = framingOf(rule);
  const stance = marker === 'never' || marker === 'dont' ? 'ban' : marker;
  const columns = rule.columns && wordsOf(rule.document.slice(rule.columns));
  return JSON.stringify([stance, rule.example, columns, tagsAround(rule)]);
}

const isComment = ({ text }: Replacement): boolean => /^[\s>]*<!--.*-->\s*$/.test(plainText(text));

/** One file before and after its replacements, which are in order. */
class Revision {
  readonly after: Document;
  /** How much longer the text is after each replacement. */
  private readonly growth: number[];

  constructor(
    readonly before: Document,
    private readonly edits: readonly Replacement[],
  ) {
    this.after = new Document(before.path, applyReplacements(before, edits));
    let sum = 0;
    this.growth = edits.map(({ span, text }) => (sum += plainText(text).length - (span.end - span.start)));
  }

  /** The rules in the new text. */
  get addedRules(): Rule[] {
    return this.edits.flatMap(({ span, text }, index) => {
      const start = span.start + (this.growth[index - 1] ?? 0);
      return rulesWithin({ document: this.after, span: { start, end: start + plainText(text).length } });
    });
  }

  /** The first rule that the edits are not meant for, and that would be gone, or read otherwise. */
  get casualty(): Rule | undefined {
    const now = new Map(rulesOf(this.after).map((rule) => [rule.span.start, rule]));
    return rulesOf(this.before).find((rule) => {
      if (this.isMeant(rule.span)) return false;
      const same = now.get(this.shifted(rule.span.start));
      return !same || wordsOf(same.text) !== wordsOf(rule.text) || !this.keepsFraming(rule, same);
    });
  }

  private keepsFraming(old: Rule, now: Rule): boolean {
    // Until a header is mended, Markdown takes its lines for a heading or a lead-in, and the body's for a header.
    if (this.before.headerText !== this.after.headerText) return true;
    const above = (rule: Rule): (number | undefined)[] =>
      [...bindingLeadIns(rule), ...headingsOver(rule)].map((one) => one?.span.start);
    const expected = above(old).map((start) => (start === undefined ? start : this.shifted(start)));
    return String(expected) === String(above(now)) && frameOf(old) === frameOf(now);
  }

  private editsEndingBy(offset: number): number {
    return firstIndex(this.edits.length, (index) => (this.edits[index]?.span.end ?? 0) > offset);
  }

  private shifted(offset: number): number {
    return offset + (this.growth[this.editsEndingBy(offset) - 1] ?? 0);
  }

  /** Text put straight after a rule's last word joins it, unless it starts a line. A comment is meant for no rule. */
  private isMeant(span: Span): boolean {
    const near = this.edits.slice(this.editsEndingBy(span.start), this.editsEndingBy(span.end) + 1);
    const joins = (edit: Replacement): boolean =>
      edit.span.start === span.end && edit.span.end === span.end && !plainText(edit.text).startsWith('\n');
    return (
      this.shifted(span.start) < this.after.bodyStart ||
      near.some((edit) => !isComment(edit) && (overlap(edit.meant ?? edit.span, span) || joins(edit)))
    );
  }
}

/** The first moved rule that does not stand in the new text with the same words, lead-ins and headings. */
function lostInMove({ moves = [] }: Fix, arrivals: readonly Rule[]): Rule | undefined {
  const keyOf = (rule: Rule): string =>
    [rule, ...bindingLeadIns(rule)].map((one) => portableWordsOf(one?.text ?? '')).join('\n') + frameOf(rule);
  const titlesOf = (rule: Rule): string =>
    headingsOver(rule)
      .map(({ text }) => `\n${portableWordsOf(text)}`)
      .join('');
  const arrived = new Map<string, string[]>();
  for (const rule of arrivals) cached(arrived, keyOf(rule), () => []).push(titlesOf(rule));
  return moves
    .flatMap(rulesWithin)
    .find((rule) => !arrived.get(keyOf(rule))?.some((titles) => titles.endsWith(titlesOf(rule))));
}

const hasOverlap = (inOrder: readonly Replacement[]): boolean =>
  inOrder.some(({ span }, index) => span.start < (inOrder[index - 1]?.span.end ?? 0));

/** Why the text would be worse off, in a sentence. */
export function textHarm(fix: Fix): string | undefined {
  const replacements = replacementsByDocument(fix.edits);
  if ([...replacements.values()].some(hasOverlap)) return 'Two of its changes would overlap.';
  const revisions = [...replacements]
    .filter(([document]) => !NOT_MARKDOWN.test(document.path))
    .map(([document, edits]) => new Revision(document, edits));
  const created = fix.edits.flatMap((edit) =>
    edit.kind === 'create' && !NOT_MARKDOWN.test(edit.path)
      ? new Document(edit.path, plainText(edit.text))
      : [],
  );
  const written = [...revisions.map(({ after }) => after), ...created];
  const refusal = written.find((document) => document.refusal)?.refusal;
  if (refusal) return `The result could not be checked, because ${refusal.reason}.`;
  const originals = revisions.map(({ before }) => before);
  if (breaksMarkup(originals, written))
    return 'It would leave a tag, a code block or emphasis half open, or define a link twice.';
  const arrivals = fix.moves
    ? [...revisions.flatMap(({ addedRules }) => addedRules), ...created.flatMap(rulesOf)]
    : [];
  const changed = revisions.map(({ casualty }) => casualty).find(Boolean) ?? lostInMove(fix, arrivals);
  return changed && `It would change how “${shorten(changed.text, 60)}” (line ${changed.line}) reads.`;
}
