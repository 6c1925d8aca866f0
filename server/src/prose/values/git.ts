/** The forms of branch names and commit subjects. */
import { framingOf } from '../syntax/framing';
import { readingOf } from '../syntax/reading';
import { type Found, type Passage, type Piece, affirmedIn, sectionOf } from './passage';

const PREFIX =
  /(?<![\w/.@-])(feat|feature|fix|bugfix)\/(?!(?:fix|bugfix|chore|refactor)\b)(?![\w.-]*\/|[\w-]+\.[a-z]{1,4}\b)/g;
const BLANK = '(?:<[^<>]{1,40}>|\\{[^{}]{1,40}\\})';
/** "`<kind>/<ticket>-<summary>`", "feat/{summary}". */
const BRANCH_PATTERN = new RegExp(
  `(?<![\\w/])(?:feat|feature|<(?:type|kind)>|\\{(?:type|kind)\\})/((?:[\\w#-]{0,8}${BLANK}){1,3})`,
  'g',
);
const TICKET = /ticket|issue|jira|\bid\b|number|#/i;

const CONVENTIONAL = /(?:^|[`"])(?:<type>|type|feat|fix)(?:\[?\([^()]{1,30}\)\]?)?!?: \S/g;
const BRACKETED = /(?:^|[`"])\[[^[\]]{1,30}\]:? [^\s(]/g;

function speaksOf(passage: Passage, term: string): boolean {
  const reading = passage.rule && readingOf(passage.rule);
  const own = reading?.clauses.flatMap(({ action, object }) => [action?.term, ...object.terms]) ?? [];
  return [...own, ...(reading?.topic?.terms ?? []), ...sectionOf(passage)].includes(term);
}

const matchesIn = ({ document, span }: Passage, pattern: RegExp): (Found['at'] & { group: string })[] =>
  [...document.slice(span).matchAll(pattern)].map(({ 0: all, 1: group = all, index }) => ({
    start: span.start + index,
    end: span.start + index + all.length,
    group,
  }));

export function branchesIn(passage: Passage): Found[] {
  const text = passage.document.slice(passage.span);
  if (!text.includes('/') || !(/git (?:checkout -b|switch -c) /.test(text) || speaksOf(passage, 'branch')))
    return [];
  const prefixes = matchesIn(passage, PREFIX).map(({ start, group }): Found => ({
    setting: group.startsWith('feat') ? 'featureBranch' : 'fixBranch',
    value: group,
    at: { start, end: start + group.length },
    isReplaceable: true,
  }));
  const forms = matchesIn(passage, BRANCH_PATTERN).map((at): Found => ({
    setting: 'branchForm',
    value: TICKET.test(at.group) ? 'with a ticket' : 'without a ticket',
    at,
  }));
  return [...prefixes, ...forms];
}

export function subjectPatternsIn(passage: Passage): Found[] {
  const text = passage.document.slice(passage.span);
  if (!/[:[]/.test(text) || framingOf(passage.frame).marker === 'remark' || !speaksOf(passage, 'commit'))
    return [];
  const formOf = (value: string, pattern: RegExp): Found[] =>
    matchesIn(passage, pattern).map((at) => ({ setting: 'subjectForm', value, at }));
  // "`[ABC-1] feat: …`" gives both values, which then count only as mentions.
  const conventional = /\] (?:<type>|type|feat|fix)\b/.test(text) ? BRACKETED : CONVENTIONAL;
  return [...formOf('Conventional Commits', conventional), ...formOf('a tag in brackets', BRACKETED)];
}

const NAMED_FORMS = new Map([
  ['subject:conventional', 'Conventional Commits'],
  ['subject:gitmoji', 'gitmoji'],
]);

export const subjectFormsIn = (piece: Piece): Found[] =>
  affirmedIn(piece).flatMap((token) => {
    const value = NAMED_FORMS.get(token.sense.term ?? '');
    return value ? { setting: 'subjectForm', value, at: token } : [];
  });
