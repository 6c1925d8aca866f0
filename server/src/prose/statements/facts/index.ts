/** What a document says of its repository. Facts belong to a document and not to a rule, since fences hold them too. */
import type { Document } from '../../../text/document';
import { memoize } from '../../../text/memo';
import type { Span } from '../../../text/span';
import { commandFacts } from './commands';
import { libraryFacts } from './libraries';
import { managerFacts, workspaceFacts } from './managers';
import { nameFacts } from './names';
import { countFacts, portFacts } from './numbers';
import { operandFacts } from './operands';
import { homePathFacts } from './home-paths';
import { importFacts } from './imports';
import { pathFacts } from './paths';
import { scriptFacts } from './scripts';
import { selectionFacts } from './selections';
import { versionFacts } from './versions';

/** One line for each kind of fact: what finds those of that kind. */
const READERS = {
  command: commandFacts,
  homePath: memoize(homePathFacts),
  import: memoize(importFacts),
  path: memoize(pathFacts),
  name: memoize(nameFacts),
  operand: memoize(operandFacts),
  script: memoize(scriptFacts),
  selection: memoize(selectionFacts),
  version: memoize(versionFacts),
  library: memoize(libraryFacts),
  manager: memoize(managerFacts),
  workspace: memoize(workspaceFacts),
  count: memoize(countFacts),
  port: memoize(portFacts),
} satisfies Record<string, (document: Document) => readonly { span: Span }[]>;

type FactKind = keyof typeof READERS;
export type Fact<Kind extends FactKind> = ReturnType<(typeof READERS)[Kind]>[number];

/** Each kind is read when it is first asked for, and once. */
export const factsOf = <Kind extends FactKind>(document: Document, kind: Kind): readonly Fact<Kind>[] =>
  READERS[kind](document);
