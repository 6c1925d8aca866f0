import { Disposable, EventEmitter, Uri, workspace, type Memento } from 'vscode';
import type { ContextParams, ContextView } from '../../server/src/protocol';
import type { Server } from './server';
import type { Subject } from './subject';

export type Choice = Pick<ContextParams, 'agent' | 'launchFolder' | 'subagent'>;
export type ContextState = 'loading' | 'ready' | 'noFolder' | 'noInstructions' | 'failed';

/** Stands in until a file is opened. */
const NEW_FILE = 'untitled:Untitled';

/** The server's latest answer about the subject, which the tree, the status bar and the map share. */
export class ContextModel implements Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  view: ContextView | undefined;
  state: ContextState = 'loading';
  private latestRequest = 0;
  private readonly listeners: Disposable;

  constructor(
    private readonly server: Server,
    readonly subject: Subject,
    private readonly memory: Memento,
  ) {
    const refreshIfWanted = (): void => void (server.wanted && this.refresh());
    this.listeners = Disposable.from(
      server.onDidChange(refreshIfWanted),
      subject.onDidChange(refreshIfWanted),
      this.changed,
    );
  }

  get params(): ContextParams {
    return { uri: this.subject.uri?.toString() ?? NEW_FILE, ...this.choiceIn(this.view?.rootUri) };
  }

  /** The agent and launch folder that the user picked for a root. */
  choiceIn(rootUri: string | undefined): Choice {
    return rootUri ? this.memory.get(memoryKey(rootUri), {}) : {};
  }

  async choose(rootUri: string, change: Choice): Promise<void> {
    await this.memory.update(memoryKey(rootUri), { ...this.choiceIn(rootUri), ...change });
    await this.refresh();
  }

  /** Starts the server if need be. */
  async refresh(): Promise<ContextView | undefined> {
    const request = ++this.latestRequest;
    let view: ContextView | undefined;
    let state: ContextState;
    try {
      view = await this.ask();
      state = stateOf(view);
    } catch (error) {
      this.server.log.warn(`No context for ${this.params.uri}: ${String(error)}`);
      state = 'failed';
    }
    if (request === this.latestRequest) {
      this.view = view;
      this.state = state;
      this.changed.fire();
    }
    return view;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** Only the answer names the file's root, so a move to another root may take a second request. */
  private async ask(): Promise<ContextView | undefined> {
    const guess = this.params;
    const view = await this.server.request('rulescope/context', guess);
    if (!view) return undefined;
    const choice = this.choiceIn(view.rootUri);
    if ((['agent', 'launchFolder', 'subagent'] as const).every((key) => choice[key] === guess[key]))
      return view;
    return (await this.server.request('rulescope/context', { uri: guess.uri, ...choice })) ?? undefined;
  }
}

function memoryKey(rootUri: string): string {
  return `choice:${Uri.parse(rootUri).toString()}`;
}

function stateOf(view: ContextView | undefined): ContextState {
  if (view?.hasOwnInstructions) return 'ready';
  return workspace.workspaceFolders?.length ? 'noInstructions' : 'noFolder';
}

/** An agent, or one of its subagents. */
export type Who = Pick<ContextView, 'agent' | 'subagent'>;

export function agentName(view: ContextView, { agent, subagent }: Who = view): string {
  const name = view.agents.find(({ id }) => id === agent)?.name ?? agent;
  return subagent === undefined ? name : `${name}'s ${subagent} subagent`;
}
