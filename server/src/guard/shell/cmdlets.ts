import { slashed } from '../place';
import { hasWildcard } from '../wildcards';
import { type Argument, textsOf } from './invocation';
import { listed } from './programs';
import { type Output, linesOf } from './words';

/** A cmdlet's arguments, by the full lower-case names of its parameters. An array has several values. */
class Bound {
  readonly #named = new Map<string, string[]>();
  readonly #loose: string[][] = [];

  constructor(
    words: Argument[],
    cmdlet: string,
    private readonly input: Output,
  ) {
    const values = textsOf(words);
    for (let value = values.shift(); value !== undefined; value = values.shift()) {
      // The second form is cmd's, as in `del /q`.
      const [, written, attached] = /^(?:-|\/(?=\w$))-?([a-z]+)(?::([^]*))?$/i.exec(value) ?? [];
      if (!written) {
        this.#loose.push(value.split('\n'));
        continue;
      }
      // Any start of a name will do.
      const complete = (names: string): string | undefined => {
        const all = names.split(' ');
        const start = written.toLowerCase();
        return all.includes(start) ? start : all.find((name) => name.startsWith(start));
      };
      const switches = cmdlet === 'get-childitem' ? `${SWITCHES} name directory file` : SWITCHES;
      const name = value[0] === '/' ? '' : (complete(`${switches} ${VALUED}`) ?? written);
      const given =
        attached || (listed(VALUED, name) && !listed(switches, name) ? values.shift() : undefined);
      if (attached !== 'false') this.#named.set(name, given?.split('\n') ?? []);
    }
  }

  has(name: string): boolean {
    return this.#named.has(name);
  }

  /** By name, or else the next of the values that have none. */
  next(...names: string[]): string[] | undefined {
    return this.byName(...names) ?? this.#loose.shift();
  }

