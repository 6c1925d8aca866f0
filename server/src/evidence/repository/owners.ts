/** The repository's own packages, modules and types, and whether one has a member. */
import { GO_STANDARD_ROOTS } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import { hasWord } from '../source/definitions';
import { folderOf, isForeign, isTestCode } from '../source/files';
import type { Repository } from './repository';

interface Owner {
  kind: 'package' | 'module' | 'type';
  /** Its folder or file. */
  place: string;
  /** Where it is declared. */
  path: string;
  line: number;
}

/** Not in a line of comment, nor as a member of something else. */
const ownWordsOf = memoize(
  ({ text }: Document) => new Set(text.replace(/^[ \t]*\/\/.*/gm, '').match(/(?<![\w.])[A-Z]\w*/g)),
);

function goPackage(repository: Repository, owner: string, member: string): Owner | undefined {
  if (!/^[a-z]\w+$/.test(owner) || !/^[A-Z]/.test(member) || GO_STANDARD_ROOTS.has(owner)) return undefined;
  const paths = repository.files
    .withSegment(owner)
    .filter((path) => path.endsWith('.go') && basename(folderOf(path)) === owner);
  const path = paths.find((one) => !isForeign(one) && !isTestCode(one));
  const clause = path && new RegExp(`^package ${owner}\\b`, 'm').exec(repository.document(path)?.text ?? '');
  if (!path || !clause) return undefined;
  const hasIt = paths.some((one) => {
    const document = repository.document(one);
    return !document?.text || (document.text.includes(member) && ownWordsOf(document).has(member));
  });
  const line = clause.input.slice(0, clause.index).split('\n').length;
  return hasIt ? undefined : { kind: 'package', place: `${folderOf(path)}/`, path, line };
}

/** A single name before the dot is as often a variable. */
function pythonModule(repository: Repository, owner: string, member: string): Owner | undefined {
  if (!owner.includes('.')) return undefined;
  const { files } = repository;
  const stem = owner.replaceAll('.', '/');
  const path = [`${stem}.py`, `${stem}/__init__.py`]
    .flatMap((one) => [one, `src/${one}`])
    .find((one) => files.has(one));
  const document = path === undefined ? undefined : repository.document(path);
  if (
    !path ||
    !document ||
    /import \*|__getattr__|globals\(\)/.test(document.text) ||
    hasWord(document.text, member)
  )
    return undefined;
  const isPackage = path.endsWith('/__init__.py');
  const inner = `${folderOf(path)}/${member}`;
  if (
    isPackage &&
    (files.hasFolder(inner) || files.withStem(member).some((one) => one.startsWith(`${inner}.`)))
  )
    return undefined;
  return { kind: 'module', place: isPackage ? `${folderOf(path)}/` : path, path, line: 1 };
}

/** In these a type's members all stand in its declaration, unless it inherits or is decorated. */
const CLOSED_TYPES = /\.([cm]?[jt]sx?|py|java|php)$/;
/** What every type has. */
const BUILT_IN =
  /^(__\w+__|toString|hashCode|valueOf|getClass|values|ordinal|cases|from|tryFrom|hasOwnProperty|displayName)$/;

/** @param head What follows a type's name, up to its body. One that ends inside its type parameters was cut short. */
function mayInherit(head: string): boolean {
  let depth = 0;
  let outside = '';
  for (const part of head.split(/(=>|[<>[\]])/)) {
    if (part === '<' || part === '[') depth++;
    else if (part === '>' || part === ']') depth--;
    else if (depth === 0) outside += part;
  }
  return depth !== 0 || /extends|\(|implements/.test(outside);
}

function ownType(repository: Repository, owner: string, member: string): Owner | undefined {
  if (!/^[A-Z]\w+$/.test(owner) || BUILT_IN.test(member)) return undefined;
  const stems = new Set([owner, ...['_', '-'].map((mark) => owner.replace(/(?<=[a-z\d])(?=[A-Z])/g, mark))]);
  const paths = [...stems]
    .flatMap((stem) => repository.files.withStem(stem))
    .filter((path) => CLOSED_TYPES.test(path));
  const declaration = new RegExp(`^(@.*\\n)?[\\w ]*\\b(?:class|enum) ${owner}\\b([^{:]*)[{:]`, 'm');
  let found: Owner | undefined;
  for (const path of paths) {
    const document = repository.document(path);
    if (!document?.text || hasWord(document.text, member)) return undefined;
    const match = declaration.exec(document.text);
    if (!match || isForeign(path)) continue;
    if (match[1] || mayInherit(match[2] ?? '') || /lombok|__call|__getattr|^\s+use \w+;/m.test(document.text))
      return undefined;
    found ??= { kind: 'type', place: path, path, line: document.lines.lineAt(match.index) };
  }
  return found;
}

/** The owner, if it is the repository's own and plainly has no such member. */
export const ownerLacking = (repository: Repository, owner: string, member: string): Owner | undefined =>
  goPackage(repository, owner, member) ??
  pythonModule(repository, owner, member) ??
  ownType(repository, owner, member);
