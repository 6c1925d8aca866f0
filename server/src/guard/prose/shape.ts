import { VOCABULARIES } from '../../prose/languages';
import { deeds as english } from '../../prose/languages/en/deeds';
import { entriesOf } from '../../prose/languages/vocabulary';
import { anyPhrase } from '../phrases';
import { PLAIN_COMMAND } from './commands';

export type WordKind = keyof typeof english;

/** `other` is any word that we have no meaning for. One is enough to make a rule inexpressible. */
export interface Piece {
  kind: WordKind | 'code' | 'other';
  text: string;
}

const KINDS = Object.keys(english) as WordKind[];
const phrasesOf = (kind: WordKind): string[] =>
  VOCABULARIES.flatMap(({ deeds }) => entriesOf(deeds[kind] ?? ''));
const PATTERNS = new Map(KINDS.map((kind) => [kind, anyPhrase(phrasesOf(kind))]));
const AT_POSITION = KINDS.map((kind) => ({ kind, pattern: new RegExp(PATTERNS.get(kind) ?? '', 'iy') }));
const ANYWHERE = new Map(KINDS.map((kind) => [kind, new RegExp(PATTERNS.get(kind) ?? '', 'i')]));

const CODE = new RegExp(`\`([^\`]+)\`|(?<![\\w-])(${PLAIN_COMMAND}|--[a-z][a-z-]+)(?![\\w-])`, 'y');

export function mentions(kind: WordKind, text: string): boolean {
  return ANYWHERE.get(kind)?.test(text.replace(/`[^`]*`/g, ' ')) ?? false;
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** A clause up to its reason, without the words that change nothing. `paths` are those written without backticks. */
export function piecesOf(text: string, paths: readonly string[]): Piece[] {
  const pieces: Piece[] = [];
  for (let index = 0; index < text.length;) {
    const code = matchAt(CODE, text, index);
    const path = paths.find((one) => text.startsWith(one, index));
    let best: Piece | undefined = code ? { kind: 'code', text: code[1] ?? code[0] } : undefined;
    let length = code?.[0].length ?? 0;
    if (path && path.length > length) [best, length] = [{ kind: 'code', text: path }, path.length];
    for (const { kind, pattern } of AT_POSITION) {
      const found = matchAt(pattern, text, index)?.[0] ?? '';
      if (found.length > length) [best, length] = [{ kind, text: found }, found.length];
    }
    if (!best && /[\p{L}\p{N}]/u.test(text.charAt(index))) return [...pieces, { kind: 'other', text: '' }];
    if (best?.kind === 'reasons') break;
    if (best && best.kind !== 'idle' && best.kind !== 'negations') pieces.push(best);
    index += length || 1;
  }
  return pieces;
}
