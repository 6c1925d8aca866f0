/** The tests, test projects, crates and members of a workspace that commands pick by name. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { SELECTS } from '../../meanings/operands';
import { type CommandFact, commandFacts } from './commands';
import { wordsInContext } from './operands';

interface SelectionFact {
  span: Span;
  name: string;
  of: keyof typeof SELECTS | 'pythonTest';
  command: CommandFact;
  /** The files or folders in which a test is looked for. */
  within: string[];
}

const KINDS = ['goTest', 'crate', 'project', 'member'] as const;
const NAME = {
  goTest: /(?<=^\^?)Test\w+(?=\$?$|\/)/,
  crate: /^[\w-]+$/,
  project: /^\w[\w .:-]*$/,
  member: /^[\w@][\w/-]*$/,
};

function selectionsIn(command: CommandFact): SelectionFact[] {
  const words = wordsInContext(command);
  return words.flatMap(({ word: { text, span }, before }): SelectionFact[] => {
    const at = (name: string): Span => {
      const start = span.start + text.lastIndexOf(name);
      return { start, end: start + name.length };
    };
    const [, file, test] = /^(\S+\.py)(?:::\w+)*::(\w+)$/.exec(text) ?? [];
    if (file && test) return [{ span: at(test), name: test, of: 'pythonTest', command, within: [file] }];
    const of = KINDS.find((kind) => SELECTS[kind].test(before));
    const name = of && NAME[of].exec(text)?.[0];
    if (!name) return [];
    const within = command.words.map((word) => word.text).filter((word) => /^\.(\/|$)/.test(word));
    return [{ span: at(name), name, of, command, within }];
  });
}

export const selectionFacts = (document: Document): SelectionFact[] =>
  commandFacts(document).flatMap(selectionsIn);
