/** What a call puts in files: each file's text before and after, as far as that can be known. */
import { effectsOf, patchOf, scriptOf } from '../../guard/judge';
import { toolFamily } from '../../guard/deny-line';
import { NOWHERE, type Place, locate, normalize, pathWithin, physicalPath } from '../../guard/place';
import type { Effects } from '../../guard/shell/run';
import { twinInRoot } from '../../guard/worktrees';
import { type JsonObject, isObject, parseObject, textOf } from '../../text/json';
import { basename, child } from '../../text/paths';
import type { Attempt } from '../conversation';

export interface Write {
  /** Absolute, and under the root if it lies in another worktree. */
  path: string;
  before: string;
  after: string;
  /** `new` and `whole` are the file's own text. A `piece` starts anywhere, perhaps in a comment. A `cell` is Python. */
  extent: 'new' | 'whole' | 'piece' | 'cell';
}

interface Replacement {
  from: string;
  to: string;
  everywhere?: boolean;
}

/** What the writes of one call are read with. */
interface Setting {
  pathOf(folder: string, written: string): string;
  /** A file's text before the call, where the transcript shows it. */
  earlier(path: string): string | undefined;
  /** Any part of it that the agent had just read. */
  glimpse(path: string): string | undefined;
  today(path: string): string | undefined;
}

const plain = (text: string): string => text.replace(/\r\n?/g, '\n');

function replaced(text: string | undefined, replacements: readonly Replacement[]): string | undefined {
  let result = text && plain(text);
  for (const { from, to, everywhere } of replacements) {
    if (result === undefined || !result.includes(from) || (from === '' && result !== '')) return undefined;
    result = everywhere ? result.replaceAll(from, () => to) : result.replace(from, () => to);
  }
  return result;
}

/** Only the text around an edit tells code from a comment, so today's file stands in where it still fits the edit. */
function edited(path: string, replacements: readonly Replacement[], setting: Setting): Write[] {
  const earlier = setting.earlier(path);
  const after = replaced(earlier, replacements);
  if (earlier !== undefined && after !== undefined)
    return [{ path, before: plain(earlier), after, extent: earlier === '' ? 'new' : 'whole' }];

  const today = plain(setting.today(path) ?? '');
  const isThereOnce = (text: string): boolean =>
    text !== '' && today.includes(text) && today.indexOf(text) === today.lastIndexOf(text);
  return replacements.map(({ from, to }): Write => {
    if (isThereOnce(to))
      return { path, before: today.replace(to, () => from), after: today, extent: 'whole' };
    if (isThereOnce(from))
      return { path, before: today, after: today.replace(from, () => to), extent: 'whole' };
    return { path, before: from, after: to, extent: 'piece' };
  });
}

function overwritten(path: string, text: string, setting: Setting): Write {
  const earlier = setting.earlier(path);
  return {
    path,
    before: plain(earlier ?? setting.glimpse(path) ?? ''),
    after: plain(text),
    extent: earlier === '' ? 'new' : 'whole',
  };
}

/** A patch in Codex's format. */
function patched(patch: string, folder: string, setting: Setting): Write[] {
  return plain(patch)
    .split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m)
    .flatMap((section) => {
      const [, action, name = ''] = /^\*\*\* (Add|Update) File: (.+)/.exec(section) ?? [];
      if (!action) return [];
      const path = setting.pathOf(folder, name.trim());
      const hunks = section.split(/^@@.*\n/m).flatMap((hunk) => {
        const lines = hunk
          .replace(/\n$/, '')
          .split('\n')
          .filter((line) => /^([ +-]|$)/.test(line));
        const without = (mark: string): string =>
          lines.flatMap((line) => (line[0] === mark ? [] : line.slice(1))).join('\n');
        return lines.some((line) => /^[+-]/.test(line)) ? { from: without('+'), to: without('-') } : [];
      });
      if (action === 'Add') {
        const write = overwritten(path, hunks[0]?.to ?? '', setting);
        return write.before === '' ? { ...write, extent: 'new' } : write;
      }
      const moved = /^\*\*\* Move to: (.+)/m.exec(section)?.[1];
      const destination = moved ? setting.pathOf(folder, moved.trim()) : path;
      return edited(path, hunks, setting).map((write) => ({ ...write, path: destination }));
    });
}

