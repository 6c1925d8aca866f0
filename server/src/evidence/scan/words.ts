/** Which of some words occur in the repository's code and configuration. */
import { escapeRegExp } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { mayHoldCode } from '../source/files';
import type { Progress } from './scanner';

const FILES_BETWEEN_PAUSES = 64;

const anyWord = (words: Iterable<string>): RegExp =>
  new RegExp(`(?<!\\w)(?:${[...words].map(escapeRegExp).join('|')})(?!\\w)`);

export class WordSearch {
  /** For each word that was searched for, a file that has it, or undefined if none has. */
  private readonly witnesses = new Map<string, string | undefined>();
  private searched = new Map<string, number>();

  /** False until a search has shown it. */
  isAbsent(word: string): boolean {
    return this.witnesses.has(word) && this.witnesses.get(word) === undefined;
  }

  /** Rereads only what has changed, unless there is a new word to look for. */
  async update(workspace: Workspace, words: ReadonlySet<string>, progress: Progress): Promise<void> {
    if (words.size === 0) return;
    const { files, host } = workspace;
    const versions = new Map(
      files.all.filter(mayHoldCode).map((path) => [path, host.version(workspace.absolute(path))]),
    );
    const isUnchanged = (path: string): boolean =>
      versions.has(path) && versions.get(path) === this.searched.get(path);
    const found = new Map<string, string | undefined>();
    for (const word of words) {
      const witness = this.witnesses.get(word);
      if (witness !== undefined && isUnchanged(witness)) found.set(word, witness);
    }
    const open = new Set([...words].filter((word) => !found.has(word)));
    const due = [...versions.keys()].filter(
      [...open].every((word) => this.isAbsent(word)) ? (path) => !isUnchanged(path) : () => true,
    );
    let pattern = anyWord(open);
    for (const [done, path] of due.entries()) {
      if (open.size === 0) break;
      if (done % FILES_BETWEEN_PAUSES === 0) await progress.pause(done, due.length);
      if (progress.signal.aborted) return;
      const content = host.readOnce(workspace.absolute(path));
      for (let word; open.size > 0 && 'text' in content && (word = pattern.exec(content.text)?.[0]);) {
        found.set(word, path);
        open.delete(word);
        pattern = anyWord(open);
      }
    }
    this.witnesses.clear();
    for (const word of words) this.witnesses.set(word, found.get(word));
    this.searched = versions;
  }
}
