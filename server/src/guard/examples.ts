import type { ToolCall } from './call';
import { type DenyLine, toolFamily } from './deny-line';
import { type Ruling, judge } from './judge';
import { scopeFolder } from './path-pattern';
import { NOWHERE, type Place, pathWithin } from './place';
import { expandBraces } from './wildcards';

/** An example is a shell command, a path, or the value of a pattern's field. */
export function exampleCall(line: DenyLine, example: string): ToolCall {
  const scope = scopeFolder(NOWHERE, line.scope);
  if ('pattern' in line) {
    const input = line.field.split('.').reduceRight<unknown>((inner, name) => ({ [name]: inner }), example);
    return { tool: line.tool, input: input as ToolCall['input'], cwd: scope };
  }
  if ('command' in line) return { tool: 'Bash', input: { command: example }, cwd: scope };

  const fromRoot = example.split(/\s+/).some((word) => pathWithin(NOWHERE, scope, `${NOWHERE.root}/${word}`));
  const cwd = fromRoot ? NOWHERE.root : scope;
  const firstWord = /^([a-z][\w-]*|\.|>+)\s/.exec(example)?.[0];
  if (firstWord && !line.path.includes(firstWord)) return { tool: 'Bash', input: { command: example }, cwd };
  return {
    tool: toolFamily(line.tool),
    input: { file_path: example.replace(/^\/+/, line.path.startsWith('//') ? '/' : '') },
    cwd,
  };
}

/** Examples are tried with the line's first branch checked out. */
export function examplePlace({ branch: [first] = [] }: DenyLine): Place {
  return first ? { ...NOWHERE, branch: expandBraces(first)?.[0]?.replace(/[*?]/g, 'x') } : NOWHERE;
}

export function tryExample<Line extends DenyLine>(line: Line, example: string): Ruling<Line> {
  return judge([line], exampleCall(line, example), examplePlace(line));
}

export interface Problem {
  /** The keys that lead to the value at fault in the line. */
  path: (string | number)[];
  slow?: boolean;
  message: string;
}

/** The examples that a line gets wrong. */
export function exampleProblems(line: DenyLine): Problem[] {
  const problems: Problem[] = [];
  for (const key of ['blocks', 'allows'] as const) {
    for (const [index, example] of (line[key] ?? []).entries()) {
      const path = [key, index];
      const { blockedBy, slow } = tryExample(line, example);
      if (slow.length > 0)
        return [...problems, { path, slow: true, message: `The pattern is too slow on "${example}".` }];
      if (key === 'blocks' && !blockedBy)
        problems.push({ path, message: `This line does not block "${example}".` });
      if (key === 'allows' && blockedBy)
        problems.push({ path, message: `This line blocks "${example}", which it should allow.` });
    }
  }
  return problems;
}
