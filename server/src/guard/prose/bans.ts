import { type Clause, readingOf } from '../../prose/syntax/reading';
import type { Rule } from '../../prose/extract/rule';
import { memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import { type CommandBan, bansForFlag, commandBan, isCommand, isFlag } from './commands';
import { type Piece, mentions, piecesOf } from './shape';

/** A path as the rule writes it, or a kind of file that it names in words. */
export type PathBan = { tool: 'Edit' | 'Read' } & (
  { written: string } | { named: 'migrations' | 'lockfiles' }
);
export type Ban = CommandBan | PathBan;

export interface Prohibition {
  span: Span;
  bans: Ban[];
}

const MAX_CLAUSE_LENGTH = 400;
const MAX_PARAGRAPH_LENGTH = 2000;
const NAMED_DEEDS: Partial<Record<Piece['kind'], string>> = {
  forcePush: 'git push --force',
  skipHooks: 'git commit --no-verify',
  amend: 'git commit --amend',
};

/** One letter a piece, so that the forms we can express are short patterns. */
const spell = (pieces: Piece[], letterOf: (piece: Piece) => string | false | undefined): string =>
  pieces.map((piece) => letterOf(piece) || '?').join('');

function commandBans(all: Piece[]): CommandBan[] {
  const isRun = all.some(({ kind }) => kind === 'run');
  const pieces = all.filter(({ kind }) => kind !== 'run' && kind !== 'use');
  const shape = spell(pieces, ({ kind, text }) => {
    if (kind === 'code') return isFlag(text) ? 'F' : isCommand(text, isRun) && 'C';
    if (kind === 'commit' || kind === 'push') return 'V';
    return kind === 'using' ? 'w' : NAMED_DEEDS[kind] && 'N';
  });
  const flags = pieces.filter((_piece, index) => shape[index] === 'F').map(({ text }) => text);
  const commands = pieces.flatMap(({ kind, text }, index) => {
    if (shape[index] === 'V') return `git ${kind}`;
    return shape[index] === 'C' ? text : (NAMED_DEEDS[kind] ?? []);
  });
  const [first = ''] = commands;
  if (/^([CV]wF+|F+w[CV])$/.test(shape)) return first.includes(' -') ? [] : [commandBan(first, flags)];
  if (!/^[CNF]+$/.test(shape)) return [];

  const bans = commands.map((command) => commandBan(command));
  for (const flag of flags) {
    // "Never force-push (`-f`)" only spells out what was said.
    if (bans.some((ban) => ban.flags?.includes(flag))) continue;
    const more = bansForFlag(flag);
    if (!more) return [];
    bans.push(...more);
  }
  return bans;
}

/** The file that "`a.ts` is generated. Never edit it" is about. */
function referent({ document, span, paragraph }: Rule, clause: Clause): string | undefined {
  const before = document.slice({ start: (paragraph ?? span).start, end: clause.span.start });
  const [, code, rest = ''] = /^\W*?(?:[A-Z]+\W+?)?`([^`]+)`(.*)$/s.exec(before) ?? [];
  const plain = rest.replace(/`[^`]*`/g, '');
  const [next] = piecesOf(rest, []);
  return next?.kind === 'generated' && !/[.。]\s+\S.*[.。—-]/s.test(plain) ? code : undefined;
}

