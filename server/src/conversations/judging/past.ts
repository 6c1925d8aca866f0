/** What git says of a rule's past: whether it was there at a time, and when its wording last changed. */
import type { Project } from '../../agents/project';
import { lettersOf } from '../../evidence/history/authorship';
import { type ProbedRule, probedRulesOf } from '../../evidence/probes/probed-rules';
import { regionKey } from '../../evidence/scan/regions';
import { type Rule, rulesOf, statementsOf } from '../../prose';
import { Document } from '../../text/document';
import { groupBy, memoize, memoizeBy } from '../../text/memo';
import type { History } from '../../workspace/host';
import { perRoot } from '../../workspace/kept';
import type { Workspace } from '../../workspace/workspace';

interface Version {
  time: number;
  document: Document;
}

const probedOf = (rule: Rule): ProbedRule | undefined =>
  probedRulesOf(rule.document).find((probed) => probed.rule === rule);

/** What a rule forbids, whatever its words. */
const bansOf = memoize((rule: Rule): string[] => [
  ...(probedOf(rule)?.probes ?? []).map(({ label, within, except }) =>
    [label, ...within.flat().map(regionKey), 'except', ...except.map(regionKey)].join('\n'),
  ),
  ...statementsOf(rule, 'command', 'path')
    .filter(({ unread, within, unlessAsked }) => unread.length + within.length === 0 && !unlessAsked)
    .map((ban) =>
      ban.kind === 'command'
        ? [ban.command, ...ban.flags, ...ban.branches].join(' ')
        : [ban.access, 'path' in ban ? ban.path : ban.named, ...ban.except.map(regionKey)].join('\n'),
    ),
]);

const bansIn = memoize((document: Document) => new Set(rulesOf(document).flatMap(bansOf)));
const lettersIn = memoize(({ text }: Document) => lettersOf(text));
const wordingsIn = memoize(
  (document: Document) => new Set(rulesOf(document).map(({ text }) => lettersOf(text))),
);

/** The first test spares most versions a parse, and the second tells a rule from the start of a longer one. */
function hasWords(document: Document, rule: Rule): boolean {
  const letters = lettersOf(rule.text);
  return lettersIn(document).includes(letters) && wordingsIn(document).has(letters);
}

const says = memoizeBy(
  (document: Document, rule: Rule): boolean =>
    hasWords(document, rule) ||
    (bansOf(rule).length > 0 && bansOf(rule).every((ban) => bansIn(document).has(ban))),
);

export class RulesPast {
  constructor(
    /** By absolute path, newest first. A file that git does not know has none. */
    private readonly versions: ReadonlyMap<string, readonly Version[]> = new Map(),
    private readonly lastCommit = 0,
    /** The oldest version may be older than its commit. */
    private readonly isShallow = false,
  ) {}

  /** The file that held the rule, in these words or others. Undefined if git shows that the rule is newer. */
  homeAt(rule: Rule, time: number | undefined, { workspace }: Project): string | undefined {
    const { path } = rule.document;
    if (time === undefined) return path;
    const holds = (home: string): boolean => {
      const versions = this.versions.get(home) ?? [];
      const then = versions.find((one) => one.time <= time) ?? (this.isShallow ? versions.at(-1) : undefined);
      return !!then && says(then.document, rule);
    };
    // If the other file still has the rule, this one is a copy and was not moved.
    const hasLeft = (home: string): boolean => !says(workspace.open(home), rule);
    if (holds(path)) return path;
    const former = [...this.versions.keys()].find((home) => holds(home) && hasLeft(home));
    if (time < this.lastCommit && this.versions.has(path)) return former;
    // An uncommitted move shows in both files having been saved since.
    const isSavedSince = (home: string): boolean => (workspace.host.logs?.stat(home)?.modified ?? 0) > time;
    return former && isSavedSince(former) && isSavedSince(path) ? former : path;
  }

  /** When the rule, with its counter-evidence clause, got its present words or place. Undefined if git cannot say. */
  changeOf(rule: Rule): number | 'uncommitted' | undefined {
    const versions = this.versions.get(rule.document.path);
    if (!versions) return undefined;
    const clause = probedOf(rule)?.clause;
    const added = clause ? lettersOf(rule.document.slice(clause.span)) : '';
    const older = versions.findIndex(
      ({ document }) => !hasWords(document, rule) || !lettersIn(document).includes(added),
    );
    return older === 0 ? 'uncommitted' : versions.at(older < 0 ? -1 : older - 1)?.time;
  }
}

const known = perRoot((): { past: RulesPast; history?: History; paths?: string } => ({
  past: new RulesPast(),
}));

/** What `learnPast` last found. It never asks git. */
export const pastOf = (workspace: Workspace): RulesPast => known(workspace).past;

export async function learnPast({ workspace, documents }: Project, signal: AbortSignal): Promise<RulesPast> {
  const history = workspace.host.history(workspace.root);
  const paths = [...documents].flatMap(({ path }) => workspace.relative(path) ?? []);
  const state = known(workspace);
  if (!history || (state.history === history && state.paths === paths.join('\0'))) return state.past;
  const changes = (await history.changesTo(paths, signal)) ?? [];
  // Otherwise steps would be judged without the history, and those judgements remembered.
  signal.throwIfAborted();
  const head = changes.length > 0 ? history.revision() : undefined;
  let past = new RulesPast();
  if (head) {
    const times = history.timesOf([head, ...changes.map(({ revision }) => revision)]);
    const texts = history.textsOf(changes);
    const versions = changes.flatMap(({ path, revision }, at) => {
      const [text, time] = [texts?.[at], times.get(revision)];
      return text === undefined || time === undefined
        ? []
        : { time, document: new Document(workspace.absolute(path), text) };
    });
    past = new RulesPast(
      groupBy(versions, ({ document }) => document.path),
      Math.max(0, ...times.values()),
      history.isShallow(),
    );
  }
  Object.assign(state, { past, history, paths: paths.join('\0') });
  return past;
}
