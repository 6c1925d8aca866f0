/** The files and folders that commands name, as programs or as arguments. */
import type { Document } from '../../../text/document';
import { memoize } from '../../../text/memo';
import type { Span } from '../../../text/span';
import { IGNORES, LAUNCHER, READS, TAKES_FOLDER, TESTS } from '../../meanings/operands';
import { type CommandFact, type CommandWord, commandFacts, optionAndValue } from './commands';

interface OperandFact {
  span: Span;
  path: string;
  command: CommandFact;
  /** What the program takes it for. An `unknown` argument only looks like a path. */
  role: 'input' | 'test' | 'unknown';
}

const MAX_WORDS = 40;
const OPERAND = /^[\p{L}\p{N}_.][\p{L}\p{N}_./+@-]*$/u;

/** Each word of a command with the words before it, less a launcher such as `npx`. `--a=b` is two words. */
export const wordsInContext = memoize((command: CommandFact): { word: CommandWord; before: string }[] => {
  let line = '';
  return command.words.slice(0, MAX_WORDS).flatMap((whole) => {
    const [option, value] = optionAndValue(whole);
    const before = value ? `${line}${option} ` : line;
    line += `${whole.text} `;
    const word = value ?? whole;
    return word.isLiteral && !word.text.startsWith('-')
      ? { word, before: before.replace(LAUNCHER, '').trim() }
      : [];
  });
});

function operandsIn(document: Document, command: CommandFact): OperandFact[] {
  // A lone word in a fence without a language is an entry of a listing, and so is one before a description.
  const isListing = command.source !== 'shell' && !command.words[0]?.text.startsWith('./');
  return wordsInContext(command).flatMap(({ word, before }) => {
    const path = word.text.replace(/\/\.\.\.$|::.*|:\d+$/, '');
    const span = { start: word.span.start, end: word.span.start + path.length };
    const isProgram = word === command.words[0];
    const looksLikePath =
      (isProgram ? /\// : /\/|\w\.[a-z]\w*$|^\.\w/i).test(path) || TAKES_FOLDER.test(before);
    if (!looksLikePath || !OPERAND.test(path) || document.slice(span) !== path) return [];
    if ((isProgram && isListing) || IGNORES.test(before)) return [];
    const isRead = READS.some((pattern) => pattern.test(before));
    return { span, path, command, role: isRead ? 'input' : TESTS.test(before) ? 'test' : 'unknown' };
  });
}

export const operandFacts = (document: Document): OperandFact[] =>
  commandFacts(document).flatMap((command) => operandsIn(document, command));
