/** "Move Section…": which sections, where to, and whether that is worth what the agents lose. */
import { QuickPickItemKind, Uri, window, workspace, type QuickPickItem } from 'vscode';
import type { MovePlan, SectionView, SectionsView } from '../../../server/src/protocol';
import type { Server } from '../server';
import { count, tokenEstimate, withoutIcons, withoutLinks } from '../text';
import { askDestination } from './destination';

const lastLineOf = ({ line, lines }: SectionView): number => line + lines - 1;

/** Without those that lie inside another. */
const outermost = (sections: readonly SectionView[]): SectionView[] =>
  sections
    .filter(({ line }) => !sections.some((other) => other.line < line && line <= lastLineOf(other)))
    .sort((a, b) => a.line - b.line);

function askSections(view: SectionsView, line: number | undefined): Promise<SectionView[]> {
  const top = Math.min(...view.sections.map(({ level }) => level));
  const pick = window.createQuickPick<QuickPickItem & { section: SectionView }>();
  const chosen = (): SectionView[] => outermost(pick.selectedItems.map(({ section }) => section));
  const retitle = (): void => {
    const left = chosen().reduce((rest, { lines }) => rest - lines - 1, view.lines);
    const size =
      left === view.lines
        ? `has ${left} lines`
        : `would go from ${view.lines} to about ${Math.max(0, left)} lines`;
    pick.title = withoutIcons(`Move Section: ${view.path} ${size}; the limit is ${view.maxLines}`);
  };
  pick.placeholder = 'Tick the sections that go to one place';
  pick.canSelectMany = pick.ignoreFocusOut = true;
  pick.items = view.sections.map((section) => ({
    label: '\u2003\u2003'.repeat(section.level - top) + withoutIcons(section.title),
    description: `${count(section.lines, 'line')}, ${tokenEstimate(section.tokens)}`,
    section,
  }));
  pick.activeItems = pick.selectedItems = pick.items.filter(({ section }) => section.line === line);
  retitle();
  return new Promise<SectionView[]>((resolve) => {
    pick.onDidChangeSelection(retitle);
    pick.onDidAccept(() =>
      resolve(chosen().length > 0 ? chosen() : pick.activeItems.map(({ section }) => section)),
    );
    pick.onDidHide(() => resolve([]));
    pick.show();
  }).finally(() => pick.dispose());
}

/** Only the first row moves. The others say what follows from it. */
function confirm(view: SectionsView, { title, linesAfter, effects }: MovePlan): Promise<boolean> {
  const pick = window.createQuickPick();
  const go = {
    label: `$(check) ${withoutIcons(title)}`,
    description: withoutIcons(`${view.path}: ${view.lines} → ${linesAfter} lines`),
  };
  pick.title = 'Move Section: who gets the text afterwards';
  pick.placeholder = 'Enter moves it, and Escape leaves everything as it is.';
  pick.ignoreFocusOut = true;
  pick.items = [
    go,
    { label: '', kind: QuickPickItemKind.Separator },
    ...effects.flatMap(({ subject, detail }) => {
      // A row shows one line, and cuts off the rest.
      const [first = '', ...rest] = detail.split(/(?<=\.) (?=[A-Z\d])/);
      return {
        label: withoutIcons(subject),
        description: withoutIcons(first),
        detail: withoutIcons(rest.join(' ')),
      };
    }),
  ];
  return new Promise<boolean>((resolve) => {
    pick.onDidAccept(() => pick.selectedItems[0] === go && resolve(true));
    pick.onDidHide(() => resolve(false));
    pick.show();
  }).finally(() => pick.dispose());
}

/** From a code action it gets the file and perhaps a heading's line; from the palette, nothing. */
export async function moveSection(
  server: Server,
  file?: unknown,
  headingLine?: number | null,
): Promise<void> {
  const editor = window.activeTextEditor;
  const document =
    typeof file === 'string' ? await workspace.openTextDocument(Uri.parse(file)) : editor?.document;
  const uri = document?.uri.toString();
  const version = document?.version;
  const view = uri ? await server.request('rulescope/sections', { uri }) : null;
  if (!uri || !view?.sections.length)
    return void window.showInformationMessage(
      'Open an instruction file that has sections under headings first.',
    );
  const cursor = typeof file === 'string' ? (headingLine ?? 0) : (editor?.selection.active.line ?? 0) + 1;
  const sections = await askSections(view, view.sections.findLast(({ line }) => line <= cursor)?.line);
  if (sections.length === 0) return;

  // A destination that is refused leads back to the choice of another.
  for (
    let refusal: string | undefined, destination;
    (destination = await askDestination(view, sections, refusal));
  ) {
    if (document?.version !== version)
      return void window.showWarningMessage(
        withoutLinks(`${view.path} has changed meanwhile, so nothing was moved.`),
      );
    const plan = await server.request('rulescope/planMove', {
      uri,
      lines: sections.map(({ line }) => line),
      destination,
    });
    refusal = 'refusal' in plan ? plan.refusal : undefined;
    if ('refusal' in plan) continue;
    if (await confirm(view, plan)) await server.fixes.apply(plan.edit);
    return;
  }
}
