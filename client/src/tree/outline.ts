import type { RuleView, Severity, SourceView } from '../../../server/src/protocol';
import { count, joined } from '../text';
import { changeLine, changesNote, markIcon, markWord } from './changes';
import { findingLines, findingsNote, tally, tallyProblems, type Row } from './row';

/** A longer file opens to its headings alone. */
const MOST_RULES_SHOWN_AT_ONCE = 20;

const FINDING_ICONS: Record<Severity, string> = {
  error: 'error',
  warning: 'warning',
  info: 'info',
  hint: 'lightbulb',
};

/** Neighbouring rules under one heading, or a single rule under none. */
interface Run {
  heading: RuleView['headings'][number] | undefined;
  rules: [RuleView, ...RuleView[]];
}

/** A source's rules, nested under their headings. */
export function outlineRows(source: SourceView, sourceId: string, dimmed: boolean): Row[] {
  const rowsAt = (depth: number, rules: RuleView[], parentId: string): Row[] => {
    const idFor = uniqueIds(parentId);
    return runsAt(depth, rules).map(({ heading, rules }): Row => {
      if (!heading) return { ...ruleRow(source, rules[0]), id: idFor(rules[0].text), dimmed };
      const id = idFor(`#${heading.text}`);
      const findings = tallyProblems(rules);
      const children = rowsAt(depth + 1, rules, id);
      const wrapsMostSections =
        rules.length > source.rules.length / 2 && children.some(({ isRule }) => !isRule);
      return {
        id,
        label: heading.text,
        description: joined(' · ', count(rules.length, 'rule'), changesNote(rules)),
        tooltip: joined(' · ', heading.text, count(rules.length, 'rule'), findingsNote(findings)),
        icon: 'list-unordered',
        dimmed,
        findings,
        target: { uri: source.uri, line: heading.line },
        expanded: wrapsMostSections || source.rules.length <= MOST_RULES_SHOWN_AT_ONCE,
        children,
      };
    });
  };
  // A title over the whole file would only cost a level.
  const [first, ...others] = runsAt(0, source.rules);
  return rowsAt(first?.heading && others.length === 0 ? 1 : 0, source.rules, sourceId);
}

function runsAt(depth: number, rules: RuleView[]): Run[] {
  const runs: Run[] = [];
  for (const rule of rules) {
    const heading = rule.headings[depth];
    const last = runs.at(-1);
    if (heading && last?.heading?.line === heading.line) last.rules.push(rule);
    else runs.push({ heading, rules: [rule] });
  }
  return runs;
}

/** Ids come from the text and not the line, which every edit above would change. */
function uniqueIds(parentId: string): (text: string) => string {
  const uses = new Map<string, number>();
  return (text) => {
    const use = (uses.get(text) ?? 0) + 1;
    uses.set(text, use);
    return `${parentId}\n${use}:${text}`;
  };
}

function ruleRow(source: SourceView, rule: RuleView): Omit<Row, 'id'> {
  const findings = tally(rule.findings);
  const codes = new Set(rule.findings.map((finding) => finding.code));
  return {
    label: rule.text.replace(/\s+/g, ' '),
    description: joined(
      ' · ',
      markWord(rule),
      rule.enforced && 'enforced',
      !!rule.score?.chances && rule.score.summary,
      ...codes,
    ),
    tooltip: joined(
      '\n\n',
      rule.text,
      rule.enforced && 'Enforced: a deny line stops the agent from breaking this rule.',
      changeLine(rule),
      rule.score?.detail,
      ...findingLines(rule.findings),
      `${source.path}, line ${rule.line}`,
    ),
    icon: rule.enforced ? 'shield' : findings ? FINDING_ICONS[findings.worst] : markIcon(rule),
    findings,
    target: { uri: source.uri, line: rule.line, column: rule.column },
    isRule: true,
    children: [],
  };
}
