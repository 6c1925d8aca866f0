import { isImportedType } from '../agents/claude/imports';
import { DIALECTS } from '../agents/patterns';
import type { Project } from '../agents/project';
import type { AgentId } from '../protocol';
import type { Document } from '../text/document';
import { child, dirname, resolve } from '../text/paths';
import type { Span } from '../text/span';

export interface Completion {
  label: string;
  kind: 'key' | 'value' | 'file' | 'folder';
  detail?: string;
  /** What `text` replaces. */
  span: Span;
  text: string;
}

type Keys = Record<string, { text: string; detail: string }>;

const DESCRIPTION = { text: 'description: ', detail: 'Lets the model decide whether to load the rule' };
const RULE_KEYS: Partial<Record<AgentId, Keys>> = {
  claude: { paths: { text: 'paths:\n  - ', detail: 'Load only for files that match these quoted patterns' } },
  cursor: {
    description: DESCRIPTION,
    globs: { text: 'globs: ', detail: 'Attach for matching files: bare patterns, separated by commas' },
    alwaysApply: { text: 'alwaysApply: ', detail: 'Send with every request, whatever the globs say' },
  },
  copilot: {
    description: DESCRIPTION,
    applyTo: {
      text: 'applyTo: ',
      detail: 'Attach for matching files: one quoted string, separated by commas',
    },
  },
};
const STYLE_KEYS: Keys = {
  name: { text: 'name: ', detail: 'What the outputStyle setting selects' },
  description: { text: 'description: ', detail: 'Shown in the list of styles' },
  'keep-coding-instructions': {
    text: 'keep-coding-instructions: ',
    detail: 'Keep the built-in coding guidance beside this style',
  },
};

function headerCompletions(document: Document, offset: number, typed: string): Completion[] {
  const agent = DIALECTS.find(({ place }) => place.test(document.path))?.agent;
  const keys = document.path.includes('/.claude/output-styles/')
    ? STYLE_KEYS
    : ((agent && RULE_KEYS[agent]) ?? {});
  const flag = /^(?:alwaysApply|keep-coding-instructions): *(\w*)$/.exec(typed)?.[1];
  if (flag !== undefined)
    return ['true', 'false'].map((text) => ({
      label: text,
      kind: 'value',
      text,
      span: { start: offset - flag.length, end: offset },
    }));
  if (!/^[\w-]*$/.test(typed)) return [];
  const present = new Set(
    document.text.slice(0, Math.max(offset, document.bodyStart)).match(/^[\w-]+(?=:)/gm),
  );
  return Object.entries(keys)
    .filter(([key]) => !present.has(key))
    .map(([label, { text, detail }]) => ({
      label,
      kind: 'key',
      detail,
      text,
      span: { start: offset - typed.length, end: offset },
    }));
}

function pathCompletions(
  { workspace }: Project,
  document: Document,
  offset: number,
  written: string,
): Completion[] {
  const isPointer = document.path.endsWith('.mdc');
  const name = written.slice(written.lastIndexOf('/') + 1);
  const folder = resolve(
    isPointer ? workspace.root : dirname(document.path),
    written.slice(0, written.length - name.length).replaceAll('\\ ', ' '),
  );
  if (workspace.relative(folder) === undefined) return [];
  return workspace.list(folder).flatMap((entry): Completion[] => {
    const path = child(folder, entry);
    const inner = workspace.relative(path) ?? '';
    const isFolder = workspace.files.hasFolder(inner);
    if (
      !isFolder &&
      (!workspace.files.has(inner) || path === document.path || !(isPointer || isImportedType(path)))
    )
      return [];
    const label = isFolder ? `${entry}/` : entry;
    const lead = written === name && !/^[A-Za-z.]/.test(entry) ? './' : '';
    return [
      {
        label,
        kind: isFolder ? 'folder' : 'file',
        text: lead + label.replaceAll(' ', '\\ '),
        span: { start: offset - name.length, end: offset },
      },
    ];
  });
}

/** Header keys, and the paths of imports. */
export function completionsAt(project: Project, document: Document, offset: number): Completion[] {
  if (!project.documents.has(document)) return [];
  const { lines, header, text } = document;
  const line = lines.lineAt(offset);
  const typed = text.slice(lines.startOf(line), offset);
  const inOpenHeader =
    !header &&
    line > 1 &&
    /^---[ \t]*\n([\w-]+:.*\n|[ \t]+\S.*\n)*$/.test(text.slice(0, lines.startOf(line)));
  if (inOpenHeader || (header && offset >= header.rawStart && offset <= header.rawStart + header.raw.length))
    return headerCompletions(document, offset, typed);
  const written = /(?<!\S)@((?:[^\s\\]|\\ )*)$/.exec(typed)?.[1];
  return written === undefined ? [] : pathCompletions(project, document, offset, written);
}
