import { ALIASES, CMDLET_NAMES } from './cmdlets';
import { listed } from './programs';
import { UNKNOWN } from './words';

const MAX_DEPTH = 40;
const BLANKS = /(?:[ \t\r]|`\r?\n|<#[^]*?#>|#.*)*/y;
const VARIABLE = /\$(?:\{([\w:]+)\}|((?:env:|script:|global:)?\w+))/iy;
const SHARED_VARIABLES = new Map([
  ['pwd', 'PWD'],
  ['home', 'HOME'],
  ['psitem', '_'],
  ['env:home', 'HOME'],
  ['env:userprofile', 'HOME'],
  ['env:temp', 'TMPDIR'],
  ['env:tmp', 'TMPDIR'],
  ['env:claude_project_dir', 'CLAUDE_PROJECT_DIR'],
]);

export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function variableName(name: string): string {
  const lower = name.toLowerCase();
  return SHARED_VARIABLES.get(lower) ?? lower.replace(/^\w+:/, '');
}

/** An array becomes one word with a line for each item, and any block is taken to run where it stands. */
class Translator {
  #at = 0;
  #depth = 0;

  constructor(private readonly source: string) {}

  /** Up to and including a closing bracket. */
  block(): string {
    let script = ':\n';
    if (++this.#depth > MAX_DEPTH) this.#at = this.source.length;
    while (this.#take(BLANKS) && this.#at < this.source.length) {
      if (this.#depth > 1 && this.#take(/[)}]/y)) break;
      const start = this.#at;
      if (!this.#take(/[;\n&|]+(?<!^&|[;\n]&)/y)) script += `${this.#statement()}\n`;
      // A character that fits nowhere is passed over.
      if (this.#at === start) this.#at++;
    }
    this.#depth--;
    return script;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.source);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #statement(): string {
    const [, assigned] = this.#take(/(?:\[[\w.[\]]+\])?\$([\w:]+)\s*\+?=\s*/y) ?? [];
    const [, item] = this.#take(/foreach\s*\(\s*\$(\w+)\s+in\b/iy) ?? [];
    const commands = [
      item ? `{ ${this.block()}} | ${this.#take(/\s*\{?/y) && this.#loop(item)}` : this.#command(),
    ];
    while (this.#take(/\s*\|(?!\|)\s*/y)) commands.push(this.#command());
    const pipeline = commands.join(' | ');
    return assigned ? `${variableName(assigned)}="$( ${pipeline})"` : pipeline;
  }

  #loop(variable: string): string {
    return `while read ${variableName(variable)}; do ${this.block()}done`;
  }

  #command(): string {
    if (this.#take(/(foreach-object|foreach|%)\s*(-process\s*|-parallel\s*)?\{/iy)) return this.#loop('_');
    const [, filter] = this.#take(/(?:where-object|where|\?)\s*\{([^{}]*)\}/iy) ?? [];
    if (filter !== undefined) return `where-object ${quoted(filter)}`;
    const [, method] = this.#take(/\[(?:system\.)?io\.(?:file|directory)\]::(\w+)(?=\()/iy) ?? [];
    const isValue =
      !method && !this.#take(/&\s*|\.\s+(?=["'$])/y) && /["'$(@[]/.test(this.source.charAt(this.#at));

    const words = method ? [`file::${method}`] : [];
    let redirects = '';
    while (this.#take(BLANKS)) {
      if (this.#take(/[\d*]?>&\d|[\d*]?>>?\s*(\$null|nul)\b/iy)) continue;
      const redirect = this.#take(/(?:[\d*]?>(>?)|(<))\s*/y);
      const word = this.#word();
      if (redirect) redirects += ` ${redirect[2] ?? '>'} ${word || "''"}`;
      else if (word) words.push(word);
      else break;
    }
    // A lone value is printed. What an operator makes of several, we do not follow.
    if (isValue) words.unshift(words.length === 1 ? 'write-output' : ':');
    return (words.join(' ') || ':') + redirects;
  }

  #word(): string {
    let word = this.#take(/~(?=[/\\\s]|$)/y) ? '"$HOME"' : '';
    for (let piece = this.#piece(); piece !== undefined; piece = this.#piece()) word += piece;
    return word;
  }

  #piece(): string | undefined {
    if (this.#take(/[ \t]*,\s*/y)) return "'\n'";
    const literal = this.#take(/@'\r?\n([^]*?)\r?\n'@|'((?:[^']|'')*)'?/y);
    if (literal) return quoted(literal[1] ?? literal[2]?.replaceAll("''", "'") ?? '');
    if (this.#take(/@"\r?\n/y)) return this.#text(/\r?\n"@/y);
    if (this.#take(/"/y)) return this.#text(/"(?!")/y);

    if (this.#take(/\$false\b/iy)) return 'false';
    const [, braced, name = braced] = this.#take(VARIABLE) ?? [];
    const script = !name && this.#take(/[$@]?[({]/y) ? this.block() : undefined;
    if (name || script) {
      // Of an object's members, only the ones that give its path are followed.
      const isOther = this.#take(/\.(fullname|(ps|provider)?path)\b/iy) ? null : this.#take(/\.\w+/y);
      if (name) return isOther ? UNKNOWN : `"\${${variableName(name)}}"`;
      return isOther ? `"$( { ${script}} | :)"` : `"$( ${script})"`;
    }
    if (this.#take(/\*(?!>)/y)) return '*';
    const bare = this.#take(/`([^\r\n])|[^\s;|&<>(){}'"$,`*]+|[$*]|[^\S \t\r\n]|`$/y);
    return bare ? quoted(bare[1] ?? bare[0]) : undefined;
  }

  /** The inside of double quotes. */
  #text(end: RegExp): string {
    let text = "''";
    while (this.#at < this.source.length && !this.#take(end)) {
      const [, braced, name = braced] = this.#take(VARIABLE) ?? [];
      if (name) text += `"\${${variableName(name)}}"`;
      else if (this.#take(/\$\(/y)) text += `"$( ${this.block()})"`;
      else {
        const [plain = '', escaped] = this.#take(/`([^])|""|[^"$`\r\n]+|[^]/y) ?? [];
        text += quoted(escaped === 'n' ? '\n' : (escaped ?? plain.replace('""', '"')));
      }
    }
    return text;
  }
}

/** Rewrites a PowerShell or cmd script as Bash that holds the same commands and paths. */
export function fromPowerShell(script: string): string {
  return new Translator(script).block();
}

/** Here-documents, here-strings, quotes and comments, in either shell. */
const TEXT =
  /<<-?\s*['"]?(\w+)[^]*?(?:\n\s*\1\b|$)|@(['"])\r?\n[^]*?(?:\n\2@|$)|'[^']*'|"[^"\\]*(?:\\[^][^"\\]*)*"|(?<!\S)#.*/g;
/** A command's first word, or a start that Bash has no use for. `type git` is Bash's, and `type a.txt` is not. */
const FIRST_WORD =
  /(?:^|[\n;|&({])[ \t]*((?!type [\w -]*(?:[;&|>\n]|$))[a-z][\w-]*(?![=\w-])|\$env:|\$\w+ ?=|\[(?:system\.)?io\.)/g;
const IN_BOTH_SHELLS = 'cat cd cp dir echo ls mv popd pushd pwd rm rmdir select sls sort tee';

/**
 * Codex, Copilot and Cursor give their shell tool one name, whichever shell it runs. On Windows,
 * PowerShell's short names such as `type` and `del` tell as well.
 */
export function looksLikePowerShell(script: string, onWindows: boolean): boolean {
  const isOwn = (word: string): boolean =>
    /^[$[]/.test(word) ||
    CMDLET_NAMES.has(word) ||
    (onWindows && ALIASES.has(word) && !listed(IN_BOTH_SHELLS, word));
  const hasOwn = (code: string): boolean =>
    [...code.toLowerCase().matchAll(FIRST_WORD)].some(([, word = '']) => isOwn(word));
  return hasOwn(script) && hasOwn(script.replace(TEXT, ''));
}
