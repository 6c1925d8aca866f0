/** `paths` that are well formed, and still do not do what they seem to. */
import { fieldOf } from '../../text/header';
import { memoize } from '../../text/memo';
import type { Finding } from '../finding';
import { intendedPatterns, matchesEverything } from '../header-patterns';
import { type RuleFile, ruleFilesOf } from '../patterns';
import type { Project } from '../project';
import { covers, filesIn, withPattern } from '../scope';
import { isLoaded } from '../source';
import { claudeGlobs } from './header';

const negationsOf = memoize((written: readonly string[]) =>
  written
    .filter((pattern) => pattern.startsWith('!'))
    .map((text) => ({ text, globs: claudeGlobs([text.slice(1)]) })),
);

/** As in `.gitignore`, nothing can be taken back out of a folder that matched. */
function futileNegations({ workspace }: Project, { document, source: { scope } }: RuleFile): Finding[] {
  const field = fieldOf(document.header, 'paths');
  const patterns = scope?.patterns;
  if (!patterns || !field) return [];
  return negationsOf(patterns.written).flatMap(({ text, globs }) => {
    const meant = filesIn(workspace, withPattern(scope, text, globs), 20);
    if (meant.length === 0 || !meant.every((file) => covers(scope, workspace.absolute(file)))) return [];
    const span = field.items.find((item) => item.text.includes(text))?.span ?? field.span;
    const message = `${text} takes nothing out: Claude Code still loads the rule for ${meant[0]}. A "!" pattern cannot undo a folder that matched, or a later pattern.`;
    return [{ document, span, message }];
  });
}

/** `paths` in a CLAUDE.md, or in what it imports. */
function* pathsOutsideRules(project: Project): Generator<Finding> {
  for (const { document, kind, scope } of project.checked(project.verdicts('claude').filter(isLoaded))) {
    if ((kind !== 'instructions' && kind !== 'import') || scope?.patterns) continue;
    const field = fieldOf(document.header, 'paths');
    if (!field || matchesEverything(intendedPatterns(document, field))) continue;
    const cause =
      kind === 'import' ? 'This file is imported' : 'Only a file in .claude/rules is scoped by "paths"';
    const message = `${cause}, so Claude Code loads it whether or not these paths match.`;
    yield { document, span: field.keySpan, message };
  }
}

/** A scoped rule's imports are not scoped with it. */
function* unscopedImports(project: Project, files: RuleFile[]): Generator<Finding> {
  const scoped = new Set(files.map(({ document }) => document));
  for (const { importedBy, loads, path } of project.verdicts('claude')) {
    if (!importedBy || loads !== 'launch' || !scoped.has(importedBy.document)) continue;
    const message = `Claude Code loads ${project.workspace.display(path)} at launch, whether or not this rule's paths ever match. Name it without the @ to have it read only when needed.`;
    yield { ...importedBy, severity: 'info', message };
  }
}

export function* futilePaths(project: Project): Generator<Finding> {
  const scoped = ruleFilesOf(project).filter(
    ({ agent, source }) => agent.id === 'claude' && source.scope?.patterns,
  );
  for (const file of scoped) yield* futileNegations(project, file);
  yield* pathsOutsideRules(project);
  if (scoped.length > 0) yield* unscopedImports(project, scoped);
}
