// Edits to JSON texts. All but `setJsonValue` change one member and no other byte: jsonc-parser's `modify`
// also reformats the neighbouring lines, which would show in the user's diff and could not be undone.
import { type JSONPath, type Node, findNodeAtLocation, modify, parseTree, stripComments } from 'jsonc-parser';
import type { Document } from './document';
import { type Edit, replace } from './edit';

const indentUnitOf = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
const endOf = (node: Node): number => node.offset + node.length;

function nodeAt(text: string, path: JSONPath): Node | undefined {
  const tree = parseTree(text.replace(/^\uFEFF/, ' '));
  return tree && findNodeAtLocation(tree, path);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

/** Of the text between two members: nothing, unless it has comments, and then all but its comma. */
function commentsOnly(gap: string): string {
  if (!gap.includes('/')) return '';
  const comma = stripComments(gap, ' ').indexOf(',');
  return comma < 0 ? gap : gap.slice(0, comma) + gap.slice(comma + 1);
}

function addMember(text: string, parent: Node, key: string | undefined, value: unknown): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = indentUnitOf(text);
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const block = (indent: string): string =>
    eol + indent + label + JSON.stringify(value, null, unit).replaceAll('\n', eol + indent);
  const last = parent.children?.at(-1);
  if (!last) {
    const indent = indentAt(text, parent.offset);
    const comments = commentsOnly(text.slice(parent.offset + 1, endOf(parent) - 1)).trimEnd();
    return (
      text.slice(0, parent.offset + 1) +
      comments +
      block(indent + unit) +
      eol +
      indent +
      text.slice(endOf(parent) - 1)
    );
  }
  const onOneLine = !text.slice(parent.offset, last.offset).includes('\n');
  const member = onOneLine ? ` ${label}${JSON.stringify(value)}` : block(indentAt(text, last.offset));
  return `${text.slice(0, endOf(last))},${member}${text.slice(endOf(last))}`;
}

/** Adds an item to the list at a path, creating what is missing on the way. */
export function appendItem(text: string, path: string[], item: unknown): string {
  let value = item;
  for (let depth = path.length; depth >= 0; depth--) {
    const parent = nodeAt(text, path.slice(0, depth));
    const key = path[depth];
    if (parent) return addMember(text, parent, key, value);
    value = key === undefined ? [value] : { [key]: value };
  }
  return text;
}

/** Whether the list or object at a path is there, and has neither a member nor a comment. */
export function isEmptyAt(text: string, path: JSONPath): boolean {
  const node = nodeAt(text, path);
  const inside = path.length === 0 ? text : text.slice(node?.offset, node && endOf(node));
  return node?.children?.length === 0 && !inside.includes('/');
}

export function replaceValue(text: string, path: JSONPath, value: unknown): string {
  const node = nodeAt(text, path);
  return node ? text.slice(0, node.offset) + JSON.stringify(value) + text.slice(endOf(node)) : text;
}

export function removeMember(text: string, path: JSONPath): string {
  const value = nodeAt(text, path);
  const member = value?.parent?.type === 'property' ? value.parent : value;
  const siblings = member?.parent?.children;
  if (!member?.parent || !siblings) return text;
  const index = siblings.indexOf(member);
  const [before, after] = [siblings[index - 1], siblings[index + 1]];
  const start = before ? endOf(before) : after ? member.offset : member.parent.offset + 1;
  const end = before ? endOf(member) : after ? after.offset : endOf(member.parent) - 1;
  const comments =
    commentsOnly(text.slice(start, member.offset)) + commentsOnly(text.slice(endOf(member), end));
  return text.slice(0, start) + comments + text.slice(end);
}

export function addProperty(text: string, key: string, value: unknown): string {
  const top = nodeAt(text, []);
  return top ? addMember(text, top, key, value) : text;
}

/** Sets one value in a JSON file that may have comments, in the file's own indentation, and keeps everything else. */
export function setJsonValue(document: Document, path: JSONPath, value: unknown): Edit[] {
  const indent = indentUnitOf(document.text);
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: '\n' };
  return modify(document.text, path, value, { formattingOptions }).map(({ offset, length, content }) =>
    replace({ document, span: { start: offset, end: offset + length } }, content),
  );
}
