/** The commit at which a line of an instruction file was written. */
import { ALL_AGENTS } from '../../agents/registry';
import { owningFolder } from '../../agents/discovery';
import { cached } from '../../text/memo';
import type { History } from '../../workspace/host';
import { inFolder } from '../repository/repository';

const NAMES = ALL_AGENTS.flatMap(({ files }) => files.names);

/** Wrapping, bullets and a table's padding do not make a line a new one. */
const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '');

/** Text moves between the instruction files of a folder, as when CLAUDE.md becomes AGENTS.md. */
const homesOf = (path: string): string[] => [
  ...new Set([path, ...NAMES.map((name) => inFolder(owningFolder(path), name))]),
];

interface Version {
  revision: string;
  path: string;
  letters: string;
}

/** Holds while `HEAD` stays where it is. */
export class Authorship {
  private readonly asked = new Set<string>();
  private readonly versions = new Map<string, (Version & { age: number })[]>();

  constructor(private readonly history: History) {}

  /** Reads the past versions of some files, all in one walk of the history. */
  learn(paths: readonly string[]): void {
    if (paths.every((path) => this.asked.has(path))) return;
    for (const path of paths) this.asked.add(path);
    const changes = this.history.changesTo([...new Set([...this.asked].flatMap(homesOf))]);
    const texts = this.history.textsOf(changes) ?? [];
    this.versions.clear();
    for (const [age, change] of changes.entries())
      cached(this.versions, change.path, () => []).push({
        ...change,
        age,
        letters: lettersOf(texts[age] ?? ''),
      });
  }

  /** The oldest commit that has the line. Undefined for one that is not committed. */
  revisionOf(path: string, line: string): string | undefined {
    const wanted = lettersOf(line);
    return homesOf(path)
      .flatMap((home) => this.versions.get(home)?.findLast(({ letters }) => letters.includes(wanted)) ?? [])
      .sort((a, b) => b.age - a.age)[0]?.revision;
  }
}
