import {
  type AndOr,
  type Assignment,
  type Case,
  type Command,
  type If,
  type Redirection,
  type SyntaxNode,
  type While,
  forEachChild,
  parse,
} from 'unbash';
import type { Reach } from '../path-pattern';
import { type Place, locate, normalize } from '../place';
import { equivalentsOf } from './cmdlets';
import { type Truth, combined, compare, negated, truthOfRun, truthOfTest } from './conditions';
import { type FileUse, fileUses } from './file-use';
import { readFind } from './find';
import { type Script, innerCommands, leadingOptions } from './inner-commands';
import {
  type Argument,
  type Invocation,
  hasOption,
  optionValues,
  readInvocation,
  textsOf,
} from './invocation';
import { linesPrinted, readFd } from './listings';
import { fromPowerShell } from './powershell';
import { FOLDER_OPTIONS, entry, listed } from './programs';
import { Notes, type Protector, Survey } from './survey';
import { type Expander, type Output, UNKNOWN, argumentsOf, linesOf, textOfParts, textOfWord } from './words';

export interface Touch {
  /** Absolute, with any `..` still in it. */
  path: string;
  access: FileUse['access'];
  reach: Reach;
}

/** What a call would do. */
export interface Effects {
  runs: (Invocation & { cwd: string })[];
  touches: Touch[];
  /** It was past a limit, so there may be more. */
  incomplete?: boolean;
}

/** What a subshell copies. */
interface Shell {
  cwd: string;
  previousFolders: string[];
  variables: Map<string, string>;
  isPowerShell?: boolean;
}

/** One turn of a loop. */
interface Turn {
  item: string;
  /** How many conditions that we cannot answer lead here. */
  doubts: number;
  isOver?: boolean;
}

const MAX_COMMANDS = 5000;
const MAX_NESTING = 16;
const MAX_WORDS = 10_000;
const ELSEWHERE = `/${UNKNOWN}`;
/** As with `grep -r`, searching a whole folder or editing it in place is not reading each file in it. */
const SEARCHERS = 'grep rg ag wc';

const subshell = (shell: Shell): Shell => ({
  ...shell,
  previousFolders: [...shell.previousFolders],
  variables: new Map(shell.variables),
});

/** A command's output is worked out once at most. */
function lazily(lines: () => string[] | undefined): Output {
  let known: { text?: string } | undefined;
  return () => {
    // Set first, because `sort list > list` asks for its own output.
    if (known) return known.text;
    known = {};
    known.text = lines()?.join('\n');
    return known.text;
  };
}

function together(outputs: Output[]): Output {
  return lazily(() => {
    const texts = outputs.flatMap((output) => output?.() ?? []);
    return texts.length > 0 ? texts : undefined;
  });
}

/** Follows a script without running it. Each method returns what that part prints, where it is plain to see. */
class Walker {
  readonly effects: Effects = { runs: [], touches: [] };
  readonly notes = new Notes();
  private readonly functions = new Map<string, SyntaxNode>();
  private steps = 0;
  private depth = 0;
  private turn?: Turn;
  /** Whether the latest command succeeds. */
  private truth: Truth;

  constructor(
    private readonly place: Place,
    private readonly protector?: Protector,
  ) {}

  script({ script: given, isPowerShell }: Script, shell: Shell): Output {
    shell.isPowerShell = isPowerShell;
    const source = isPowerShell ? fromPowerShell(given) : given;
    const script = parse(source);
    const output = this.node(script, shell);
    // The parser stops at what Bash would refuse, but zsh may well run it and carry on.
    const stoppedAt = Math.max(script.errors?.[0]?.pos ?? Infinity, script.commands.at(-1)?.end ?? 0);
    const rest = /[;&|\n]+(.+)/s.exec(source.slice(stoppedAt))?.[1];
    if (rest && !this.exhausted()) this.nested(() => this.script({ script: rest }, shell));
    return output;
  }

