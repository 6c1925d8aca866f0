/** What a statement about code or layout forbids. */
import type { CodeConcern } from '../../languages/code-words';
import { CONSTRUCTS, type CodeConstruct } from '../../meanings/constructs';
import { MEANS, isWellKnown } from '../../meanings/known-names';
import { type Forbidden, constructOf } from './forbidden';
import { type Limits, isPlace } from './limits';
import type { Tagged } from './tags';

export interface CodeSubject {
  kind: 'code';
  deed: 'use' | 'import';
  /** As written, or for a construct as its label. */
  code: string;
  /** `code` is a piece of syntax, a name, one of the project's folders, or one of the last two. */
  names: CodeConstruct | 'name' | 'folder' | 'nameOrFolder';
  /** Only what is imported from this module is meant. */
  from?: string;
  /** The rule names only a job and the way that it must go, and this is one of the usual other ways. */
  isInferred?: boolean;
}

export type LayoutSubject = { kind: 'layout' } & (
  | { files: 'withExtension'; extension: string }
  /** `alsoAllowed` has the styles that the same document asks of other kinds of file. */
  | { files: 'notInCase'; style: string; alsoAllowed: readonly string[]; onlyComponents: boolean }
  | { files: 'testsWithSuffix'; suffix: string }
  | { files: 'testsIn' | 'testsOutside'; folder: string }
  | { files: 'testsApartFromSource' }
  | { files: 'longerThan'; lines: number }
);

/** What one form of sentence makes of a clause, before the words around the clause are taken into account. */
export interface Draft {
  subjects: (CodeSubject | LayoutSubject)[];
  limits: Limits;
  /** All that it forbids means the same in every project. */
  isKnown?: boolean;
}

export const constructSubject = (names: CodeConstruct): CodeSubject => ({
  kind: 'code',
  deed: 'use',
  code: CONSTRUCTS[names].label,
  names,
});

export const concernSubjects = (concern: CodeConcern, isInferred: boolean): CodeSubject[] =>
  MEANS[concern].map((code) => {
    const deed = /^[a-z\d-]+$|\//.test(code) ? 'import' : 'use';
    return { kind: 'code', deed, code, names: 'name', isInferred };
  });

/** @param isBetweenLayers The rule is about one part of the code, so a plain name may be another part. */
export function codeSubjects(
  thing: Tagged,
  { isImport, from }: Forbidden,
  isBetweenLayers: boolean,
): CodeSubject[] {
  const construct = constructOf(thing);
  if (construct === 'require' && thing.tag === 'construct')
    return [constructSubject(construct), constructSubject('commonJsExport')];
  if (construct) return [constructSubject(construct)];
  const { text: code } = thing;
  const mayBeFolder = thing.tag === 'path' && !/^@[^/]/.test(code) && /[a-z]/i.test(code);
  const mayBeLayer = isBetweenLayers && /^[a-z][\w.:]+$/.test(code) && !isWellKnown(code) && !from;
  const isFolder = mayBeFolder && (isPlace(thing) || /^(\.|[@~]\/)/.test(code));
  if (thing.tag === 'extension' || (isFolder && !isImport)) return [];
  const names = isFolder ? 'folder' : isImport && (mayBeFolder || mayBeLayer) ? 'nameOrFolder' : 'name';
  return [{ kind: 'code', deed: isImport ? 'import' : 'use', code, names, from }];
}
