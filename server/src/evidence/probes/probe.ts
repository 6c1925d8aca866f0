import { type CodeConstruct, type Region, type Rule, type Statement, statementsOf } from '../../prose';
import type { Span } from '../../text/span';
import type { Syntax } from '../source/files';
import { PLAIN_LANGUAGES, PLAIN_SYNTAXES } from '../source/languages';
import { FINDERS } from './constructs';
import { soughtInLayout } from './layout';
import { literalTarget, markupTarget } from './literals';
import { folderTarget } from './modules';
import { nameTarget } from './names';
import { type Target, anyOf } from './target';

/** What the offenders do, which decides the words of a message and of a clause. */
export type Deed = 'import' | 'use' | 'name' | 'place' | 'length';

/** One thing that a rule forbids, and where. */
export interface Probe extends Pick<Statement, 'within' | 'except'> {
  target: Target;
  deed: Deed;
  /** The forbidden thing, as code. For a misplaced or long file, the words for what it is. */
  label: string;
  /** The languages that the rule names, if any. */
  syntaxes?: readonly Syntax[];
  /** What the rule recommends instead. The file that provides it has to use the forbidden thing. */
  wrappers: readonly string[];
  /** The rule does not name the target. It counts only if the excepted files, which everything must go through, use it. */
  isInferred?: boolean;
  /** Neither the rule's force nor what it bans is a matter of judgement. */
  isFirm: boolean;
  /** Words above the rule that may name the part of the repository which it is about. */
  areas?: readonly string[];
  /** The clause that it was made from. */
  origin: Span;
}

export type Sought = Pick<Probe, 'target' | 'deed' | 'label'>;

const SYNTAXES_BY_LANGUAGE: Record<string, Syntax[]> = {
  typescript: ['ts'],
  vue: ['ts'],
  svelte: ['ts'],
  javascript: ['js', 'ts'],
  python: ['py'],
  go: ['go'],
  rust: ['rs'],
};

const syntaxesCalled = (language: string): Syntax[] => [
  ...(SYNTAXES_BY_LANGUAGE[language] ?? []),
  ...PLAIN_SYNTAXES.filter((syntax) => PLAIN_LANGUAGES[syntax].names.includes(language)),
];

/** Bans on these have exceptions that go without saying: a computed style, an icon component, a package's entry. */
const SELDOM_ABSOLUTE: readonly string[] = ['inlineStyle', 'inlineSvg', 'barrel'] satisfies CodeConstruct[];

/** Undefined if no language is named, and empty if none of those named is probed. */
export const syntaxesOf = (languages: readonly string[]): Syntax[] | undefined =>
  languages.length > 0 ? languages.flatMap(syntaxesCalled) : undefined;

function targetOf(statement: Statement<'code'>, named: readonly Syntax[] | undefined): Target | undefined {
  const { code, names, deed, from } = statement;
  const recommended = statement.recommended.filter((other) => other !== code);
  if (names === 'folder') return folderTarget(code);
  // Another language's `var` is another thing, so it has to be named.
  if (names !== 'name' && names !== 'nameOrFolder')
    return anyOf(
      { ...FINDERS[names], key: names },
      named && /^\w+$/.test(code) ? literalTarget(code, named) : undefined,
    );
  // Beside `await save()`, a ban on `save()` is about what stands around it.
  if (recommended.some((other) => other.includes(` ${code}`))) return undefined;
  const options = { from, importOnly: deed === 'import', recommended };
  return anyOf(
    nameTarget(code, options),
    literalTarget(code, named, options),
    markupTarget(code),
    names === 'nameOrFolder' ? folderTarget(code) : undefined,
  );
}

function probeOf(statement: Statement<'code' | 'layout'>): Probe[] {
  const { within, except, unread, languages, span: origin } = statement;
  const syntaxes = syntaxesOf(languages);
  if (unread.length > 0 || syntaxes?.length === 0) return [];
  if (statement.kind === 'layout') {
    const sought = soughtInLayout(statement);
    // "In TypeScript, no `.js` files" is about the others.
    const isAboutOthers = sought?.label.startsWith('*.');
    return sought
      ? [
          {
            ...sought,
            within,
            except,
            syntaxes: isAboutOthers ? undefined : syntaxes,
            wrappers: [],
            isFirm: statement.isFirm,
            origin,
          },
        ]
      : [];
  }
  const { code: label, deed, names, wrappers, isInferred, areas } = statement;
  const target = targetOf(statement, syntaxes);
  const isFirm = statement.isFirm && !isInferred && !SELDOM_ABSOLUTE.includes(names);
  // A test is made of assertions.
  const spared: readonly Region[] = names === 'assert' ? [...except, { kind: 'tests' }] : except;
  return target
    ? [{ target, deed, label, within, except: spared, syntaxes, wrappers, isInferred, isFirm, areas, origin }]
    : [];
}

export function probesOf(rule: Rule): Probe[] {
  const probes = statementsOf(rule, 'code', 'layout').flatMap(probeOf);
  // Where the rule names what it bans, nothing needs inferring.
  const named = probes.filter(({ isInferred }) => !isInferred);
  return named.length > 0 ? named : probes;
}
