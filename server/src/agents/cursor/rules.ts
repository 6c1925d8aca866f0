import type { Document } from '../../text/document';
import { type Edit, replace } from '../../text/edit';
import { expandBraces } from '../../text/globs';
import { type HeaderField, fieldOf } from '../../text/header';
import type { Span } from '../../text/span';
import type { Dialect } from '../agent';
import type { Finding } from '../finding';
import { foreignKey, rewriteField } from '../header-fixes';
import { areWellFormed, intendedPatterns, matchesEverything } from '../header-patterns';
import { cursorGlobs, cursorHeaderOf } from './header';

/** The names that Cursor's own settings use. */
const TYPES = {
  always: 'Always Apply',
  globs: 'Apply to Specific Files',
  requested: 'Apply Intelligently',
  manual: 'Apply Manually',
};

export const rules: Dialect = {
  folder: '.cursor/rules',
  extension: '.mdc',
  key: 'globs',
  keys: {
    description: { detail: 'Lets the model decide whether to load the rule' },
    globs: { detail: 'Attach for matching files: bare patterns, separated by commas' },
    alwaysApply: { detail: 'Send with every request, whatever the globs say', takes: 'flag' },
  },
  compile: cursorGlobs,
  // Cursor reads a bare line, and may take quotes and braces for part of a pattern.
  write: (patterns) => `globs: ${patterns.flatMap((pattern) => expandBraces(pattern) ?? pattern).join(',')}`,
  findings,
  alsoWrite: 'alwaysApply: false',
  always: 'alwaysApply: true',
  skipsBlankLines: true,
  claims: ({ header }) => Boolean(fieldOf(header, 'globs') ?? fieldOf(header, 'alwaysApply')),
  typeOf: (document) => TYPES[cursorHeaderOf(document).type],
};

const safeFix =
  (title: string, edit: Edit): Finding['fixes'] =>
  () => [{ title, edits: [edit], automatic: true }];

const hint = (document: Document, span: Span, message: string, fixes?: Finding['fixes']): Finding[] => [
  { document, span, severity: 'hint', message, fixes },
];

/** Slips that keep Cursor from seeing a key at all. */
function unseenKey(document: Document): Finding[] {
  const { fields = [], raw = '', rawStart = 0 } = document.header ?? {};
  const misspelt = fields.find(
    ({ key, value }) => key !== 'alwaysApply' && /^always[_-]?apply$/i.test(key) && value === 'true',
  );
  if (misspelt && !fieldOf(document.header, 'alwaysApply')) {
    const place = { document, span: misspelt.keySpan };
    const message = `Cursor knows only "alwaysApply", so it ignores "${misspelt.key}".`;
    return [{ ...place, message, fixes: safeFix('Change to alwaysApply', replace(place, 'alwaysApply')) }];
  }
  const start = rawStart + raw.indexOf('---');
  if (
    start < rawStart ||
    !fields.some(
      ({ key, value, span }) => span.start > start && (key === 'globs' ? value !== '' : value === 'true'),
    )
  )
    return [];
  const message =
    'Cursor is reported to end the header at any "---", and so to miss the keys below this one.';
  return hint(document, { start, end: start + 3 }, message);
}

function riskyForm(document: Document, field: HeaderField): string | undefined {
  if (cursorHeaderOf(document).isInlineList)
    return 'Cursor is reported to take the brackets and quotes of a list for part of the pattern, so that it never matches.';
  if (field.items.length > 0) return 'Some Cursor versions are reported to read a list of globs as empty.';
  if (/["']/.test(field.value))
    return 'Some Cursor versions are reported to keep the quotes as part of the pattern.';
  return field.value.includes('{') ? 'Some Cursor versions are reported not to expand braces.' : undefined;
}

function findings(document: Document): Finding[] {
  const unseen = unseenKey(document);
  if (unseen.length > 0) return unseen;
  const { type, written } = cursorHeaderOf(document);
  const [always, globs] = [fieldOf(document.header, 'alwaysApply'), fieldOf(document.header, 'globs')];
  if (always && type !== 'always' && /^(["']?)(true|yes)\1\s*(#.*)?$/i.test(always.value)) {
    const message = 'Cursor is reported to accept only a bare, lower-case true here.';
    const edit = rewriteField(document, always, 'alwaysApply: true');
    return hint(document, always.valueSpan, message, safeFix('Write a bare true', edit));
  }
  if (always && globs && type === 'always') {
    if (written.length === 0 || matchesEverything(written)) return [];
    const edit = replace({ document, span: always.valueSpan }, 'false');
    // Globs that match nothing would switch the rule off.
    const fixes: Finding['fixes'] = ({ workspace }) =>
      riskyForm(document, globs) || workspace.files.matching(cursorHeaderOf(document).globs).next().done
        ? []
        : [{ title: 'Apply it only to these globs', edits: [edit] }];
    const message = 'alwaysApply is true, so Cursor ignores these globs and sends the rule for every file.';
    return hint(document, globs.span, message, fixes);
  }
  if (type === 'always') return [];
  if (type !== 'globs' || !globs) return foreignKey(document, 'Cursor', rules);
  const message = riskyForm(document, globs);
  const patterns = intendedPatterns(document, globs);
  if (!message || patterns.length === 0) return [];
  const fixes = safeFix(
    'Write the globs as one bare line',
    rewriteField(document, globs, rules.write(patterns)),
  );
  return hint(document, globs.span, message, areWellFormed(patterns) ? fixes : undefined);
}
