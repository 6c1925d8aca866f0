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
import type { Place } from '../place';
import { type Truth, combined, compare, negated, truthOfRun, truthOfTest } from './conditions';
import type { Script } from './inner-commands';
import { type Argument, type Invocation, textsOf } from './invocation';
import { fromPowerShell } from './powershell';
import { type Effects, type FileOutput, Runner, type Shell, setParameters, subshell } from './run';
import type { Protector, Survey } from './survey';
import {
  type Expander,
  type Output,
  TEMPORARY,
  UNKNOWN,
  argumentsOf,
  linesOf,
  textOfParts,
  textOfWord,
  together,
} from './words';

type OutputFile = Omit<FileOutput, 'output'>;

/** One turn of a loop. */
interface Turn {
  item: string;
  /** How many conditions that we cannot answer lead here. */
  doubts: number;
  isOver?: boolean;
}

/** Follows a script's syntax without running it. Each method returns what that part prints, where it is plain to see. */
class Walker extends Runner {
  readonly fileOutputs: FileOutput[] = [];
  readonly #functions = new Map<string, SyntaxNode>();
  #turn?: Turn;
  /** Whether the latest command succeeds. */
  #truth: Truth;

  script({ script: given, isPowerShell }: Script, shell: Shell): Output {
    shell.isPowerShell = isPowerShell;
    const source = isPowerShell ? fromPowerShell(given) : given;
    const script = parse(source);
    const output = this.#node(script, shell);
    // The parser stops at what Bash would refuse, but zsh may well run it and carry on.
    const stoppedAt = Math.max(script.errors?.[0]?.pos ?? Infinity, script.commands.at(-1)?.end ?? 0);
    const rest = /[;&|\n]+(.+)/s.exec(source.slice(stoppedAt))?.[1];
    if (rest && !this.exhausted()) this.nested(() => this.script({ script: rest }, shell));
    return output;
  }

  protected ran(invocation: Invocation, input: Output, survey: Survey): void {
    if (invocation.program === 'continue' && this.#turn?.doubts === 0) this.#turn.isOver = true;
    this.#truth = this.#turn && truthOfRun(invocation, input, this.#turn.item, survey);
  }

  #node(node: SyntaxNode, shell: Shell, input?: Output): Output {
    if (this.#turn?.isOver) return undefined;
    this.#truth = undefined;
    switch (node.type) {
      case 'Command':
        return this.#command(node, shell, input);
      case 'Pipeline': {
        const output = node.commands.reduce(
          (piped, command) => this.#node(command, node.commands.length > 1 ? subshell(shell) : shell, piped),
          input,
        );
        for (const { type } of node.prefixes) if (type === 'Negation') this.#truth = negated(this.#truth);
        return output;
      }
      case 'Subshell':
        return this.#node(node.body, subshell(shell), input);
      case 'Redirected':
        return this.#node(node.command, shell, this.#redirect(node.redirects, shell) ?? input);
      case 'Function':
        this.#functions.set(node.name.value, node.body);
        return undefined;
      case 'For': {
        const items = node.wordlist?.flatMap((word) => argumentsOf(word, this.#expander(shell)));
        const values = items && this.surveyFrom(shell.cwd).expand(items);
        return this.#loop(node.name.value, values ?? shell.variables.get('@')?.split(' '), node.body, shell);
      }
      case 'While':
        return this.#whileLoop(node, shell, input);
      case 'If':
      case 'Case':
      case 'AndOr':
        return this.#turn
          ? this.#branches(node, shell, input, this.#turn)
          : this.#children(node, shell, input);
      case 'TestCommand':
        this.#children(node, shell, input);
        this.#truth = this.#turn && truthOfTest(node.expression, this.#expander(shell), this.#turn.item);
        return undefined;
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        return this.#substitute(node.script, shell);
      default:
        return this.#children(node, shell, input);
    }
  }

  #children(node: SyntaxNode, shell: Shell, input: Output): Output {
    const outputs: Output[] = [];
    forEachChild(node, (child) => void outputs.push(this.#node(child, shell, input)));
    return together(outputs);
  }

  #loop(variable: string, values: string[] | undefined, body: SyntaxNode, shell: Shell): Output {
    const outer = this.#turn;
    const outputs: Output[] = [];
    for (const item of values?.length ? this.surveyFrom(shell.cwd).sample(values) : [UNKNOWN]) {
      if (this.exhausted()) break;
      shell.variables.set(variable, item);
      this.#turn = { item, doubts: 0 };
      outputs.push(this.#node(body, shell));
    }
    this.#turn = outer;
    this.#truth = undefined;
    return together(outputs);
  }

  #whileLoop({ clause, body }: While, shell: Shell, input: Output): Output {
    const start = this.effects.runs.length;
    this.#node(clause, shell, input);
    const read = this.effects.runs.slice(start).find(({ program }) => program === 'read');
    return this.#loop(read?.operands[0]?.value ?? 'REPLY', read && linesOf(input), body, shell);
  }

  /** In a loop, leaves out what the turn's value rules out. */
  #branches(node: If | Case | AndOr, shell: Shell, input: Output, turn: Turn): Output {
    const outputs: Output[] = [];
    const follow = (part: SyntaxNode, runs: Truth): Truth => {
      if (runs === false) return undefined;
      const doubt = runs ? 0 : 1;
      turn.doubts += doubt;
      outputs.push(this.#node(part, shell, input));
      turn.doubts -= doubt;
      return this.#truth;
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
      const text = (word: Case['word']): string => textOfWord(word, this.#expander(shell));
      const subject = text(node.word);
      for (const { pattern, body } of node.items) {
        const fits = pattern.map((word) => compare(subject, '==', text(word), turn.item));
        choose(combined(fits, '||'), body);
      }
    }
    this.#truth = node.type === 'AndOr' ? state : undefined;
    return together(outputs);
  }

  #expander(shell: Shell): Expander {
    return {
      variable: (name) => (name === 'PWD' ? shell.cwd : shell.variables.get(name)),
      substitute: (script) => this.#substitute(script, shell)?.(),
    };
  }

  #substitute(script: SyntaxNode | undefined, shell: Shell): Output {
    return script && this.nested(() => this.#node(script, subshell(shell)));
  }

  /** Returns the input that a here-document, a here-string or `< <(…)` gives. */
  #redirect(
    redirects: readonly Redirection[],
    shell: Shell,
    outputFile?: (file: OutputFile) => void,
  ): Output {
    const expander = this.#expander(shell);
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
        input = this.#node(redirect.target.parts[0], shell);
      } else if (
        redirect.target &&
        !(redirect.operator.endsWith('&') && /^[\d-]+$/.test(redirect.target.text))
      ) {
        const access = redirect.operator.includes('>') ? 'edit' : 'read';
        for (const file of argumentsOf(redirect.target, expander)) {
          this.touch({ file, access, reach: 'file' }, survey);
          const path = survey.absolute(file.value);
          if (access === 'read') input = this.notes.written.get(path);
          else if (!redirect.descriptor) outputFile?.({ path, appends: redirect.operator.endsWith('>>') });
        }
      }
    }
    return input;
  }

