import { isImportedType, resolveImport } from './imports';
import { claudeMentionsOf } from './mentions';
import { type Mention, withoutTrailingPunctuation } from '../mention';
import type { Project } from '../project';
import { isLoaded } from '../source';
import { type Fix, afterEdit, replace } from '../../text/edit';
import { addImport, mentionOf } from '../import-edits';
import type { Document } from '../../text/document';
import { LIMITS } from '../../text/limits';
import { memoize } from '../../text/memo';
import { dirname } from '../../text/paths';
import type { Finding } from '../finding';

/** A path to a text file after an `@` that is not part of an e-mail address or escaped. */
const WRITTEN = /(?<![\w.\\@/+-])@["']?((?:[^\s@`"'<>()[\]*|]| (?=\S)){1,200}?\.(?:md|txt))(?![\w/-])/g;

/** What looks like an import to a reader, but not to Claude Code's parser. */
const unseenMentionsOf = memoize((document: Document): (Mention & { inHtml: boolean })[] => {
  if (!document.text.includes('@') || document.refusal) return [];
  const seen = new Map(claudeMentionsOf(document).map(({ span, target }) => [span.start, target]));
  return [...document.text.matchAll(WRITTEN)]
    .slice(0, LIMITS.importsPerFile)
    .flatMap(({ 0: whole, 1: written = '', index }) => {
      const target = withoutTrailingPunctuation(written).replaceAll('\\ ', ' ').replaceAll('\\', '/');
      const { name } = document.tree.resolveInner(index, 1);
      if (index < document.bodyStart || seen.get(index) === target || /Code|Comment|URL/.test(name))
        return [];
      return [{ target, span: { start: index, end: index + whole.length }, inHtml: name.startsWith('HTML') }];
    });
});

function fixesFor(document: Document, { span }: Mention, path: string): Fix[] {
  const { text } = document;
  const mention = mentionOf(dirname(document.path), path);
  const end =
    /["']/.test(text[span.start + 1] ?? '') && text[span.end] === text[span.start + 1]
      ? span.end + 1
      : span.end;
  const spaced = `${/\S/.test(text[span.start - 1] ?? '') ? ' ' : ''}${mention}${/[^\s.,;:!?)\]}]/.test(text[end] ?? '') ? ' ' : ''}`;
  const inPlace = replace({ document, span: { start: span.start, end } }, spaced);
  const works = claudeMentionsOf(afterEdit(document, inPlace)).some(
    ({ target }) => `@${target.replaceAll(' ', '\\ ')}` === mention,
  );
  return [
    works
      ? { title: 'Rewrite it so that it is imported', edits: [inPlace] }
      : { title: 'Import it at the top of the file', edits: [addImport(document, path)] },
  ];
}

/** Mentions of existing files that Claude Code does not take for imports, and does not load any other way. */
export function* unseenImports(project: Project): Generator<Finding> {
  const { workspace } = project;
  const loaded = project.verdicts('claude').filter(isLoaded);
  const loadedPaths = new Set(loaded.map(({ document }) => document?.path));
  for (const { document, kind } of project.checked(loaded)) {
    if (kind === 'memory' || kind === 'output-style') continue;
    for (const mention of unseenMentionsOf(document)) {
      const path = resolveImport(workspace, document, mention.target);
      if (
        workspace.relative(path) === undefined ||
        workspace.kind(path) !== 'file' ||
        !isImportedType(path) ||
        loadedPaths.has(workspace.host.realPath(path))
      )
        continue;
      const rule = mention.inHtml
        ? 'It reads no imports inside an HTML block, which runs to the next blank line.'
        : 'An import follows white space, starts with an ASCII letter or ./, separates folders with /, and runs to the next unescaped space.';
      yield {
        document,
        span: mention.span,
        message: `Claude Code does not import ${mention.target} from here. ${rule}`,
        fixes: () => fixesFor(document, mention, path),
      };
    }
  }
}
