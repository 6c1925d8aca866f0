import type { Project } from '../../agents/project';
import { filesGovernedBy } from '../../agents/reach';
import { deletion } from '../../edits/delete-rule';
import { syntaxesOf } from '../../evidence/probes/probe';
import { type Formatter, formattersFor } from '../../evidence/repository/formatters';
import { type Repository, perDocument } from '../../evidence/repository/repository';
import { scopeKeyOf } from '../../evidence/scan/scanner';
import { type Syntax, isForeign, isPlain, isScript, syntaxOf } from '../../evidence/source/files';
import { type Rule, type Style, readingOf, rulesOf, statementsOf } from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { listOf } from '../../text/wording';
import { type Check, type Finding, inEach } from '../check';

const NAMES: Record<keyof Style, string> = {
  indentStyle: 'indentation',
  indentWidth: 'indentation',
  lineWidth: 'line length',
  quotes: 'quotes',
  semicolons: 'semicolons',
  trailingCommas: 'trailing commas',
};

function describe(key: keyof Style, style: Style): string {
  const value = style[key];
  if (typeof value === 'boolean') return `${value ? '' : 'no '}${NAMES[key]}`;
  if (key === 'indentStyle') return `indentation with ${value}`;
  return key === 'indentWidth'
    ? `an indent of ${value}`
    : key === 'lineWidth'
      ? `a line length of ${value}`
      : `${value} quotes`;
}

const styleRulesOf = memoize((document: Document) =>
  rulesOf(document).flatMap((rule) => {
    const asked = statementsOf(rule, 'style').filter(({ unread }) => unread.length === 0);
    const isAll = asked.length === readingOf(rule).clauses.length && !asked.some(({ saysMore }) => saysMore);
    return asked.length > 0
      ? [{ rule, isAll, style: Object.assign({}, ...asked.map(({ style }) => style)) as Style }]
      : [];
  }),
);

/** The shallowest file of each language, which no inner package's settings reach. */
function samplesOf(files: readonly string[]): Map<Syntax, string> {
  const samples = new Map<Syntax, string>();
  const step = Math.ceil(files.length / 2000);
  for (let at = 0; at < files.length; at += step) {
    const path = files[at] ?? '';
    const syntax = syntaxOf(path);
    if (
      syntax &&
      !isPlain(syntax) &&
      !isForeign(path) &&
      (!samples.has(syntax) || path.split('/').length < (samples.get(syntax) ?? '').split('/').length)
    )
      samples.set(syntax, path);
  }
  return samples;
}

function judge(
  rule: Rule,
  asked: Style,
  isAll: boolean,
  candidates: [Syntax, Formatter[]][],
  absolute: (path: string) => string,
): Finding[] {
  let isForOtherLanguage = false;
  const decided = (Object.keys(NAMES) as (keyof Style)[])
    .filter((key) => key in asked)
    .flatMap((key) => {
      // Only in JavaScript are semicolons a choice, and quotes also in Python.
      const relevant = candidates.filter(
        ([syntax]) => isScript(syntax) || (key !== 'semicolons' && (key !== 'quotes' || syntax === 'py')),
      );
      const deciders = relevant.map(([, formatters]) => formatters.find(({ style }) => key in style));
      const differs = (formatter?: Formatter): boolean =>
        formatter?.style[key] !== undefined && formatter.style[key] !== asked[key];
      const agreeing = deciders.find((formatter) => formatter && !differs(formatter));
      // A rule that names no language may mean the one whose formatter agrees, or the one that has none.
      const formatter = agreeing ?? (deciders.every(Boolean) ? deciders[0] : undefined);
      isForOtherLanguage ||= !formatter && deciders.some(differs);
      return formatter ? [{ key, formatter, conflicts: !agreeing }] : [];
    });
  if (isForOtherLanguage) return [];
  const conflicts = decided.filter((one) => one.conflicts);
  const shown = conflicts.length > 0 ? conflicts : decided;
  const formatter = shown[0]?.formatter;
  if (!formatter) return [];
  const own = shown.filter((one) => one.formatter.file === formatter.file);
  const message =
    conflicts.length > 0
      ? `${formatter.name} is set to ${listOf(own.map(({ key }) => describe(key, formatter.style)))}, but this rule asks for ${listOf(own.map(({ key }) => describe(key, asked)))}.`
      : `${formatter.name} already decides ${listOf([...new Set(own.map(({ key }) => NAMES[key]))])} here. Telling the agent to run the formatter is enough.`;
  const isRemovable = isAll && decided.length === Object.keys(asked).length;
  return [
    {
      document: rule.document,
      span: rule.span,
      // Other words in the rule may turn its sense.
      severity: conflicts.length === 0 ? undefined : isAll ? 'warning' : 'info',
      message,
      related: [{ path: absolute(formatter.file), line: 1, message: `${formatter.name}'s settings.` }],
      fixes: removalOf(isRemovable ? rule : undefined),
    },
  ];
}

const removalOf =
  (rule?: Rule): Finding['fixes'] =>
  () =>
    rule ? deletion(rule, 'Remove the rule') : [];

function findingsIn(project: Project, document: Document, repository: Repository): Finding[] {
  const samples = [...samplesOf(filesGovernedBy(project, document))];
  const formatters = samples.map(([syntax, path]): [Syntax, Formatter[]] => [
    syntax,
    formattersFor(repository, path, syntax),
  ]);
  return styleRulesOf(document).flatMap(({ rule, style, isAll }) => {
    const named = syntaxesOf(readingOf(rule).languages);
    const candidates = formatters.filter(([syntax]) => named?.includes(syntax) ?? true);
    return judge(rule, style, isAll, candidates, (path) => project.workspace.absolute(path));
  });
}

const remembered = perDocument((document, repository, _path, project) =>
  findingsIn(project, document, repository),
);

export const formatterRule: Check = {
  code: 'formatter-rule',
  severity: 'hint',
  description:
    'A formatter that the repository configures already decides this. A warning if it decides otherwise, or an info if the rule says more than the style.',
  fix: 'Removes the rule.',
  run: (project) =>
    inEach(project.inFocus(project.documents), (document) =>
      styleRulesOf(document).length === 0 ? [] : remembered(project, document, scopeKeyOf(project, document)),
    ),
};
