/** The paths and scripts that an instruction file names. */
import type { SyntaxNodeRef } from '@lezer/common';
import type { Document } from '../../text/document';
import { spanOf } from '../../text/markdown';
import { memoize } from '../../text/memo';
import type { Span } from '../../text/span';

export interface PathMention {
  span: Span;
  path: string;
  /** A link's target is a path for certain. A code span may only look like one. */
  isLink: boolean;
}

export type Runner = 'package' | 'make' | 'just';

export interface ScriptMention {
  span: Span;
  name: string;
  runner: Runner;
}

const PATH = /^(?:\.{1,2}\/)*[\p{L}\p{N}_.][\p{L}\p{N}_.+-]*(?:\/[\p{L}\p{N}_.+@$()-]+)*\/?$/u;
const SHELL = /^(|sh|bash|zsh|shell|console|fish|powershell)$/i;

/** `pnpm x` also runs programs, so without `run` it counts only for what can be nothing but a script. */
const COMMAND =
  /(?<=^[ \t]{0,40}(?:\$ )?|(?:&&|;|\|\|) ?)(?:(?:npm|pnpm|yarn|bun) run(?:-script)? |(?:pnpm|yarn) (?=(?:[\w-]+:[\w:-]+|lint|build|dev|typecheck|format)(?![\w:.-]))|(make|just) )([\w][\w:.-]*)(?![^\s;&|])(.*?)(?=$|&&|;|\|\||#)/gm;
const ELSEWHERE_OR_OPTIONAL = /--if-present|\s-[Cf]\b|--(just)?file|--directory/;

function scriptsIn(document: Document, span: Span): ScriptMention[] {
  return [...document.slice(span).replaceAll('\u00a0', ' ').matchAll(COMMAND)].flatMap(
    ({ 0: all, 1: tool, 2: name = '', 3: rest = '', index }) => {
      if (ELSEWHERE_OR_OPTIONAL.test(rest) || /[:.]$|\.\w{1,4}$/.test(name)) return [];
      const end = span.start + index + all.length - rest.length;
      return [{ span: { start: end - name.length, end }, name, runner: (tool ?? 'package') as Runner }];
    },
  );
}

/** Leaves out `:12`, `#section` and `::symbol`. */
function pathAt(document: Document, span: Span, isLink: boolean): PathMention[] {
  const written = document.slice(span);
  const skipped = (isLink && /^(mdc:|\/(?!\/))/.exec(written)?.[0].length) || 0;
  const path = written.slice(skipped).replace(/(#|::|:(?=L?\d)).*$/, '');
  const start = span.start + skipped;
  return PATH.test(path) ? [{ span: { start, end: start + path.length }, path, isLink }] : [];
}

export const mentionsOf = memoize((document: Document) => {
  const paths: PathMention[] = [];
  const scripts: ScriptMention[] = [];

  function enter(node: SyntaxNodeRef): boolean {
    if (node.name === 'InlineCode') {
      const marks = /^`+/.exec(document.slice(spanOf(node)))?.[0].length ?? 1;
      const span = { start: node.from + marks, end: node.to - marks };
      // A link's text is a label. Its target is what is checked.
      if (!node.matchContext(['Link']) || !node.node.parent?.getChild('URL'))
        paths.push(...pathAt(document, span, false));
      scripts.push(...scriptsIn(document, span));
      return false;
    }
    if (node.name === 'URL' && node.matchContext(['Link']))
      paths.push(...pathAt(document, spanOf(node), true));
    if (node.name !== 'FencedCode') return true;
    const info = node.node.getChild('CodeInfo');
    if (SHELL.test(info ? document.slice(spanOf(info)) : '')) {
      // A block without a language may hold prose, in which "make" and "just" are words.
      const found = node.node.getChildren('CodeText').flatMap((text) => scriptsIn(document, spanOf(text)));
      for (const script of found) if (info || script.runner === 'package') scripts.push(script);
    }
    return false;
  }

  document.tree.iterate({ enter });
  return { paths, scripts };
});
