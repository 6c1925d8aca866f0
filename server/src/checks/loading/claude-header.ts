import { claudeHeaderOf, claudePathsOf } from '../../agents/claude/header';
import {
  areWellFormed,
  foreignScope,
  intendedPatterns,
  matchesEverything,
} from '../../agents/header-patterns';
import { type Fix, insert } from '../../edits/edit';
import { afterEdit, claudePathsField, rewriteField } from '../../edits/header';
import type { Document } from '../../text/document';
import { type HeaderField, fieldOf } from '../../text/header';
import type { Finding } from '../check';
import { rekey } from './rekey';

const ALWAYS_ON = 'so Claude Code loads this rule at launch, for every file';

/** Offered only if Claude Code then reads exactly the intended patterns. */
function quotePatterns(document: Document, field: HeaderField): Fix[] {
  const patterns = intendedPatterns(document, field);
  const edit = rewriteField(document, field, claudePathsField(patterns));
  return areWellFormed(patterns) &&
    String(claudePathsOf(afterEdit(document, edit))?.written) === String(patterns)
    ? [{ title: 'Quote each pattern', edits: [edit], automatic: true }]
    : [];
}

/** A header that is never closed runs on to the body's first horizontal line. */
function closeEarlier(document: Document, field: HeaderField): Fix[] {
  const blank = document.text.indexOf('\n\n', field.span.end);
  const edit = insert(document, blank, '\n---');
  return blank >= 0 &&
    blank < document.bodyStart - '\n---\n'.length &&
    claudeHeaderOf(document).broken &&
    claudePathsOf(afterEdit(document, edit))
    ? [{ title: 'Close the header', edits: [edit] }]
    : [];
}

function withoutPaths(document: Document): Finding[] {
  const { header } = document;
  const always = fieldOf(header, 'alwaysApply');
  if (!header || always?.value === 'true') return [];
  const foreign = foreignScope(document, 'paths');
  if (foreign) {
    if (matchesEverything(intendedPatterns(document, foreign))) return [];
    const message = `Only "paths" scopes a rule, not "${foreign.key}", ${ALWAYS_ON}.`;
    return [
      {
        document,
        span: foreign.keySpan,
        message,
        fixes: (project) => rekey(project, document, foreign, 'claude'),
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
  const fixes = (): Fix[] => [...quotePatterns(document, field), ...closeEarlier(document, field)];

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
      /\n|\s#/.test(pattern) ||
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
