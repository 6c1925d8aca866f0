import { claudeMentionsOf } from '../agents/claude/mentions';
import type { Place } from '../text/document';
import { dirname, relative, resolve } from '../text/paths';
import { type Span, contains } from '../text/span';
import type { Workspace } from '../workspace/workspace';
import { mentionOf } from './imports';

/** The text of a place as it must read in another folder: its relative imports and links still lead where they did. */
export function relocatedText(workspace: Workspace, { document, span }: Place, folder: string): string {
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
  let text = '';
  let copied = span.start;
  for (const change of changes.sort((a, b) => a.span.start - b.span.start)) {
    if (change.span.start < copied) continue;
    text += document.text.slice(copied, change.span.start) + change.text;
    copied = change.span.end;
  }
  return text + document.text.slice(copied, span.end);
}
