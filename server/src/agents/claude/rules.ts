import type { Document } from '../../text/document';
import { type Fix, afterEdit, insert } from '../../text/edit';
import { type HeaderField, fieldOf } from '../../text/header';
import type { Span } from '../../text/span';
import type { Dialect } from '../agent';
import type { Finding } from '../finding';
import { rekey, rewriteField } from '../header-fixes';
import { areWellFormed, foreignScope, intendedPatterns, matchesEverything } from '../header-patterns';
import { claudeGlobs, claudeHeaderOf, claudePathsOf } from './header';

export const rules: Dialect = {
  folder: '.claude/rules',
  extension: '.md',
  key: 'paths',
  keys: { paths: { detail: 'Load only for files that match these quoted patterns', takes: 'list' } },
  compile: claudeGlobs,
  // In YAML a pattern is safe only inside quotes.
  write: (patterns) => ['paths:', ...patterns.map((pattern) => `  - ${JSON.stringify(pattern)}`)].join('\n'),
  findings,
};

/** A slip that leaves the rule unscoped. */
const unscoped = (document: Document, span: Span, slip: string, fixes?: Finding['fixes']): Finding[] => [
  { document, span, message: `${slip}, so Claude Code loads this rule at launch, for every file.`, fixes },
];

/** Offered only if Claude Code then reads exactly the intended patterns. */
function quotePatterns(document: Document, field: HeaderField): Fix[] {
  const patterns = intendedPatterns(document, field);
  const edit = rewriteField(document, field, rules.write(patterns));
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
    const slip = `Only "paths" scopes a rule, not "${foreign.key}"`;
    return unscoped(document, foreign.keySpan, slip, (now) => rekey(now, document, foreign, rules));
  }
  return always
    ? unscoped(document, always.span, 'Only Cursor reads "alwaysApply" and there is no "paths"')
    : [];
}

function findings(document: Document): Finding[] {
  const field = fieldOf(document.header, 'paths');
  if (!field) return withoutPaths(document);
  const { broken, endsEarlyAt } = claudeHeaderOf(document);
  const intended = intendedPatterns(document, field);
  const read = claudePathsOf(document);
  const fixes = (): Fix[] => [...quotePatterns(document, field), ...closeEarlier(document, field)];

  if (endsEarlyAt !== undefined && endsEarlyAt < field.span.start) {
    const span = { start: endsEarlyAt, end: endsEarlyAt + 3 };
    return unscoped(document, span, 'This "---" ends the header before "paths"');
  }
  if (intended.length === 0) return unscoped(document, field.span, '"paths" is empty');
  if (!read && !intended.every((pattern) => pattern === '**')) {
    const unquoted = field.items.find(({ text }) => /^[*{[!@&]/.test(text));
    const fault = unquoted
      ? 'Without quotes this pattern is not valid YAML'
      : broken
        ? 'This header is not valid YAML'
        : 'This is not read as a list of patterns';
    return unscoped(document, unquoted?.span ?? field.span, fault, fixes);
  }
  const misread = read?.written.find(
    (pattern) =>
      /\n|\s#/.test(pattern) ||
      (field.value.startsWith(pattern) && /^\[.*\]$/.test(field.value) && pattern.startsWith('[')),
  );
  if (misread === undefined) return [];
  const message = `Claude Code reads ${JSON.stringify(misread)} as one pattern, which matches nothing.`;
  return [{ document, span: field.span, message, fixes }];
}
