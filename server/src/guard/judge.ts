import { type JsonObject, isObject, textOf } from '../text/json';
import { branchAt, matchesRun, namesBranch } from './branches';
import type { ToolCall } from './call';
import {
  type DenyLine,
  type PathLine,
  type PatternLine,
  asks,
  compilePattern,
  isSameTool,
  toolFamily,
} from './deny-line';
import { type Depth, matchesPath, scopeFolder } from './path-pattern';
import { type Place, isWindows, locate, normalize, pathWithin, pathsBelow, physicalPath } from './place';
import { patchedFiles } from './shell/file-use';
import { looksLikePowerShell, quoted } from './shell/powershell';
import type { Effects, Touch } from './shell/run';
import type { Protector } from './shell/survey';
import { shellEffects } from './shell/walk';
import { findInTime, literalOpening } from './timed-patterns';
import { twinInRoot } from './worktrees';

export interface Ruling<Line> {
  /** It may only ask, and then no line denies the call. */
  blockedBy?: Line;
  /** Lines whose pattern ran out of time. They did not block. */
  slow: Line[];
  /** The command was past a limit, and only its start was followed. */
  incomplete: boolean;
}

const PATH_FIELDS = ['file_path', 'notebook_path', 'path', 'target_file', 'dir_path'];
const FOLDER_FIELDS = ['working_directory', 'workdir', 'cwd', 'dir_path'];
const NEW_TEXT_FIELDS = ['content', 'contents', 'new_string', 'new_source', 'file_text', 'new_str'];
const MAX_WALKED_TREES = 50;

function scriptOf({ command }: JsonObject): string {
  if (!Array.isArray(command)) return textOf(command) ?? '';
  return command.map((word) => quoted(String(word))).join(' ');
}

/** The patch that an edit tool is given, if it takes one. */
export function patchOf({ command, patch, input }: JsonObject): string | undefined {
  return [command, patch, input].map(textOf).find((text) => text && patchedFiles(text).length > 0);
}

export function effectsOf({ tool, input, cwd }: ToolCall, place: Place, protector?: Protector): Effects {
  const family = toolFamily(tool);
  if (family === 'bash') {
    const script = scriptOf(input);
    const isPowerShell = /powershell/i.test(tool) || looksLikePowerShell(script, isWindows(place));
    const folder = FOLDER_FIELDS.map((field) => textOf(input[field])).find(Boolean);
    const start = folder ? locate(place, cwd, folder) : cwd;
    return shellEffects({ script, isPowerShell }, start, place, protector);
  }
  if (family !== 'edit' && family !== 'read' && family !== 'grep') return { runs: [], touches: [] };

  const paths = PATH_FIELDS.flatMap((field) => textOf(input[field]) ?? []);
  if (family === 'edit') paths.push(...patchedFiles(patchOf(input) ?? '').map(({ file }) => file.value));
  // A glob that starts with `!` names what is left out.
  const glob = textOf(input.glob ?? input.include_pattern);
  if (family === 'grep' && glob && glob[0] !== '!') paths.push(`${paths[0] ?? '.'}/${glob}`);
  const access = family === 'edit' ? 'edit' : 'read';
  const reach = tool === 'Delete' ? 'tree' : family === 'grep' ? 'folder' : 'file';
  const expanded = paths.map((path) => path.replace(/^~(?=[/\\])/, () => place.home));
  return { runs: [], touches: expanded.map((path) => ({ path: locate(place, cwd, path), access, reach })) };
}

/** A path as written and as the system resolves it. */
function spellings(place: Place, path: string, followLast = true): string[] {
  return [...new Set([normalize(path), physicalPath(place.disk, path, followLast)])];
}

function resolveTouches(touches: Touch[], place: Place): Touch[] {
  let walked = 0;
  return touches.flatMap((touch) => {
    // Removing a symlink leaves its target alone.
    const paths = spellings(place, touch.path, touch.reach !== 'tree' || touch.path.endsWith('/'));
    const real = paths.at(-1) ?? '';
    const twin = twinInRoot(place, real);
    const walks =
      touch.reach === 'tree' &&
      twin !== place.root &&
      pathWithin(place, place.root, twin ?? real) !== undefined &&
      !place.disk.linkTarget(real);
    const below = walks && walked++ < MAX_WALKED_TREES ? pathsBelow(place.disk, real, 'files') : [];
    return [
      ...paths.map((path) => ({ ...touch, path })),
      // Removing whole worktrees is tidying up.
      ...below
        .filter((path) => twin ?? !twinInRoot(place, path))
        .map((path): Touch => ({ ...touch, path, reach: 'file' })),
    ];
  });
}

