/** Puts each question to the repository as it was when its passage was written. */
import type { Document } from '../../text/document';
import { LIMITS } from '../../text/limits';
import { groupBy, memoize } from '../../text/memo';
import type { History } from '../../workspace/host';
import { Kept } from '../../workspace/kept';
import type { Workspace } from '../../workspace/workspace';
import { Repository } from '../repository/repository';
import type { ScanControl } from '../scan/scanner';
import type { WordSearch } from '../scan/words';
import { Authorship, type Writing } from './authorship';
import { Past, UnknownPast } from './past';
import { type Sought, searchPasts, soughtKey } from './words';

export interface Question<Answer> extends Writing {
  /** The same after an edit to any other words. */
  key: string;
  sought?: Sought;
  inHindsight(past: Past, now: Repository): Answer | undefined;
}

/** Listings of so many files in all are kept, so that an edit in a repository of usual size asks git for none again. */
const FILES_KEPT = 50_000;

const headOf = memoize((history: History) => history.revision());

/** What holds until the next commit. */
class Era<Answer> {
  readonly authorship: Authorship;
  pasts = new Map<string, Past>();
  readonly answered = new Kept<Question<Answer>, Answer | undefined>();
  private readonly documents = new Map<string, Document | undefined>();

  constructor(readonly head: string) {
    this.authorship = new Authorship(head);
  }

  /** By the commit to ask, those with the most questions first. It forgets the commits that nothing asks any more. */
  sort(history: History, questions: readonly Question<Answer>[]): Map<Past, Question<Answer>[]> {
    const sorted = [...groupBy(questions, (question) => this.authorship.revisionOf(question))]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, LIMITS.pastCommits)
      .flatMap(([revision, asked]) =>
        revision
          ? [[this.pasts.get(revision) ?? new Past(history, revision, this.documents), asked] as const]
          : [],
      );
    this.pasts = new Map(sorted.map(([past]) => [past.revision, past]));
    for (const past of this.pasts.values()) past.history = history;
    return new Map(sorted);
  }

  readonly doneWith = (past: Past): void => {
    if ([...this.pasts.values()].reduce((sum, { weight }) => sum + weight, 0) > FILES_KEPT) past.release();
  };
}

function ask<Answer>(question: Question<Answer>, past: Past, now: Repository): Answer | undefined {
  try {
    return question.inHindsight(past, now);
  } catch (error) {
    if (error instanceof UnknownPast) return undefined;
    throw error;
  }
}

/** Also forgets the words that nothing asks for any more. */
function unsearched({ witnesses }: Past, questions: readonly Question<unknown>[]): Sought[] {
  const all = questions.flatMap(({ sought }) => sought ?? []);
  const keys = new Set(all.map(soughtKey));
  for (const key of witnesses.keys()) if (!keys.has(key)) witnesses.delete(key);
  return all.filter((sought) => !witnesses.has(soughtKey(sought)));
}

export class Hindsight<Answer> {
  /** By key, so that a finding stays in view between an edit and the next scan. */
  private answers = new Map<string, Answer | undefined>();
  private era?: Era<Answer>;

  /** Another object whenever an answer may have changed. */
  get state(): object {
    return this.answers;
  }

  answerTo({ key }: Question<Answer>): Answer | undefined {
    return this.answers.get(key);
  }

  /** Answers these questions and forgets all others. If it throws, the earlier answers stay and the next call tries again. */
  async update(
    workspace: Workspace,
    search: WordSearch,
    questions: readonly Question<Answer>[],
    control: ScanControl,
  ): Promise<void> {
    const history = questions.length > 0 ? workspace.host.history(workspace.root) : undefined;
    const head = history && headOf(history);
    if (!history || !head) return void (this.answers = new Map());
    const era = (this.era = this.era?.head === head ? this.era : new Era(head));
    await era.authorship.learn(
      history,
      questions.map(({ path }) => path),
      control.signal,
    );
    if (control.signal.aborted) return;

    const sorted = [...era.sort(history, questions)];
    const wanted = sorted.map(([past, asked]) => [past, unsearched(past, asked)] as const);
    await searchPasts(
      { workspace, history, search, doneWith: era.doneWith },
      new Map(wanted.filter(([, words]) => words.length > 0)),
      control,
    );
    const answers = new Map<string, Answer | undefined>();
    for (const [done, [past, asked]] of sorted.entries()) {
      for (const question of asked) {
        await control.pause(done, sorted.length);
        if (control.signal.aborted) return;
        answers.set(
          question.key,
          era.answered.get(workspace, question, [past], (dependOn) =>
            ask(question, past, Repository.of(workspace, dependOn)),
          ),
        );
      }
      era.doneWith(past);
    }
    this.answers = answers;
  }
}
