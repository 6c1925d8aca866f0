/** Looks in past commits for words that the code no longer has. */
import { LIMITS } from '../../text/limits';
import { cached, groupBy } from '../../text/memo';
import type { History } from '../../workspace/host';
import type { Workspace } from '../../workspace/workspace';
import { inFolder } from '../repository/repository';
import type { ScanControl } from '../scan/scanner';
import { WordFinder } from '../scan/word-finder';
import type { WordSearch } from '../scan/words';
import { isComment, isDefinition } from '../source/definitions';
import { isForeign, isTestCode, mayHoldCode } from '../source/files';
import type { Past, Witness } from './past';

export interface Sought {
  word: string;
  /** Relative to the root. */
  folder: string;
}

/** What one folder had says nothing of another. */
export const soughtKey = ({ word, folder }: Sought): string => inFolder(folder, word);

interface Means {
  workspace: Workspace;
  history: History;
  search: WordSearch;
  doneWith(past: Past): void;
}

const BYTES_BETWEEN_PAUSES = 4 * 1024 * 1024;

/** These are large, and define nothing. */
const DATA =
  /[.-]lock(\.\w+)?$|\.(sum|jsonl?|snap|golden|csv|tsv|txt|log|po|pot|xml|html|patch|diff|ipynb|pbxproj)$/;

const isOwnCode = (path: string): boolean =>
  mayHoldCode(path) && !isForeign(path.replace(/^\.github\//, '')) && !DATA.test(path);

const AROUND = 200;

function sightingAt(text: string, start: number, end: number): Omit<Witness, 'path'> {
  const before =
    text
      .slice(Math.max(0, start - AROUND), start)
      .split('\n')
      .at(-1) ?? '';
  const after = text.slice(end, end + AROUND).split(/[\r\n]/, 1)[0] ?? '';
  // Joined anew, since a slice would keep the whole file in memory.
  const line = [...before, ...text.slice(start, end), ...after].join('');
  return { line, role: isComment(before) ? 'comment' : isDefinition(before, after) ? 'definition' : 'use' };
}

const WEIGHTS = { comment: 2, use: 4, definition: 6 };

const weightOf = (witness?: Witness): number =>
  witness ? WEIGHTS[witness.role] - Number(isTestCode(witness.path)) : 0;

/** As many contents as the limits allow, a few megabytes at a time. */
function batchesOf(history: History, ids: readonly string[]): string[][] {
  const batches = new Map<number, string[]>();
  let total = 0;
  for (const [at, size] of ((ids.length > 0 && history.sizesOf(ids)) || []).entries()) {
    if (!(size <= LIMITS.pastFileBytes)) continue;
    if ((total += size) > LIMITS.pastBytes) break;
    cached(batches, Math.floor(total / BYTES_BETWEEN_PAUSES), () => []).push(ids[at] ?? '');
  }
  return [...batches.values()];
}

/**
 * Fills in the `witnesses` of each past. The words are absent now, so a content that still stands is not read,
 * and one that several commits share is read once.
 */
export async function searchPasts(
  { workspace, history, search, doneWith }: Means,
  wanted: ReadonlyMap<Past, readonly Sought[]>,
  control: ScanControl,
): Promise<void> {
  if (wanted.size === 0) return;
  const standing = new Set<string>();
  for (const [path, id] of history.untouchedFiles())
    if (workspace.host.version(workspace.absolute(path)) === 0) standing.add(id);
  const places = new Map<string, [Past, string][]>();
  const isCode = new Map<string, boolean>();
  for (const [past, sought] of wanted) {
    await control.pause(0, 1);
    if (control.signal.aborted) return;
    const folders = [...new Set(sought.map(({ folder }) => folder && `${folder}/`))];
    for (const [path, id] of past.ids ?? [])
      if (
        !standing.has(id) &&
        folders.some((folder) => path.startsWith(folder)) &&
        cached(isCode, path, isOwnCode) &&
        !search.couldNotRead(path)
      )
        cached(places, id, () => []).push([past, path]);
    doneWith(past);
  }

  const finder = new WordFinder(new Set([...wanted.values()].flat().map(({ word }) => word)));
  const askers = new Map(
    [...wanted].map(([past, all]) => [
      past,
      groupBy(new Map(all.map((one) => [soughtKey(one), one])).values(), ({ word }) => word),
    ]),
  );
  const found = new Map<Past, Map<string, Witness>>();
  // Tests come last, since they are the least loss if the limit is reached.
  const kinds = groupBy(places.keys(), (id) => isTestCode(places.get(id)?.[0]?.[1] ?? ''));
  const batches = batchesOf(
    history,
    [false, true].flatMap((isTest) => kinds.get(isTest) ?? []),
  );
  for (const [done, ids] of batches.entries()) {
    await control.pause(done, batches.length);
    if (control.signal.aborted) return;
    for (const [at, text = ''] of (history.contentsOf(ids) ?? []).entries())
      finder.search(text.includes('\0') ? '' : text, (word, start, isExact) => {
        if (!isExact) return;
        const { line, role } = sightingAt(text, start, start + word.length);
        for (const [past, path] of places.get(ids[at] ?? '') ?? []) {
          const witnesses = cached(found, past, () => new Map());
          const witness = { path, line, role };
          for (const sought of askers.get(past)?.get(word) ?? []) {
            const key = soughtKey(sought);
            const isWithin = !sought.folder || path.startsWith(`${sought.folder}/`);
            if (isWithin && weightOf(witness) > weightOf(witnesses.get(key))) witnesses.set(key, witness);
          }
        }
      });
  }
  for (const [past, words] of wanted)
    for (const key of words.map(soughtKey)) past.witnesses.set(key, found.get(past)?.get(key));
}