/** A path in another worktree counts as the root's, unless the line is about the place where worktrees are kept. */
function covering(place: Place, path: string, reach: Depth): (line: PathLine) => boolean {
  const twin = twinInRoot(place, path);
  if (twin === undefined) return (line) => matchesPath(place, line, path, reach);
  const keptIn = pathWithin(place, place.root, path)?.split('/')[0] ?? '';
  return (line) =>
    (twin !== place.root && matchesPath(place, line, twin, reach)) ||
    (line.path.includes(keptIn) && matchesPath(place, line, path, reach));
}

export function inScope(place: Place, { scope }: DenyLine, path: string): boolean {
  const folder = scopeFolder(place, scope);
  if (folder === place.root) return true;
  return spellings(place, path).some(
    (one) => pathWithin(place, folder, twinInRoot(place, one) ?? one) !== undefined,
  );
}

/** Every text under a dotted name, looking through lists. */
function textsAt(value: unknown, names: string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsAt(item, names));
  const [name, ...rest] = names;
  if (name !== undefined) return isObject(value) ? textsAt(value[name], rest) : [];
  if (value === undefined || value === null) return [];
  return [typeof value === 'string' ? value : JSON.stringify(value)];
}

function fieldTexts({ field }: PatternLine, { tool, input }: ToolCall, effects: Effects): string[] {
  const texts = textsAt(input, field.split('.'));
  if (toolFamily(tool) !== 'edit') return texts;
  if (field === 'file_path') return [...texts, ...effects.touches.map(({ path }) => path)];
  if (!NEW_TEXT_FIELDS.includes(field)) return texts;
  const patch = patchOf(input);
  if (patch) return [(patch.match(/(?<=^\+).*/gm) ?? []).join('\n')];
  return [...NEW_TEXT_FIELDS, 'edits.new_string'].flatMap((name) => textsAt(input, name.split('.')));
}

/** The first line that denies a call, or else the first that asks about it. */
export function judge<Line extends DenyLine>(given: Line[], call: ToolCall, place: Place): Ruling<Line> {
  if (given.length === 0) return { slow: [], incomplete: false };
  const lines = [...given.filter((line) => !asks(line)), ...given.filter(asks)];
  const pathLines = lines.filter((line): line is Line & PathLine => 'path' in line);
  const protector: Protector = (path) => pathLines.find(covering(place, path, 'folder'));
  const effects = effectsOf(call, place, pathLines.length > 0 ? protector : undefined);
  const { runs, incomplete = false } = effects;
  const isOnBranch = (line: DenyLine, { path, after = 0 }: Pick<Touch, 'path' | 'after'>): boolean =>
    !line.branch || namesBranch(line, branchAt(place, path, runs.slice(0, after)));
  let touches: Touch[] | undefined;
  const forbidsTouch = (line: PathLine): boolean => {
    touches ??= resolveTouches(effects.touches, place);
    const access = toolFamily(line.tool);
    return touches.some(
      (touch) =>
        touch.access === access && covering(place, touch.path, touch.reach)(line) && isOnBranch(line, touch),
    );
  };
  const blockedBy = lines.find((line: DenyLine) => {
    if ('path' in line) return forbidsTouch(line);
    return (
      'command' in line &&
      runs.some((run) => matchesRun(place, line, run, runs) && inScope(place, line, run.cwd))
    );
  });
  if (blockedBy && !asks(blockedBy)) return { blockedBy, slow: [], incomplete };

  const family = toolFamily(call.tool);
  const places = family === 'bash' ? runs.map(({ cwd }) => cwd) : effects.touches.map(({ path }) => path);
  if (places.length === 0) places.push(call.cwd);
  const patterns = lines.filter(
    (line): line is Line & PatternLine =>
      'pattern' in line &&
      isSameTool(line.tool, call.tool) &&
      !(blockedBy && asks(line)) &&
      places.some((path) => inScope(place, line, path)),
  );
  const suspects = patterns.filter((line) => {
    const opening = literalOpening(line.pattern);
    // A pattern does not tell which run it is about, so its branch is the one that the command ends on.
    return (
      fieldTexts(line, call, effects).some((text) => text.includes(opening)) &&
      isOnBranch(line, { path: places.at(-1) ?? call.cwd, after: runs.length })
    );
  });
  const { found, slow } = findInTime(suspects, (line) => {
    const pattern = compilePattern(line.pattern);
    return fieldTexts(line, call, effects).some((text) => pattern.test(text));
  });
  return { blockedBy: found ?? blockedBy, slow, incomplete };
}
