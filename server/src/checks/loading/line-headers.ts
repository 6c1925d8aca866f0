import { applyToOf } from '../../agents/copilot';
import { cursorHeaderOf } from '../../agents/cursor-header';
import {
  areWellFormed,
  foreignScope,
  intendedPatterns,
  matchesEverything,
} from '../../agents/header-patterns';
import { AGENTS } from '../../agents/registry';
import { type Fix, replace } from '../../edits/edit';
import { copilotApplyToField, cursorGlobsField, rewriteField } from '../../edits/header';
import type { AgentId } from '../../protocol';
import type { Document } from '../../text/document';
import { type HeaderField, fieldOf } from '../../text/header';
import type { Finding } from '../check';
import { rekey } from './rekey';

/** Another agent's key where this one's is missing. */
function foreignKey(document: Document, agent: AgentId, ownKey: string): Finding[] {
  const foreign = foreignScope(document, ownKey);
  if (!foreign) return [];
  return [
    {
      document,
      span: foreign.keySpan,
      message: `${AGENTS[agent].name} scopes a rule by "${ownKey}", not "${foreign.key}", so no file attaches this one.`,
      fixes: (project) => (fieldOf(document.header, ownKey) ? [] : rekey(project, document, foreign, agent)),
    },
  ];
}

/** Slips that keep Cursor from seeing a key at all. */
function unseenKey(document: Document): Finding[] {
  const { fields = [], raw = '', rawStart = 0 } = document.header ?? {};
  const misspelt = fields.find(
    ({ key, value }) => key !== 'alwaysApply' && /^always[_-]?apply$/i.test(key) && value === 'true',
  );
  if (misspelt && !fieldOf(document.header, 'alwaysApply')) {
    const fixes = (): Fix[] => [
      {
        title: 'Change to alwaysApply',
        edits: [replace({ document, span: misspelt.keySpan }, 'alwaysApply')],
        automatic: true,
      },
    ];
    return [
      {
        document,
        span: misspelt.keySpan,
        message: `Cursor knows only "alwaysApply", so it ignores "${misspelt.key}".`,
        fixes,
      },
    ];
  }
  const start = rawStart + raw.indexOf('---');
  if (
    start < rawStart ||
    !fields.some(
      ({ key, value, span }) => span.start > start && (key === 'globs' ? value !== '' : value === 'true'),
    )
  )
    return [];
  return [
    {
      document,
      span: { start, end: start + 3 },
      severity: 'hint',
      message: 'Cursor is reported to end the header at any "---", and so to miss the keys below this one.',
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
  const unseen = unseenKey(document);
  if (unseen.length > 0) return unseen;
  const { type, written } = cursorHeaderOf(document);
  const [always, globs] = [fieldOf(document.header, 'alwaysApply'), fieldOf(document.header, 'globs')];
  if (always && type !== 'always' && /^(["']?)(true|yes)\1\s*(#.*)?$/i.test(always.value)) {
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
    // Globs that match nothing would switch the rule off.
    const fixes: Finding['fixes'] = ({ workspace }) =>
      riskyForm(document, globs) || workspace.files.matching(cursorHeaderOf(document).globs).next().done
        ? []
        : [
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
  if (type !== 'globs' || !globs) return foreignKey(document, 'cursor', 'globs');
  const message = riskyForm(document, globs);
  const patterns = intendedPatterns(document, globs);
  if (!message || patterns.length === 0) return [];
  const edits = [rewriteField(document, globs, cursorGlobsField(patterns))];
  const fixes = (): Fix[] =>
    areWellFormed(patterns) ? [{ title: 'Write the globs as one bare line', edits, automatic: true }] : [];
  return [{ document, span: globs.span, severity: 'hint', message, fixes }];
}

export function copilotHeaderFindings(document: Document): Finding[] {
  const { written } = applyToOf(document);
  const field = fieldOf(document.header, 'applyTo');
  if (!field || written.length === 0) return foreignKey(document, 'copilot', 'applyTo');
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
