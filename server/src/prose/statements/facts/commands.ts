/** The commands in a document's code spans and shell fences. */
import { type Command, type CommandArgument, type SyntaxNode, forEachChild, parse } from 'unbash';
import type { Document } from '../../../text/document';
import { LIMITS } from '../../../text/limits';
import { memoize } from '../../../text/memo';
import type { Span } from '../../../text/span';
import { type Fence, markupOf } from './markup';

export interface CommandWord {
  /** Without its quotation marks. */
  text: string;
  span: Span;
  /** It holds no variable, glob or placeholder. */
  isLiteral: boolean;
}

export interface CommandFact {
  span: Span;
  /** The program and its arguments, without the variables set before it, `sudo` and redirections. Never empty. */
  words: CommandWord[];
  /** The targets of `cd` before it on its line. One that cannot be read is `~`. */
  moves: string[];
  /** Those on earlier lines of its fence. Authors often mean each line to start afresh. */
  earlierMoves: string[];
  /** A fence that names no language may also hold prose or output. */
  source: 'span' | 'shell' | 'plain';
  /** The fence or code span that holds it. */
  block: Span;
  /** A comment marks it as the wrong way. */
  isWrong: boolean;
}

const SHELL = /^(sh|bash|zsh|shell|console|terminal|shell-?session|fish|powershell|pwsh|ps1)$/;
const PROMPT = /^[ \t]*[$%❯] /;
const PLAIN = /^(|te?xt|plaintext)$/;
const STEP = /^[ \t]*\d+\. (\S+: )?/;
const PROGRAM = /^[a-z_.][\w./+@-]*$/;
const WRAPPER = /^(sudo|env|cross-env|[A-Z_][A-Z\d_]*=.*)$/;
const NOT_LITERAL = /[$*?{}[\]<>`…\\]|\.\.\.(?!$)|(?<!\/)\.\.\.$/;

const blank = (text: string): string => text.replace(/./g, ' ');

/** The shell would take `<name>` for two redirections, and `make a / make b` for one command. Every character keeps its place. */
const forShell = (text: string): string =>
  text
    .replaceAll('\u00a0', ' ')
    .replace(/ \/ (?=[a-z])/g, ' ; ')
    .replace(/<(?![ (<])[^<>\n]{1,80}>/g, (all) => '$'.padEnd(all.length, '_'));

/** Where some lines have a prompt, the others are output. */
function scriptOf(document: Document, { span, lines }: Fence): string {
  const hasPrompts = lines.some((line) => PROMPT.test(document.slice(line)));
  let script = '';
  let end = span.start;
  let continues = false;
  for (const line of lines) {
    const text = document.slice(line);
    const isInput: boolean = !hasPrompts || continues || PROMPT.test(text);
    script += blank(document.text.slice(end, line.start));
    script += isInput ? text.replace(PROMPT, blank).replace(STEP, blank) : blank(text);
    continues = isInput && text.endsWith('\\');
    end = line.end;
  }
  return script;
}

function wordsOf({ name, args }: Command, offset: number): CommandWord[] {
  const words = (name ? [name, ...args] : []).map((word: CommandArgument) => {
    const text = word.type === 'Word' ? word.value : word.text;
    const start = offset + word.pos + Math.max(0, word.text.indexOf(text));
    const end = word.text.includes(text) ? start + text.length : offset + word.end;
    return { text, span: { start, end }, isLiteral: !NOT_LITERAL.test(word.text) };
  });
  const first = words.findIndex(({ text }) => !WRAPPER.test(text));
  return PROGRAM.test(words[first]?.text ?? '') ? words.slice(first) : [];
}

/** The last mark up to the end of the line counts. */
function isMarkedWrong(script: string, offset: number): boolean {
  const end = script.indexOf('\n', offset);
  const before = end < 0 ? script : script.slice(0, end);
  const lastOf = (marks: string): number => Math.max(...[...marks].map((mark) => before.lastIndexOf(mark)));
  return lastOf('❌✗✘🚫') > lastOf('✅✓✔');
}

function commandsIn(script: string, block: Span, source: CommandFact['source']): CommandFact[] {
  const facts: CommandFact[] = [];
  let moves: string[] = [];
  let earlierMoves: string[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type !== 'Command') {
      const before = moves;
      forEachChild(node, visit);
      if (node.type === 'Subshell') moves = before;
      return;
    }
    const words = wordsOf(node, block.start);
    const [program, target] = words;
    if (!program) return;
    const span = { start: program.span.start, end: block.start + node.end };
    facts.push({ span, words, moves, earlierMoves, source, block, isWrong: isMarkedWrong(script, node.pos) });
    if (/^(cd|pushd|popd)$/.test(program.text))
      moves = [...moves, target?.isLiteral && !/^[-/]|:/.test(target.text) ? target.text : '~'];
  };
  let end = 0;
  try {
    for (const statement of script.length > LIMITS.shellLength ? [] : parse(forShell(script)).commands) {
      if (moves.length > 0 && script.slice(end, statement.pos).includes('\n'))
        [earlierMoves, moves] = [[...earlierMoves, ...moves], []];
      visit(statement);
      end = statement.end;
    }
  } catch (error) {
    // The stack overflows on what is nested too deeply to be a command.
    if (!(error instanceof RangeError)) throw error;
  }
  return facts;
}

/** Splits `--option=value`. */
export function optionAndValue(word: CommandWord): [string, CommandWord?] {
  const option = /^-[\w-]+(?==)/.exec(word.text)?.[0];
  if (!option) return [word.text];
  const text = word.text.slice(option.length + 1);
  return [option, { ...word, text, span: { start: word.span.end - text.length, end: word.span.end } }];
}

export const commandFacts = memoize((document: Document): CommandFact[] => {
  const { codeSpans, fences } = markupOf(document);
  return [
    ...codeSpans.flatMap(({ start, end }) => {
      const text = document.text.slice(start, end).replace(PROMPT, blank).replaceAll('\n', ' ');
      // One word alone is a name or a path.
      return /\S\s+\S/.test(text) ? commandsIn(text, { start, end }, 'span') : [];
    }),
    ...fences.flatMap((fence) =>
      PLAIN.test(fence.language) || SHELL.test(fence.language)
        ? commandsIn(scriptOf(document, fence), fence.span, PLAIN.test(fence.language) ? 'plain' : 'shell')
        : [],
    ),
  ];
});
