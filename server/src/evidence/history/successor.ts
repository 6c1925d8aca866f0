/** What a name was changed to. */
import { escapeRegExp } from '../../text/wording';
import { hasWord } from '../source/definitions';
import type { Repository } from '../repository/repository';
import type { Past, Witness } from './past';

export interface Successor {
  name: string;
  path: string;
  line: number;
}

/** The one name that is new to the witness's file, and stands in a line that is otherwise the same. */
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
  const then = matches.length > 0 ? past.repository.document(witness.path)?.text : undefined;
  const [only, other] = matches.filter(([, found = '']) => then !== undefined && !hasWord(then, found));
  return only?.[1] && !other ? { name: only[1], path, line: document.lines.lineAt(only.index) } : undefined;
}
