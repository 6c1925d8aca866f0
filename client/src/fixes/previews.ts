import { type Disposable, TabInputText, Uri, window, workspace } from 'vscode';

const SCHEME = 'rulescope-preview';

/** Shows a text read-only for as long as a question about it is open. */
export class Previews implements Disposable {
  private readonly texts = new Map<string, string>();
  private count = 0;
  private readonly provider = workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => this.texts.get(query),
  });

  /** @param name Its ending decides how the text is coloured. */
  async showWhile<Answer>(name: string, text: string, ask: () => Thenable<Answer>): Promise<Answer> {
    const uri = Uri.from({ scheme: SCHEME, path: `/${name}`, query: String(++this.count) });
    this.texts.set(uri.query, text);
    try {
      await window.showTextDocument(uri, { preview: false });
      return await ask();
    } finally {
      const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
      await window.tabGroups.close(
        tabs.filter(({ input }) => input instanceof TabInputText && input.uri.toString() === uri.toString()),
      );
      this.texts.delete(uri.query);
    }
  }

  dispose(): void {
    this.provider.dispose();
  }
}
