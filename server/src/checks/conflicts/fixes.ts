/** The fixes that suit any conflict. */
import type { Project } from '../../agents/project';
import { scopesOf } from '../../agents/reach';
import { appendSentence } from '../../edits/clause';
import { deletion } from '../../edits/delete-rule';
import { listsSeveral, templatesFor } from '../../prose';
import type { Place } from '../../text/document';
import type { Fix, Template } from '../../text/edit';
import type { Party } from './conflict';

export const placeOf = ({ workspace }: Project, { document, span }: Place): string =>
  `${workspace.display(document.path)}:${document.lines.lineAt(span.start)}`;

/** The files that a rule is for, as its reader would name them. Empty for all files. */
function scopeName(project: Project, { document }: Place): string {
  const [scope] = scopesOf(project, document);
  const folder = scope && project.workspace.relative(scope.folder);
  return scope?.patterns?.written.join('`, `') ?? (folder ? `${folder}/` : '');
}

/** Offered on the narrower rule. Between equals, the path is left to fill in. */
function exceptionFix(project: Project, party: Party, other: Party): Fix[] {
  const [own, theirs] = [scopeName(project, party), scopeName(project, other)];
  const [narrow, wide, name] =
    theirs.length > own.length ? [other, party, theirs] : [party, other, own === theirs ? '' : own];
  if (!narrow.rule) return [];
  const { exceptionSentence } = templatesFor(narrow.rule);
  const sentence: Template = exceptionSentence.split(/(\{\w+\})/).flatMap((part) => {
    if (part === '{path}') return ['`', name || { placeholder: '<path>' }, '`'];
    return part === '{file}' ? `\`${project.workspace.display(wide.document.path)}\`` : part;
  });
  const which = narrow === party ? 'this rule' : `the rule at ${placeOf(project, narrow)}`;
  const title = `Declare ${which} an exception${name && ` for ${name.replaceAll('`', '')}`}`;
  return [{ title, edits: [appendSentence(narrow.rule, sentence)] }];
}

/** Of "Use pnpm and vitest", only one half may be in conflict. A line of a fence leaves nothing safe to delete. */
const deletionOf = ({ document, rule, words }: Party, title: string): Fix[] =>
  !rule || listsSeveral({ document, span: words }) ? [] : deletion(rule, title, words);

export const conflictFixes = (project: Project, own: Party, other: Party): Fix[] => [
  ...deletionOf(own, 'Delete this rule'),
  ...deletionOf(other, `Delete the rule at ${placeOf(project, other)}`),
  ...exceptionFix(project, own, other),
];
