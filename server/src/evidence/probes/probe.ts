import { type Region, type Rule, type Statement, statementsOf } from '../../prose';
import type { Span } from '../../text/span';
import type { Syntax } from '../source/files';
import { FINDERS } from './constructs';
import { soughtInLayout } from './layout';
import { folderTarget } from './modules';
import { nameTarget } from './names';
import { type Target, eitherOf } from './target';

/** What the offenders do, which decides the words of a message and of a clause. */
export type Deed = 'import' | 'use' | 'name' | 'place';

/** One thing that a rule forbids, and where. */
export interface Probe extends Pick<Statement, 'within' | 'except'> {
  target: Target;
  deed: Deed;
  /** The forbidden thing, as code. For a misplaced file, the words for where it is. */
  label: string;
  /** The languages that the rule names, if any. */
  syntaxes?: readonly Syntax[];
  /** What the rule recommends instead. The file that provides it has to use the forbidden thing. */
  wrappers: readonly string[];
  /** The rule does not name the target. It counts only if the excepted files, which everything must go through, use it. */
  isInferred?: boolean;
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

/** Undefined if no language is named, and empty if none of those named is probed. */
export const syntaxesOf = (languages: readonly string[]): Syntax[] | undefined =>
  languages.length > 0 ? languages.flatMap((language) => SYNTAXES_BY_LANGUAGE[language] ?? []) : undefined;

function targetOf({ code, names, deed, from, recommended }: Statement<'code'>): Target | undefined {
  if (names === 'folder') return folderTarget(code);
  if (names !== 'name' && names !== 'nameOrFolder') return { ...FINDERS[names], key: names };
  const name = nameTarget(code, {
    from,
    importOnly: deed === 'import',
    recommended: recommended.filter((other) => other !== code),
  });
  return names === 'name' ? name : name ? eitherOf(name, folderTarget(code)) : folderTarget(code);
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
      ? [{ ...sought, within, except, syntaxes: isAboutOthers ? undefined : syntaxes, wrappers: [], origin }]
      : [];
  }
  const { code: label, deed, names, wrappers, isInferred } = statement;
  const target = targetOf(statement);
  // A test is made of assertions.
  const spared: readonly Region[] = names === 'assert' ? [...except, { kind: 'tests' }] : except;
  return target
    ? [{ target, deed, label, within, except: spared, syntaxes, wrappers, isInferred, origin }]
    : [];
}

export function probesOf(rule: Rule): Probe[] {
  const probes = statementsOf(rule, 'code', 'layout').flatMap(probeOf);
  // Where the rule names what it bans, nothing needs inferring.
  const named = probes.filter(({ isInferred }) => !isInferred);
  return named.length > 0 ? named : probes;
}
