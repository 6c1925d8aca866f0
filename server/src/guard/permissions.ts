import type { LayeredSettings } from '../agents/agent';
import type { Place } from '../text/document';
import { dig, spanAt, strictJsonOf } from '../workspace/json';
import { asks, toolFamily } from './deny-line';
import { type ProposedLine, isCoveredBy } from './proposals';
import { matchSequence } from './wildcards';

/** One entry of Claude Code's `permissions.allow`, `permissions.ask` or `permissions.deny`. */
export interface Permission extends Place {
  list: 'allow' | 'ask' | 'deny';
  text: string;
  tool: string;
  specifier?: string;
}

export function permissionsIn(layers: LayeredSettings['layers'], list: Permission['list']): Permission[] {
  return layers.flatMap(({ document, value }) => {
    const entries = dig(value, 'permissions', list);
    return (Array.isArray(entries) ? entries : []).flatMap((text: unknown, index): Permission[] => {
      const [, tool, specifier] = (typeof text === 'string' && /^(\w+)(?:\((.*)\))?$/s.exec(text)) || [];
      if (!tool) return [];
      const span = spanAt(strictJsonOf(document), ['permissions', list, index]);
      return [{ document, span, list, text: String(text), tool, specifier }];
    });
  });
}

/** The entries that stop a call, or have the user asked about it. */
export const restrictionsIn = (layers: LayeredSettings['layers']): Permission[] => [
  ...permissionsIn(layers, 'deny'),
  ...permissionsIn(layers, 'ask'),
];

/** Claude Code's shell tools. An entry for one does not cover the other. */
export const SHELLS = ['Bash', 'PowerShell'];

/** The deny entries as they work on one machine. Without the PowerShell tool, those for Bash cover every command. */
export function denialsOn(settings: LayeredSettings): Permission[] {
  const entries = restrictionsIn(settings.layers);
  if (settings.hasPowerShell) return entries;
  return entries.flatMap((entry) =>
    entry.tool === 'Bash' ? SHELLS.map((tool) => ({ ...entry, tool })) : entry,
  );
}

/** Claude Code accepts a path for any tool that takes one, and consults only `Edit(path)` and `Read(path)`. */
export const hasNoEffect = ({ tool, specifier }: Permission): boolean =>
  /^(Write|MultiEdit|NotebookEdit|Glob)$/.test(tool) && !/^\*?$/.test(specifier ?? '');

/** What an entry without effect was meant to be. */
export const workingForm = ({ tool, specifier }: Permission): string =>
  `${tool === 'Glob' ? 'Read' : 'Edit'}(${specifier})`;

function matchesText(specifier: string, command: string): boolean {
  const pattern = specifier.replace(/:\*$/, ' *');
  const text = pattern.endsWith(' *') ? `${command} ` : command;
  return matchSequence([...pattern], [...text], '*', (wanted, actual) => wanted === actual);
}

/** Whether an entry is about one of the things that a line is meant to stop, or about all of them. */
export function permissionCovers(
  { tool, specifier }: Permission,
  line: ProposedLine,
  how: 'some' | 'every',
): boolean {
  if (toolFamily(tool === 'Glob' ? 'Read' : tool) !== toolFamily(line.tool)) return false;
  if ('command' in line) {
    const flagFirst = (line.flags ?? []).slice(0, 1).map((flag) => `${line.command} ${flag}`);
    // Claude Code holds each part of a chain against the entries.
    const own = line.blocks.map((example) => example.split(' && ').at(-1) ?? example);
    const commands = [...own, ...flagFirst, ...(line.flags ? [] : [`${line.command} example`])];
    const fold = (text: string): string => (tool === 'PowerShell' ? text.toLowerCase() : text);
    return (
      SHELLS.includes(tool) && commands[how]((command) => matchesText(fold(specifier ?? '*'), fold(command)))
    );
  }
  // In a deny entry, a lone folder matches at any depth.
  const path = (specifier ?? '**').replace(/^\.\//, '').replace(/^[^/*]+\/\*\*$/, '**/$&');
  return isCoveredBy([{ tool: line.tool, path, reason: '' }], line);
}

/** The tools for which no deny entry does a line's job. */
export function toolsLeftOpen(entries: Permission[], line: ProposedLine): string[] {
  // Denying a path to Read also denies it to Edit.
  const counts = ({ list, tool, specifier }: Permission, wanted: string): boolean =>
    list === 'ask'
      ? asks(line) && tool === wanted
      : tool === wanted || (tool === 'Read' && wanted === 'Edit' && specifier !== undefined);
  return ('command' in line ? SHELLS : [line.tool]).filter(
    (tool) =>
      !entries.some((entry) => counts(entry, tool) && permissionCovers({ ...entry, tool }, line, 'every')),
  );
}

export function isDenied(entries: Permission[], line: ProposedLine): boolean {
  return toolsLeftOpen(entries, line).length === 0;
}

/** The entries still needed to do a line's job, if entries can. They miss a flag that is written in another place. */
export function entriesFor(line: ProposedLine, existing: Permission[]): string[] | undefined {
  const specifier = specifierFor(line);
  return specifier ? toolsLeftOpen(existing, line).map((tool) => `${tool}(${specifier})`) : undefined;
}

function specifierFor(line: ProposedLine): string | undefined {
  // An entry knows no branch and no exception, so it would stop more than the rule forbids.
  if (line.branch || ('path' in line && line.except)) return undefined;
  if ('command' in line)
    return line.scope || line.flags || line.command.includes(' -') ? undefined : `${line.command} *`;
  if (/[{}()[\]]/.test(line.path + (line.scope ?? ''))) return undefined;
  const anyDepth = line.path.includes('/') ? '' : '**/';
  const base = line.path.startsWith('~/') ? '' : `/${line.scope ? `${line.scope}/` : ''}`;
  return `${base}${anyDepth}${line.path.replace(/^\.?\//, '')}`;
}
