import {
  commands,
  Disposable,
  EventEmitter,
  ThemeIcon,
  TreeItemCollapsibleState,
  Uri,
  window,
  type TreeDataProvider,
  type TreeItem,
} from 'vscode';
import { agentName, type ContextModel } from '../context-model';
import { folderLabel, shortPath } from '../text';
import { decorationUri, iconColour, rowDecorations } from './decorations';
import type { Row } from './row';
import { groupRows } from './rows';

const OPEN_ROW = 'rulescope.openRow';

/** The "Rules in Context" view. */
export class RulesTree implements TreeDataProvider<Row>, Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly view = window.createTreeView('rulescope.rules', { treeDataProvider: this });
  private rows: Row[] = [];
  /** VS Code forgets a row's expansion as soon as one active file does without that row. */
  private readonly expansion = new Map<string, boolean>();
  private readonly listeners: Disposable;

  constructor(private readonly model: ContextModel) {
    this.listeners = Disposable.from(
      this.view,
      this.changed,
      window.registerFileDecorationProvider(rowDecorations),
      commands.registerCommand(OPEN_ROW, ({ uri, line, column }: NonNullable<Row['target']>) =>
        model.subject.visit(Uri.parse(uri), line, { preserveFocus: true, column }),
      ),
      model.onDidChange(() => this.render()),
      this.view.onDidExpandElement(({ element }) => this.expansion.set(element.id, true)),
      this.view.onDidCollapseElement(({ element }) => this.expansion.set(element.id, false)),
      this.view.onDidChangeVisibility(({ visible }) => visible && model.refresh()),
    );
    if (this.view.visible) void model.refresh();
  }

  getChildren(row?: Row): Row[] {
    return row?.children ?? this.rows;
  }

  getTreeItem(row: Row): TreeItem {
    return {
      id: row.id,
      label: row.label,
      description: row.description,
      tooltip: row.tooltip,
      iconPath: row.icon ? new ThemeIcon(row.icon, iconColour(row)) : undefined,
      resourceUri: decorationUri(row),
      collapsibleState: this.collapsibleState(row),
      contextValue: row.isRule ? 'rule' : undefined,
      command: row.target && { command: OPEN_ROW, title: 'Open', arguments: [row.target] },
    };
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private collapsibleState(row: Row): TreeItemCollapsibleState {
    if (row.children.length === 0) return TreeItemCollapsibleState.None;
    const expanded = this.expansion.get(row.id) ?? row.expanded;
    return expanded ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
  }

  private render(): void {
    const { view, state, subject } = this.model;
    void commands.executeCommand('setContext', 'rulescope.state', state);
    void commands.executeCommand(
      'setContext',
      'rulescope.hasOutsideInstructions',
      Boolean(view?.sources.length),
    );
    // The welcome view shows only while there are neither rows nor a message.
    const shown = state === 'ready' ? view : undefined;
    const rows = shown ? groupRows(shown) : [];
    this.view.message =
      shown &&
      `${subject.uri ? shortPath(shown.file) : 'A new file'} · ${agentName(shown)} · started in ${folderLabel(shown.launchFolder)}${shown.firstWrite ? `. ${shown.firstWrite}` : ''}`;
    // A needless redraw would close the tooltip that is being read.
    if (JSON.stringify(rows) === JSON.stringify(this.rows)) return;
    this.rows = rows;
    this.changed.fire();
  }
}
