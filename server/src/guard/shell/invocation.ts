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

export interface Operand extends Argument {
  /** Its place among the words, the program being 0. */
  index: number;
  /** It follows an option of a program we do not know, and may be that option's value. */
  maybeValue: boolean;
  afterDashes: boolean;
}

/** One run of one program. */
export interface Invocation {
  program: string;
  words: Argument[];
  operands: Operand[];
  options: Option[];
}

export const textsOf = (words: readonly Argument[]): string[] => words.map(({ value }) => value);
export const asWords = (texts: readonly string[]): Argument[] => texts.map((value) => ({ value }));
export const joined = (words: readonly Argument[]): string => textsOf(words).join(' ');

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

/** `--name`, `--name=value` or `--name value`. `next` takes the word that follows. */
function longOption(
  text: string,
  program: string,
  valued: string | undefined,
  next: () => Argument | undefined,
): Spelled[] {
  const equals = text.indexOf('=');
  const name = canonicalOption(program, equals < 0 ? text : text.slice(0, equals));
  const value = equals >= 0 ? { value: text.slice(equals + 1) } : listed(valued, name) ? next() : undefined;
  // These take a name, and then a value.
  return program === 'jq' && listed('--arg --argjson --slurpfile --rawfile', name)
    ? [
        { name, value },
        { name: `${name}-value`, value: next() },
      ]
    : [{ name, value }];
}

/** The letters of `-abc`, up to one that takes a value. */
function shortOptions(
  bundle: string,
  program: string,
  context: string,
  valued: string | undefined,
  next: () => Argument | undefined,
): Spelled[] {
  const attached = entry(ATTACHED_OPTIONS, context) ?? entry(ATTACHED_OPTIONS, program);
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

const programOf = ([first]: Argument[]): string => programName(first?.windowsPath ?? first?.value ?? '');

/** Sorts a command's words into options and operands, as the program itself would. */
export function readInvocation(words: Argument[]): Invocation {
  const program = programOf(words);
  if (program === 'docker-compose')
    return readInvocation([...asWords(['docker', 'compose']), ...words.slice(1)]);
  const operands: Operand[] = [];
  const options: Option[] = [];
  let context = program;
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
        context = `${program} ${value}`;
        valued = entry(VALUED_OPTIONS, context) ?? (program === 'git' ? '' : valued);
      }
    } else {
      const next = (): Argument | undefined => words[++index];
      const isLong = text[1] === '-' || listed(SINGLE_DASH_PROGRAMS, program);
      const spelled = isLong
        ? longOption(text, program, valued, next)
        : shortOptions(text, program, context, valued, next);
      for (const option of spelled) options.push({ ...option, position });
      afterOption = !isLong || !text.includes('=');
    }
  }
  return { program, words, operands, options };
}

/** The options whose names are in a space-separated list. */
function optionsNamed({ options }: Pick<Invocation, 'options'>, names: string | undefined): Option[] {
  return options.filter(({ name }) => listed(names, name));
}

export function hasOption(invocation: Pick<Invocation, 'options'>, names: string): boolean {
  return optionsNamed(invocation, names).length > 0;
}

export function optionValues(invocation: Pick<Invocation, 'options'>, names: string | undefined): Argument[] {
  return optionsNamed(invocation, names).flatMap(({ value }) => value ?? []);
}

export function optionTexts(invocation: Pick<Invocation, 'options'>, names: string): string[] {
  return textsOf(optionValues(invocation, names));
}

/** Such as `git push`. */
export function subcommandOf({ program, operands }: Invocation): string {
  return `${program} ${operands[0]?.value ?? ''}`;
}
