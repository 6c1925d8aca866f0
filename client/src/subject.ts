import {
  Disposable,
  EventEmitter,
  Range,
  TabInputCustom,
  TabInputNotebook,
  TabInputText,
  TabInputTextDiff,
  TabInputWebview,
  Uri,
  ViewColumn,
  window,
  workspace,
  type Tab,
  type TabGroup,
} from 'vscode';
import { withoutLinks } from './text';

/** The file in a tab, if an agent could work on it. */
function fileOf(tab: Tab | undefined): Uri | undefined {
  const input = tab?.input;
  const uri =
    input instanceof TabInputTextDiff
      ? input.modified
      : input instanceof TabInputText || input instanceof TabInputCustom || input instanceof TabInputNotebook
        ? input.uri
        : undefined;
  return uri?.scheme === 'file' || uri?.scheme === 'untitled' ? uri : undefined;
}

export function openFiles(): Uri[] {
  return window.tabGroups.all.flatMap((group) => group.tabs.flatMap((tab) => fileOf(tab) ?? []));
}

export function sameFile(a: Uri | undefined, b: Uri | undefined): boolean {
  return a?.toString() === b?.toString();
}

const isOpen = (uri: Uri | undefined): boolean => openFiles().some((open) => sameFile(open, uri));

const visibleFile = (): Uri | undefined =>
  window.tabGroups.all.map(({ activeTab }) => fileOf(activeTab)).find(Boolean);

const showsNoPage = ({ activeTab }: TabGroup): boolean => !(activeTab?.input instanceof TabInputWebview);

/** The inactive editor groups in which opening a file would hide no page, such as the timeline. */
export const freeGroups = (): TabGroup[] =>
  window.tabGroups.all.filter((group) => !group.isActive && showsNoPage(group));

/** Where the file is showing already, or else a group in which it covers no page such as the map. */
function columnFor(uri: Uri): ViewColumn {
  const groups = [window.tabGroups.activeTabGroup, ...window.tabGroups.all];
  const group = groups.find(({ activeTab }) => sameFile(fileOf(activeTab), uri)) ?? groups.find(showsNoPage);
  return group?.viewColumn ?? ViewColumn.Beside;
}

interface VisitOptions {
  column?: number;
  preserveFocus?: boolean;
  viewColumn?: ViewColumn;
}

/** The file whose context is shown: the active one, or the last one, if still open, while a page such as the map is active. */
export class Subject implements Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  uri = fileOf(window.tabGroups.activeTabGroup.activeTab);
  private visiting: Uri | undefined;
  private visitsUnderWay = 0;
  private readonly listeners = Disposable.from(
    window.tabGroups.onDidChangeTabs(({ closed }) => this.follow(closed)),
    window.tabGroups.onDidChangeTabGroups(() => this.follow()),
    this.changed,
  );

  /** Opens a source without making it the subject, so that the tree stays as it was under the click. */
  async visit(
    uri: Uri,
    line?: number,
    { column = 1, preserveFocus, viewColumn = columnFor(uri) }: VisitOptions = {},
  ): Promise<void> {
    const selection = line === undefined ? undefined : new Range(line - 1, column - 1, line - 1, column - 1);
    this.visiting = uri;
    this.visitsUnderWay++;
    try {
      await window.showTextDocument(uri, { selection, viewColumn, preserveFocus });
    } catch {
      // A broken import is listed too, and may name a folder or nothing at all.
      void window.showWarningMessage(
        withoutLinks(`There is no text file at ${workspace.asRelativePath(uri)}.`),
      );
    } finally {
      this.visitsUnderWay--;
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(closed: readonly Tab[] = []): void {
    // While one tab replaces another, a third can be active for a moment.
    if (this.visitsUnderWay > 0) return;
    // A visit may take over the subject's preview tab. Only the user's own closing ends it.
    const wasClosed = !isOpen(this.uri) && closed.some((tab) => sameFile(fileOf(tab), this.uri));
    if (wasClosed || !isOpen(this.visiting)) this.visiting = undefined;
    const active = fileOf(window.tabGroups.activeTabGroup.activeTab);
    if (this.visiting && (!active || sameFile(active, this.visiting))) return;
    this.visiting = undefined;
    const next = active ?? (isOpen(this.uri) ? this.uri : visibleFile());
    if (sameFile(next, this.uri)) return;
    this.uri = next;
    this.changed.fire();
  }
}
