/** The tab stops of a fix, for a caller that cannot tab through them. */
import type { Fix } from '../text/edit';

/** Each a prompt in angle brackets, or a value that will do. */
export const blanksOf = ({ edits }: Fix): string[] =>
  edits.flatMap((edit) =>
    edit.kind === 'rename' || typeof edit.text === 'string'
      ? []
      : edit.text.flatMap((part) => (typeof part === 'string' ? [] : part.placeholder)),
  );

export const isPrompt = (blank: string): boolean => /<[^<>]+>/.test(blank);

/** In order. A blank without a value stays as it is. */
export function withBlanksFilled(fix: Fix, values: readonly string[]): Fix {
  const left = [...values];
  return {
    ...fix,
    edits: fix.edits.map((edit) =>
      edit.kind === 'rename' || typeof edit.text === 'string'
        ? edit
        : {
            ...edit,
            text: edit.text.map((part) =>
              typeof part === 'string' ? part : (left.shift() ?? part.placeholder),
            ),
          },
    ),
  };
}
