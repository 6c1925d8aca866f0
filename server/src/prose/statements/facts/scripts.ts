/** The scripts, targets and recipes that a document runs. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import {
  type OptionRole,
  RUNNER_SYNTAX,
  type Runner,
  type RunnerSyntax,
  SCRIPT_NAME,
} from '../../meanings/runners';
import { type CommandFact, type CommandWord, commandFacts, optionAndValue } from './commands';

interface ScriptFact {
  span: Span;
  name: string;
  runner: Runner;
  program: string;
  /** What another name in its place needs before it: `npm test`, but `npm run check`. */
  prefix: string;
  command: CommandFact;
  /** The folder that an option names. */
  folder?: string;
  /** The members of the workspace that options select. `*` is all. */
  members: string[];
  /** What the runner takes the name for if there is no such script. */
  otherwise: 'nothing' | 'program' | 'anything';
}

const NAME = /^[\p{L}_](?:[\p{L}\p{N}_:.-]*[\p{L}\p{N}_])?$/u;
const FILE = /\.\w{1,4}$/;

/** Undefined if what runs cannot be told. */
function readOptions(
  { options, run, readsOn }: RunnerSyntax,
  words: CommandWord[],
): { operands: CommandWord[]; folder?: string; members: string[] } | undefined {
  const operands: CommandWord[] = [];
  const members: string[] = [];
  let folder: string | undefined;
  const rest = [...words];
  for (let word = rest.shift(); word && word.text !== '--'; word = rest.shift()) {
    const [option, attached] = optionAndValue(word);
    const role = (Object.keys(options) as OptionRole[]).find((one) => options[one]?.test(option));
    if (role === 'unknown') return undefined;
    if (role === 'all') members.push('*');
    else if (role) {
      const value = attached ?? rest.shift();
      if (role === 'member') members.push(value?.text ?? '*');
      if (role === 'folder') folder = value?.isLiteral ? value.text : '~';
    } else if (!/^-|=|^\d+$/.test(word.text)) {
      operands.push(word);
      if (!readsOn && !run?.test(word.text)) break;
    }
  }
  return { operands, folder, members };
}

function namesAmong(
  syntax: RunnerSyntax,
  operands: CommandWord[],
): { names: CommandWord[]; otherwise: ScriptFact['otherwise'] } | undefined {
  const [first, second] = operands;
  const { run, shortcuts = {}, alone, builtIn, afterRun = 'nothing', runsSeveral } = syntax;
  if (!first) return undefined;
  if (run?.test(first.text)) return second && { names: [second], otherwise: afterRun };
  if (Object.hasOwn(shortcuts, first.text))
    return { names: [{ ...first, text: shortcuts[first.text] ?? '' }], otherwise: 'nothing' };
  if (!alone || builtIn?.has(first.text)) return undefined;
  return { names: runsSeveral ? operands : [first], otherwise: alone };
}

function scriptsIn(command: CommandFact): ScriptFact[] {
  const [first, ...words] = command.words.slice(command.words[0]?.text === 'bundle' ? 2 : 0);
  const program = first?.text.replace(/^(\.\/)?bin\//, '') ?? '';
  const syntax = RUNNER_SYNTAX.get(program);
  const call = syntax && readOptions(syntax, words);
  const found = call && namesAmong(syntax, call.operands);
  if (!found) return [];
  const { runner } = syntax;
  const prefix = !syntax.alone && found.names[0]?.span === call.operands[0]?.span ? 'run ' : '';
  return found.names.flatMap(({ text: name, span, isLiteral }) => {
    if (!isLiteral || !NAME.test(name) || FILE.test(name)) return [];
    // A fence without a language may hold prose, in which "make" and "just" are words.
    const mayBeProse = command.source === 'plain' && syntax.alone === 'nothing' && !/[:_-]/.test(name);
    const isScript = found.otherwise === 'program' && SCRIPT_NAME.test(name);
    const otherwise = mayBeProse ? 'anything' : isScript ? 'nothing' : found.otherwise;
    return {
      span,
      name,
      runner,
      program,
      prefix,
      command,
      folder: call.folder,
      members: call.members,
      otherwise,
    };
  });
}

export const scriptFacts = (document: Document): ScriptFact[] => commandFacts(document).flatMap(scriptsIn);
