import { CompletionItemKind } from 'vscode';
import type { Middleware } from 'vscode-languageclient';

/** After a folder, completion goes on into it. The protocol has no way to ask for that. */
export const completeIntoFolders: Middleware = {
  async provideCompletionItem(document, position, context, token, next) {
    const result = await next(document, position, context, token);
    for (const item of (Array.isArray(result) ? result : result?.items) ?? []) {
      if (item.kind === CompletionItemKind.Folder)
        item.command = { command: 'editor.action.triggerSuggest', title: 'Complete Path' };
    }
    return result;
  },
};
