import { claudeHeaderOf, claudePathsOf } from '../../agents/claude/header';
import { intendedPatterns } from '../../agents/patterns';
import type { Fix } from '../../edits/edit';
import { afterEdit, claudePathsField, rewriteField } from '../../edits/header';
import type { Document } from '../../text/document';
import { type HeaderField, fieldOf } from '../../text/header';
import type { Finding } from '../check';

const ALWAYS_ON = 'so Claude Code loads this rule at launch, for every file';

export const matchesEverything = (patterns: readonly string[]): boolean =>
  patterns.some((pattern) => /^(\*\*(\/\*)?|\*|\*\*\/\*\.\*)$/.test(pattern));

/** Offered only if Claude Code then reads exactly the intended patterns. */
function asPathsList(document: Document, field: HeaderField, title: string): Fix[] {
  const patterns = intendedPatterns(document, field);
  const edit = rewriteField(document, field, claudePathsField(patterns));
  return String(claudePathsOf(afterEdit(document, edit))?.written) === String(patterns)
    ? [{ title, edits: [edit], automatic: true }]
    : [];
}

function withoutPaths(document: Document): Finding[] {
  const { header } = document;
  const always = fieldOf(header, 'alwaysApply');
  if (!header || always?.value === 'true') return [];
  const foreign = header.fields.find(
    (field) => /^(globs?|apply_?to|paths?)$/i.test(field.key) && intendedPatterns(document, field).length > 0,
  );
  if (foreign) {
    if (matchesEverything(intendedPatterns(document, foreign))) return [];
    const message = `Only "paths" scopes a rule, not "${foreign.key}", ${ALWAYS_ON}.`;
    return [
      {
        document,
        span: foreign.keySpan,
        message,
        fixes: () => asPathsList(document, foreign, `Turn ${foreign.key} into paths`),
      },
    ];
  }
  return always
    ? [
        {
          document,
          span: always.span,
          message: `Only Cursor reads "alwaysApply" and there is no "paths", ${ALWAYS_ON}.`,
        },
      ]
    : [];
}

/** Where a `.claude/rules` header does not mean what it appears to. */
export function claudeHeaderFindings(document: Document): Finding[] {
  const field = fieldOf(document.header, 'paths');
  if (!field) return withoutPaths(document);
  const { broken, endsEarlyAt } = claudeHeaderOf(document);
  const intended = intendedPatterns(document, field);
  const read = claudePathsOf(document);
  const fixes = (): Fix[] => asPathsList(document, field, 'Quote each pattern');

  if (endsEarlyAt !== undefined && endsEarlyAt < field.span.start) {
    return [
      {
        document,
        span: { start: endsEarlyAt, end: endsEarlyAt + 3 },
        message: `This "---" ends the header before "paths", ${ALWAYS_ON}.`,
      },
    ];
  }
  if (intended.length === 0)
    return [{ document, span: field.span, message: `"paths" is empty, ${ALWAYS_ON}.` }];
  if (!read && !intended.every((pattern) => pattern === '**')) {
    const unquoted = field.items.find(({ text }) => /^[*{[!@&]/.test(text));
    const fault = unquoted
      ? 'Without quotes this pattern is not valid YAML'
      : broken
        ? 'This header is not valid YAML'
        : 'This is not read as a list of patterns';
    return [{ document, span: unquoted?.span ?? field.span, message: `${fault}, ${ALWAYS_ON}.`, fixes }];
  }
  const misread = read?.written.find(
    (pattern) =>
      /\n|\s#\s/.test(pattern) ||
      (field.value.startsWith(pattern) && /^\[.*\]$/.test(field.value) && pattern.startsWith('[')),
  );
  if (misread === undefined) return [];
  return [
    {
      document,
      span: field.span,
      message: `Claude Code reads ${JSON.stringify(misread)} as one pattern, which matches nothing.`,
      fixes,
    },
  ];
}
