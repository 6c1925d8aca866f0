import {
  type Assignment,
  type Command,
  type Redirection,
  type SyntaxNode,
  forEachChild,
  parse,
} from 'unbash';
import type { Reach } from '../path-pattern';
import { type Place, expandGlob, locate } from '../place';
import { type FileUse, fileUses } from './file-use';
import { readFind } from './find';
import { innerCommands, leadingOptions } from './inner-commands';
import { type Argument, type Invocation, hasOption, optionValues, readInvocation } from './invocation';
import { FOLDER_OPTIONS, entry } from './programs';
import { type Expander, UNKNOWN, argumentsOf, textOfParts, textOfWord } from './words';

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
}

export const MAX_COMMANDS = 5000;
export const MAX_NESTING = 16;
const MAX_LOOP_TURNS = 20;
const MAX_WORDS = 10_000;
const ELSEWHERE = `/${UNKNOWN}`;

const subshell = (shell: Shell): Shell => ({
  cwd: shell.cwd,
  previousFolders: [...shell.previousFolders],
  variables: new Map(shell.variables),
});

/** Follows a script without running it. Each method returns what that part prints, where it is plain to see. */
class Walker {
  readonly effects: Effects = { runs: [], touches: [] };
  private readonly functions = new Map<string, SyntaxNode>();
  private steps = 0;
  private depth = 0;

  constructor(private readonly place: Place) {}

  script(source: string, shell: Shell): string | undefined {
    const script = parse(source);
    const output = this.node(script, shell);
    // The parser stops at what Bash would refuse, but zsh may well run it and carry on.
    const stoppedAt = Math.max(script.errors?.[0]?.pos ?? Infinity, script.commands.at(-1)?.end ?? 0);
    const rest = /[;&|\n]+(.+)/s.exec(source.slice(stoppedAt))?.[1];
    if (rest && !this.exhausted()) this.nested(() => this.script(rest, shell));
    return output;
  }

