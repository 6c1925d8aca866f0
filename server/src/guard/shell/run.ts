import type { Depth } from '../path-pattern';
import { type Place, locate, normalize } from '../place';
import { equivalentsOf } from './cmdlets';
import { type FileUse, fileUses } from './file-use';
import { readFind } from './find';
import { type Script, innerCommands } from './inner-commands';
import { type Argument, type Invocation, readInvocation } from './invocation';
import { linesPrinted, readFd } from './listings';
import { FOLDER_OPTIONS, entry, listed } from './programs';
import { Notes, type Protector, Survey } from './survey';
import { ELSEWHERE, type Output, lazily, linesOf, together } from './words';

export interface Touch {
  /** Absolute, with any `..` still in it. */
  path: string;
  access: FileUse['access'];
  reach: Depth;
  /** How many of the command's runs come before it. */
  after?: number;
}

export type Run = Invocation & { cwd: string; input?: Output };

export interface FileOutput {
  path: string;
  output: Output;
  appends: boolean;
}

/** What a call would do. */
export interface Effects {
  runs: Run[];
  touches: Touch[];
  /** What `>` and `>>` put in files, in order. */
  fileOutputs?: readonly FileOutput[];
  /** It was past a limit, so there may be more. */
  incomplete?: boolean;
}

/** What a subshell copies. */
export interface Shell {
  cwd: string;
  previousFolders: string[];
  variables: Map<string, string>;
  isPowerShell?: boolean;
}

const MAX_COMMANDS = 5000;
const MAX_NESTING = 16;
const MAX_WORDS = 10_000;
/** As with `grep -r`, searching a whole folder or editing it in place is not reading each file in it. */
const SEARCHERS = 'grep rg ag wc';

export const subshell = (shell: Shell): Shell => ({
  ...shell,
  previousFolders: [...shell.previousFolders],
  variables: new Map(shell.variables),
});

export function setParameters(shell: Shell, parameters: string[]): void {
  parameters.slice(0, 10).forEach((value, index) => shell.variables.set(String(index), value));
  for (const all of ['@', '*']) shell.variables.set(all, parameters.slice(1).join(' '));
}

/** Follows the programs of one call, within its limits, and collects what they would do. */
export abstract class Runner {
  readonly effects: Effects = { runs: [], touches: [] };
  readonly notes = new Notes();
  #steps = 0;
  #depth = 0;

  constructor(
    private readonly place: Place,
    private readonly protector?: Protector,
  ) {}

  /** Follows a script, such as the one that `sh -c` is given. */
  abstract script(script: Script, shell: Shell): Output;

  /** Told of each program once it has been followed. */
  protected abstract ran(invocation: Invocation, input: Output, survey: Survey): void;

  protected exhausted(): boolean {
    if (++this.#steps <= MAX_COMMANDS && this.#depth <= MAX_NESTING) return false;
    this.notes.incomplete = true;
    return true;
  }

  protected nested<Result>(follow: () => Result): Result {
    this.#depth++;
    const result = follow();
    this.#depth--;
    return result;
  }

  protected surveyFrom(cwd: string): Survey {
    return new Survey(this.place, cwd, this.notes, this.protector);
  }

  protected touch({ file, access, reach }: FileUse, survey: Survey, onlyIfNamed = false): void {
    if (file.value === '' || file.value === '-' || survey.cwd.startsWith(ELSEWHERE)) return;
    for (const path of survey.paths(file))
      if (!onlyIfNamed || !this.notes.swept.has(normalize(path)))
        this.effects.touches.push({ path, access, reach, after: this.effects.runs.length });
  }

  protected run(words: Argument[], shell: Shell, input: Output): Output {
    if (words.length === 0 || this.exhausted()) return undefined;
    if (words.length > MAX_WORDS) this.notes.incomplete = true;
    const invocation = readInvocation(words.slice(0, MAX_WORDS));
    const { program, options } = invocation;
    const own = /^(git|env|sudo)$/.test(program) ? options.leading() : options;
    const moves = own.values(entry(FOLDER_OPTIONS, program));
    const cwd = moves.reduce(
      (folder, { value, windowsPath = value }) => locate(this.place, folder, windowsPath),
      shell.cwd,
    );
    this.effects.runs.push({ ...invocation, cwd, input });

    const equivalents = equivalentsOf(program, invocation.words, input, shell.isPowerShell);
    if (!equivalents) return this.#follow(invocation, shell, cwd, input);
    return together(
      equivalents.map(readInvocation).map((equivalent) => {
        // A line against `rm -rf` means its PowerShell form too. One against `cat` or `find` is about that program.
        if (equivalent.program === 'rm') this.effects.runs.push({ ...equivalent, cwd });
        return this.#follow(equivalent, shell, cwd, input);
      }),
    );
  }

  /** What one program does to files and to the shell, and what it runs in its turn. */
  #follow(invocation: Invocation, shell: Shell, cwd: string, input: Output): Output {
    const { program, words, options } = invocation;
    const survey = this.surveyFrom(cwd);
    const showsLittle = listed(SEARCHERS, program) || options.has('-i --in-place');
    for (const use of fileUses(invocation, input, survey))
      this.touch(use, survey, showsLittle && use.access === 'read');
    this.#builtin(invocation, shell, input);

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
    this.ran(invocation, input, survey);
    if (finder) return together([lazily(finder.printed), ...outputs]);
    return inners.length > 0 ? together(outputs) : lazily(() => linesPrinted(invocation, input, survey));
  }

  /** Programs that change the shell itself. */
  #builtin({ program, operands }: Invocation, shell: Shell, input: Output): void {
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
    }
  }
}
