import { claudeMentionsOf } from '../agents/claude/mentions';
import type { Place } from '../text/document';
import { spanOf } from '../text/markdown';
import { dirname, relative, resolve } from '../text/paths';
import { type Span, contains } from '../text/span';
import type { Workspace } from '../workspace/workspace';
import { mentionOf } from './imports';

/** What must change in a place, if it goes to another folder, for its relative imports and links to lead where they did. */
export function relocations(
  workspace: Workspace,
  { document, span }: Place,
  folder: string,
): { span: Span; text: string }[] {
  const from = dirname(document.path);
  const changes: { span: Span; text: string }[] = [];
  const existing = (target: string): string | undefined => {
    const path = /^([/~#]|[a-z][\w+.-]*:)/i.test(target) ? undefined : resolve(from, target);
    return path && from !== folder && workspace.kind(path) ? path : undefined;
  };
  for (const mention of claudeMentionsOf(document)) {
    const path = contains(span, mention.span.start) && existing(mention.target);
    if (path) changes.push({ span: mention.span, text: mentionOf(folder, path) });
  }
  document.tree.iterate({
    from: span.start,
    to: span.end,
    enter({ name, from: start, to }) {
      const target =
        name === 'URL' && contains(span, start) ? document.text.slice(start, to).split('#')[0] : undefined;
      const path = target && existing(target);
      if (path)
        changes.push({ span: { start, end: start + target.length }, text: relative(folder, path) || '.' });
    },
  });
  changes.sort((a, b) => a.span.start - b.span.start);
  return changes.filter(
    (change, index) =>
      change.span.start >= (changes[index - 1]?.span.end ?? 0) && change.text !== document.slice(change.span),
  );
}

/** The text of a place as it must read in another folder, with copies of the link definitions that it uses. */
export function relocatedText(workspace: Workspace, place: Place, folder: string): string {
  const { document, span } = place;
  const text = document.slice(span).toLowerCase();
  const definitions = document.tree.topNode.getChildren('LinkReference').filter((node) => {
    const label = node.getChild('LinkLabel');
    return label && !contains(span, node.from) && text.includes(document.slice(spanOf(label)).toLowerCase());
  });
  return [span, ...definitions.map(spanOf)]
    .map((part) => rewritten(workspace, { document, span: part }, folder))
    .join('\n\n');
}

function rewritten(workspace: Workspace, place: Place, folder: string): string {
  const { document, span } = place;
  let text = '';
  let copied = span.start;
  for (const change of relocations(workspace, place, folder)) {
    text += document.text.slice(copied, change.span.start) + change.text;
    copied = change.span.end;
  }
  return text + document.text.slice(copied, span.end);
}
