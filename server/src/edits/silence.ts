import { breakAfterHeader } from '../agents/import-edits';
import { ruleAt } from '../prose';
import type { Document, Place } from '../text/document';
import { dig, jsoncOf } from '../workspace/json';
import { CONFIG_PATH, type CheckCode } from '../workspace/settings';
import type { Workspace } from '../workspace/workspace';
import { type Edit, type Fix, insert } from '../text/edit';
import { isObject } from '../text/json';
import { setJsonValue } from '../text/json-edits';
import { NOT_MARKDOWN, textHarm } from './safety/text';

/** These are about a header or a whole file, wherever their squiggle is. */
export const WHOLE_FILE_CODES: readonly CheckCode[] = [
  'file-too-long',
  'never-loaded',
  'frontmatter',
  'dead-glob',
  'truncated',
  'context-budget',
  'emphasis',
  'unreadable',
];

/** Such a finding is the same wherever its squiggle goes. A dead pattern is known by its own text. */
export const isAboutFile = (code: CheckCode): boolean =>
  WHOLE_FILE_CODES.includes(code) && code !== 'dead-glob';

function ancestorNames(document: Document, offset: number): string[] {
  const names: string[] = [];
  for (let node = document.tree.resolveInner(offset, 1); node.parent; node = node.parent)
    names.push(node.name);
  return names;
}

/** Below the header: above it, a comment would unscope the rule. */
const inWholeFile = (document: Document, code: CheckCode): Edit =>
  insert(document, document.bodyStart, `${breakAfterHeader(document)}<!-- rulescope-disable ${code} -->\n`);

/** The margin that keeps a line inside the list item above an item, or else inside whatever the line is in. */
function marginAbove(document: Document, line: number): string {
  const { lines, tree, text } = document;
  const own = /^[\s>]*/.exec(lines.textOf(line))?.[0] ?? '';
  const mark = tree.resolveInner(lines.startOf(line) + own.length, 1);
  let previous = mark.name === 'ListMark' ? mark.parent?.prevSibling : undefined;
  while (previous && previous.name !== 'ListItem') previous = previous.prevSibling;
  const content = previous?.firstChild?.nextSibling;
  if (!previous || !content) return own;
  return text.slice(lines.startOf(lines.lineAt(previous.from)), content.from).replace(/[^\s>]/g, ' ');
}

/** The places where a comment covers the finding's line, best first. */
function onNextLine({ document, span }: Place, code: CheckCode): Edit[] {
  const { lines } = document;
  const comment = `<!-- rulescope-disable-next-line ${code} -->`;
  const at = lines.positionAt(span.start);
  const rule = ruleAt(document, at.line, at.column);
  const line = rule && rule.span.start <= span.start ? rule.line : at.line;
  const isRow = ancestorNames(document, span.start).includes('TableRow');
  const above = isRow && /^[-:|\s>]+$/.test(lines.textOf(line - 1)) ? line - 2 : line - 1;
  const kept = lines.textOf(above).trimEnd().replace(/\|$/, '').trimEnd();
  const trailing = above > 0 ? [insert(document, lines.startOf(above) + kept.length, ` ${comment}`)] : [];
  // A line of its own would end a table, and can part a sentence.
  return isRow
    ? trailing
    : [insert(document, lines.startOf(line), `${marginAbove(document, line)}${comment}\n`), ...trailing];
}

/** None for a file that cannot hold a Markdown comment. */
export function suppress(place: Place, code: CheckCode): Fix[] {
  const { document, span } = place;
  if (document.refusal || NOT_MARKDOWN.test(document.path)) return [];
  const inCodeBlock = ancestorNames(document, span.start).some(
    (name) => name === 'FencedCode' || name === 'CodeBlock',
  );
  const isOnALine = !WHOLE_FILE_CODES.includes(code) && span.start >= document.bodyStart && !inCodeBlock;
  const here = (isOnALine ? onNextLine(place, code) : [])
    .map((edit) => ({ title: `Suppress ${code} here`, edits: [edit] }))
    .find((fix) => !textHarm(fix));
  return [here ?? { title: `Suppress ${code} in this file`, edits: [inWholeFile(document, code)] }];
}

/** None while the settings file is malformed, since an edit could lose what it holds. */
export function turnOff(workspace: Workspace, code: CheckCode): Fix[] {
  const title = `Turn off ${code} in this workspace`;
  const document = workspace.settingsFile;
  if (!document) {
    const text = `${JSON.stringify({ checks: { [code]: 'off' } }, null, 2)}\n`;
    return [{ title, edits: [{ kind: 'create', path: workspace.absolute(CONFIG_PATH), text }] }];
  }
  const { value, error } = jsoncOf(document);
  const canHoldKeys = (holder: unknown): boolean => holder === undefined || isObject(holder);
  return error || !canHoldKeys(value) || !canHoldKeys(dig(value, 'checks'))
    ? []
    : [{ title, edits: setJsonValue(document, ['checks', code], 'off') }];
}
