import { claudeGlobs } from '../../agents/claude/header';
import { intendedPatterns, matchesEverything } from '../../agents/header-patterns';
import { type RuleFile, ruleFilesOf } from '../../agents/patterns';
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { covers, filesIn } from '../../agents/scope';
import { isLoaded } from '../../agents/source';
import { insert } from '../../edits/edit';
import { moveHeaderToTop } from '../../edits/header';
import type { AgentId } from '../../protocol';
import type { Document } from '../../text/document';
import { fieldOf } from '../../text/header';
import { cached, memoize } from '../../text/memo';
import { type Check, type Finding, wholeLine, inEach } from '../check';
import { claudeHeaderFindings } from './claude-header';
import { copilotHeaderFindings, cursorHeaderFindings } from './line-headers';
import { misplacedHeaderOf, missingCloseOf } from './misplaced-header';

const BY_AGENT: Partial<Record<AgentId, (document: Document) => Finding[]>> = {
  claude: claudeHeaderFindings,
  cursor: cursorHeaderFindings,
  copilot: copilotHeaderFindings,
};

function unreadHeader(document: Document, agent: AgentId): Finding[] {
  const outcome =
    agent === 'claude' ? 'loads the rule at launch, for every file' : 'never attaches the rule by itself';
  const close = missingCloseOf(document);
  if (close !== undefined) {
    const message = `This header is never closed, so ${AGENTS[agent].name} ${outcome}.`;
    return [
      {
        ...wholeLine(document, 1),
        message,
        fixes: () => [{ title: 'Close the header', edits: [insert(document, close, '---\n')] }],
      },
    ];
  }
  const header = misplacedHeaderOf(document);
  if (!header || (agent === 'claude' && !header.fields.some(({ key }) => key === 'paths' || key === 'globs')))
    return [];
  // Below any prose it may be an example, and with nothing after it, all that its heading is about.
  const isBelowTitle =
    /^\s*(# .*\s*)?$/.test(document.text.slice(0, header.span.start)) &&
    document.text.slice(header.span.end).trim() !== '';
  return [
    {
      ...wholeLine(document, document.lines.lineAt(header.span.start)),
      message: `A header counts only on the first line, so ${AGENTS[agent].name} reads this one as text and ${outcome}.`,
      fixes: () => [
        {
          title: 'Move the header to the top',
          edits: moveHeaderToTop(document, header),
          automatic: isBelowTitle,
        },
      ],
    },
  ];
}

/** Cursor alone is reported to skip blank lines above a header. */
const readsHeader = ({ header }: Document, agent: AgentId): boolean =>
  header !== undefined && (header.span.start === 0 || agent === 'cursor');

const formCache = memoize<Document, Map<AgentId, Finding[]>>(() => new Map());

const formFindings = ({ document, dialect: { agent } }: RuleFile): Finding[] =>
  cached(formCache(document), agent, () =>
    readsHeader(document, agent) ? (BY_AGENT[agent]?.(document) ?? []) : unreadHeader(document, agent),
  );

const negationsOf = memoize((written: readonly string[]) =>
  written
    .filter((pattern) => pattern.startsWith('!'))
    .map((text) => ({ text, globs: claudeGlobs([text.slice(1)]) })),
);

/** As in `.gitignore`, nothing can be taken back out of a folder that matched. */
function futileNegations(
  { workspace }: Project,
  { document, dialect, source: { scope } }: RuleFile,
): Finding[] {
  const field = fieldOf(document.header, 'paths');
  const patterns = scope?.patterns;
  if (dialect.agent !== 'claude' || !patterns || !field) return [];
  return negationsOf(patterns.written).flatMap(({ text, globs }) => {
    const meant = filesIn(workspace, { ...scope, patterns: { ...patterns, globs } }, 20);
    if (meant.length === 0 || !meant.every((file) => covers(scope, workspace.absolute(file)))) return [];
    const span = field.items.find((item) => item.text.includes(text))?.span ?? field.span;
    const message = `${text} takes nothing out: Claude Code still loads the rule for ${meant[0]}. A "!" pattern cannot undo a folder that matched, or a later pattern.`;
    return [{ document, span, message }];
  });
}

/** `paths` in a CLAUDE.md, or in what it imports. */
function* pathsOutsideRules(project: Project): Generator<Finding> {
  for (const source of project.agents.includes('claude') ? project.verdicts('claude') : []) {
    const { document, kind, scope } = source;
    if (
      !document?.header ||
      (kind !== 'instructions' && kind !== 'import') ||
      !isLoaded(source) ||
      scope?.patterns ||
      !project.documents.has(document)
    )
      continue;
    const field = fieldOf(document.header, 'paths');
    if (!field || matchesEverything(intendedPatterns(document, field))) continue;
    const cause =
      kind === 'import' ? 'This file is imported' : 'Only a file in .claude/rules is scoped by "paths"';
    yield {
      document,
      span: field.keySpan,
      message: `${cause}, so Claude Code loads it whether or not these paths match.`,
    };
  }
}

/** A scoped rule's imports are not scoped with it. */
function* unscopedImports(project: Project): Generator<Finding> {
  const scoped = new Set(
    ruleFilesOf(project).flatMap(({ dialect, source, document }) =>
      dialect.agent === 'claude' && source.scope?.patterns ? [document] : [],
    ),
  );
  for (const { importedBy, loads, path } of scoped.size > 0 ? project.verdicts('claude') : []) {
    if (!importedBy || loads !== 'launch' || !scoped.has(importedBy.document)) continue;
    const message = `Claude Code loads ${project.workspace.display(path)} at launch, whether or not this rule's paths ever match. Name it without the @ to have it read only when needed.`;
    yield { ...importedBy, severity: 'info', message };
  }
}

function applyToOnRootFile({ workspace, agents }: Project): Finding[] {
  const document = agents.includes('copilot')
    ? workspace.document(workspace.absolute('.github/copilot-instructions.md'))
    : undefined;
  const field = fieldOf(document?.header, 'applyTo');
  if (!document || !field || matchesEverything(intendedPatterns(document, field))) return [];
  return [
    {
      document,
      span: field.keySpan,
      message:
        'Copilot sends this file with every request. "applyTo" scopes only the files in .github/instructions.',
    },
  ];
}

export const frontmatter: Check = {
  code: 'frontmatter',
  severity: 'warning',
  description:
    'A header does not mean what it appears to. A hint where the evidence is only reported, or the rule still loads.',
  fix: "Rewrites the field in the agent's own form, or moves or closes the header.",
  *run(project) {
    for (const file of ruleFilesOf(project)) {
      const { document, dialect, source } = file;
      const refusal = source.scope?.patterns?.globs.refusal;
      const span = fieldOf(document.header, dialect.key)?.span;
      if (refusal && span)
        yield {
          document,
          span,
          message: `Rulescope treats part of this header as matching nothing, because ${refusal}.`,
        };
      yield* inEach([document], () => [...formFindings(file), ...futileNegations(project, file)]);
    }
    yield* pathsOutsideRules(project);
    yield* unscopedImports(project);
    yield* applyToOnRootFile(project);
  },
};
