/** Two rules name different commands or tools for one job. */
import { type Claim, DATA_LANGUAGES, meanings, readingOf } from '../../prose';
import { languagesOf } from '../circumstance';
import { type Comparison, exceptions } from '../comparison';
import { areTogether, excludesOthers, extrasOf, shareMuch, sharedBy, standsAlone, verbOf } from '../overlap';
import { haveOneJob, slackFor } from '../subject';

/** `pnpm test` is within `pnpm run test:unit --watch`. */
function isWithin(short = '', long = ''): boolean {
  const words = [...long.split(' '), ...long.split(/[ /:]/)];
  return short.split(' ').every((word) => words.some((other) => other.startsWith(word)));
}

/** A job may have two commands, unless one rule says that it has only one. */
const insists = (claim: Claim): boolean =>
  claim.clause.strength === 'hard' ||
  !!claim.clause.rejected ||
  excludesOthers(claim) ||
  readingOf(claim.rule).clauses.some(({ polarity, action }) => polarity === 'dont' && action?.term === 'run');

export const command: Comparison = {
  clash: (a, b) =>
    [a, b].some(insists) &&
    haveOneJob(a, b) && { kind: 'command', why: 'they name different commands for the same job' },
  isExcepted: exceptions([
    {
      name: 'one command is the other with more words',
      example: 'Always run the tests with `pnpm test`. || Run the tests with `pnpm test --silent`.',
      when: (a, b) => isWithin(a.clause.command, b.clause.command),
    },
    {
      name: 'a job done to one thing may have a command of its own',
      example: 'Always deploy with `make deploy`. || Deploy docs with `mkdocs gh-deploy`.',
      when: (a, b) =>
        a.core.every((term) => term === verbOf(a)) && !excludesOthers(a) && extrasOf(b, a).length > 0,
    },
    {
      name: 'a command is given a time, and not a job',
      example: 'Always run `make lint` before committing. || Always run `make test` before committing.',
      when: (a) => verbOf(a) === 'run' && a.terms.some(meanings.isTime),
    },
  ]),
};

const toolOf = ({ clause }: Claim): string => clause.means?.[0] ?? '';

/** Whether the job has room for only one of the tools. Two may well be used for one thing. */
function areRivals(a: Claim, b: Claim): boolean {
  const verbs = [verbOf(a), verbOf(b)];
  const shareSeveral = sharedBy(a, b).length > 1;
  if ([a, b].some(excludesOthers)) return shareSeveral || !areTogether(a, b);
  if (!verbs.every((verb) => !verb || meanings.takesOneTool(verb))) return false;
  // A file has one format, even if one list names two.
  if ([a, b].every((claim) => DATA_LANGUAGES.has(toolOf(claim)))) return true;
  if (areTogether(a, b)) return false;
  if (a.clause.universal || b.clause.universal) return true;
  // "Lint CSS with Stylelint" refines "Lint with ESLint".
  const isSameScope = languagesOf(a).length === languagesOf(b).length;
  return isSameScope && verbs.some((verb) => verb !== 'use') && (shareSeveral || verbs[0] === verbs[1]);
}

export const means: Comparison = {
  clash(a, b) {
    // Known tools are compared as choices.
    if ([a, b].every((claim) => toolOf(claim).includes(':')) || ![a, b].every(standsAlone)) return false;
    const isSweeping = [a, b].some((claim) => claim.clause.universal || excludesOthers(claim));
    // A name that merely occurs in a description lays nothing down.
    const moods = [a.clause.mood, b.clause.mood];
    const isPrescribed = moods.includes('order')
      ? isSweeping || !moods.includes('fragment')
      : isSweeping && shareMuch(a, b) && [a, b].every(({ rule }) => readingOf(rule).clauses.length === 1);
    const isSame =
      isPrescribed &&
      areRivals(a, b) &&
      haveOneJob(a, b, isSweeping ? slackFor(a, b) : Number(shareMuch(a, b)));
    return isSame && { kind: 'means', why: 'they name different tools for the same job' };
  },
  isExcepted: exceptions([
    {
      name: "one rule names the other's tool too",
      example:
        'Send events only through `Beacon`, such as `Beacon.track`. || Send events through `Beacon.track`.',
      when: ({ rule }, b) => {
        const { code, clauses } = readingOf(rule);
        const named = [
          ...code,
          ...clauses.flatMap(({ object, rejected }) => object.terms.concat(rejected?.terms ?? [])),
        ];
        return named.some((name) => name.toLowerCase().includes(toolOf(b)));
      },
    },
    {
      name: 'one says in what form, and the other with what',
      example: 'Always store prices as cents. || Store prices with `savePrice`.',
      when: (a, b) => a.clause.form === toolOf(a) && !b.clause.form && b.clause.object.code.length > 0,
    },
  ]),
};