function inNotebook(path: string, input: JsonObject, setting: Setting): Write[] {
  const cells = parseObject(setting.earlier(path) ?? setting.today(path) ?? '')?.cells;
  const isInserted = input.edit_mode === 'insert';
  const cell =
    Array.isArray(cells) && !isInserted
      ? cells.filter(isObject).find(({ id }, at) => input.cell_id === id || input.cell_id === `cell-${at}`)
      : undefined;
  if (input.edit_mode === 'delete' || (input.cell_type ?? cell?.cell_type) !== 'code') return [];
  const before = setting.earlier(path) === undefined ? '' : [cell?.source ?? ''].flat().join('');
  return [{ path, before: plain(before), after: plain(textOf(input.new_source) ?? ''), extent: 'cell' }];
}

function byEditTool({ call: { input, cwd } }: Attempt, setting: Setting): Write[] {
  const patch = patchOf(input);
  if (patch) return patched(patch, cwd, setting);
  const name = textOf(input.file_path ?? input.notebook_path ?? input.path);
  if (!name) return [];
  const path = setting.pathOf(cwd, name);
  if ('new_source' in input) return inNotebook(path, input, setting);
  const content = textOf(input.content);
  if (content !== undefined) return [overwritten(path, content, setting)];
  const replacements = (Array.isArray(input.edits) ? input.edits.filter(isObject) : [input]).map((edit) => ({
    from: plain(textOf(edit.old_string) ?? ''),
    to: plain(textOf(edit.new_string) ?? ''),
    everywhere: edit.replace_all === true,
  }));
  return edited(path, replacements, setting);
}

const APPENDED_FILE = /(?<=(?:>>|\btee (?:-a|--append)) ?["']?)[^\s"'<>;&|]+/g;

function byShell({ call }: Attempt, { runs, written }: Effects, setting: Setting): Write[] {
  const appended = new Set(scriptOf(call.input).match(APPENDED_FILE)?.map(basename));
  const put = (folder: string, name: string, text: string | undefined): Write[] => {
    if (text === undefined) return [];
    const path = setting.pathOf(folder, name);
    if (!appended.has(basename(name))) return [overwritten(path, text, setting)];
    return [{ path, before: '', after: plain(text), extent: 'piece' }];
  };
  return [
    ...[...(written ?? [])].flatMap(([path, output]) => put(call.cwd, path, output?.())),
    ...runs.flatMap(({ program, operands, cwd, input }) => {
      if (program === 'tee') return operands.flatMap(({ value }) => put(cwd, value, input?.()));
      return /^apply_?patch$/.test(program)
        ? patched(operands[0]?.value ?? input?.() ?? '', cwd, setting)
        : [];
    }),
  ];
}

export function inRoot(place: Place, path: string): string {
  const real = physicalPath(place.disk, normalize(path));
  const inner = pathWithin(place, place.root, twinInRoot(place, real) ?? real);
  return inner ? child(place.root, inner) : real;
}

/** What a call does by its own words. Today's disk is left out: what a file holds now is not what was copied then. */
export const statedEffects = ({ call }: Attempt, place: Place): Effects =>
  effectsOf(call, { ...place, disk: NOWHERE.disk });

export function writesOf(attempt: Attempt, effects: Effects, place: Place, today: Setting['today']): Write[] {
  const edited = new Set(effects.touches.filter(({ access }) => access === 'edit').map(({ path }) => path));
  const setting: Setting = {
    pathOf: (folder, written) => inRoot(place, locate(place, folder, written)),
    earlier: (path) =>
      (edited.size === 1 ? attempt.earlierText : undefined) ??
      attempt.justRead.find((read) => read.isWhole && read.path === path)?.text,
    glimpse: (path) => attempt.justRead.find((read) => read.path === path)?.text,
    today,
  };
  const family = toolFamily(attempt.call.tool);
  if (family === 'edit') return byEditTool(attempt, setting);
  return family === 'bash' ? byShell(attempt, effects, setting) : [];
}
