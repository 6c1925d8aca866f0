import { isObject, type JsonObject } from '../text/json';
import { MAX_BRACE_FORMS, expandBraces } from './wildcards';

interface Common {
  tool: string;
  reason: string;
  scope?: string;
  /** Names or patterns of the branches on which it holds. For `git push`, of those pushed to. */
  branch?: string[];
  decision?: 'deny' | 'ask';
  blocks?: string[];
  allows?: string[];
}
export type CommandLine = Common & { command: string; flags?: string[] };
export type PathLine = Common & { path: string; except?: string[] };
export type PatternLine = Common & { field: string; pattern: string };
export type DenyLine = CommandLine | PathLine | PatternLine;

/** A deny line with its place in the file, from 1. */
export type NumberedLine = DenyLine & { number: number };

interface LineProblem {
  number: number;
  message: string;
  /** The key at fault. */
  key?: string;
  /** The line is enforced all the same. */
  holds: boolean;
}

export interface DenyFile {
  lines: NumberedLine[];
  problems: LineProblem[];
}

type Fault = Pick<LineProblem, 'message' | 'key'>;

const FORMS = ['command', 'path', 'pattern'] as const;
type Form = (typeof FORMS)[number];
const COMMON_KEYS = ['tool', 'reason', 'scope', 'branch', 'decision', 'blocks', 'allows'];
const KEYS: Record<Form, string[]> = {
  command: [...COMMON_KEYS, 'command', 'flags'],
  path: [...COMMON_KEYS, 'path', 'except'],
  pattern: [...COMMON_KEYS, 'field', 'pattern'],
};
const DEFAULT_REASON = 'This project forbids it.';

const TOOL_FAMILIES = new Map([
  ['shell', 'bash'],
  ['powershell', 'bash'],
  ['monitor', 'bash'],
  ['write', 'edit'],
  ['multiedit', 'edit'],
  ['notebookedit', 'edit'],
  ['apply_patch', 'edit'],
  ['delete', 'edit'],
  ['run_shell_command', 'bash'],
  ['write_file', 'edit'],
  ['replace', 'edit'],
  ['read_file', 'read'],
  ['grep_search', 'grep'],
]);

/** One lower-case name for the tools that do the same job in different agents. */
export function toolFamily(tool: string): string {
  const name = tool.toLowerCase();
  return TOOL_FAMILIES.get(name) ?? name;
}

/** Whether a line's tool is the one called. Cursor writes `mcp__server__name` as `MCP:name`, without the server, and Gemini CLI as `mcp_server_name`. */
export function isSameTool(one: string, other: string): boolean {
  const [a, b] = [toolFamily(one), toolFamily(other)];
  const withoutServer = (name: string): string => name.replace(/^mcp__.+?__/, 'mcp:');
  return (
    a.replaceAll('__', '_') === b.replaceAll('__', '_') || withoutServer(a) === b || a === withoutServer(b)
  );
}

export const asks = ({ decision }: DenyLine): boolean => decision === 'ask';

