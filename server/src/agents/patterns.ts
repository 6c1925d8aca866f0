/** What the agents with scoped rules have in common, for checks and editor features. */
import type { Document, Place } from '../text/document';
import type { Globs } from '../text/globs';
import { fieldOf } from '../text/header';
import { cached, memoize } from '../text/memo';
import type { Span } from '../text/span';
import { type Agent, type Dialect, isRuleOf } from './agent';
import type { Project } from './project';
import { type Scope, withPattern } from './scope';
import type { Source } from './source';

export interface RuleFile {
  agent: Agent;
  dialect: Dialect;
  source: Source;
  document: Document;
}

/** The rule files of the agents in use, each with the agent that it was written for. */
export const ruleFilesOf = memoize((project: Project): RuleFile[] =>
  project.inUse.flatMap((agent) => {
    const dialect = agent.rules;
    if (!dialect) return [];
    return project.checked(project.verdicts(agent.id)).flatMap((source) => {
      const { document, kind, path, cause } = source;
      const isOwn = kind === 'rule' && isRuleOf(dialect, path) && cause !== 'wrong-extension';
      return isOwn && !document.refusal ? [{ agent, dialect, source, document }] : [];
    });
  }),
);

/** One of a scoped rule's patterns, alone. */
export interface Pattern extends Place {
  text: string;
  scope: Scope;
}

const compiledCache = memoize<Globs, Map<string, Globs>>(() => new Map());

/** Each positive pattern of a scoped rule, with where it stands. */
export function patternsOf({ dialect, source: { scope }, document }: RuleFile): Pattern[] {
  const field = fieldOf(document.header, dialect.key);
  if (!scope?.patterns || !field) return [];
  const { patterns } = scope;
  const compiled = compiledCache(patterns.globs);
  const fieldText = document.slice(field.span);
  let from = field.key.length;
  return patterns.written.flatMap((text) => {
    const written = [text, JSON.stringify(text).slice(1, -1)].find((form) => fieldText.includes(form, from));
    const at = written === undefined ? -1 : fieldText.indexOf(written, from);
    if (written !== undefined) from = at + written.length;
    const span: Span =
      at < 0 ? field.keySpan : { start: field.span.start + at, end: field.span.start + from };
    const globs = cached(compiled, text, () => dialect.compile([text]));
    return text.startsWith('!') ? [] : [{ document, span, text, scope: withPattern(scope, text, globs) }];
  });
}
