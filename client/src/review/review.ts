/** "Review with a Language Model": asks the user, carries briefs to the model and replies to the server. */
import {
  type CancellationToken,
  type LanguageModelChat,
  type Progress,
  ProgressLocation,
  commands,
  env,
  lm,
  window,
} from 'vscode';
import { BRIEF_SIZES, type BriefView, type Refusal, type ReviewOutcome } from '../../../server/src/protocol';
import { trustedRoot } from '../pickers';
import type { Server } from '../server';
import { count, joined, withoutIcons, withoutLinks } from '../text';
import { ask, explain, fits } from './chat';

const UNTRUSTED = 'Only a trusted workspace can be reviewed.';
const MOST_FILES_NAMED = 5;

/** Ends a review with a message for the user. */
class Stop extends Error {}

function unlessRefused<Result extends object | null>(result: Result | Refusal): Result {
  if (result && 'refusal' in result) throw new Stop(result.refusal);
  return result;
}

function whatIsSent({ files, briefs, isCapped, characters }: BriefView): string {
  const others = files.length - MOST_FILES_NAMED;
  const names = joined(' and ', files.slice(0, MOST_FILES_NAMED).join(', '), others > 0 && `${others} more`);
  return `${isCapped ? 'At least ' : ''}${count(briefs, 'request')}, ${count(characters, 'character')}: ${names}`;
}

class Review {
  private readonly outcomes: ReviewOutcome[] = [];

  constructor(
    private readonly server: Server,
    private readonly rootUri: string,
  ) {}

  async start(): Promise<void> {
    const models = await lm.selectChatModels();
    const first = await this.brief({ isChatOnly: models.length > 0 });
    if (!first) return this.offerRestart();
    if (models.length === 0) return this.copy('No language model is available in this editor.');
    const picked = await window.showQuickPick(
      [
        ...models.map((model) => ({
          model,
          label: withoutIcons(`Send to ${model.name}`),
          description: withoutIcons(model.vendor),
          detail: withoutIcons(whatIsSent(first)),
        })),
        {
          model: undefined,
          label: 'Copy the brief',
          detail: 'For an agent or a chat of your own. An agent also compares the files with your code.',
        },
      ],
      {
        title: 'Review with a Language Model',
        placeHolder: 'The text of these instruction files is sent, and no code or personal file',
        ignoreFocusOut: true,
      },
    );
    if (picked) await (picked.model ? this.send(picked.model) : this.copy());
  }

  async takeFromClipboard(): Promise<void> {
    const { briefsLeft } = await this.answer(await env.clipboard.readText());
    if (briefsLeft > 0) await this.copy(this.summary);
    else this.finish('The review is complete.');
  }

  /** Says what came of it. What was kept before a failure stays. */
  finish(sentence: string, show = window.showInformationMessage): void {
    const hasKept = this.outcomes.some(({ kept }) => kept.length > 0);
    const hasThrownAway = this.outcomes.some(({ thrownAway }) => thrownAway.length > 0);
    const buttons = [...(hasKept ? ['Show Problems'] : []), ...(hasThrownAway ? ['Show Log'] : [])];
    void show(withoutLinks(joined(' ', sentence, this.summary)), ...buttons).then((chosen) => {
      if (chosen === 'Show Log') this.server.log.show();
      else if (chosen) void commands.executeCommand('workbench.actions.view.problems');
    });
  }

  private get summary(): string {
    const kept = this.outcomes.flatMap((outcome) => outcome.kept).length;
    const thrownAway = this.outcomes.flatMap((outcome) => outcome.thrownAway).length;
    if (this.outcomes.length === 0) return '';
    return `Kept ${count(kept, 'finding')}${thrownAway > 0 ? ` and threw away ${thrownAway}` : ''}.`;
  }

  private async brief(options: { size?: number; isChatOnly?: boolean }): Promise<BriefView | null> {
    return unlessRefused(
      await this.server.request('rulescope/review/brief', { rootUri: this.rootUri, ...options }),
    );
  }

  private async answer(text: string, model?: string): Promise<ReviewOutcome> {
    const outcome = unlessRefused(
      await this.server.request('rulescope/review/answer', { rootUri: this.rootUri, text, model }),
    );
    for (const { number, reason } of outcome.thrownAway)
      this.server.log.info(`The model's finding ${number} was thrown away: ${reason}.`);
    this.outcomes.push(outcome);
    return outcome;
  }

  private offerRestart(): void {
    const message = 'No instruction file has changed since the last review.';
    void window.showInformationMessage(message, 'Review Again').then((again) => {
      if (!again) return;
      void run(this.server, this.rootUri, async (review) => {
        unlessRefused(await this.server.request('rulescope/review/restart', { rootUri: this.rootUri }));
        await review.start();
      });
    });
  }

  private async copy(lead?: string): Promise<void> {
    const brief = await this.brief({});
    if (!brief) return this.offerRestart();
    await env.clipboard.writeText(brief.text);
    const which = brief.briefs > 1 ? `The next of ${brief.briefs} briefs` : 'The brief';
    const advice = `${which} is on the clipboard. Paste it to an agent, or to a chat and then copy the reply.`;
    void window.showInformationMessage(joined(' ', lead, advice), 'Paste Reply').then((paste) => {
      if (paste) void run(this.server, this.rootUri, (review) => review.takeFromClipboard());
    });
  }

  /** The largest brief that fits the model. */
  private async briefFor(model: LanguageModelChat): Promise<BriefView | null> {
    for (let size = BRIEF_SIZES.usual; size >= BRIEF_SIZES.least; size /= 2) {
      const brief = await this.brief({ size, isChatOnly: true });
      if (!brief || (await fits(model, brief.text))) return brief;
    }
    throw new Stop(`The smallest brief is too long for ${model.name}. Choose another model.`);
  }

  private async converse(
    model: LanguageModelChat,
    progress: Progress<{ message: string }>,
    token: CancellationToken,
  ): Promise<void> {
    for (let brief; !token.isCancellationRequested && (brief = await this.briefFor(model));) {
      const done = this.outcomes.length;
      progress.report({ message: `request ${done + 1} of ${done + brief.briefs}` });
      const reply = await ask(model, brief.text, token).catch((error: unknown) => {
        throw new Stop(explain(error, model));
      });
      if (token.isCancellationRequested || (await this.answer(reply, model.name)).briefsLeft === 0) break;
    }
    this.finish(token.isCancellationRequested ? 'The review was stopped.' : 'The review is complete.');
  }

  private async send(model: LanguageModelChat): Promise<void> {
    const title = withoutLinks(`Reviewing with ${model.name}`);
    await window.withProgress(
      { location: ProgressLocation.Notification, title, cancellable: true },
      (...control) => this.converse(model, ...control),
    );
  }
}

async function run(
  server: Server,
  rootUri: string | undefined,
  step: (review: Review) => Promise<void>,
): Promise<void> {
  if (!rootUri) return;
  const review = new Review(server, rootUri);
  try {
    await step(review);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    server.log.warn(error.message);
    review.finish(error.message, window.showWarningMessage);
  }
}

export const reviewWithModel = async (server: Server, folder?: unknown): Promise<void> =>
  run(server, await trustedRoot('Review which folder?', UNTRUSTED, folder), (review) => review.start());

export const pasteReviewReply = async (server: Server, folder?: unknown): Promise<void> =>
  run(server, await trustedRoot('The reply is for which folder?', UNTRUSTED, folder), (review) =>
    review.takeFromClipboard(),
  );
