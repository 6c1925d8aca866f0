/** What instruction files say of the repository, held against it. */
import type { Project } from '../../agents/project';
import type { FactCode } from '../../evidence/facts';
import { gitFailureIn, inquire, refutationsIn } from '../../evidence/facts/inquiry';
import type { Document } from '../../text/document';
import { replace } from '../../text/edit';
import { wholeFile } from '../../workspace/failures';
import { type Check, type Finding, inEach } from '../check';

function staleIn(project: Project, document: Document, code: FactCode): Finding[] {
  return refutationsIn(project, document, code).map(({ span, message, proof, correction, isUnproved }) => ({
    document,
    span,
    message:
      correction && code === 'stale-reference' ? `${message} Did you mean \`${correction.text}\`?` : message,
    severity: isUnproved ? 'info' : undefined,
    related: proof?.map(({ path, line, note }) => ({
      path: project.workspace.absolute(path),
      line,
      message: note,
    })),
    fixes:
      correction &&
      (() => [
        {
          title: `Change to ${correction.text}`,
          edits: [replace({ document, span }, correction.text)],
          automatic: correction.automatic,
        },
      ]),
  }));
}

const staleCheck = (code: FactCode, description: string, fix: string): Check => ({
  code,
  severity: 'warning',
  description,
  fix,
  scan: (project, control) => inquire(control, project),
  run: (project) =>
    inEach(project.inFocus(project.documentsWithFacts), (document) => {
      const error = gitFailureIn(project, document, code);
      return [...staleIn(project, document, code), ...(error ? [{ place: wholeFile(document), error }] : [])];
    }),
});

export const staleReference = staleCheck(
  'stale-reference',
  'A named path, link, script, target, function, type or environment variable does not exist.',
  'Changes it to its new name or the near match, if there is one.',
);

export const staleFact = staleCheck(
  'stale-fact',
  'The repository contradicts a stated version, tool, library, count or port.',
  'Writes the value that the repository has.',
);
