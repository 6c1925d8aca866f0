import type { Document } from '../text/document';
import { type Edit, type Fix, insert, replace } from '../text/edit';
import { type HeaderField, fieldOf } from '../text/header';
import { type Dialect, isRuleOf } from './agent';
import type { Finding } from './finding';
import { areWellFormed, commentsIn, foreignScope, intendedPatterns } from './header-patterns';
import type { Project } from './project';

/** Replaces a field, keeping the comments that it had. */
export function rewriteField(document: Document, field: HeaderField, text: string): Edit {
  const comments = commentsIn(document.slice(field.span));
  return replace({ document, span: field.span }, [...comments, text].join('\n'));
}

/** Puts the patterns of another agent's key under this dialect's. */
export function rekey(project: Project, document: Document, field: HeaderField, dialect: Dialect): Fix[] {
  const patterns = intendedPatterns(document, field).map((pattern) => pattern.replace(/^\.\//, ''));
  if (fieldOf(document.header, dialect.key) || !areWellFormed(patterns)) return [];
  const text = dialect.write(patterns);
  // Patterns that match nothing would unload the rule, so that takes a person's decision.
  const automatic = !project.workspace.files.matching(dialect.compile(patterns)).next().done;
  const isShared = project.inUse.some(
    ({ id, rules }) =>
      rules?.key === field.key &&
      project.survey(id).some((source) => source.document === document && isRuleOf(rules, source.path)),
  );
  const title = isShared ? `Add ${dialect.key} beside ${field.key}` : `Turn ${field.key} into ${dialect.key}`;
  const edit = isShared ? insert(document, field.span.end, `\n${text}`) : rewriteField(document, field, text);
  return [{ title, edits: [edit], automatic }];
}

/** Another agent's key where this one's is missing, so that the rule is not attached. */
export function foreignKey(document: Document, agentName: string, dialect: Dialect): Finding[] {
  const foreign = foreignScope(document, dialect.key);
  if (!foreign) return [];
  const message = `${agentName} scopes a rule by "${dialect.key}", not "${foreign.key}", so matching files do not load this one.`;
  return [
    { document, span: foreign.keySpan, message, fixes: (now) => rekey(now, document, foreign, dialect) },
  ];
}
