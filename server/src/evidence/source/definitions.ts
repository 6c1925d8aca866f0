/** Whether a line of code brings a name into being, judged by its shape in any language. */

const KEYWORD =
  /(?:^|[\s(])(?:function\*?|class|interface|type|typealias|enum|struct|trait|protocol|actor|record|object|module|namespace|def|defp|defmacro|defmodule|fn|fun|func|func \([^()]*\)|const|let|var|val|static|macro_rules!|#define|model|message) +(?:self\.|mut |[\w.]+\.)?$/;
const MODIFIED =
  /^\s*(?:pub(?:\(\w+\))?|public|private|protected|internal|static|async|override|readonly)\s[^=(]*$/;
/** The result of a function in C, Java or C#. */
const RESULT_TYPE =
  /^\s*(?:void|int|long|bool|boolean|double|float|char|string|[A-Z]\w*(?:<.*>)?)[[\]?*&]* +[*&]*$/;
/** What follows a field or a constant of a block in Go. */
const FIELD_TYPE = /^ +[\w.*[\]]+ *(?:$|`|= |\/\/)/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!define|\[)|--|<!--)/;

export const isComment = (line: string): boolean => COMMENT.test(line);

/** @param before What stands before the name on its line, and `after` what follows it. */
export function isDefinition(before: string, after: string): boolean {
  if (isComment(before) || /^\s*import\b/.test(before)) return false;
  if (KEYWORD.test(before)) return true;
  if (MODIFIED.test(before)) return /^\s*(?:[(=:;{]|<.*>\(|\?:)/.test(after);
  if (RESULT_TYPE.test(before)) return after.startsWith('(');
  if (before === '\t' && FIELD_TYPE.test(after)) return true;
  // A constant, or a method that opens its body.
  return (
    /^\s*$/.test(before) && (before === '' ? /^\s*[:=]/.test(after) : /^\([^()]*\)[^=(;]*\{\s*$/.test(after))
  );
}

/** @param word Of letters, digits and underscores. */
export const hasWord = (text: string, word: string): boolean => new RegExp(`\\b${word}\\b`).test(text);

export const defines = (text: string, word: string): boolean =>
  [...text.matchAll(new RegExp(`^(.{0,200}?)\\b${word}\\b(.{0,200})`, 'gm'))].some(
    ([, before = '', after = '']) => isDefinition(before, after),
  );