  #assign({ name, value, append }: Assignment, shell: Shell, keep: boolean): Argument {
    const words = value.type === 'Word' ? [value] : value.elements;
    const text = words.map((word) => textOfWord(word, this.#expander(shell))).join(' ');
    const before = append ? `${shell.variables.get(name) ?? ''}${value.type === 'Word' ? '' : ' '}` : '';
    if (keep) shell.variables.set(name, before + text);
    return { value: `${name}=${text}` };
  }

  #command(command: Command, shell: Shell, piped: Output): Output {
    if (this.exhausted()) return undefined;
    for (const item of command.prefix)
      if (item.type === 'Assignment') this.#assign(item, shell, !command.name);
    const words = [...(command.name ? [command.name] : []), ...command.args].flatMap((word) =>
      word.type === 'Word' ? argumentsOf(word, this.#expander(shell)) : this.#assign(word, shell, true),
    );
    let outputFile: OutputFile | undefined;
    const input = this.#redirect(command.redirects, shell, (file) => (outputFile = file)) ?? piped;
    const body = this.#functions.get(words[0]?.value ?? '');
    if (!body) {
      const output = this.run(words, shell, input);
      if (outputFile) {
        this.notes.written.set(outputFile.path, output);
        this.fileOutputs.push({ ...outputFile, output });
      }
      return output;
    }
    setParameters(shell, textsOf(words));
    return this.nested(() => this.#node(body, shell, input));
  }
}

/** The programs that a shell command would run and the files it would touch. */
export function shellEffects(script: Script, cwd: string, place: Place, protector?: Protector): Effects {
  const variables = new Map([
    ['HOME', place.home],
    ['CLAUDE_PROJECT_DIR', place.root],
    ['TMPDIR', TEMPORARY],
  ]);
  const walker = new Walker(place, protector);
  const { effects, notes } = walker;
  try {
    walker.script(script, { cwd, previousFolders: [], variables });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    notes.incomplete = true;
  }
  return { ...effects, fileOutputs: walker.fileOutputs, incomplete: notes.incomplete };
}