  node(node: SyntaxNode, shell: Shell, input?: Output): Output {
    if (this.turn?.isOver) return undefined;
    this.truth = undefined;
    switch (node.type) {
      case 'Command':
        return this.command(node, shell, input);
      case 'Pipeline': {
        const output = node.commands.reduce(
          (piped, command) => this.node(command, node.commands.length > 1 ? subshell(shell) : shell, piped),
          input,
        );
        for (const { type } of node.prefixes) if (type === 'Negation') this.truth = negated(this.truth);
        return output;
      }
      case 'Subshell':
        return this.node(node.body, subshell(shell), input);
      case 'Redirected':
        return this.node(node.command, shell, this.redirect(node.redirects, shell) ?? input);
      case 'Function':
        this.functions.set(node.name.value, node.body);
        return undefined;
      case 'For': {
        const items = node.wordlist?.flatMap((word) => argumentsOf(word, this.expander(shell)));
        const values = items && this.surveyFrom(shell.cwd).expand(items);
        return this.loop(node.name.value, values ?? shell.variables.get('@')?.split(' '), node.body, shell);
      }
      case 'While':
        return this.whileLoop(node, shell, input);
      case 'If':
      case 'Case':
      case 'AndOr':
        return this.turn ? this.branches(node, shell, input, this.turn) : this.children(node, shell, input);
      case 'TestCommand':
        this.children(node, shell, input);
        this.truth = this.turn && truthOfTest(node.expression, this.expander(shell), this.turn.item);
        return undefined;
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        return this.substitute(node.script, shell);
      default:
        return this.children(node, shell, input);
    }
  }

  private children(node: SyntaxNode, shell: Shell, input: Output): Output {
    const outputs: Output[] = [];
    forEachChild(node, (child) => void outputs.push(this.node(child, shell, input)));
    return together(outputs);
  }

  private loop(variable: string, values: string[] | undefined, body: SyntaxNode, shell: Shell): Output {
    const outer = this.turn;
    const outputs: Output[] = [];
    for (const item of values?.length ? this.surveyFrom(shell.cwd).sample(values) : [UNKNOWN]) {
      if (this.exhausted()) break;
      shell.variables.set(variable, item);
      this.turn = { item, doubts: 0 };
      outputs.push(this.node(body, shell));
    }
    this.turn = outer;
    this.truth = undefined;
    return together(outputs);
  }

  private whileLoop({ clause, body }: While, shell: Shell, input: Output): Output {
    const start = this.effects.runs.length;
    this.node(clause, shell, input);
    const read = this.effects.runs.slice(start).find(({ program }) => program === 'read');
    return this.loop(read?.operands[0]?.value ?? 'REPLY', read && linesOf(input), body, shell);
  }

  /** In a loop, leaves out what the turn's value rules out. */
  private branches(node: If | Case | AndOr, shell: Shell, input: Output, turn: Turn): Output {
    const outputs: Output[] = [];
    const follow = (part: SyntaxNode, runs: Truth): Truth => {
      if (runs === false) return undefined;
      const doubt = runs ? 0 : 1;
      turn.doubts += doubt;
      outputs.push(this.node(part, shell, input));
      turn.doubts -= doubt;
      return this.truth;
    };
    /** Whether all so far holds, or for `if` and `case`, whether no branch was taken yet. */
    let state: Truth = true;
    const choose = (holds: Truth, body: SyntaxNode): void => {
      follow(body, combined([state, holds], '&&'));
      state = combined([state, negated(holds)], '&&');
    };
    if (node.type === 'AndOr') {
      for (const [index, part] of node.commands.entries()) {
        const operator = node.operators[index - 1] ?? '&&';
        state = combined([state, follow(part, operator === '&&' ? state : negated(state))], operator);
      }
    } else if (node.type === 'If') {
      for (const { clause, then } of [node, ...node.elif]) choose(follow(clause, state), then);
      if (node.else) follow(node.else, state);
    } else {
      const text = (word: Case['word']): string => textOfWord(word, this.expander(shell));
      const subject = text(node.word);
      for (const { pattern, body } of node.items)
        choose(
          combined(
            pattern.map((word) => compare(subject, '==', text(word), turn.item)),
            '||',
          ),
          body,
        );
    }
    this.truth = node.type === 'AndOr' ? state : undefined;
    return together(outputs);
  }

