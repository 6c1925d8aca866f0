import { memoize } from '../../text/memo';
import { type KnownSyntax, isPlain } from './files';
import type { SourceFile } from './source-file';

const SCRIPT =
  /^export (?:default |async |abstract )*(?:function\*? ?|class |const (?!enum )|let )([\w$]+)/gm;

const PLAIN =
  /\b(?:class|struct|object|(?:def)?module|def|func?|function) (?:self\.|[A-Z][\w.]{0,80}\.)?(\w+)/g;

const DEFINITIONS: Record<KnownSyntax, RegExp> = {
  ts: SCRIPT,
  js: SCRIPT,
  py: /^(?:(?:async )?def|class) (\w+)/gm,
  go: /^(?:func|type) ([A-Z]\w*)/gm,
  rs: /^(?:pub(?:\(\w+\))? (?:async )?(?:fn|struct|trait)|macro_rules!) (\w+)/gm,
};

/** One string, because a name cut from the file's text would keep all of that text in memory. */
export const exportedNamesOf = memoize(({ syntax, text }: SourceFile): string =>
  [
    '',
    ...Array.from(text.matchAll(isPlain(syntax) ? PLAIN : DEFINITIONS[syntax]), ([, name]) => name),
    '',
  ].join(' '),
);
