import { AGENTS } from '../../agents/registry';
import { type Scope, covers } from '../../agents/scope';
import { keepAfterCompaction } from '../../edits/keep-rule';
import { rulesOf } from '../../prose/extract/rules';
import { type Clause, readingOf } from '../../prose/syntax/reading';
import type { Rule } from '../../prose/extract/rule';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { child, resolve } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Check } from '../check';

/** Acts that an agent can commit without having read any particular file first. */
const ACTS_ANYWHERE = new Set(['force-push', 'amend', 'deploy']);
/** These are such acts only with one of the given terms: a list is pushed to as well as a branch. */
const ACTS_WITH: Record<string, readonly string[]> = {
  push: ['main', 'branch', 'commit', 'pr', 'flow:direct', 'secret'],
  merge: ['main', 'branch', 'pr'],
  commit: ['main', 'branch', 'flow:direct', 'secret', 'password'],
  remove: ['branch', 'production'],
  run: ['production'],
};
const COMMANDS_ANYWHERE =
  /^(sudo|rm -\w*r|git (push|commit|reset|rebase|clean|merge|stash|checkout|add)|gh (pr|release)|(npm|pnpm|yarn|cargo) publish|terraform (apply|destroy)|kubectl|--no-verify|--force$)/;

function isAboutNoFile({ action, object, conditions, code, paths, consent }: Clause): boolean {
  if (code.some((text) => COMMANDS_ANYWHERE.test(text))) return true;
  if (paths.length > 0) return false;
  // In "do not do a force push", the act is a noun.
  if (object.terms.includes('force-push')) return true;
  if (!action) return false;
  const terms = [object, ...conditions].flatMap((phrase) => phrase.terms);
  const partners = Object.hasOwn(ACTS_WITH, action.term) ? ACTS_WITH[action.term] : undefined;
  const isGitStep = /^(push|commit|merge|release)$/.test(action.term);
  return (
    ACTS_ANYWHERE.has(action.term) ||
    (isGitStep && consent === 'ask') ||
    (partners?.some((term) => terms.includes(term)) ?? false)
  );
}

/** "Never edit `deploy/keys/`" in `api/CLAUDE.md` is gone exactly when the agent is somewhere else. */
function guardsOtherFiles(workspace: Workspace, scope: Scope, { action, object }: Clause): boolean {
  if (action?.term !== 'edit' && action?.term !== 'remove') return false;
  const isElsewhere = (written: string): boolean => {
    const stem = written.replace(/\/?\*.*/, '');
    const path = resolve(workspace.root, stem);
    const kind = workspace.relative(path) ? workspace.kind(path) : undefined;
    const isAlsoLocal = workspace.files
      .withSegment(stem.split('/')[0] ?? '')
      .some((file) => covers(scope, workspace.absolute(file)));
    return kind !== undefined && !isAlsoLocal && !covers(scope, kind === 'folder' ? child(path, 'x') : path);
  };
  return object.paths.length > 0 && object.paths.every(isElsewhere);
}

const prohibitionsIn = memoize((document: Document) =>
  rulesOf(document).flatMap((rule) =>
    readingOf(rule)
      .clauses.filter(
        ({ mood, polarity, strength }) => mood === 'order' && polarity === 'dont' && strength !== 'soft',
      )
      .map((clause) => ({ rule, clause, isAboutNoFile: isAboutNoFile(clause) }))
      .filter((found) => found.isAboutNoFile || found.clause.object.paths.length > 0),
  ),
);

const gist = ({ action, object }: Clause): string => `${action?.term} ${object.terms.toSorted()}`;

export const lostOnCompaction: Check = {
  code: 'lost-on-compaction',
  severity: 'hint',
  description:
    'A prohibition that is not only about the files it sits beside is in a file that compaction drops.',
  fix: 'Moves the rule to the root file and names its scope.',
  *run(project) {
    const { workspace } = project;
    const reported = new Set<Rule>();
    for (const agent of project.agents) {
      const sources = project.verdicts(agent);
      const kept = new Set(
        sources.flatMap(({ document, loads, kind }) =>
          document && loads === 'launch' && kind !== 'skill'
            ? prohibitionsIn(document).map(({ clause }) => gist(clause))
            : [],
        ),
      );
      for (const { document, scope, afterCompaction, loads } of sources) {
        if (
          !document ||
          !scope ||
          loads !== 'on-read' ||
          afterCompaction === 'unknown' ||
          !project.documents.has(document)
        )
          continue;
        for (const { rule, clause, isAboutNoFile: anywhere } of prohibitionsIn(document)) {
          if (
            reported.has(rule) ||
            kept.has(gist(clause)) ||
            !(anywhere || guardsOtherFiles(workspace, scope, clause))
          )
            continue;
          reported.add(rule);
          const until =
            afterCompaction === 'lost'
              ? 'for good'
              : `until it next reads ${scope.patterns ? 'a matching file' : `a file in ${workspace.display(scope.folder)}/`}`;
          yield {
            document,
            span: clause.span,
            message: `This prohibition is not only about the files here, but after compaction ${AGENTS[agent].name} loses it ${until}.`,
            fixes: (now) => keepAfterCompaction(now, rule),
          };
        }
      }
    }
  },
};