  private exhausted(): boolean {
    if (++this.steps <= MAX_COMMANDS && this.depth <= MAX_NESTING) return false;
    this.effects.incomplete = true;
    return true;
  }

  private nested<Result>(follow: () => Result): Result {
    this.depth++;
    const result = follow();
    this.depth--;
    return result;
  }

  private surveyFrom(cwd: string): Survey {
    return new Survey(this.place, cwd, this.notes, this.protector);
  }

  private expander(shell: Shell): Expander {
    return {
      variable: (name) => (name === 'PWD' ? shell.cwd : shell.variables.get(name)),
      substitute: (script) => this.substitute(script, shell)?.(),
    };
  }

  private substitute(script: SyntaxNode | undefined, shell: Shell): Output {
    return script && this.nested(() => this.node(script, subshell(shell)));
  }

  private touch({ file, access, reach }: FileUse, survey: Survey, onlyIfNamed = false): void {
    if (file.value === '' || file.value === '-' || survey.cwd.startsWith(ELSEWHERE)) return;
    for (const path of survey.paths(file))
      if (!onlyIfNamed || !this.notes.swept.has(normalize(path)))
        this.effects.touches.push({ path, access, reach });
  }

  /** Returns the input that a here-document, a here-string or `< <(…)` gives. */
  private redirect(
    redirects: readonly Redirection[],
    shell: Shell,
    outputFile?: (path: string) => void,
  ): Output {
    const expander = this.expander(shell);
    const survey = this.surveyFrom(shell.cwd);
    let input: Output;
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') {
        const text = redirect.body.parts ? textOfParts(redirect.body.parts, expander) : redirect.body.text;
        input = () => text;
      } else if (redirect.type === 'HereString') {
        const text = redirect.target && textOfWord(redirect.target, expander);
        input = () => text;
      } else if (redirect.operator === '<' && redirect.target?.parts?.[0]?.type === 'ProcessSubstitution') {
        input = this.node(redirect.target.parts[0], shell);
      } else if (
        redirect.target &&
        !(redirect.operator.endsWith('&') && /^[\d-]+$/.test(redirect.target.text))
      ) {
        const access = redirect.operator.includes('>') ? 'edit' : 'read';
        for (const file of argumentsOf(redirect.target, expander)) {
          this.touch({ file, access, reach: 'file' }, survey);
          const path = survey.absolute(file.value);
          if (access === 'read') input = this.notes.written.get(path);
          else if (!redirect.descriptor) outputFile?.(path);
        }
      }
    }
    return input;
  }

  private assign({ name, value, append }: Assignment, shell: Shell, keep: boolean): Argument {
    const words = value.type === 'Word' ? [value] : value.elements;
    const text = words.map((word) => textOfWord(word, this.expander(shell))).join(' ');
    const before = append ? `${shell.variables.get(name) ?? ''}${value.type === 'Word' ? '' : ' '}` : '';
    if (keep) shell.variables.set(name, before + text);
    return { value: `${name}=${text}` };
  }

  private command(command: Command, shell: Shell, piped: Output): Output {
    if (this.exhausted()) return undefined;
    for (const item of command.prefix)
      if (item.type === 'Assignment') this.assign(item, shell, !command.name);
    const words = [...(command.name ? [command.name] : []), ...command.args].flatMap((word) =>
      word.type === 'Word' ? argumentsOf(word, this.expander(shell)) : this.assign(word, shell, true),
    );
    let outputFile: string | undefined;
    const input = this.redirect(command.redirects, shell, (path) => (outputFile = path)) ?? piped;
    const body = this.functions.get(words[0]?.value ?? '');
    if (!body) {
      const output = this.run(words, shell, input);
      if (outputFile) this.notes.written.set(outputFile, output);
      return output;
    }
    setParameters(shell, textsOf(words));
    return this.nested(() => this.node(body, shell, input));
  }

  private run(words: Argument[], shell: Shell, input: Output): Output {
    if (words.length === 0 || this.exhausted()) return undefined;
    if (words.length > MAX_WORDS) this.effects.incomplete = true;
    const invocation = readInvocation(words.slice(0, MAX_WORDS));
    const { program } = invocation;
    const own = /^(git|env|sudo)$/.test(program) ? leadingOptions(invocation) : invocation;
    const moves = optionValues(own, entry(FOLDER_OPTIONS, program));
    const cwd = moves.reduce((folder, { value }) => locate(this.place, folder, value), shell.cwd);
    this.effects.runs.push({ ...invocation, cwd });

    const equivalents = equivalentsOf(program, invocation.words, input, shell.isPowerShell);
    if (!equivalents) return this.follow(invocation, shell, cwd, input);
    return together(
      equivalents.map(readInvocation).map((equivalent) => {
        // A line against `rm -rf` means its PowerShell form too. One against `cat` or `find` is about that program.
        if (equivalent.program === 'rm') this.effects.runs.push({ ...equivalent, cwd });
        return this.follow(equivalent, shell, cwd, input);
      }),
    );
  }

  /** What one program does to files and to the shell, and what it runs in its turn. */
  private follow(invocation: Invocation, shell: Shell, cwd: string, input: Output): Output {
    const { turn } = this;
    const { program, words } = invocation;
    const survey = this.surveyFrom(cwd);
    const showsLittle = listed(SEARCHERS, program) || hasOption(invocation, '-i --in-place');
    for (const use of fileUses(invocation, input, survey))
      this.touch(use, survey, showsLittle && use.access === 'read');
    this.builtin(invocation, shell, input);

    const finder = entry({ find: readFind, fd: readFd }, program)?.(words, survey);
    const inners =
      finder?.runs.map((run) => ({ words: run, remote: false })) ?? innerCommands(invocation, input, survey);
    const outputs = inners.map((inner) => {
      const sameShell = /^(eval|command|builtin)$/.test(program);
      const child = sameShell
        ? shell
        : { ...subshell(shell), cwd: inner.remote ? ELSEWHERE : cwd, isPowerShell: false };
      if ('parameters' in inner && inner.parameters) setParameters(child, inner.parameters);
      // `xargs` has used the input up.
      const passed = program === 'xargs' ? undefined : input;
      return this.nested(() =>
        'words' in inner ? this.run(inner.words, child, passed) : this.script(inner, child),
      );
    });
    this.truth = turn && truthOfRun(invocation, input, turn.item, survey);
    if (finder) return together([lazily(finder.printed), ...outputs]);
    return inners.length > 0 ? together(outputs) : lazily(() => linesPrinted(invocation, input, survey));
  }

  /** Programs that change the shell itself. */
  private builtin({ program, operands }: Invocation, shell: Shell, input: Output): void {
    const [first] = operands;
    if (program === 'cd' || program === 'pushd' || program === 'popd') {
      const back = program === 'popd' || first?.value === '-';
      const target = first?.windowsPath ?? first?.value ?? this.place.home;
      const next = back ? shell.previousFolders.pop() : locate(this.place, shell.cwd, target);
      if (program !== 'popd') shell.previousFolders.push(shell.cwd);
      shell.cwd = next ?? shell.cwd;
    } else if (listed('read mapfile readarray', program) && first) {
      const lines = linesOf(input);
      if (lines) shell.variables.set(first.value, program === 'read' ? (lines[0] ?? '') : lines.join('\n'));
    } else if (program === 'continue' && this.turn?.doubts === 0) this.turn.isOver = true;
  }
}

function setParameters(shell: Shell, parameters: string[]): void {
  parameters.slice(0, 10).forEach((value, index) => shell.variables.set(String(index), value));
  for (const all of ['@', '*']) shell.variables.set(all, parameters.slice(1).join(' '));
}

/** The programs that a shell command would run and the files it would touch. */
export function shellEffects(script: Script, cwd: string, place: Place, protector?: Protector): Effects {
  const variables = new Map([
    ['HOME', place.home],
    ['CLAUDE_PROJECT_DIR', place.root],
    ['TMPDIR', `${ELSEWHERE}/temporary`],
  ]);
  const walker = new Walker(place, protector);
  try {
    walker.script(script, { cwd, previousFolders: [], variables });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    walker.effects.incomplete = true;
  }
  if (walker.notes.incomplete) walker.effects.incomplete = true;
  return walker.effects;
}
