import { ALIASES, ATTACHED_OPTIONS, SINGLE_DASH_PROGRAMS, VALUED_OPTIONS, entry, listed } from './programs';

/** One word as the program receives it. */
export interface Argument {
  value: string;
  /** It holds an unquoted wildcard. */
  isGlob?: boolean;
  /** The word with its backslashes kept, in case it is a Windows path. */
  windowsPath?: string;
}

export interface Option {
  name: string;
  value?: Argument;
  /** The whole word, if the option is one letter of a bundle. */
  bundle?: string;
  /** How many operands come before it. */
  position: number;
}

interface Operand extends Argument {
  /** Its place among the words, the program being 0. */
  index: number;
  /** It follows an option of a program we do not know, and may be that option's value. */
  maybeValue: boolean;
  afterDashes: boolean;
}

/** One run of one program. */
export interface Invocation {
  program: string;
  /** The program with its first operand, such as `git push`. */
  subcommand: string;
  words: Argument[];
  operands: Operand[];
  options: Options;
}

export const textsOf = (words: readonly Argument[]): string[] => words.map(({ value }) => value);
export const asWords = (texts: readonly string[]): Argument[] => texts.map((value) => ({ value }));
export const joined = (words: readonly Argument[]): string => textsOf(words).join(' ');

/** A run's options, asked for by a space-separated list of names. */
export class Options {
  constructor(readonly all: Option[]) {}

  has(names: string | undefined): boolean {
    return this.all.some(({ name }) => listed(names, name));
  }

  values(names: string | undefined): Argument[] {
    return this.all.flatMap(({ name, value }) => (value && listed(names, name) ? value : []));
  }

  texts(names: string): string[] {
    return textsOf(this.values(names));
  }

  /** A wrapper's own options end where the wrapped command starts, which is after this many operands. */
  leading(operands = 0): Options {
    return new Options(this.all.filter(({ position }) => position <= operands));
  }
}

/** `/usr/bin/git`, `Git.exe` and `git` are one program, as are `pip3` and `pip`. */
function programName(word: string): string {
  const name = word
    .slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/^npm:/, '')
    .replace(/\.(exe|cmd|bat)$|(?<=.)@[^@]*$|(?<=^python|^pip)[\d.]+$/, '');
  return entry(ALIASES, name) ?? name;
}

export function canonicalOption(program: string, name: string): string {
  if (listed(SINGLE_DASH_PROGRAMS, program)) return name.replace(/^--(?!help)/, '-');
  return entry(ALIASES, `${program} ${name}`) ?? name;
}

type Spelled = Omit<Option, 'position'>;

/** How a program, or the subcommand read so far, takes its options. */
interface Syntax {
  program: string;
  subcommand: string;
  valued?: string;
  /** Takes the word that follows. */
  next(): Argument | undefined;
}

/** `--name`, `--name=value` or `--name value`. */
function longOption(text: string, { program, valued, next }: Syntax): Spelled[] {
  const equals = text.indexOf('=');
  const name = canonicalOption(program, equals < 0 ? text : text.slice(0, equals));
  const value = equals >= 0 ? { value: text.slice(equals + 1) } : listed(valued, name) ? next() : undefined;
  // These take a name, and then a value.
  const isPair = program === 'jq' && listed('--arg --argjson --slurpfile --rawfile', name);
  return [{ name, value }, ...(isPair ? [{ name: `${name}-value`, value: next() }] : [])];
}

/** The letters of `-abc`, up to one that takes a value. */
function shortOptions(bundle: string, { program, subcommand, valued, next }: Syntax): Spelled[] {
  const attached = entry(ATTACHED_OPTIONS, subcommand) ?? entry(ATTACHED_OPTIONS, program);
  const options: Spelled[] = [];
  for (let letter = 1; /\w/.test(bundle.charAt(letter)); letter++) {
    const name = canonicalOption(program, `-${bundle.charAt(letter)}`);
    if (listed(valued, name) || listed(attached, name)) {
      const rest = bundle.slice(letter + 1);
      return [...options, { name, bundle, value: rest || listed(attached, name) ? { value: rest } : next() }];
    }
    options.push({ name, bundle });
  }
  return options;
}

/** Sorts a command's words into options and operands, as the program itself would. */
export function readInvocation(words: Argument[]): Invocation {
  const program = programName(words[0]?.windowsPath ?? words[0]?.value ?? '');
  if (program === 'docker-compose')
    return readInvocation([...asWords(['docker', 'compose']), ...words.slice(1)]);
  const operands: Operand[] = [];
  const options: Option[] = [];
  let subcommand = `${program} `;
  let valued = entry(VALUED_OPTIONS, program);
  let afterDashes = false;
  let afterOption = false;

  for (let index = 1; index < words.length; index++) {
    const word = words[index] as Argument;
    const text = word.value;
    const position = operands.length;
    if (text === '--' && !afterDashes) {
      afterDashes = true;
      afterOption = false;
    } else if (afterDashes || text.length < 2 || text[0] !== '-') {
      // `cargo +nightly publish`, `bash +x -c …`
      if (listed('cargo sh', program) && position === 0 && text[0] === '+') continue;
      const value = (position === 0 && entry(ALIASES, `${program} ${text}`)) || text;
      operands.push({ ...word, value, index, afterDashes, maybeValue: afterOption && valued === undefined });
      afterOption = false;
      if (position === 0) {
        subcommand += value;
        valued = entry(VALUED_OPTIONS, subcommand) ?? (program === 'git' ? '' : valued);
      }
    } else {
      const syntax: Syntax = { program, subcommand, valued, next: () => words[++index] };
      const isLong = text[1] === '-' || listed(SINGLE_DASH_PROGRAMS, program);
      const spelled = isLong ? longOption(text, syntax) : shortOptions(text, syntax);
      for (const option of spelled) options.push({ ...option, position });
      afterOption = !isLong || !text.includes('=');
    }
  }
  return { program, subcommand, words, operands, options: new Options(options) };
}
