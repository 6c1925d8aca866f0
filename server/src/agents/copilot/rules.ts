import type { Document } from '../../text/document';
import { type Globs, anchoredGlobs } from '../../text/globs';
import { fieldOf } from '../../text/header';
import { memoize } from '../../text/memo';
import type { Dialect } from '../agent';
import type { Finding } from '../finding';
import { foreignKey, rewriteField } from '../header-fixes';
import { intendedPatterns, matchesEverything } from '../header-patterns';
import type { Project } from '../project';

/** The documentation anchors patterns at the root and the code does not, so this follows the more lenient code. */
export const copilotGlobs = (patterns: readonly string[]): Globs =>
  anchoredGlobs(
    patterns.map((pattern) =>
      pattern.startsWith('/') ? pattern.slice(1) : `**/${pattern.replace(/^(\.|\*\*)\//, '')}`,
    ),
    { ignoreCase: true },
  );

function patternsOf(document: Document, key: string): { written: string[]; globs: Globs } {
  const field = document.header?.span.start === 0 ? fieldOf(document.header, key) : undefined;
  const written = field ? intendedPatterns(document, field) : [];
  return { written, globs: copilotGlobs(written) };
}

export const applyToOf = memoize((document: Document) => patternsOf(document, 'applyTo'));
export const claudePathsOf = memoize((document: Document) => patternsOf(document, 'paths'));

export const rules: Dialect = {
  folder: '.github/instructions',
  extension: '.instructions.md',
  key: 'applyTo',
  keys: {
    description: { detail: 'Lets the model decide whether to load the rule' },
    applyTo: { detail: 'Attach for matching files: one quoted string, separated by commas' },
  },
  compile: copilotGlobs,
  write: (patterns) => `applyTo: ${JSON.stringify(patterns.join(','))}`,
  findings,
  always: "applyTo: '**'",
  alsoReads: 'claude',
};

function findings(document: Document): Finding[] {
  const { written } = applyToOf(document);
  const field = fieldOf(document.header, 'applyTo');
  if (!field || written.length === 0) return foreignKey(document, 'Copilot', rules);
  const isBare = (pattern: string): boolean => /^\*\.[^/]+$/.test(pattern);
  const bare = written.find(isBare);
  if (!bare) return [];
  const anywhere = written.map((pattern) => (isBare(pattern) ? `**/${pattern}` : pattern));
  const message = `Copilot's documentation says that ${bare} matches only at the root; its code matches it in any folder.`;
  const fix = { title: 'Match in any folder', edits: [rewriteField(document, field, rules.write(anywhere))] };
  return [{ document, span: field.span, severity: 'hint', message, fixes: () => [fix] }];
}

export function applyToOnRootFile({ workspace }: Project): Finding[] {
  const document = workspace.document(workspace.absolute('.github/copilot-instructions.md'));
  const field = fieldOf(document?.header, 'applyTo');
  if (!document || !field || matchesEverything(intendedPatterns(document, field))) return [];
  const message =
    'Copilot sends this file with every request. "applyTo" scopes only the files in .github/instructions.';
  return [{ document, span: field.keySpan, message }];
}
