/** What a call puts in files: each file's text before and after, as far as that can be known. */
import { effectsOf, patchOf } from '../../guard/judge';
import { toolFamily } from '../../guard/deny-line';
import { NOWHERE, type Place, locate } from '../../guard/place';
import type { Effects, FileOutput } from '../../guard/shell/run';
import { type JsonObject, isObject, parseObject, textOf } from '../../text/json';
import { groupBy } from '../../text/memo';
import type { Checkouts } from '../checkouts';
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

/** What is known of the files that one call writes. */
interface Files {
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
function edited(path: string, replacements: readonly Replacement[], files: Files): Write[] {
  const earlier = files.earlier(path);
  const after = replaced(earlier, replacements);
  if (earlier !== undefined && after !== undefined)
    return [{ path, before: plain(earlier), after, extent: earlier === '' ? 'new' : 'whole' }];

  const today = plain(files.today(path) ?? '');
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

function overwritten(path: string, text: string, files: Files): Write {
  const earlier = files.earlier(path);
  return {
    path,
    before: plain(earlier ?? files.glimpse(path) ?? ''),
    after: plain(text),
    extent: earlier === '' ? 'new' : 'whole',
  };
}

/** A patch in Codex's format. */
function patched(patch: string, folder: string, files: Files): Write[] {
  return plain(patch)
    .split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m)
    .flatMap((section) => {
      const [, action, name = ''] = /^\*\*\* (Add|Update) File: (.+)/.exec(section) ?? [];
      if (!action) return [];
      const path = files.pathOf(folder, name.trim());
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
        const write = overwritten(path, hunks[0]?.to ?? '', files);
        return write.before === '' ? { ...write, extent: 'new' } : write;
      }
      const moved = /^\*\*\* Move to: (.+)/m.exec(section)?.[1];
      const destination = moved ? files.pathOf(folder, moved.trim()) : path;
      return edited(path, hunks, files).map((write) => ({ ...write, path: destination }));
    });
}

function inNotebook(path: string, input: JsonObject, files: Files): Write[] {
  const cells = parseObject(files.earlier(path) ?? files.today(path) ?? '')?.cells;
  const isInserted = input.edit_mode === 'insert';
  const cell =
    Array.isArray(cells) && !isInserted
      ? cells.filter(isObject).find(({ id }, at) => input.cell_id === id || input.cell_id === `cell-${at}`)
      : undefined;
  if (input.edit_mode === 'delete' || (input.cell_type ?? cell?.cell_type) !== 'code') return [];
  const before = files.earlier(path) === undefined ? '' : [cell?.source ?? ''].flat().join('');
  return [{ path, before: plain(before), after: plain(textOf(input.new_source) ?? ''), extent: 'cell' }];
}

function byEditTool({ call: { input, cwd } }: Attempt, files: Files): Write[] {
  const patch = patchOf(input);
  if (patch) return patched(patch, cwd, files);
  const name = textOf(input.file_path ?? input.notebook_path ?? input.path);
  if (!name) return [];
  const path = files.pathOf(cwd, name);
  if ('new_source' in input) return inNotebook(path, input, files);
  const content = textOf(input.content);
  if (content !== undefined) return [overwritten(path, content, files)];
  const replacements = (Array.isArray(input.edits) ? input.edits.filter(isObject) : [input]).map((edit) => ({
    from: plain(textOf(edit.old_string) ?? ''),
    to: plain(textOf(edit.new_string) ?? ''),
    everywhere: edit.replace_all === true,
  }));
  return edited(path, replacements, files);
}

/** What a script puts in one file is one write, since a line of it may open a comment for the next. */
function filled(path: string, outputs: readonly FileOutput[], files: Files): Write[] {
  const start = outputs.findLastIndex(({ appends }) => !appends);
  const texts = outputs.slice(Math.max(0, start)).flatMap(({ output }) => output?.() ?? []);
  if (texts.length === 0) return [];
  const text = texts.map((one, at) => (at < texts.length - 1 ? one.replace(/\n$/, '') : one)).join('\n');
  return [
    start < 0 ? { path, before: '', after: plain(text), extent: 'piece' } : overwritten(path, text, files),
  ];
}

function byShell({ call }: Attempt, { runs, fileOutputs = [] }: Effects, files: Files): Write[] {
  const teed = runs
    .filter(({ program }) => program === 'tee')
    .flatMap(({ operands, options, cwd, input }) =>
      operands.map(({ value }) => ({
        path: files.pathOf(cwd, value),
        output: input,
        appends: options.has('-a --append'),
      })),
    );
  const redirected = fileOutputs.map((one) => ({ ...one, path: files.pathOf(call.cwd, one.path) }));
  return [
    ...[...groupBy([...redirected, ...teed], ({ path }) => path)].flatMap(([path, outputs]) =>
      filled(path, outputs, files),
    ),
    ...runs
      .filter(({ program }) => /^apply_?patch$/.test(program))
      .flatMap(({ operands, cwd, input }) => patched(operands[0]?.value ?? input?.() ?? '', cwd, files)),
  ];
}

/** The files that `sed -i` and its kin rewrite. The call does not show their new text. */
export const rewrittenBy = ({ runs }: Effects, { place, own }: Checkouts): string[] =>
  runs.flatMap((run) =>
    /^(sed|perl|ruby)$/.test(run.program) && run.options.has('-i --in-place')
      ? run.operands.map(({ value }) => own(locate(place, run.cwd, value)))
      : [],
  );

/** What a call does by its own words. Today's disk is left out: what a file holds now is not what was copied then. */
export const statedEffects = ({ call }: Attempt, place: Place): Effects =>
  effectsOf(call, { ...place, disk: NOWHERE.disk });

export function writesOf(
  attempt: Attempt,
  effects: Effects,
  { place, own }: Checkouts,
  today: Files['today'],
): Write[] {
  const editedPaths = new Set(
    effects.touches.filter(({ access }) => access === 'edit').map(({ path }) => path),
  );
  const files: Files = {
    pathOf: (folder, written) => own(locate(place, folder, written)),
    earlier: (path) =>
      (editedPaths.size === 1 ? attempt.earlierText : undefined) ??
      attempt.justRead.find((read) => read.isWhole && read.path === path)?.text,
    glimpse: (path) => attempt.justRead.find((read) => read.path === path)?.text,
    today,
  };
  const family = toolFamily(attempt.call.tool);
  if (family === 'edit') return byEditTool(attempt, files);
  return family === 'bash' ? byShell(attempt, effects, files) : [];
}
