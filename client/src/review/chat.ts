/** One request to the user's language model. */
import {
  type CancellationToken,
  type LanguageModelChat,
  LanguageModelChatMessage,
  LanguageModelError,
} from 'vscode';

/** The server refuses a longer reply. */
const LONGEST_REPLY = 1024 * 1024;

/** Some models have one budget for the brief and the reply. */
const SHARE_FOR_BRIEF = 0.8;

export const fits = async (model: LanguageModelChat, text: string): Promise<boolean> =>
  (await model.countTokens(text)) <= model.maxInputTokens * SHARE_FOR_BRIEF;

async function replyOf(model: LanguageModelChat, brief: string, token: CancellationToken): Promise<string> {
  const response = await model.sendRequest(
    [LanguageModelChatMessage.User(brief)],
    { justification: 'Rulescope asks the model to find contradictions in your instruction files.' },
    token,
  );
  let reply = '';
  for await (const piece of response.text) {
    reply += piece;
    if (reply.length > LONGEST_REPLY || token.isCancellationRequested) break;
  }
  return reply;
}

/** Empty once it is cancelled, even if the model's provider never ends its stream. */
export const ask = (model: LanguageModelChat, brief: string, token: CancellationToken): Promise<string> =>
  new Promise((resolve, reject) => {
    const listener = token.onCancellationRequested(() => resolve(''));
    void replyOf(model, brief, token)
      .then(resolve, reject)
      .finally(() => listener.dispose());
  });

/** A failed request, in a sentence. */
export function explain(error: unknown, { name }: LanguageModelChat): string {
  const code = error instanceof LanguageModelError ? error.code : undefined;
  if (code === 'NoPermissions') return `Rulescope was not allowed to use ${name}.`;
  if (code === 'Blocked') return `${name} refused the request, perhaps because a quota is used up.`;
  if (code === 'NotFound') return `${name} is no longer available.`;
  return `${name} failed: ${error instanceof Error ? error.message : String(error)}`;
}
