import { type Scope, covers } from '../../agents/scope';
import { keepAfterCompaction } from '../../edits/keep-rule';
import { type Rule, prohibitionsIn, rulesOf } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { child, resolve } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Check } from '../check';

/** "Never edit `deploy/keys/`" in `api/CLAUDE.md` is gone exactly when the agent is somewhere else. */
function isElsewhere(workspace: Workspace, scope: Scope, written: string): boolean {
  const stem = written.replace(/\/?\*.*/, '');
  const path = resolve(workspace.root, stem);
  const kind = workspace.relative(path) ? workspace.kind(path) : undefined;
  const isAlsoLocal = workspace.files
    .withSegment(stem.split('/')[0] ?? '')
    .some((file) => covers(scope, workspace.absolute(file)));
  return kind !== undefined && !isAlsoLocal && !covers(scope, kind === 'folder' ? child(path, 'x') : path);
}

const prohibitionsOf = memoize((document: Document) => rulesOf(document).flatMap(prohibitionsIn));

export const lostOnCompaction: Check = {
  code: 'lost-on-compaction',
  severity: 'hint',
  description:
    'A prohibition that is not only about the files it sits beside is in a file that compaction drops.',
  fix: 'Moves the rule to the root file and names its scope.',
  *run(project) {
    const { workspace } = project;
    const reported = new Set<Rule>();
    for (const agent of project.inUse) {
      const sources = project.verdicts(agent.id);
      const kept = new Set(
        sources.flatMap(({ document, loads, kind }) =>
          document && loads === 'launch' && kind !== 'skill'
            ? prohibitionsOf(document).map(({ gist }) => gist)
            : [],
        ),
      );
      for (const { document, scope, afterCompaction, loads } of project.checked(sources)) {
        if (!scope || loads !== 'on-read' || afterCompaction === 'unknown') continue;
        for (const { rule, span, gist, paths } of prohibitionsOf(document)) {
          if (
            reported.has(rule) ||
            kept.has(gist) ||
            !paths.every((path) => isElsewhere(workspace, scope, path))
          )
            continue;
          reported.add(rule);
          const until =
            afterCompaction === 'lost'
              ? 'for good'
              : `until it next reads ${scope.patterns ? 'a matching file' : `a file in ${workspace.display(scope.folder)}/`}`;
          yield {
            document,
            span,
            message: `This prohibition is not only about the files here, but after compaction ${agent.name} loses it ${until}.`,
            fixes: (now) => keepAfterCompaction(now, rule),
          };
        }
      }
    }
  },
};
