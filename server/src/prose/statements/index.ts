import { memoize } from '../../text/memo';
import type { Rule } from '../extract/rule';
import { actStatements } from './act';
import { commandStatements } from './command';
import { codeStatements, layoutStatements } from './code';
import { commitStatements } from './commit';
import { pathStatements } from './path';
import type { Stated } from './statement';
import { styleStatements } from './style';
import { uncommittedStatements } from './uncommitted';

/** One line for each kind of statement: what finds those of that kind in a rule. */
const READERS = {
  command: memoize(commandStatements),
  path: memoize(pathStatements),
  act: memoize(actStatements),
  uncommitted: memoize(uncommittedStatements),
  code: codeStatements,
  layout: layoutStatements,
  style: memoize(styleStatements),
  commit: memoize(commitStatements),
} satisfies Record<string, (rule: Rule) => readonly (Stated & { kind: string })[]>;

export type StatementKind = keyof typeof READERS;
export type Statement<Kind extends StatementKind = StatementKind> = ReturnType<
  (typeof READERS)[Kind]
>[number];

const KINDS = Object.keys(READERS) as StatementKind[];

/** A rule's statements of some kinds, or of all. Each kind is read when it is first asked for, and once. */
export function statementsOf<Kind extends StatementKind = StatementKind>(
  rule: Rule,
  ...kinds: Kind[]
): Statement<Kind>[] {
  return (kinds.length > 0 ? kinds : KINDS).flatMap((kind): readonly Statement[] =>
    READERS[kind](rule),
  ) as Statement<Kind>[];
}
