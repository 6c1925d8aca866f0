import { DIALECTS } from '../../agents/discovery';
import { type RuleFile, ruleFilesOf } from '../../agents/patterns';
import { remove } from '../../edits/remove';
import type { Document } from '../../text/document';
import { type Edit, insert, replace } from '../../text/edit';
import { type Header, fieldOf } from '../../text/header';
import { cached, memoize } from '../../text/memo';
import { type Check, type Finding, eachAgent, inEach, ownFindings, wholeLine } from '../check';
import { misplacedHeaderOf, missingCloseOf } from './misplaced-header';

function moveHeaderToTop(document: Document, header: Header): Edit[] {
  const above = { start: 0, end: header.span.start };
  if (!document.slice(above).trim()) return [replace({ document, span: above }, '')];
  const text = document.slice(header.span).trimEnd();
  return [
    insert(document, 0, `${text}\n`),
    remove({ document, span: { start: header.span.start, end: header.span.start + text.length } }),
  ];
}

function unreadHeader({ document, agent, dialect }: RuleFile): Finding[] {
  const outcome = dialect.always
    ? 'never attaches the rule by itself'
    : 'loads the rule at launch, for every file';
  const close = missingCloseOf(document);
  if (close !== undefined) {
    const message = `This header is never closed, so ${agent.name} ${outcome}.`;
    const fix = { title: 'Close the header', edits: [insert(document, close, '---\n')] };
    return [{ ...wholeLine(document, 1), message, fixes: () => [fix] }];
  }
  const header = misplacedHeaderOf(document);
  if (!header || !(dialect.always || DIALECTS.some(({ key }) => fieldOf(header, key)))) return [];
  // Below any prose it may be an example, and with nothing after it, all that its heading is about.
  const isBelowTitle =
    /^\s*(# .*\s*)?$/.test(document.text.slice(0, header.span.start)) &&
    document.text.slice(header.span.end).trim() !== '';
  return [
    {
      ...wholeLine(document, document.lines.lineAt(header.span.start)),
      message: `A header counts only on the first line, so ${agent.name} reads this one as text and ${outcome}.`,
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

const formCache = memoize<Document, Map<string, Finding[]>>(() => new Map());

export function formFindings(file: RuleFile): Finding[] {
  const { document, agent, dialect } = file;
  const { header } = document;
  const isRead = header && (header.span.start === 0 || dialect.skipsBlankLines);
  return cached(formCache(document), agent.id, () =>
    isRead ? (dialect.findings?.(document) ?? []) : unreadHeader(file),
  );
}

function refusedPatterns({ document, dialect, source }: RuleFile): Finding[] {
  const refusal = source.scope?.patterns?.globs.refusal;
  const span = fieldOf(document.header, dialect.key)?.span;
  const message = `Rulescope treats part of this header as matching nothing, because ${refusal}.`;
  return refusal && span ? [{ document, span, message }] : [];
}

export const frontmatter: Check = {
  code: 'frontmatter',
  severity: 'warning',
  description:
    'A header does not mean what it appears to. A hint where the evidence is only reported, or the rule still loads.',
  fix: "Rewrites the field in the agent's own form, or moves or closes the header.",
  run: (project) => [
    ...eachAgent(project, (agent) =>
      ruleFilesOf(project)
        .filter((file) => file.agent === agent)
        .flatMap((file) => [...refusedPatterns(file), ...inEach([file.document], () => formFindings(file))]),
    ),
    ...ownFindings(project, 'frontmatter'),
  ],
};
