/** Findings and fixes for two rules that cannot both be followed. */
import type { Project } from '../../agents/project';
import { scopesOf } from '../../agents/reach';
import { appendSentence } from '../../edits/clause';
import { deletion } from '../../edits/delete-rule';
import type { Fix, Template } from '../../text/edit';
import { type Claim, type Rule, listsSeveral, templatesFor } from '../../prose';
import type { Place } from '../../text/document';
import type { Span } from '../../text/span';
import { cached } from '../../text/memo';
import { shorten } from '../../text/wording';
import { type Finding, relatedTo } from '../check';
import type { LivePair } from './pairs';

/** One rule's view of a pair. */
export interface Side extends LivePair {
  own: 0 | 1;
  rule: Rule;
  other: Rule;
}

export const placeOf = ({ workspace }: Project, { document, span }: Place): string =>
  `${workspace.display(document.path)}:${document.lines.lineAt(span.start)}`;

function byPlace({ other: a, pair: one }: Side, { other: b, pair: two }: Side): number {
  if (a.document !== b.document) return a.document.path < b.document.path ? -1 : 1;
  return a.span.start - b.span.start || (one.why < two.why ? -1 : 1);
}

/** For each rule, its pairs with each other rule once, in a fixed order. */
export function sidesOf(pairs: readonly LivePair[]): [Side, ...Side[]][] {
  const sides = new Map<Rule, Side[]>();
  for (const { pair, audience } of pairs) {
    for (const own of [0, 1] as const) {
      const [rule, other] = [pair.claims[own].rule, pair.claims[own ? 0 : 1].rule];
      cached(sides, rule, () => []).push({ pair, audience, own, rule, other });
    }
  }
  return [...sides.values()].map(
    (list) =>
      list.sort(byPlace).filter((side, at) => side.other !== list[at - 1]?.other) as [Side, ...Side[]],
  );
}

/** The files that a rule is for, as its reader would name them. Empty for all files. */
function scopeName(project: Project, { document }: Rule): string {
  const [scope] = scopesOf(project, document);
  const folder = scope && project.workspace.relative(scope.folder);
  return scope?.patterns?.written.join('`, `') ?? (folder ? `${folder}/` : '');
}

/** Offered on the narrower rule. Between equals, the path is left to fill in. */
function exceptionFix(project: Project, rule: Rule, other: Rule): Fix {
  const [own, theirs] = [scopeName(project, rule), scopeName(project, other)];
  const [narrow, wide, name] =
    theirs.length > own.length ? [other, rule, theirs] : [rule, other, own === theirs ? '' : own];
  const { exceptionSentence } = templatesFor(narrow);
  const sentence: Template = exceptionSentence.split(/(\{\w+\})/).flatMap((part) => {
    if (part === '{path}') return ['`', name || { placeholder: '<path>' }, '`'];
    return part === '{file}' ? `\`${project.workspace.display(wide.document.path)}\`` : part;
  });
  const which = narrow === rule ? 'this rule' : `the rule at ${placeOf(project, narrow)}`;
  return {
    title: `Declare ${which} an exception${name && ` for ${name.replaceAll('`', '')}`}`,
    edits: [appendSentence(narrow, sentence)],
  };
}

const MAX_RELATED = 10;

/** A finding on each of the two rules. `audience` says who gets them. */
export function conflictFindings(
  project: Project,
  pairs: readonly LivePair[],
  audience: (side: Side) => string,
): Finding[] {
  return sidesOf(pairs).map((sides) => {
    const first = sides.find(({ pair }) => pair.isProved) ?? sides[0];
    const { rule, other, pair, own } = first;
    return {
      document: rule.document,
      span: rule.span,
      severity: pair.isProved ? undefined : 'info',
      message: `Conflicts with "${shorten(other.text)}" (${placeOf(project, other)}): ${pair.why}. ${audience(first)}`,
      related: sides.slice(0, MAX_RELATED).map((side) => relatedTo(side.other, shorten(side.other.text))),
      fixes: fixesFor(pair.claims[own], pair.claims[own ? 0 : 1]),
    };
  });
}

/** The words of a rule that are in conflict. */
interface Party {
  rule: Rule;
  span: Span;
}

const partyOf = ({ rule, clause }: Claim): Party => ({ rule, span: clause.span });

/** Of "Use pnpm and vitest", only one half may be in conflict. */
const deletionOf = ({ rule, span }: Party, title: string): Fix[] =>
  listsSeveral({ document: rule.document, span }) ? [] : deletion(rule, title, span);

export const conflictFixes = (project: Project, own: Party, other: Party): Fix[] => [
  ...deletionOf(own, 'Delete this rule'),
  ...deletionOf(other, `Delete the rule at ${placeOf(project, other.rule)}`),
  exceptionFix(project, own.rule, other.rule),
];

const fixesFor =
  (own: Claim, other: Claim) =>
  (project: Project): Fix[] =>
    conflictFixes(project, partyOf(own), partyOf(other));
