/** Which of some words occur in the repository's code and configuration. */
import { cached } from '../../text/memo';
import type { Workspace } from '../../workspace/workspace';
import { mayHoldCode } from '../source/files';
import type { ScanControl } from './scanner';
import { WordFinder, isSearchable } from './word-finder';

const FILES_BETWEEN_PAUSES = 32;

/** A word as a file has it, in other letter case. */
export interface Spelling {
  text: string;
  path: string;
  line: number;
}

interface Result {
  /** A file that has the word. */
  witness?: string;
  /** The first of each spelling in each file. */
  spellings: Spelling[];
}

function spellingAt(path: string, text: string, start: number, length: number): Spelling {
  // Joined anew, since a slice would keep the whole file in memory.
  return {
    text: [...text.slice(start, start + length)].join(''),
    path,
    line: text.slice(0, start).split('\n').length,
  };
}

export class WordSearch {
  /** Replaced as a whole, so that an aborted search leaves the last one's. */
  private last = {
    results: new Map<string, Result>(),
    versions: new Map<string, number>(),
    unread: new Set<string>(),
  };

  /** Another object whenever an answer may have changed. */
  get state(): object {
    return this.last;
  }

  /** False until a search has shown it. */
  isAbsent(word: string): boolean {
    const result = this.last.results.get(word);
    return !!result && result.witness === undefined;
  }

  /** Of a word that is absent. */
  spellingsOf(word: string): readonly Spelling[] {
    return this.last.results.get(word)?.spellings ?? [];
  }

  /** It is too large, or left out of a sparse checkout, and so may have any word. */
  couldNotRead(path: string): boolean {
    return this.last.unread.has(path);
  }

  /** Rereads only what has changed, unless there is a new word to look for. */
  async update(workspace: Workspace, wanted: Iterable<string>, control: ScanControl): Promise<void> {
    const words = [...new Set(wanted)].filter(isSearchable);
    if (words.length === 0) return;
    const { files, host } = workspace;
    const { last } = this;
    const versions = new Map(
      files.all.filter(mayHoldCode).map((path) => [path, host.version(workspace.absolute(path))]),
    );
    const isUnchanged = (path?: string): boolean =>
      path !== undefined && versions.has(path) && versions.get(path) === last.versions.get(path);
    const open = new Set(words.filter((word) => !isUnchanged(last.results.get(word)?.witness)));
    const hasNewWord = [...open].some((word) => !this.isAbsent(word));
    const isDue = (path: string): boolean => hasNewWord || !isUnchanged(path);
    const results = new Map<string, Result>();
    for (const word of words) {
      const { witness, spellings = [] } = last.results.get(word) ?? {};
      results.set(
        word,
        open.has(word) ? { spellings: spellings.filter(({ path }) => !isDue(path)) } : { witness, spellings },
      );
    }
    const unread = new Set([...last.unread].filter((path) => !isDue(path)));

    const due = [...versions.keys()].filter(isDue);
    let finder = new WordFinder(open);
    let sought = open.size;
    for (let done = 0; done < due.length && open.size > 0; done++) {
      if (done % FILES_BETWEEN_PAUSES === 0) await control.pause(done, due.length);
      if (control.signal.aborted) return;
      const path = due[done] ?? '';
      const content = host.readOnce(workspace.absolute(path));
      if (!('text' in content)) {
        unread.add(path);
        continue;
      }
      const { text } = content;
      const seen = new Set<string>();
      finder.search(text, (word, start, isExact) => {
        if (!open.has(word)) return;
        if (isExact) {
          open.delete(word);
          results.set(word, { witness: path, spellings: [] });
          return;
        }
        const key = word + text.slice(start, start + word.length);
        if (seen.has(key)) return;
        seen.add(key);
        cached(results, word, () => ({ spellings: [] })).spellings.push(
          spellingAt(path, text, start, word.length),
        );
      });
      // Words that have been found are the common ones, and would be met again and again.
      if (open.size < 0.9 * sought) [finder, sought] = [new WordFinder(open), open.size];
    }
    this.last = { results, versions, unread };
  }
}
