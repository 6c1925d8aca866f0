import { type KnownSyntax, type Syntax, isPlain } from './files';

/** One thing that a file imports. A statement that imports three names is three of these. */
export interface Import {
  offset: number;
  /** As written: `lodash/fp`, `os.path`, `io/ioutil`, `std::fs`. */
  module: string;
  /** What is taken from the module: a name, `*` for everything in it, or nothing for the module itself. */
  member?: string;
  /** The name that the file then uses. */
  local?: string;
}

interface Lexed {
  syntax: Syntax;
  text: string;
  code: string;
}

/** The lexer leaves each string as a pair of `"` with blanks between. */
const literalAt = ({ text, code }: Lexed, quote: number): string =>
  text.slice(quote + 1, code.indexOf('"', quote + 1));

/** `a, b as c` */
const aliases = (list: string, separator: RegExp): { member: string; local: string }[] =>
  list.split(',').flatMap((entry) => {
    const [member, local] = entry
      .trim()
      .replace(/^type\s+/, '')
      .split(separator);
    return member ? [{ member, local: local ?? member }] : [];
  });

const AS = /\s+as\s+/;
const SCRIPT_IMPORT =
  /(?<![\w$.])(?:(?:import|export)\b(?: type\b)?\s*(?:([\w$]+)\s*(?:,\s*)?)?(?:(\*)\s*(?:as\s+([\w$]+)\s+)?|\{([^{}]*)\}\s*)?from\s*|import\s*|(?:(?:const|let|var|import)\s+(?:([\w$]+)|\{([^{}]*)\})\s*=\s*(?:await\s+)?)?(?:require|import)\s*\(\s*)"/g;

function scriptImports(file: Lexed): Import[] {
  return [...file.code.matchAll(SCRIPT_IMPORT)].flatMap((match) => {
    const [statement, byDefault, star, namespace, named, required, destructured] = match;
    const base = { offset: match.index, module: literalAt(file, match.index + statement.length - 1) };
    const members = aliases(named ?? destructured ?? '', named ? AS : /\s*:\s*/);
    const local = byDefault ?? namespace ?? required;
    const whole =
      local || members.length === 0 ? [{ ...base, local, member: star && !namespace ? '*' : undefined }] : [];
    return [...whole, ...members.map((member) => ({ ...base, ...member }))];
  });
}

const PYTHON_IMPORT =
  /(?<=^[ \t]{0,80}|[;:] ?)(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(?:\(([^()]*)\)|((?:\\\r?\n|[^\n;])*))/gm;

function pythonImports({ code }: Lexed): Import[] {
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(({ index: offset, 1: from, 2: bracketed, 3: plain }) =>
    aliases((bracketed ?? plain ?? '').replaceAll('\\', ' '), AS).map(({ member, local }) =>
      from ? { offset, module: from, member, local } : { offset, module: member, local },
    ),
  );
}

function goImports(file: Lexed): Import[] {
  return [...file.code.matchAll(/^import\b\s*(?:\([^()]*\)|.*)/gm)].flatMap((block) =>
    [...block[0].slice('import'.length).matchAll(/(?:(?<!\w)(\w+|\.)[ \t]+)?("[^"]*")/g)].map(
      ({ 0: entry, 1: alias, 2: literal = '', index }) => {
        const offset = block.index + 'import'.length + index;
        const module = literalAt(file, offset + entry.length - literal.length);
        const name = module
          .replace(/\/v\d+$/, '')
          .split('/')
          .at(-1);
        return alias === '.' ? { offset, module, member: '*' } : { offset, module, local: alias ?? name };
      },
    ),
  );
}

/** Flattens `a::{b, c::{d as e, self}}`. */
function useTree(tree: string, offset: number): Import[] {
  const imports: Import[] = [];
  const prefixes = [''];
  for (const { 1: written = '', 2: mark } of `${tree},`.matchAll(/([^{},]*)([{},])/g)) {
    const [path = '', alias] = written.trim().split(AS);
    const full = (prefixes.at(-1) ?? '') + path;
    if (mark === '{') prefixes.push(full);
    else if (path) {
      const segments = full
        .replace(/::self$/, '')
        .split('::')
        .filter(Boolean);
      const local = alias ?? segments.at(-1);
      const member = segments.length > 1 ? segments.pop() : undefined;
      imports.push({ offset, module: segments.join('::'), member, local });
    }
    if (mark === '}') prefixes.pop();
  }
  return imports;
}

const rustImports = ({ code }: Lexed): Import[] =>
  [...code.matchAll(/\b(?:use|extern crate)\s([\w\s:{},*#]{1,4000});/g)].flatMap(({ 1: tree = '', index }) =>
    useTree(tree, index),
  );

const PLAIN_IMPORT =
  /(?<=^[ \t]{0,80})(?:(?:import|using|use|alias)[ \t]+(?:static[ \t]+)?\\?([\w.\\]+)|#include[ \t]*<([^<>\n]+)>|(?:require(?:_relative)?|#include|import)[ \t(]*")/gm;

/** `import a.b`, `use A\B`, `require 'a/b'` and `#include <a/b>`, each as `a.b`. */
const plainImports = (file: Lexed): Import[] =>
  Array.from(file.code.matchAll(PLAIN_IMPORT), ({ 0: statement, 1: dotted, 2: header, index: offset }) => ({
    offset,
    module: (dotted ?? header ?? literalAt(file, offset + statement.length - 1))
      .replace(/^[./]+/, '')
      .replace(/[\\/]/g, '.'),
  }));

const READERS: Record<KnownSyntax, (file: Lexed) => Import[]> = {
  ts: scriptImports,
  js: scriptImports,
  py: pythonImports,
  go: goImports,
  rs: rustImports,
};

export const importsOf = (file: Lexed): Import[] =>
  (isPlain(file.syntax) ? plainImports : READERS[file.syntax])(file);
