import { applyToOf } from '../../agents/copilot';
import { cursorHeaderOf } from '../../agents/cursor-header';
import { intendedPatterns } from '../../agents/patterns';
import { type Fix, replace } from '../../edits/edit';
import { copilotApplyToField, cursorGlobsField, rewriteField } from '../../edits/header';
import type { Document } from '../../text/document';
import { type HeaderField, fieldOf } from '../../text/header';
import type { Finding } from '../check';
import { matchesEverything } from './claude-header';

/** Another agent's key where this one's is missing. */
function foreignKey(
  document: Document,
  agentName: string,
  ownKey: string,
  format: (patterns: string[]) => string,
): Finding[] {
  const fields = document.header?.fields ?? [];
  const foreign = fields.find(
    (field) =>
      field.key !== ownKey &&
      /^(globs?|apply_?to|paths?)$/i.test(field.key) &&
      intendedPatterns(document, field).length > 0,
  );
  if (!foreign) return [];
  const edits = [rewriteField(document, foreign, format(intendedPatterns(document, foreign)))];
  return [
    {
      document,
      span: foreign.keySpan,
      message: `${agentName} scopes a rule by "${ownKey}", not "${foreign.key}", so no file attaches this one.`,
      fixes: () =>
        fieldOf(document.header, ownKey)
          ? []
          : [{ title: `Turn ${foreign.key} into ${ownKey}`, edits, automatic: true }],
    },
  ];
}

function riskyForm(document: Document, field: HeaderField): string | undefined {
  if (cursorHeaderOf(document).isInlineList)
    return 'Cursor is reported to take the brackets and quotes of a list for part of the pattern, so that it never matches.';
  if (field.items.length > 0) return 'Some Cursor versions are reported to read a list of globs as empty.';
  if (/["']/.test(field.value))
    return 'Some Cursor versions are reported to keep the quotes as part of the pattern.';
  return field.value.includes('{') ? 'Some Cursor versions are reported not to expand braces.' : undefined;
}

export function cursorHeaderFindings(document: Document): Finding[] {
  const { type, written } = cursorHeaderOf(document);
  const [always, globs] = [fieldOf(document.header, 'alwaysApply'), fieldOf(document.header, 'globs')];
  if (always && type !== 'always' && /^["']?(true|yes)\b/i.test(always.value)) {
    const fixes = (): Fix[] => [
      {
        title: 'Write a bare true',
        edits: [rewriteField(document, always, 'alwaysApply: true')],
        automatic: true,
      },
    ];
    return [
      {
        document,
        span: always.valueSpan,
        severity: 'hint',
        message: 'Cursor is reported to accept only a bare, lower-case true here.',
        fixes,
      },
    ];
  }
  if (always && globs && type === 'always') {
    if (written.length === 0 || matchesEverything(written)) return [];
    const fixes = (): Fix[] => [
      {
        title: 'Apply it only to these globs',
        edits: [replace({ document, span: always.valueSpan }, 'false')],
      },
    ];
    return [
      {
        document,
        span: globs.span,
        severity: 'hint',
        message: 'alwaysApply is true, so Cursor ignores these globs and sends the rule for every file.',
        fixes,
      },
    ];
  }
  if (type === 'always') return [];
  if (type !== 'globs' || !globs) return foreignKey(document, 'Cursor', 'globs', cursorGlobsField);
  const message = riskyForm(document, globs);
  const patterns = intendedPatterns(document, globs);
  if (!message || patterns.length === 0) return [];
  const fixes = (): Fix[] => [
    {
      title: 'Write the globs as one bare line',
      edits: [rewriteField(document, globs, cursorGlobsField(patterns))],
      automatic: true,
    },
  ];
  return [{ document, span: globs.span, severity: 'hint', message, fixes }];
}

export function copilotHeaderFindings(document: Document): Finding[] {
  const { written } = applyToOf(document);
  const field = fieldOf(document.header, 'applyTo');
  if (!field || written.length === 0) return foreignKey(document, 'Copilot', 'applyTo', copilotApplyToField);
  const isBare = (pattern: string): boolean => /^\*\.[^/]+$/.test(pattern);
  const bare = written.find(isBare);
  if (!bare) return [];
  const anywhere = written.map((pattern) => (isBare(pattern) ? `**/${pattern}` : pattern));
  return [
    {
      document,
      span: field.span,
      severity: 'hint',
      message: `Copilot's documentation says that ${bare} matches only at the root; its code matches it in any folder.`,
      fixes: () => [
        {
          title: 'Match in any folder',
          edits: [rewriteField(document, field, copilotApplyToField(anywhere))],
        },
      ],
    },
  ];
}
