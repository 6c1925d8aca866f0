import { claudeMentionsOf } from '../agents/claude/mentions';
import { ClaudeSettings } from '../agents/claude/settings';
import type { Project } from '../agents/project';
import type { Document } from '../text/document';
import { LIMITS } from '../text/limits';
import { strictJsonOf } from '../workspace/json';
import { type Check, type Finding, eachDocument } from './check';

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
  const excess = claudeMentionsOf(document)[LIMITS.importsPerFile];
  return excess
    ? at(
        excess.span.start,
        `Only the first ${LIMITS.importsPerFile} @-mentions of a file are followed as imports.`,
      )
    : [];
}

/** One comment or trailing comma, and its excludes, hooks and permissions are all gone. */
function* ignoredSettings({ workspace, agents }: Project): Generator<Finding> {
  for (const { document, owner } of agents.includes('claude')
    ? new ClaudeSettings(workspace, workspace.root).layers
    : []) {
    const { error } = strictJsonOf(document);
    if (!error || owner === 'managed') continue;
    const outcome = document.readFailure
      ? 'These settings were not read'
      : 'Claude Code ignores all of these settings';
    yield { document, span: error.span, message: `${outcome}, because ${error.message}.` };
  }
}

const inInstructionFiles = eachDocument(problemsIn);

export const unreadable: Check = {
  code: 'unreadable',
  severity: 'warning',
  description:
    'A file cannot be read, is not UTF-8 or is past a stated limit, or Claude Code ignores a settings file that is not strict JSON.',
  run: (project) => [...inInstructionFiles(project), ...ignoredSettings(project)],
};
