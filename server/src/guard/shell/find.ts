import { type DiskEntry, baseName } from '../place';
import { matchName } from '../wildcards';
import { grepSucceeds, matching } from './grep';
import { replaceMarker } from './inner-commands';
import { type Argument, asWords, readInvocation } from './invocation';
import { type Survey, standIn } from './survey';

/** One file on its way through the expression. */
interface Trial extends DiskEntry {
  /** It is not on the disk, and stands for any file of its name. */
  isStandIn?: boolean;
  /** It met a test that we do not follow, such as `-mtime`. */
  isUnsure?: boolean;
  isPruned?: boolean;
  reached: Action[];
}
type Test = (trial: Trial) => boolean;

interface Action {
  /** None for `-print`. */
  command?: Argument[];
  /** The command gets all the files in one run. */
  atOnce?: boolean;
}

const NEGATION = /^(!|-not)$/;
const HAS_NO_VALUE = /^-(empty|readable|writable|executable|no(user|group))$/;
const CHANGES_NOTHING = /^-(depth|xdev|mount|follow|true|quit|ls|daystart|noleaf)$/;

class Expression {
  readonly actions: Action[] = [];
  readonly names: string[] = [];
  readonly test: Test;
  byName = false;
  minDepth = 0;
  maxDepth = Infinity;

  constructor(
    private readonly rest: Argument[],
    private readonly survey: Survey,
  ) {
    const given = this.#either();
    const print = this.actions.length === 0 ? this.#action({}) : undefined;
    this.test = print ? (trial) => given(trial) && print(trial) : given;
  }

  #take(word = /^/): string | undefined {
    return this.rest[0] && word.test(this.rest[0].value) ? this.rest.shift()?.value : undefined;
  }

  #either(): Test {
    const choices: Test[][] = [[]];
    while (this.rest.length > 0 && !this.#take(/^\)$/)) {
      if (this.#take(/^-or?$/)) choices.push([]);
      else if (!this.#take(/^-a(nd)?$/)) choices.at(-1)?.push(this.#single());
    }
    return (trial) => choices.some((tests) => tests.every((test) => test(trial)));
  }

  #action(action: Action): Test {
    this.actions.push(action);
    return (trial) => trial.reached.push(action) > 0;
  }

  #single(isNegated = false): Test {
    const word = this.#take() ?? '';
    const unsure: Test = (trial) => ((trial.isUnsure = true), !isNegated);
    if (word === '(') return this.#either();
    if (NEGATION.test(word)) {
      const test = this.#single(!isNegated);
      return (trial) => !test(trial);
    }
    if (/^-(exec|ok)(dir)?$/.test(word)) return this.#exec(unsure);
    if (word === '-delete') return this.#action({ command: asWords(['unlink', '{}']), atOnce: true });
    if (/^-print0?$/.test(word)) return this.#action({});
    if (word === '-prune') return (trial) => (trial.isPruned = true);
    if (CHANGES_NOTHING.test(word)) return () => true;
    if (HAS_NO_VALUE.test(word)) return unsure;

    const value = this.#take() ?? '';
    const fold = (text: string): string => (word[1] === 'i' ? text.toLowerCase() : text);
    if (/^-i?(name|path|wholename)$/.test(word)) {
      const key = /^-i?name$/.test(word) ? 'name' : 'path';
      if (key === 'name') this.names.push(value);
      this.byName ||= !isNegated;
      return (trial) => matchName(fold(value), fold(trial[key]));
    }
    if (/^-i?regex$/.test(word)) {
      this.byName ||= !isNegated;
      // Its dialects disagree on groups, so only a plain one is followed.
      if (/[(){}|]/.test(value)) return unsure;
      const pattern = `^${value}$`;
      return (trial) => matching(pattern, word[1] === 'i' ? 'i' : '', [trial.path])?.[0] ?? unsure(trial);
    }
    if (word === '-type' && /^[fd]$/.test(value))
      return (trial) => (trial.isStandIn ? !isNegated : !trial.isLink && trial.isFolder === (value === 'd'));
    if (word === '-maxdepth') this.maxDepth = Number(value);
    else if (word === '-mindepth') this.minDepth = Number(value);
    else return unsure;
    return () => true;
  }

  #exec(unsure: Test): Test {
    const end = this.rest.findIndex(({ value }) => value === ';' || value === '+');
    const command = this.rest.splice(0, end < 0 ? Infinity : end);
    const atOnce = this.#take() === '+';
    const run = this.#action({ command, atOnce });
    if (atOnce || this.rest.length === 0) return run;
    // What follows depends on how the command ends, which we can tell for a search.
    return (trial) => {
      run(trial);
      const invocation = readInvocation(replaceMarker(command, '{}', [trial.path]));
      if (invocation.program !== 'grep' && invocation.program !== 'rg') return true;
      return grepSucceeds(invocation, undefined, this.survey) ?? unsure(trial);
    };
  }
}

export interface Find {
  printed(): string[];
  runs: Argument[][];
}

/** The files that `find` would print, and the commands it would run on them. */
export function readFind(words: Argument[], survey: Survey): Find {
  const rest = words.slice(1).filter(({ value }, index) => index > 0 || !/^-[EHLP]$/.test(value));
  const firstTest = rest.findIndex(({ value }) => /^[-(!]/.test(value));
  const given = survey.expand(rest.splice(0, firstTest < 0 ? Infinity : firstTest));
  const { test, actions, names, byName, minDepth, maxDepth } = new Expression(rest, survey);

  const trials = new Map<string, Trial>();
  const tryOut = (entry: DiskEntry, isStandIn = false): boolean => {
    const trial: Trial = { ...entry, isStandIn, reached: [] };
    if (entry.depth >= minDepth && entry.depth <= maxDepth) test(trial);
    trials.set(entry.path, trial);
    return trial.reached.length > 0 && (isStandIn || !trial.isUnsure);
  };
  const enters = ({ path, depth }: DiskEntry): boolean => depth < maxDepth && !trials.get(path)?.isPruned;
  let found: string[] | undefined;
  const filesFor = (action: Action): string[] => {
    found ??= (given.length > 0 ? given : ['.']).flatMap((path) => {
      const isFolder = survey.isFolder(path);
      const top = { path, name: baseName(path), isFolder, depth: 0 };
      const standIns = ['*', ...names].map(standIn).map((name) => ({
        path: `${path}/${name}`,
        name,
        isFolder: false,
        depth: 1,
      }));
      return [
        ...(tryOut(top) ? [top] : []),
        ...(enters(top) ? survey.list(path, { wants: tryOut, enters, byName }) : []),
        ...standIns.filter((entry) => tryOut(entry, true)),
      ].map((entry) => entry.path);
    });
    return found.filter((path) => trials.get(path)?.reached.includes(action));
  };

  return {
    printed: () => actions.flatMap((action) => (action.command ? [] : filesFor(action))),
    runs: actions.flatMap((action) => {
      const { command, atOnce } = action;
      if (!command) return [];
      const files = filesFor(action);
      if (atOnce || files.length === 0) return [replaceMarker(command, '{}', files)];
      return survey.sample(files).map((file) => replaceMarker(command, '{}', [file]));
    }),
  };
}
