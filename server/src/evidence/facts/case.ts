import { needNotExist } from '../../prose';
import type { Document } from '../../text/document';
import { mentionOf, passageOf } from '../history/authorship';
import type { Question } from '../history/hindsight';
import type { Past } from '../history/past';
import type { Sought } from '../history/words';
import type { Repository } from '../repository/repository';
import type { WordSearch } from '../scan/words';
import type { Doubt, Refutation } from './doubt';

/** A doubt in its document. The code settles most, so what history needs is worked out only when it asks. */
export class Case implements Question<Refutation> {
  /** @param source Tells apart the doubts that a document has about the same words. */
  constructor(
    readonly doubt: Doubt,
    private readonly document: Document,
    readonly path: string,
    private readonly source: string,
  ) {}

  get unlessInCode(): string | undefined {
    return this.doubt.unlessInCode;
  }

  get sought(): Sought | undefined {
    const { unlessInCode: word, soughtUnder: folder } = this.doubt;
    return word === undefined || folder === undefined ? undefined : { word, folder };
  }

  get key(): string {
    return [this.source, this.path, this.unlessInCode, this.subject].join('\0');
  }

  get subject(): string {
    return this.document.slice(this.doubt.span);
  }

  get passage(): string {
    return passageOf(...this.inLine);
  }

  get mention(): string {
    return mentionOf(...this.inLine);
  }

  private get inLine(): [line: string, start: number, end: number] {
    const { start, end } = this.doubt.span;
    const { line, column } = this.document.lines.positionAt(start);
    return [this.document.lines.textOf(line), column - 1, column - 1 + end - start];
  }

  get needNotExist(): boolean {
    return needNotExist(this.document, this.doubt.span);
  }

  inHindsight(past: Past, now: Repository): Refutation | undefined {
    return this.doubt.inHindsight?.(past, now);
  }

  stands(search: WordSearch): boolean {
    return this.unlessInCode === undefined || search.isAbsent(this.unlessInCode);
  }

  misspelling(search: WordSearch): Refutation | undefined {
    return this.doubt.ifSpelt?.(search.spellingsOf(this.unlessInCode ?? ''));
  }
}
