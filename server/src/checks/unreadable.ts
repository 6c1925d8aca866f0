import { mentionsOf } from '../agents/imports';
import type { Document } from '../text/document';
import { LIMITS } from '../text/limits';
import { type Check, type Finding, eachDocument, ownFindings } from './check';

function problemsIn(document: Document): Finding[] {
  const at = (start: number, message: string): Finding[] => [
    { document, span: { start, end: Math.min(start + 1, document.text.length) }, message },
  ];
  const { refusal } = document;
  if (refusal) return at(refusal.offset, `This file was not checked, because ${refusal.reason}.`);
  const undecodable = document.text.indexOf('\ufffd');
  if (undecodable >= 0)
    return at(
      undecodable,
      'This is not UTF-8, so an agent gets a replacement character here. Save the file as UTF-8.',
    );
  const excess = mentionsOf(document)[LIMITS.importsPerFile];
  return excess
    ? at(
        excess.span.start,
        `Only the first ${LIMITS.importsPerFile} @-mentions of a file are followed as imports.`,
      )
    : [];
}

const inInstructionFiles = eachDocument(problemsIn);

export const unreadable: Check = {
  code: 'unreadable',
  severity: 'warning',
  description:
    'A file cannot be read, is not UTF-8 or is past a stated limit, or Claude Code ignores a settings file that is not strict JSON.',
  run: (project) => [...inInstructionFiles(project), ...ownFindings(project, 'unreadable')],
};
