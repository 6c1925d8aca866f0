/** The commit at which a passage of an instruction file was written. */
import { owningFolder } from '../../agents/discovery';
import { ALL_AGENTS } from '../../agents/registry';
import { cached, groupBy } from '../../text/memo';
import type { Change, History } from '../../workspace/host';
import { inFolder } from '../repository/repository';

const NAMES = ALL_AGENTS.flatMap(({ files }) => files.names);

/** So many letters to each side of a name are what is said of it. An edit further along its line leaves it as old as it was. */
const CONTEXT = 40;
/** Fewer letters than this may be part of any line, so they have to be a whole one. */
const DISTINCT = 24;
const DISTINCT_NAME = 6;

/** Wrapping, bullets and a table's padding do not make a line a new one. */
export const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '');

/** What is looked for in the past versions of a file, for a part of one of its lines. */
export const passageOf = (line: string, start: number, end: number): string =>
  lettersOf(line.slice(Math.max(0, start - 10 * CONTEXT), start)).slice(-CONTEXT) +
  lettersOf(line.slice(start, end)) +
  lettersOf(line.slice(end, end + 10 * CONTEXT)).slice(0, CONTEXT);

/** A subject as short as a version number is told apart by the words before it, as in "React 18". */
export function mentionOf(line: string, start: number, end: number): string {
  const before = line.slice(Math.max(0, start - CONTEXT), start).split(/\s+/);
  let mention = lettersOf(line.slice(start, end));
  while (mention.length < DISTINCT_NAME && before.length > 0)
    mention = lettersOf(before.pop() ?? '') + mention;
  return mention;
}

/** Text moves between the instruction files of a folder, as when CLAUDE.md becomes AGENTS.md. */
const homesOf = (path: string): string[] => [
  ...new Set([path, ...NAMES.map((name) => inFolder(owningFolder(path), name))]),
];

/** A commit that drops more documents than this is no renaming of one. */
const FEW_DOCUMENTS = 12;
const DOCUMENT = /\.mdc?$|(^|\/)\.\w+rules$/i;

/** Adds to each file's homes the documents that went when it came. Says whether there was any. */
function addFormerNames(
  history: History,
  homes: ReadonlyMap<string, string[]>,
  changes: readonly Change[],
): boolean {
  // Newest first, so the oldest stays.
  const births = new Map(changes.map(({ path, revision }) => [path, revision]));
  const dropped = groupBy(
    history.droppedBy([...new Set(births.values())]).filter(({ path }) => DOCUMENT.test(path)),
    ({ revision }) => revision,
  );
  let hasAdded = false;
  for (const own of homes.values())
    for (const home of [...own]) {
      const gone = dropped.get(births.get(home) ?? '') ?? [];
      for (const { path } of gone.length <= FEW_DOCUMENTS ? gone : [])
        if (!own.includes(path)) hasAdded = own.push(path) > 0;
    }
  return hasAdded;
}

/** Some doubted words of an instruction file. */
export interface Writing {
  path: string;
  /** From `passageOf`. */
  passage: string;
  /** From `mentionOf`. */
  mention: string;
  /** Its sentence allows for their being gone. A new one that does may record just that, and has no past. */
  needNotExist: boolean;
}

/** What one commit added to one file. */
interface Version {
  revision: string;
  /** Higher for an older one. */
  age: number;
  /** The letters of each line that no older version has. */
  lines: ReadonlySet<string>;
  /** Those lines run together, and parted where older ones stand between. */
  letters: string;
}

function versionsOf(texts: readonly { revision: string; age: number; text: string }[]): Version[] {
  const known = new Set<string>();
  return texts.toReversed().map(({ revision, age, text }) => {
    const all = text.split(/\r\n?|\n/);
    const added = all.map((line) => (known.has(line) ? undefined : lettersOf(line)));
    for (const line of all) known.add(line);
    const letters = added.map((line, at) => line ?? (added[at - 1] === undefined ? '' : '\n')).join('');
    return { revision, age, lines: new Set(added.filter((line) => line !== undefined)), letters };
  });
}

/** Holds while `HEAD` stays where it is. */
export class Authorship {
  /** For each file, those of all its homes, oldest first. Undefined where git could not say. */
  private readonly versions = new Map<string, Version[] | undefined>();

  constructor(private readonly head: string) {}

  /** Reads the past versions of some files, all in one walk of the history. */
  async learn(history: History, paths: readonly string[], signal: AbortSignal): Promise<void> {
    const fresh = [...new Set(paths)].filter((path) => !this.versions.has(path));
    if (fresh.length === 0) return;
    const homes = new Map(fresh.map((path) => [path, homesOf(path)]));
    const walk = (): Promise<Change[] | undefined> =>
      history.changesTo([...new Set([...homes.values()].flat())], signal);
    let changes = await walk();
    if (changes && addFormerNames(history, homes, changes)) changes = await walk();
    if (signal.aborted) return;
    const texts = changes && history.textsOf(changes);
    const byHome = groupBy(
      (changes ?? []).map((change, age) => ({ ...change, age, text: texts?.[age] ?? '' })),
      ({ path }) => path,
    );
    const read = new Map<string, Version[]>();
    const versionsIn = (home: string): Version[] =>
      cached(read, home, () => versionsOf(byHome.get(home) ?? []));
    for (const [path, own] of homes)
      this.versions.set(path, texts && own.flatMap(versionsIn).sort((a, b) => b.age - a.age));
  }

  /**
   * The oldest commit that has a passage. One that is not committed is as old as its subject, so that typing beside
   * a stale name does not clear it. With a new subject, it may speak of what the last commit had.
   */
  revisionOf(writing: Writing): string | undefined {
    const { path, passage, mention } = writing;
    const versions = this.versions.get(path);
    const has = ({ lines, letters }: Version): boolean =>
      passage.length < DISTINCT ? lines.has(passage) : letters.includes(passage);
    const names = ({ letters }: Version): boolean =>
      mention.length >= DISTINCT_NAME && letters.includes(mention);
    if (!versions) return undefined;
    const written = versions.find(has);
    if (written) return written.revision;
    return writing.needNotExist ? undefined : (versions.find(names)?.revision ?? this.head);
  }
}
