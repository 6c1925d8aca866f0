/** What a name was changed to. */
import { groupBy } from '../../text/memo';
import { escapeRegExp } from '../../text/wording';
import { hasWord } from '../source/definitions';
import type { Repository } from '../repository/repository';
import type { Past, Witness } from './past';

interface Successor {
  name: string;
  path: string;
  line: number;
}

const BODY_LETTERS = 4000;
/** The share of their words that two bodies must have in common. */
const MUCH_THE_SAME = 0.7;

/** The words, but for the name, of what is indented under the line at an offset. */
function bodyAt(text: string, start: number, name: string): string[] {
  const [head = '', ...rest] = text.slice(start, start + BODY_LETTERS).split(/\r\n?|\n/);
  const depth = head.search(/\S/);
  // The end of a long signature and an opening brace stand level with the head.
  const end = rest.findIndex((line) => /^\s*[^\s){]/.test(line) && line.search(/\S/) <= depth);
  const body = rest.slice(0, end < 0 ? undefined : end).join('\n');
  return (body.match(/[\p{L}\p{N}_]+/gu) ?? []).filter((word) => word !== name);
}

function areAlike(one: readonly string[], other: readonly string[]): boolean {
  const unmatched = groupBy(other, (word) => word);
  const shared = one.filter((word) => unmatched.get(word)?.pop()).length;
  return 2 * shared >= MUCH_THE_SAME * (one.length + other.length);
}

/** The one name that is new to the witness's file, in a line that is otherwise the same, over much the same body. */
export function successorOf(
  name: string,
  witness: Witness,
  past: Past,
  now: Repository,
): Successor | undefined {
  const parts = witness.line.trim().split(new RegExp(`\\b${name}\\b`));
  // A name alone on its line is like any other.
  if (!/\w/.test(parts.join(''))) return undefined;
  const path = now.files.has(witness.path) ? witness.path : past.renames.get(witness.path);
  const document = path === undefined ? undefined : now.document(path);
  if (path === undefined || !document) return undefined;
  const [before = '', ...after] = parts.map(escapeRegExp);
  const matches = [
    ...document.text.matchAll(new RegExp(`^[ \\t]*${before}(\\w+)${after.join('\\w+')}[ \\t]*$`, 'gm')),
  ];
  const then = matches.length > 0 ? past.narrowedTo([witness.path]).document(witness.path)?.text : undefined;
  const start = then?.search(new RegExp(`^[ \\t]*${escapeRegExp(witness.line.trim())}[ \\t]*$`, 'm')) ?? -1;
  if (then === undefined || start < 0) return undefined;
  const body = bodyAt(then, start, name);
  const [only, other] = matches.filter(
    ({ 1: found = '', index }) =>
      !hasWord(then, found) && areAlike(body, bodyAt(document.text, index, found)),
  );
  return only?.[1] && !other ? { name: only[1], path, line: document.lines.lineAt(only.index) } : undefined;
}