  node(node: SyntaxNode, shell: Shell, input?: string): string | undefined {
    switch (node.type) {
      case 'Command':
        return this.command(node, shell, input);
      case 'Pipeline':
        return node.commands.reduce(
          (piped, command) => this.node(command, node.commands.length > 1 ? subshell(shell) : shell, piped),
          input,
        );
      case 'Subshell':
        return this.node(node.body, subshell(shell), input);
      case 'Redirected':
        return this.node(node.command, shell, this.redirect(node.redirects, shell) ?? input);
      case 'Function':
        this.functions.set(node.name.value, node.body);
        return undefined;
      case 'For': {
        const items = (node.wordlist ?? []).flatMap((word) => argumentsOf(word, this.expander(shell)));
        const values = items.flatMap((item) => (item.isGlob ? this.paths(item, shell.cwd) : item.value));
        const turns = values.length > 0 ? values.slice(0, MAX_LOOP_TURNS) : [UNKNOWN];
        for (const value of turns) {
          if (this.exhausted()) break;
          shell.variables.set(node.name.value, value);
          this.node(node.body, shell);
        }
        return undefined;
      }
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        return this.expander(shell).substitute(node.script);
      default: {
        let output: string | undefined;
        forEachChild(node, (child) => {
          const printed = this.node(child, shell, input);
          if (printed !== undefined) output = output === undefined ? printed : `${output}\n${printed}`;
        });
        return output;
      }
    }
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

  private expander(shell: Shell): Expander {
    return {
      variable: (name) => (name === 'PWD' ? shell.cwd : shell.variables.get(name)),
      substitute: (script) => script && this.nested(() => this.node(script, subshell(shell))),
    };
  }

  private paths(file: Argument, cwd: string): string[] {
    const spellings = file.windowsPath ? [file.value, file.windowsPath] : [file.value];
    const paths = spellings.map((spelling) => locate(this.place, cwd, spelling));
    return file.isGlob ? paths.flatMap((path) => expandGlob(this.place.disk, path)) : paths;
  }

  private touch({ file, access, reach }: FileUse, cwd: string): void {
    if (file.value === '' || file.value === '-' || cwd.startsWith(ELSEWHERE)) return;
    for (const path of this.paths(file, cwd)) this.effects.touches.push({ path, access, reach });
  }

  /** Returns the text of a here-document or here-string. */
  private redirect(redirects: readonly Redirection[], shell: Shell): string | undefined {
    const expander = this.expander(shell);
    let input: string | undefined;
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') {
        input = redirect.body.parts ? textOfParts(redirect.body.parts, expander) : redirect.body.text;
      } else if (redirect.type === 'HereString') {
        input = redirect.target && textOfWord(redirect.target, expander);
      } else if (
        redirect.target &&
        !(redirect.operator.endsWith('&') && /^[\d-]+$/.test(redirect.target.text))
      ) {
        const access = redirect.operator.includes('>') ? 'edit' : 'read';
        for (const file of argumentsOf(redirect.target, expander))
          this.touch({ file, access, reach: 'file' }, shell.cwd);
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

  private command(command: Command, shell: Shell, piped: string | undefined): string | undefined {
    if (this.exhausted()) return undefined;
    for (const item of command.prefix)
      if (item.type === 'Assignment') this.assign(item, shell, !command.name);
    const words = [...(command.name ? [command.name] : []), ...command.args].flatMap((word) =>
      word.type === 'Word' ? argumentsOf(word, this.expander(shell)) : this.assign(word, shell, true),
    );
    const input = this.redirect(command.redirects, shell) ?? piped;
    const body = this.functions.get(words[0]?.value ?? '');
    if (!body) return this.run(words, shell, input);
    setParameters(
      shell,
      words.map(({ value }) => value),
    );
    return this.nested(() => this.node(body, shell, input));
  }

  private run(words: Argument[], shell: Shell, input: string | undefined): string | undefined {
    if (words.length === 0 || this.exhausted()) return undefined;
    if (words.length > MAX_WORDS) this.effects.incomplete = true;
    const invocation = readInvocation(words.slice(0, MAX_WORDS));
    const { program } = invocation;
    const own = /^(git|env|sudo)$/.test(program) ? leadingOptions(invocation) : invocation;
    const moves = optionValues(own, entry(FOLDER_OPTIONS, program));
    const cwd = moves.reduce((folder, { value }) => locate(this.place, folder, value), shell.cwd);
    this.effects.runs.push({ ...invocation, cwd });

    const isFolder = (file: Argument): boolean =>
      this.paths(file, cwd).some((path) => this.place.disk.list(path));
    for (const use of fileUses(invocation, input ?? '', isFolder)) this.touch(use, cwd);

    let output = this.builtin(invocation, shell, input);
    for (const inner of innerCommands(invocation, input)) {
      const sameShell = /^(eval|command|builtin)$/.test(program);
      const child = sameShell ? shell : { ...subshell(shell), cwd: inner.remote ? ELSEWHERE : cwd };
      if ('parameters' in inner && inner.parameters) setParameters(child, inner.parameters);
      output = this.nested(() =>
        'words' in inner ? this.run(inner.words, child, input) : this.script(inner.script, child),
      );
    }
    return output;
  }

  /** Programs that move the shell, or whose output is often another command's input. */
  private builtin(invocation: Invocation, shell: Shell, input: string | undefined): string | undefined {
    const { program, operands, words } = invocation;
    const values = operands.map(({ value }) => value);
    switch (program) {
      case 'cd':
      case 'pushd':
      case 'popd':
      case 'set-location': {
        const back = program === 'popd' || values[0] === '-';
        const target = operands[0]?.windowsPath ?? values[0] ?? this.place.home;
        const next = back ? shell.previousFolders.pop() : locate(this.place, shell.cwd, target);
        if (program !== 'popd') shell.previousFolders.push(shell.cwd);
        shell.cwd = next ?? shell.cwd;
        return undefined;
      }
      case 'read':
        if (input !== undefined && values[0])
          shell.variables.set(values[0], input.trim().split('\n')[0] ?? '');
        return undefined;
      case 'find': {
        const { found, runs } = readFind(words, this.place, shell.cwd);
        for (const run of runs) this.nested(() => this.run(run, shell, undefined));
        return found.map(({ value }) => value).join('\n');
      }
      case 'echo':
      case 'printf': {
        const printed = words.slice(1).filter(({ value }) => !/^(-[neE]+|%s(\\[n0])?)$/.test(value));
        return printed.map(({ value }) => value.replaceAll('\\n', '\n')).join(' ');
      }
      case 'ls':
        return (
          operands.flatMap((file) => (file.isGlob ? this.paths(file, shell.cwd) : [])).join('\n') || undefined
        );
      case 'grep':
      case 'rg':
        if (!hasOption(invocation, '-l --files-with-matches')) return undefined;
        return values
          .slice(1)
          .map((folder) => `${folder}/*`)
          .join('\n');
      case 'cat':
        return values.length === 0 ? input : undefined;
      case 'pwd':
        return shell.cwd;
      case 'which':
      case 'command':
      case 'realpath':
        return values[0];
      case 'mktemp':
        return `${ELSEWHERE}/temporary`;
      case 'git':
        return hasOption(invocation, '--show-toplevel') ? this.place.root : undefined;
      default:
        return undefined;
    }
  }
}

function setParameters(shell: Shell, parameters: string[]): void {
  parameters.slice(0, 10).forEach((value, index) => shell.variables.set(String(index), value));
  for (const all of ['@', '*']) shell.variables.set(all, parameters.slice(1).join(' '));
}

/** The programs that a shell command would run and the files it would touch. */
export function shellEffects(script: string, cwd: string, place: Place): Effects {
  const variables = new Map([
    ['HOME', place.home],
    ['CLAUDE_PROJECT_DIR', place.root],
    ['TMPDIR', `${ELSEWHERE}/temporary`],
  ]);
  const walker = new Walker(place);
  try {
    walker.script(script, { cwd, previousFolders: [], variables });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    walker.effects.incomplete = true;
  }
  return walker.effects;
}
