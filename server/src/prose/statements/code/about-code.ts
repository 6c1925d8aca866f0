/** Whether a file of code could break a rule, as against a command, a commit or a reply. */
import { type Clause, readingOf } from '../../syntax/reading';
import type { Rule } from '../../extract/rule';
import { group } from '../../meanings/groups';

// Keys of the vocabulary's `actions` and `things`, and English words that have none.
const isPartOfCode = group(
  `function method class component variable constant parameter type interface enum struct module hook handler
  controller docstring comment annotation semicolon import export throw catch swallow log mock cache retry query
  validate indent hardcode paginate parse hash encrypt async mutable global error database table column transaction
  return endpoint route money date zone`,
);
const isAboutTheWork = group(
  `run start install commit push amend merge land release deploy branch pr ticket reviewer reply explain summarize
  plan read edit`,
);

/** A call, a member or a compound name. A lone word may as well be a tool or a branch. */
const IDENTIFIER = /\w[(<]|[a-z](?:[A-Z]|[._]\w|::)/;
const CODE_FILE = /\.([cm]?[jt]sx?|vue|svelte|py|go|rs)$/;

function speaksOfCode({ mood, command, consent, action, object, rejected, languages }: Clause): boolean {
  const terms = [...(action ? [action.term] : []), ...object.terms, ...(rejected?.terms ?? [])];
  const topics = terms.map((term) => term.replace(/^!|:.*/g, ''));
  if (mood === 'remark' || command || consent || topics.some(isAboutTheWork)) return false;
  const isSource = (code: string): boolean =>
    object.paths.includes(code) ? CODE_FILE.test(code) : IDENTIFIER.test(code);
  return (
    topics.some(isPartOfCode) || (mood === 'order' && (languages.length > 0 || object.code.some(isSource)))
  );
}

export function isAboutCode(rule: Rule): boolean {
  const { kind, clauses } = readingOf(rule);
  return kind !== 'label' && clauses.some(speaksOfCode);
}
