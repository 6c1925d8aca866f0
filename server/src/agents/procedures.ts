/** Skills, subagents and commands: text that an agent gets only when it is used. Paths are relative to the root. */
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { basename, child, dirname } from '../text/paths';
import { escapeRegExp } from '../text/wording';
import type { FileList } from '../workspace/file-list';
import { jsoncOf } from '../workspace/json';
import type { Workspace } from '../workspace/workspace';
import { ALL_AGENTS } from './registry';

/** `.agents` is everyone's. A `skills/` outside these is one that the project ships to others. */
const FOLDERS = ['.agents', ...ALL_AGENTS.map(({ files }) => files.folder.replace(/\/.*/, ''))];
const PROCEDURE = new RegExp(
  `(?:^|/)(?:${FOLDERS.map(escapeRegExp).join('|')})/(?:skills/(?:[^/]+/)+SKILL|(?:agents|commands|prompts)/(?:[^/]+/)*(?!README\\.)[^/]+)\\.md$`,
);

/** The folder that holds a procedure's agent folder. Undefined for any other file. */
export function ownerOfProcedure(path: string): string | undefined {
  const match = PROCEDURE.exec(path);
  return match ? path.slice(0, match.index) : undefined;
}

const proceduresIn = memoize((files: FileList) =>
  files.all.filter((path) => path.endsWith('.md') && PROCEDURE.test(path)),
);

/** Header keys that only a published skill has use for, at the top or under `metadata`. */
const PROVENANCE = /^\s*(?:license|author|source|homepage|repository|github-repo):/m;

/** One that was installed from elsewhere speaks of another project. */
function isInstalled(workspace: Workspace, document: Document, owner: string): boolean {
  if (PROVENANCE.test(document.text.slice(0, document.bodyStart))) return true;
  if (basename(document.path) !== 'SKILL.md') return false;
  const folder = dirname(document.path);
  const lock = workspace.document(child(workspace.absolute(owner), 'skills-lock.json'));
  const { skills } = (lock && (jsoncOf(lock).value as { skills?: object } | null)) ?? {};
  return (
    Object.hasOwn(skills ?? {}, basename(folder)) ||
    workspace.list(folder).some((name) => /^licen[cs]e\b/i.test(name))
  );
}

/** Those that the project wrote for itself. */
export const ownProcedures = (workspace: Workspace): Document[] =>
  proceduresIn(workspace.files).flatMap((path) => {
    const document = workspace.document(workspace.absolute(path));
    // A link may lead to a file that is not a procedure.
    const owner = document && ownerOfProcedure(workspace.relative(document.path) ?? '');
    return !document ||
      owner === undefined ||
      workspace.isUnchecked(document.path) ||
      isInstalled(workspace, document, owner)
      ? []
      : document;
  });