export function compilePattern(pattern: string): RegExp {
  return pattern.startsWith('(?i)') ? new RegExp(pattern.slice(4), 'i') : new RegExp(pattern);
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

function commandFault({ tool, command, flags }: CommandLine): Fault | undefined {
  if (toolFamily(tool) !== 'bash') return { key: 'tool', message: 'A "command" line needs "tool": "Bash".' };
  if (/^\s*(-|\w+=)|[|&;<>()`\n]/.test(command)) {
    const message = '"command" must be one program and its first words. Use "pattern" for anything more.';
    return { key: 'command', message };
  }
  const odd = flags?.find((flag) => !/^--?[^\s-]/.test(flag));
  return odd === undefined
    ? undefined
    : { key: 'flags', message: `"${odd}" is not a flag such as "--force".` };
}

function pathFault({ tool, path }: PathLine): Fault | undefined {
  if (toolFamily(tool) !== 'edit' && toolFamily(tool) !== 'read') {
    return { key: 'tool', message: 'A "path" line needs "tool": "Edit" or "Read".' };
  }
  if (path.startsWith('!')) return { key: 'path', message: '"path" cannot be negated.' };
  if (!expandBraces(path))
    return { key: 'path', message: `The braces in "path" expand to over ${MAX_BRACE_FORMS} patterns.` };
  return undefined;
}

function patternFault({ field, pattern }: PatternLine): Fault | undefined {
  if (!isText(field))
    return { key: 'field', message: 'A "pattern" line needs a "field", such as "command".' };
  try {
    compilePattern(pattern);
    return undefined;
  } catch (error) {
    return { key: 'pattern', message: `${(error as Error).message}.` };
  }
}

/** Why the line cannot be enforced. It also turns a lone string into a list, in place. */
function shapeFault(record: JsonObject, form: Form): Fault | undefined {
  for (const key of ['tool', form]) {
    if (!isText(record[key])) return { key, message: `"${key}" must be a non-empty string.` };
  }
  const scope = record.scope ?? '';
  if (typeof scope !== 'string' || (scope !== '' && /[*?:]|\.\.([/\\]|$)/.test(scope))) {
    return { key: 'scope', message: '"scope" must be one folder, written from the root.' };
  }
  for (const key of ['flags', 'blocks', 'allows']) {
    if (typeof record[key] === 'string') record[key] = [record[key]];
    const list = record[key] ?? [];
    if (!Array.isArray(list) || !list.every(isText))
      return { key, message: `"${key}" must be a list of strings.` };
  }
  const line = record as unknown as DenyLine;
  if ('command' in line) return commandFault(line);
  return 'path' in line ? pathFault(line) : patternFault(line);
}

/** Removes a malformed `branch`, `except` or `decision` from the record, so that the line is still enforced. */
function limitFault(record: JsonObject, form: Form): Fault | undefined {
  let fault: Fault | undefined;
  const drop = (key: string, wanted: string): void => {
    fault ??= { key, message: `"${key}" must be ${wanted}. The line is enforced without it.` };
    record[key] = undefined;
  };
  for (const key of form === 'path' ? ['branch', 'except'] : ['branch']) {
    const list = [record[key] ?? []].flat();
    if (!list.every((item) => isText(item) && item[0] !== '!' && expandBraces(item)))
      drop(key, 'a list of names or patterns, none of them negated');
    else if (key in record) record[key] = list.length > 0 ? list : undefined;
  }
  const { decision = 'deny' } = record;
  if (decision !== 'deny' && decision !== 'ask') drop('decision', '"ask" or "deny"');
  return fault;
}

function readLine(text: string): { line?: DenyLine; fault?: Fault } {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch (error) {
    return { fault: { message: `This is not one line of JSON: ${(error as Error).message}.` } };
  }
  if (!isObject(record)) return { fault: { message: 'A deny line is a JSON object.' } };
  const forms = FORMS.filter((key) => key in record);
  const form = forms[0];
  if (!form || forms.length > 1) {
    return { fault: { message: 'A deny line needs exactly one of "command", "path" and "pattern".' } };
  }
  const fault = shapeFault(record, form);
  if (fault) return { fault };

  const line = record as unknown as DenyLine;
  const badLimit = limitFault(record, form);
  if (!isText(record.reason)) {
    line.reason = DEFAULT_REASON;
    return { line, fault: { key: 'reason', message: 'Give a "reason": it is all that the agent is told.' } };
  }
  const key = Object.keys(record).find((name) => !KEYS[form].includes(name));
  return key
    ? { line, fault: { key, message: `"${key}" means nothing in a "${form}" line.` } }
    : { line, fault: badLimit };
}

export function parseDenyFile(text: string): DenyFile {
  const file: DenyFile = { lines: [], problems: [] };
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const trimmed = raw.trim();
    if (trimmed === '' || trimmed.startsWith('#') || trimmed.startsWith('//')) continue;
    const { line, fault } = readLine(trimmed);
    if (line) file.lines.push(Object.assign(line, { number: index + 1 }));
    if (fault) file.problems.push({ ...fault, number: index + 1, holds: line !== undefined });
  }
  return file;
}

/** A few words on what a line forbids, with `mark` around its command or path. */
export function describeLine(line: DenyLine, mark = ''): string {
  const marked = (lead: string, names: string[] = []): string =>
    names.length > 0 ? ` ${lead} ${names.map((name) => mark + name + mark).join(' or ')}` : '';
  const isPush = 'command' in line && line.command.startsWith('git push');
  const scope =
    marked('other than', 'path' in line ? line.except : []) +
    marked(isPush ? 'to' : 'on', line.branch) +
    (line.scope ? ` in ${line.scope}` : '') +
    (asks(line) ? ' without asking' : '');
  if ('pattern' in line) return `${line.tool} with ${line.field} matching /${line.pattern}/${scope}`;
  if ('path' in line)
    return `${toolFamily(line.tool) === 'read' ? 'reading' : 'editing'} ${mark}${line.path}${mark}${scope}`;
  const flags = line.flags?.length ? ` ${line.flags.join(`${mark} or ${mark}`)}` : '';
  return `running ${mark}${line.command}${flags}${mark}${scope}`;
}

/** What to write at the end of a deny file to add a line, in the file's own line ending. */
export function textToAppend(existing: string, line: string): string {
  const eol = existing.includes('\r\n') ? '\r\n' : '\n';
  return (/[^\n\uFEFF]$/.test(existing) ? eol : '') + line + eol;
}
