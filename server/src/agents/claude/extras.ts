/** What Claude Code sends besides instruction files: auto memory and the output style. */
import type { Document } from '../../text/document';
import { ancestry, basename, child, isAbsolute, isWithin, resolve } from '../../text/paths';
import { scalarText } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import type { HeaderKeys } from '../agent';
import { type Source, type Verdict, atLaunch, maybe, never, probe } from '../source';
import { headerValue } from './header';
import { claudeTextOf } from './mentions';
import type { ClaudeSettings } from './settings';

const MEMORY_LINES = 200;
const MEMORY_CHARACTERS = 25_000;

/** Worktrees share the memory of the repository that they belong to. */
function mainWorktree(workspace: Workspace, root: string): string {
  const pointer = /^gitdir: (.+)[\\/]\.git[\\/]worktrees[\\/]/.exec(
    workspace.document(child(root, '.git'))?.text ?? '',
  )?.[1];
  return pointer ? resolve(root, pointer) : root;
}

function memoryFolder(settings: ClaudeSettings): string {
  const { workspace, launchFolder, gitRoot, userFolder } = settings;
  const chosen = scalarText(settings.get('autoMemoryDirectory')).replace(
    /^~(?=[\\/])/,
    () => workspace.host.home,
  );
  if (isAbsolute(chosen)) return resolve(chosen);
  const project = gitRoot ? mainWorktree(workspace, gitRoot) : launchFolder;
  return child(userFolder, `projects/${project.replace(/[^a-zA-Z0-9]/g, '-')}/memory`);
}

export function autoMemory(settings: ClaudeSettings): Source[] {
  const path = child(memoryFolder(settings), 'MEMORY.md');
  const document = settings.workspace.document(path);
  if (!document) return [];
  if (settings.get('autoMemoryEnabled') === false || settings.flag('CLAUDE_CODE_DISABLE_AUTO_MEMORY')) {
    const off = never('switched-off', 'auto memory is off', 'Auto memory is switched off.', 'recorded');
    return [{ path, kind: 'memory', document, ...off }];
  }
  const verdict = atLaunch("It is Claude Code's auto memory for this repository.", 'recorded');
  return [{ path, kind: 'memory', document, ...verdict, cut: memoryCut(document) }];
}

function memoryCut({ text, lines }: Document): Source['cut'] {
  const start = text.length - text.trimStart().length;
  const byLines = lines.startOf(lines.lineAt(start) + MEMORY_LINES);
  const bySize =
    text.length - start > MEMORY_CHARACTERS
      ? lines.startOf(lines.lineAt(start + MEMORY_CHARACTERS))
      : text.length;
  const offset = Math.min(byLines, bySize);
  const limit = byLines <= bySize ? `${MEMORY_LINES} lines` : '25 kB';
  const reason = `Claude Code reads only the first ${limit} of its auto memory.`;
  return text.slice(offset).trim() ? { offset, reason, evidence: 'recorded' } : undefined;
}

/** The `.claude` folders that hold styles, skills and subagents, strongest last. */
export function configFolders({ workspace, launchFolder, gitRoot, userFolder }: ClaudeSettings): string[] {
  const top = gitRoot ?? (isWithin(workspace.host.home, launchFolder) ? workspace.host.home : launchFolder);
  const projects = ancestry(launchFolder).filter((folder) => isWithin(top, folder));
  return [...new Set([userFolder, ...projects.map((folder) => child(folder, '.claude'))])];
}

export const STYLE_KEYS: HeaderKeys = {
  name: { detail: 'What the outputStyle setting selects' },
  description: { detail: 'Shown in the list of styles' },
  'keep-coding-instructions': {
    detail: 'Keep the built-in coding guidance beside this style',
    takes: 'flag',
  },
};

export function outputStyles(settings: ClaudeSettings): Source[] {
  const { workspace } = settings;
  const wanted = settings.get('outputStyle');
  const stem = (path: string): string => basename(path).slice(0, -'.md'.length);
  const nameOf = (path: string): string => {
    const document = workspace.document(path);
    return (document && headerValue(document, 'name')) || stem(path);
  };
  const paths = configFolders(settings)
    .flatMap((folder) => workspace.walk(child(folder, 'output-styles')))
    .filter((path) => path.endsWith('.md'));
  const selected = paths.findLast((path) => nameOf(path) === wanted);

  function verdictFor(document: Document, path: string): Verdict {
    if (path === selected) {
      const guidance =
        headerValue(document, 'keep-coding-instructions') === 'true'
          ? 'keep-coding-instructions keeps the built-in coding guidance beside it.'
          : 'Without keep-coding-instructions: true it replaces the built-in coding guidance, on models whose system prompt has any.';
      return atLaunch(`It is the selected output style. ${guidance}`, 'recorded', 'output style');
    }
    if (!selected && stem(path) === wanted) {
      const reason = `outputStyle is "${wanted}", the file's name, but Claude Code selects a style by the name in its header: "${nameOf(path)}".`;
      return never('wrong-name', 'selected by the wrong name', reason, 'recorded');
    }
    return maybe(
      'conditional',
      'not the selected style',
      'An output style loads only while the outputStyle setting names it.',
      'recorded',
      'switched-off',
    );
  }
  return paths.flatMap((path) =>
    probe(workspace, path, verdictFor, { kind: 'output-style', sent: claudeTextOf }),
  );
}
