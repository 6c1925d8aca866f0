/** The scripts, targets and recipes that a document runs. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { markupOf } from './markup';

export interface ScriptFact {
  span: Span;
  name: string;
  runner: 'package' | 'make' | 'just';
}

const SHELL = /^(|sh|bash|zsh|shell|console|fish|powershell)$/;

/** `pnpm x` also runs programs, so without `run` it counts only for what can be nothing but a script. */
const COMMAND =
  /(?<=^[ \t]{0,40}(?:\$ )?|(?:&&|;|\|\|) ?)(?:(?:npm|pnpm|yarn|bun) run(?:-script)? |(?:pnpm|yarn) (?=(?:[\w-]+:[\w:-]+|lint|build|dev|typecheck|format)(?![\w:.-]))|(make|just) )([\w][\w:.-]*)(?![^\s;&|])(.*?)(?=$|&&|;|\|\||#)/gm;
const ELSEWHERE_OR_OPTIONAL = /--if-present|\s-[Cf]\b|--(just)?file|--directory/;

function scriptsIn(document: Document, span: Span): ScriptFact[] {
  return [...document.slice(span).replaceAll('\u00a0', ' ').matchAll(COMMAND)].flatMap(
    ({ 0: all, 1: tool, 2: name = '', 3: rest = '', index }) => {
      if (ELSEWHERE_OR_OPTIONAL.test(rest) || /[:.]$|\.\w{1,4}$/.test(name)) return [];
      const end = span.start + index + all.length - rest.length;
      const runner = (tool ?? 'package') as ScriptFact['runner'];
      return [{ span: { start: end - name.length, end }, name, runner }];
    },
  );
}

export function scriptFacts(document: Document): ScriptFact[] {
  const { codeSpans, fences } = markupOf(document);
  return [
    ...codeSpans.flatMap((span) => scriptsIn(document, span)),
    ...fences.flatMap(({ language, lines }) =>
      (SHELL.test(language) ? lines : [])
        .flatMap((line) => scriptsIn(document, line))
        // A block without a language may hold prose, in which "make" and "just" are words.
        .filter(({ runner }) => language || runner === 'package'),
    ),
  ];
}
