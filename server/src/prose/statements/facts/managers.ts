/** The package manager that a document names or runs, and the workspace that it says the project is. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { asserted, hasStackWord, spanIn } from './assertions';
import { type CommandFact, commandFacts } from './commands';

interface ManagerFact {
  span: Span;
  /** In lower case. */
  name: string;
  /** Undefined where prose names it. */
  command?: CommandFact;
}

interface WorkspaceFact {
  span: Span;
  /** In lower case. */
  tool: string;
}

const MANAGER = /(?<![\w@./-])(?:npm|pnpm|yarn|bun|poetry|pipenv|pdm|uv)(?![\w/-]|\.\w)/gi;
const WORKSPACE = /(?<![\w`-])(cargo|pnpm|npm|yarn|bun|uv) +workspaces?(?![\w`-])/gi;
const LEAVES_PROJECT = /^(-g|--global|--location|--prefix|--cwd|--dir|-C)(=|$)/;

/** It installs for the whole machine or runs in another folder, and so shows nothing of this project's tools. */
export const leavesProject = ({ words }: CommandFact): boolean =>
  words.some(({ text }) => LEAVES_PROJECT.test(text));

export function managerFacts(document: Document): ManagerFact[] {
  const commandAt = new Map(commandFacts(document).map((command) => [command.span.start, command]));
  return asserted(document, (assertion) => {
    const named = [...assertion.text.matchAll(MANAGER)].map(({ 0: name, index }) => {
      const span = spanIn(assertion, index, name.length);
      return { span, name: name.toLowerCase(), command: commandAt.get(span.start) };
    });
    // "`npm test` or `yarn test`" leaves the choice to the reader.
    if (new Set(named.map(({ name }) => name)).size !== 1) return [];
    return named.filter(({ command }) => (command ? !command.isWrong : hasStackWord('manager', assertion)));
  });
}

export const workspaceFacts = (document: Document): WorkspaceFact[] =>
  asserted(document, (assertion) =>
    [...assertion.text.matchAll(WORKSPACE)].flatMap(({ 0: all, 1: tool = '', index }) =>
      hasStackWord('whole', assertion)
        ? { span: spanIn(assertion, index, all.length), tool: tool.toLowerCase() }
        : [],
    ),
  );
