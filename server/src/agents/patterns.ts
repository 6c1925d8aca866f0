/** What the three agents with scoped rules have in common, for checks and editor features. */
import type { AgentId } from '../protocol';
import type { Document, Place } from '../text/document';
import type { Globs } from '../text/globs';
import { fieldOf } from '../text/header';
import { cached, memoize } from '../text/memo';
import type { Span } from '../text/span';
import { claudeGlobs } from './claude/header';
import { copilotGlobs } from './copilot';
import { cursorGlobs } from './cursor-header';
import type { Project } from './project';
import type { Scope } from './scope';
import type { Source } from './source';

export interface Dialect {
  agent: AgentId;
  /** The header key that scopes a rule. */
  key: string;
  /** Where the agent's own rules live. */
  place: RegExp;
  compile(patterns: readonly string[]): Globs;
}

export const DIALECTS: readonly Dialect[] = [
  { agent: 'claude', key: 'paths', place: /\/\.claude\/rules\/.+\.md$/, compile: claudeGlobs },
  { agent: 'cursor', key: 'globs', place: /\/\.cursor\/rules\/.+\.mdc$/, compile: cursorGlobs },
  { agent: 'copilot', key: 'applyTo', place: /\.instructions\.md$/, compile: copilotGlobs },
];

export interface RuleFile {
  dialect: Dialect;
  source: Source;
  document: Document;
}

/** The rule files of the agents in use, each with the agent that it was written for. */
export const ruleFilesOf = memoize((project: Project): RuleFile[] =>
  DIALECTS.filter(({ agent }) => project.agents.includes(agent)).flatMap((dialect) =>
    project.verdicts(dialect.agent).flatMap((source) => {
      const { document } = source;
      const isOwn =
        source.kind === 'rule' && dialect.place.test(source.path) && source.cause !== 'wrong-extension';
      return isOwn && document && !document.refusal && project.documents.has(document)
        ? [{ dialect, source, document }]
        : [];
    }),
  ),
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
  const { folder, patterns } = scope;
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
    return text.startsWith('!')
      ? []
      : [
          {
            document,
            span,
            text,
            scope: { folder, patterns: { written: [text], globs, bases: patterns.bases } },
          },
        ];
  });
}
