import { placeOf } from '../../agents/discovery';
import { deletion } from '../../edits/delete-rule';
import { type Repository, perDocument } from '../../evidence/repository/repository';
import { STACKS, type Stack, absenceOf } from '../../evidence/repository/stacks';
import { type Heading, type Rule, mayInstruct, namesIn, personaIn, readingOf, rulesOf } from '../../prose';
import type { Document } from '../../text/document';
import { cached } from '../../text/memo';
import { escapeRegExp, plural } from '../../text/wording';
import { type Check, type Finding, inEach } from '../check';

const STACK_NAME = new RegExp(
  `(?<![\\w./-])(?:${STACKS.map(({ name }) => escapeRegExp(name)).join('|')})(?![\\w/-])`,
  'g',
);
/** One mention may be a comparison. */
const FEWEST_RULES = 2;

function personaFindings(rule: Rule): Finding[] {
  const span = personaIn(rule);
  if (!span) return [];
  const place = { document: rule.document, span };
  return [
    {
      ...place,
      message:
        'A persona says nothing about this repository, and is sent with every request. Keep any fact that it holds as a rule.',
      fixes: () =>
        mayInstruct(place)
          ? []
          : deletion(rule, 'Remove the persona', {
              ...span,
              end: (readingOf(rule).clauses[0]?.span ?? span).end,
            }),
    },
  ];
}

const stacksIn = (text: string): Stack[] =>
  namesIn(text, STACK_NAME).flatMap((name) => STACKS.find((stack) => stack.name === name) ?? []);

/** A heading that names a stack owns its rules. Elsewhere a rule must itself tell the agent to use it. */
function foreignStacksIn(document: Document, repository: Repository): Finding[] {
  const named = stacksIn(document.text).flatMap((stack) => {
    const absence = absenceOf(repository, stack);
    return absence ? [[stack, absence] as const] : [];
  });
  if (named.length === 0) return [];
  const absences = new Map(named);
  // "TypeScript and Python" is not foreign to a repository that has either.
  const foreignIn = (text: string): Stack | undefined => {
    const stacks = stacksIn(text);
    return stacks.every((stack) => absences.has(stack)) ? stacks[0] : undefined;
  };
  const groups = new Map<Stack, { rules: Rule[]; heading?: Heading }>();
  for (const rule of rulesOf(document)) {
    const { kind, clauses } = readingOf(rule);
    const heading = rule.headings.find(({ text }) => foreignIn(text));
    const isWanted = clauses.some(
      (clause) => clause.mood === 'order' && clause.polarity === 'do' && foreignIn(clause.object.text),
    );
    const stack = heading ? foreignIn(heading.text) : isWanted ? foreignIn(rule.text) : undefined;
    if (!stack || kind !== 'rule') continue;
    const group = cached(groups, stack, () => ({ rules: [] }));
    group.rules.push(rule);
    group.heading ??= heading;
  }
  return [...groups].flatMap(([stack, { rules, heading }]) => {
    const span = heading?.span ?? rules[0]?.span;
    if (!span || rules.length < FEWEST_RULES) return [];
    return [
      {
        document,
        span,
        message: `This file has ${plural(rules.length, 'rule')} for ${stack.name}, but ${absences.get(stack)}.`,
      },
    ];
  });
}

const boilerplateIn = (document: Document, repository: Repository, path: string): Finding[] =>
  // An output style is there to set a character.
  placeOf(path)?.kind === 'output-style'
    ? []
    : [...rulesOf(document).flatMap(personaFindings), ...foreignStacksIn(document, repository)];

const remembered = perDocument(boilerplateIn);

export const boilerplate: Check = {
  code: 'boilerplate',
  severity: 'info',
  judgesWording: true,
  description: 'A line gives the agent a persona, or rules are for a stack that the repository does not use.',
  fix: 'Removes the persona.',
  run: (project) => inEach(project.inFocus(project.documents), (document) => remembered(project, document)),
};
