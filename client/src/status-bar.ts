import { StatusBarAlignment, window, type StatusBarItem } from 'vscode';
import { agentName, type ContextModel } from './context-model';
import { count, tokenEstimate } from './text';

export function createStatusBar(model: ContextModel): StatusBarItem {
  const item = window.createStatusBarItem('rulescope.count', StatusBarAlignment.Right, 90);
  item.name = 'Rules in Context';
  item.command = 'rulescope.rules.focus';
  model.onDidChange(() => {
    const { view } = model;
    if (!view?.hasInstructionFiles) return item.hide();
    const { rules, tokens } = view.beforeCompaction;
    item.text = `$(list-tree) ${count(rules, 'rule')}`;
    item.tooltip = `${agentName(view)} has ${count(rules, 'rule')} (${tokenEstimate(tokens)}) in context for ${view.file}`;
    item.show();
  });
  return item;
}