function pathBans(all: Piece[], about: string | undefined): PathBan[] {
  const has = (kind: Piece['kind']): boolean => all.some((piece) => piece.kind === kind);
  const tools = [...(has('edit') ? ['Edit' as const] : []), ...(has('read') ? ['Read' as const] : [])];
  const pieces = all.filter(({ kind }) => kind !== 'edit' && kind !== 'read');
  // "The migrations in `db/migrations`" are all that is there.
  if (
    pieces[0]?.kind === 'migrations' &&
    pieces[1]?.kind === 'within' &&
    /migrat/.test(pieces[2]?.text ?? '')
  )
    pieces.shift();
  if (pieces.length === 0 && about) return tools.map((tool) => ({ tool, written: about }));
  const letters: Partial<Record<Piece['kind'], string>> = {
    code: 'P',
    migrations: 'N',
    lockfiles: 'N',
    within: 'i',
    generated: 'g',
  };
  const shape = spell(pieces, ({ kind }) => letters[kind]);
  // "The generated files in `src/`" are not all of `src/`.
  const allGenerated = pieces.every(({ kind, text }) => kind !== 'code' || /gen|dist|build/i.test(text));
  if (!/^(i?[PN]+|[PN]+i+|gi?P+|P+g)$/.test(shape) || (shape.startsWith('gi') && !allGenerated)) return [];
  return tools.flatMap((tool) =>
    pieces.flatMap(({ kind, text }): PathBan[] => {
      if (kind === 'migrations' || kind === 'lockfiles') return [{ tool, named: kind }];
      return kind === 'code' ? [{ tool, written: text }] : [];
    }),
  );
}

/** "Use pnpm, not npm", with nothing else said. */
function rejectedBans(text: string, chosen: string, rejected: string): CommandBan[] {
  const after = piecesOf(text.slice(text.lastIndexOf(rejected) + rejected.length), []);
  if (after.length > 0 || !/^(`[^`]+`|\S+)$/.test(chosen)) return [];
  const bans = commandBans(piecesOf(rejected, []));
  // "`npm ci`, not `npm`" must not forbid what it asks for.
  return bans.some(({ command }) => `${chosen.replaceAll('`', '')} `.startsWith(`${command} `)) ? [] : bans;
}

function bansIn(rule: Rule, clause: Clause): Ban[] {
  const isOutright = clause.conditions.length === 0 && !clause.consent && clause.strength !== 'soft';
  if (clause.mood !== 'order' || !isOutright || clause.span.end - clause.span.start > MAX_CLAUSE_LENGTH)
    return [];
  const text = rule.document.slice(clause.span).replace(/\s+/g, ' ');
  if (clause.polarity !== 'dont' && !mentions('negations', text)) return [];
  const pieces = piecesOf(text, clause.paths);
  // To the reader "skip" is itself a negation, so "never skip" comes out as an order.
  if (pieces.some(({ kind }) => kind === 'skipHooks'))
    return mentions('negations', text) ? commandBans(pieces) : [];
  if (clause.polarity === 'do' && clause.rejected) {
    return pieces[0]?.kind === 'use' || pieces[0]?.kind === 'run'
      ? rejectedBans(text, clause.object.text, clause.rejected.text)
      : [];
  }
  if (clause.polarity !== 'dont' || clause.rejected) return [];
  const isAboutFiles = pieces.some(({ kind }) => kind === 'edit' || kind === 'read');
  return isAboutFiles ? pathBans(pieces, referent(rule, clause)) : commandBans(pieces);
}

/** What a rule forbids outright, in words that leave nothing over for a deny line to get wrong. */
export const prohibitionsIn = memoize((rule: Rule): Prohibition[] => {
  const { clauses, setting, topic, declaresException } = readingOf(rule);
  if (declaresException || setting.conditions.length > 0 || setting.marker === 'remark') return [];
  if (clauses.some(({ exceptions, polarity }) => exceptions.length > 0 || polarity === 'may')) return [];
  // A title such as "CLAUDE.md" names no place.
  const placed = setting.paths.some((path) => !/\.mdc?$/i.test(path)) || (topic?.paths.length ?? 0) > 0;
  const found = clauses.flatMap((clause) => {
    // "**`apps/*`**: never run X" holds only there.
    const bans = bansIn(rule, clause).filter((ban) => !placed || 'tool' in ban);
    return bans.length > 0 ? { span: clause.span, bans } : [];
  });
  if (found.length === 0) return found;
  // An exception may come in a later sentence, or in an item below.
  const end = Math.min(
    Math.max(rule.block.end, rule.paragraph?.end ?? 0),
    rule.span.end + MAX_PARAGRAPH_LENGTH,
  );
  return mentions('hedges', rule.document.slice({ start: rule.span.start, end })) ? [] : found;
});