  byName(...names: string[]): string[] | undefined {
    return names.map((name) => this.#named.get(name)).find(Boolean);
  }

  path(): string[] {
    return this.next('path', 'literalpath', 'filepath') ?? [];
  }

  /** Every value that is left, or else what comes down the pipe. */
  files(): string[] {
    const given = [...this.path(), ...this.#loose.splice(0).flat()];
    return given.length > 0 ? given : (linesOf(this.input) ?? []);
  }

  /** The last value is the target, unless that is named. */
  transfer(name: string): [sources: string[], target: string] {
    const hasSource =
      this.has('path') || this.has('literalpath') || this.#loose.length > 1 || linesOf(this.input);
    const [target = '.'] = this.byName(name) ?? (hasSource ? this.#loose.pop() : undefined) ?? [];
    return [this.files(), target];
  }
}

const SWITCHES = 'recurse force append whatif confirm raw wait passthru nonewline noclobber list';
const VALUED =
  'path literalpath filepath destination destinationpath filter include exclude value name newname itemtype type encoding pattern childpath depth outfile argumentlist command inputobject target ' +
  'totalcount tail head first last skip delimiter readcount stream context width property expandproperty workingdirectory erroraction ea warningaction errorvariable outvariable variable';

const parentOf = (path: string): string => slashed(path).replace(/(^|\/)[^/]*$/, '') || '.';
const anyOf = (names: string[]): string[] => [
  '(',
  ...names.flatMap((name) => ['-o', '-iname', name]).slice(1),
  ')',
];

function childItems(bound: Bound, paths: string[], isRecursive = bound.has('recurse')): string[][] {
  const [filter, include, exclude] = [bound.next('filter'), bound.byName('include'), bound.byName('exclude')];
  const [depth] = bound.byName('depth') ?? (isRecursive ? [] : ['0']);
  return paths.map((given) => {
    const path = slashed(given);
    const leaf = /[^/]*[*?][^/]*$/.exec(path)?.[0];
    const start = leaf ? parentOf(path) : path;
    return [
      'find',
      start,
      ...(depth ? ['-maxdepth', String(Number(depth) + 1)] : []),
      ...['(', '-type', 'f', '-o', '!', '-path', start, ')'],
      ...[leaf && leaf !== '*' ? [leaf] : undefined, filter, include].flatMap((names) =>
        names ? anyOf(names) : [],
      ),
      ...(exclude?.flatMap((name) => ['!', '-iname', name]) ?? []),
      ...(bound.has('file') ? ['-type', 'f'] : bound.has('directory') ? ['-type', 'd'] : []),
    ];
  });
}

function removeItem(bound: Bound): string[][] {
  const files = bound.files();
  if (bound.has('filter') || bound.has('include') || bound.has('exclude'))
    return childItems(bound, files).map((find) => [...find, '-delete']);
  const flags = [
    ...(bound.has('recurse') || bound.has('rf') ? ['-r'] : []),
    ...(bound.has('force') || bound.has('rf') ? ['-f'] : []),
  ];
  return [['rm', ...flags, '--', ...files]];
}

function newItem(bound: Bound): string[][] {
  if (/^d/i.test(bound.byName('itemtype', 'type')?.[0] ?? '')) return [];
  const [paths, [name] = []] = [bound.path(), bound.byName('name')];
  return [
    ['tee', '--', ...(name ? (paths.length > 0 ? paths : ['.']).map((path) => `${path}/${name}`) : paths)],
  ];
}

function selectString(bound: Bound): string[][] {
  const pattern = bound.next('pattern')?.join('|') ?? '';
  // With `-List` it picks files for the next command. Otherwise its input may be any text.
  return [
    bound.has('list')
      ? ['grep', '-lEi', '--', pattern, ...bound.files()]
      : ['grep', '-c', '--', pattern, ...bound.path()],
  ];
}

function renameItem(bound: Bound): string[][] {
  const [sources, name] = bound.transfer('newname');
  return sources.map((source) => ['mv', '--', source, `${parentOf(source)}/${name}`]);
}

function expandArchive(bound: Bound): string[][] {
  return [['unzip', ...bound.path(), '-d', ...(bound.next('destination', 'destinationpath') ?? ['.'])]];
}

function joinPath(bound: Bound): string[][] {
  const parts = [bound.path(), bound.next('childpath'), bound.next()];
  return [['realpath', '--', parts.flatMap((part) => part ?? []).join('/')]];
}

function invokeExpression(bound: Bound): string[][] {
  return [['pwsh', '-c', (bound.byName('command') ?? bound.files()).join('\n')]];
}

function startProcess(bound: Bound): string[][] {
  const [program, list = []] = [bound.path(), bound.next('argumentlist')];
  return [['exec', ...program, ...list.flatMap((text) => text.match(/"[^"]*"|\S+/g) ?? [])]];
}

type Equivalent = (bound: Bound) => string[][];
const reads: Equivalent = (bound) => [['nl', '--', ...bound.files()]];
const writes: Equivalent = (bound) => [['tee', '--', ...bound.path()]];
const prints: Equivalent = (bound) => [['realpath', '--', ...bound.files()]];
const downloads: Equivalent = (bound) => [['tee', '--', ...(bound.byName('outfile') ?? [])]];
const passes: Equivalent = () => [['cat']];
const nothing: Equivalent = () => [];
const transfers =
  (program: string): Equivalent =>
  (bound) => [[program, '--', ...bound.transfer('destination').flat()]];

/** Each cmdlet with its short names, and the commands that do the same to files. */
const CMDLETS: [names: string, equivalent: Equivalent][] = [
  ['get-content gc cat type', reads],
  ['import-csv', reads],
  ['format-hex', reads],
  ['select-string sls findstr', selectString],
  ['set-content sc', writes],
  ['add-content ac', writes],
  ['out-file', writes],
  ['tee-object tee', writes],
  ['export-csv', writes],
  ['clear-content clc', (bound) => [['tee', '--', ...bound.files()]]],
  ['new-item ni', newItem],
  ['remove-item ri rm del erase rd rmdir', removeItem],
  ['copy-item cpi cp copy xcopy', transfers('cp')],
  ['move-item mi mv move', transfers('mv')],
  ['rename-item rni ren', renameItem],
  ['invoke-webrequest iwr', downloads],
  ['invoke-restmethod irm', downloads],
  ['expand-archive', expandArchive],
  ['get-childitem gci ls dir', (bound) => childItems(bound, bound.next('path', 'literalpath') ?? ['.'])],
  ['get-item gi', prints],
  ['resolve-path', prints],
  ['join-path', joinPath],
  ['get-location gl pwd', () => [['pwd']]],
  ['set-location sl cd chdir', (bound) => [['cd', '--', ...bound.path()]]],
  ['push-location pushd', (bound) => [['pushd', '--', ...bound.path()]]],
  ['pop-location popd', () => [['popd']]],
  ['select-object select', passes],
  ['sort-object sort', passes],
  ['where-object ?', nothing],
  ['write-output echo', nothing],
  ['invoke-expression iex', invokeExpression],
  ['start-process saps', startProcess],
];

const BY_NAME = new Map(CMDLETS.map(([names, equivalent]) => [names.split(' ')[0] ?? '', equivalent]));
export const CMDLET_NAMES = new Set([...BY_NAME.keys(), 'test-path', 'write-host', 'foreach-object']);
export const ALIASES = new Map(
  CMDLETS.flatMap(([names]) => {
    const [cmdlet = '', ...aliases] = names.split(' ');
    return aliases.map((alias): [string, string] => [alias, cmdlet]);
  }),
);

/** .NET's `[IO.File]::ReadAllText(…)` and the like, whose arguments come as one array. */
function fileMethod(method: string, [first = '', second = '']: string[]): string[][] {
  if (/^(read|open(read|text))/.test(method)) return [['nl', '--', first]];
  if (/^(write|append|create(text)?$)/.test(method)) return [['tee', '--', first]];
  if (method === 'delete') return [['unlink', '--', first]];
  return method === 'copy' || method === 'move'
    ? [[method === 'copy' ? 'cp' : 'mv', '--', first, second]]
    : [];
}

/** For a cmdlet, the commands that do the same. Its short names count only in PowerShell. */
export function equivalentsOf(
  program: string,
  words: Argument[],
  input: Output,
  inPowerShell = false,
): Argument[][] | undefined {
  const cmdlet = (inPowerShell && ALIASES.get(program)) || program;
  if (cmdlet === 'where-object' || cmdlet === 'write-output') return [[{ value: cmdlet }, ...words.slice(1)]];
  const equivalent = BY_NAME.get(cmdlet);
  const method = /^file::(\w+)/.exec(program)?.[1];
  if (!equivalent && !method) return undefined;
  const bound = new Bound(words.slice(1), cmdlet, input);
  if (bound.has('whatif')) return [];
  const commands = equivalent?.(bound) ?? fileMethod(method ?? '', words[1]?.value.split('\n') ?? []);
  return commands.map((command) =>
    command.map((value, index) => ({
      value,
      // `find` and `grep` have patterns of their own.
      isGlob:
        hasWildcard(value) &&
        (command[0] !== 'grep' || index > 3) &&
        !bound.has('literalpath') &&
        (command[0] !== 'find' || index === 1),
    })),
  );
}
