import type { ClaudeSettings } from '../agents/claude/settings';
import type { Place } from '../text/document';
import { dig, spanAt, strictJsonOf } from '../workspace/json';
import { toolFamily } from './deny-line';
import { type ProposedLine, isCoveredBy } from './prose/proposals';
import { matchSequence } from './wildcards';

/** One entry of Claude Code's `permissions.allow` or `permissions.deny`. */
export interface Permission extends Place {
  text: string;
  tool: string;
  specifier?: string;
}

export function permissionsIn(layers: ClaudeSettings['layers'], list: 'allow' | 'deny'): Permission[] {
  return layers.flatMap(({ document, value }) => {
    const entries = dig(value, 'permissions', list);
    return (Array.isArray(entries) ? entries : []).flatMap((text: unknown, index): Permission[] => {
      const [, tool, specifier] = (typeof text === 'string' && /^(\w+)(?:\((.*)\))?$/s.exec(text)) || [];
      if (!tool) return [];
      const span = spanAt(strictJsonOf(document), ['permissions', list, index]);
      return [{ document, span, text: String(text), tool, specifier }];
    });
  });
}

/** Claude Code accepts a path for any tool that writes, and consults only `Edit(path)`. */
export const hasNoEffect = ({ tool, specifier }: Permission): boolean =>
  /^(Write|MultiEdit|NotebookEdit)$/.test(tool) && !/^\*?$/.test(specifier ?? '');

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
  if (toolFamily(tool) !== toolFamily(line.tool)) return false;
  if ('command' in line) {
    const flagFirst = (line.flags ?? []).slice(0, 1).map((flag) => `${line.command} ${flag}`);
    const commands = [...line.blocks, ...flagFirst, ...(line.flags ? [] : [`${line.command} example`])];
    return tool === 'Bash' && commands[how]((command) => matchesText(specifier ?? '*', command));
  }
  // In a deny entry, a lone folder matches at any depth.
  const path = (specifier ?? '**').replace(/^\.\//, '').replace(/^[^/*]+\/\*\*$/, '**/$&');
  return isCoveredBy([{ tool, path, reason: '' }], line);
}

export function isDenied(entries: Permission[], line: ProposedLine): boolean {
  return entries.some((entry) => entry.tool === line.tool && permissionCovers(entry, line, 'every'));
}

/** The entry that does a line's job, if one can. An entry misses a flag that is written in another place. */
export function entryFor(line: ProposedLine): string | undefined {
  if ('command' in line)
    return line.scope || line.flags || line.command.includes(' -') ? undefined : `Bash(${line.command} *)`;
  if (/[{}()[\]]/.test(line.path + (line.scope ?? ''))) return undefined;
  const anyDepth = line.path.includes('/') ? '' : '**/';
  const base = line.path.startsWith('~/') ? '' : `/${line.scope ? `${line.scope}/` : ''}`;
  return `${line.tool}(${base}${anyDepth}${line.path.replace(/^\.?\//, '')})`;
}
