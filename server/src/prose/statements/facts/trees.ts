/** Folder trees in fences, drawn with lines or only indented. */
import type { Document } from '../../../text/document';
import type { Fence } from './markup';
import { type Listing, PATH, type PathFact, isPlainlyPath } from './path-fact';

const LANGUAGE = /^(|text|txt|plain|plaintext|tree|ascii|bash|sh|shell|console|markdown|md)$/;
const LINE =
  /^([\s│┃|]*)((?:[├└┣┗╰][─━]*|[|+`\\]--+)?\s*(?:[-*] )?(?:\p{Extended_Pictographic}\ufe0f?\s*)?\/?)([^\s,:#（]*)(.*)/u;
const REMARK = /^(,|\s*$|\s\s|\t|\s*[#(（:←<—–-]|\s\/\/)/;

/** Empty if the fence holds no tree. */
export function treeIn(document: Document, { language, lines }: Fence, leads: PathFact[]): PathFact[] {
  const rows = (LANGUAGE.test(language) ? lines : []).flatMap((line) => {
    const [, indent = '', mark = '', name = '', rest = ''] = LINE.exec(document.slice(line)) ?? [];
    const depth = indent.length + mark.replace(/\/$/, '').length;
    const start = line.start + indent.length + mark.length;
    const isDrawn = /[├└┣┗╰]|--/.test(mark);
    // A line with only a `│` before its text continues the remark above it.
    const isEntry = isDrawn
      ? isPlainlyPath(name) || REMARK.test(rest)
      : isPlainlyPath(name) && !indent.trim();
    return name ? { depth, start, name, isDrawn, isEntry } : [];
  });
  const plain = rows.filter(({ name }) => isPlainlyPath(name)).length;
  if (plain < 2 || (!rows.some(({ isDrawn }) => isDrawn) && plain < rows.length * 0.6)) return [];

  const tree: PathFact[] = [];
  const top: Listing = { entries: [], leads, tree };
  // What stands under a line that cannot be read, such as `<name>/`, has no place.
  const open: { depth: number; below?: Listing }[] = [];
  for (const { depth, start, name, isDrawn, isEntry } of rows) {
    if (!isEntry && !isDrawn) continue;
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const listing = open.length > 0 ? open.at(-1)?.below : top;
    if (!listing || !isEntry || !PATH.test(name) || /[*{].*\/$|\.\.\./.test(name)) {
      // The first line may be the project's title.
      open.push({ depth, below: tree.length === 0 && !isDrawn && !/\/./.test(name) ? listing : undefined });
      continue;
    }
    const entry: PathFact = { span: { start, end: start + name.length }, path: name, form: 'entry', listing };
    listing.entries.push(entry);
    tree.push(entry);
    open.push({ depth, below: { entries: [], leads: [], parent: entry, tree } });
  }
  return tree;
}
