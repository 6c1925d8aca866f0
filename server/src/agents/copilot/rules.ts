import type { Document } from '../../text/document';
import { type Globs, anchoredGlobs } from '../../text/globs';
import { fieldOf } from '../../text/header';
import { memoize } from '../../text/memo';
import type { Dialect } from '../agent';
import type { Finding } from '../finding';
import { foreignKey, rewriteField } from '../header-fixes';
import { intendedPatterns } from '../header-patterns';

export const NAME = 'Copilot Local';

/** Both Copilot agents send a rule with such a pattern always. */
export const isCatchAll = (pattern: string): boolean => /^(\*\*|\*\*\/\*|\*)$/.test(pattern);

/** The documentation anchors patterns at the root. This follows the code, which does not, and matches no `./x` or `/x`. */
export const copilotGlobs = (patterns: readonly string[]): Globs =>
  anchoredGlobs(
    patterns
      .filter((pattern) => !/^\.?\//.test(pattern))
      .map((pattern) => `**/${pattern.replace(/^\*\*\//, '')}`),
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
  if (!field || written.length === 0) return foreignKey(document, NAME, rules);
  const isBare = (pattern: string): boolean => /^\*\.[^/]+$/.test(pattern);
  const bare = written.find(isBare);
  if (!bare) return [];
  const anywhere = written.map((pattern) => (isBare(pattern) ? `**/${pattern}` : pattern));
  const message = `Copilot's documentation says that ${bare} matches only at the root; its agents match it in any folder.`;
  const fix = { title: 'Match in any folder', edits: [rewriteField(document, field, rules.write(anywhere))] };
  return [{ document, span: field.span, severity: 'hint', message, fixes: () => [fix] }];
}
