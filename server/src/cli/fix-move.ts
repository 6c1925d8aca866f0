/** The moves of `rulescope fix`, which answer no finding and take choices. */
import type { Project } from '../agents/project';
import { Analysis } from '../analysis';
import { isDroppedByCompaction, keepAfterCompaction } from '../edits/keep-rule';
import { harmOf } from '../edits/safety';
import { planMove, sectionsView } from '../features/move';
import type { Destination, SectionView } from '../protocol';
import type { Document } from '../text/document';
import { displayPath } from '../text/paths';
import { formatTokens, listOf, plural } from '../text/wording';
import type { Host } from '../workspace/host';
import type { Plan } from './fix';
import { parseRuleArgument, ruleIn } from './rule-argument';
import { UsageError, type Whereabouts, printable } from './terminal';

export interface MoveOptions {
  move?: string;
  keep?: string;
  section?: string[];
  toFolder?: string;
  toRule?: string[];
  toSkill?: string;
  description?: string;
  toDocument?: string;
}

function open(
  host: Host,
  { root, locate }: Whereabouts,
  name: string,
): { project: Project; document: Document } {
  const { project } = new Analysis(host, root, { includeUser: false });
  const document = project.workspace.document(locate(name));
  if (!document || !project.documents.has(document))
    throw new UsageError(`${name} is not one of the repository's instruction files.`);
  if (document.refusal) throw new UsageError(`${name} cannot be read, because ${document.refusal.reason}.`);
  return { project, document };
}

export function listSections(host: Host, here: Whereabouts, name: string, format: 'text' | 'json'): void {
  const { project, document } = open(host, here, name);
  const show = (path: string): string => displayPath(here.cwd, project.workspace.absolute(path));
  const sections = sectionsView(project, document).sections.map(
    ({ line, title, level, lines, tokens, suggested }) => ({
      line,
      title,
      level,
      lines,
      tokens,
      suggested: suggested.map((to) => (to.kind === 'folder' ? { ...to, folder: show(to.folder) } : to)),
    }),
  );
  if (format === 'json') return console.log(JSON.stringify({ sections }, null, 2));
  if (sections.length === 0) return console.log(`${printable(name)} has no section below its title.`);
  const top = sections.reduce((least, { level }) => Math.min(least, level), Infinity);
  for (const { line, title, level, lines, tokens, suggested } of sections) {
    const [to] = suggested;
    const hint =
      to?.kind === 'folder'
        ? `; about ${to.folder}/`
        : to?.kind === 'rule'
          ? `; about ${to.patterns.join(', ')}`
          : '';
    const size = `${plural(lines, 'line')}, ${formatTokens(tokens)} tokens`;
    console.log(
      printable(`${String(line).padStart(5)}  ${'  '.repeat(level - top)}${title} (${size}${hint})`),
    );
  }
  console.log(
    '\nChoose with --section TITLE, and one of --to-folder, --to-rule, --to-skill and --to-document.',
  );
}

const fold = (title: string): string =>
  title
    .normalize()
    .toLowerCase()
    .replace(/^#+\s|[`*_]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A title still fits after an earlier move, where a line may by then be another heading's. */
function headingLine(sections: readonly SectionView[], choice: string, file: string): number {
  const titled = sections.filter(({ title }) => fold(title) === fold(choice));
  const [match, rival] = titled.length > 0 ? titled : sections.filter(({ line }) => String(line) === choice);
  if (!match)
    throw new UsageError(`${file} has no section ${choice}. \`rulescope fix --move ${file}\` lists them.`);
  if (rival)
    throw new UsageError(
      `${choice} heads lines ${listOf(titled.map(({ line }) => String(line)))}. Give the line instead.`,
    );
  return match.line;
}

function destinationOf({ root, locate }: Whereabouts, options: MoveOptions): Destination {
  const { toFolder, toRule, toSkill, toDocument, description } = options;
  const fromRoot = (path: string): string => displayPath(root, locate(path));
  const given: Destination[] = [];
  if (toFolder !== undefined) given.push({ kind: 'folder', folder: fromRoot(toFolder) });
  if (toRule) given.push({ kind: 'rule', patterns: toRule });
  if (toSkill !== undefined) given.push({ kind: 'skill', name: toSkill, description: description ?? '' });
  if (toDocument !== undefined) given.push({ kind: 'document', path: fromRoot(toDocument) });
  const [destination, second] = given;
  if (!destination || second)
    throw new UsageError('Give one of --to-folder, --to-rule, --to-skill and --to-document.');
  if ((toSkill === undefined) !== (description === undefined))
    throw new UsageError('--to-skill goes with --description, which tells the agent when to use the skill.');
  return destination;
}

export function planSectionMove(host: Host, here: Whereabouts, name: string, options: MoveOptions): Plan {
  const { project, document } = open(host, here, name);
  if (!options.section)
    throw new UsageError(`Choose with --section TITLE. \`rulescope fix --move ${name}\` lists them.`);
  const { sections } = sectionsView(project, document);
  const lines = options.section.map((choice) => headingLine(sections, choice, name));
  const plan = planMove(project, document, lines, destinationOf(here, options));
  if ('refusal' in plan) throw new UsageError(`Nothing was changed. ${plan.refusal}`);
  if (plan.matchesNothing)
    throw new UsageError(`Nothing was changed, because no file matches ${listOf(options.toRule ?? [])}.`);
  return {
    fixes: [plan.move],
    notes: [
      ...plan.effects.map(({ subject, detail }) => `${subject}: ${detail}`),
      `That leaves ${plural(plan.linesAfter, 'line')} in ${name}.`,
    ],
  };
}

export function planKeep(host: Host, here: Whereabouts, place: string): Plan {
  const argument = parseRuleArgument(place);
  const { project, document } = open(host, here, argument.name);
  const [fix] = keepAfterCompaction(project, ruleIn(document, argument));
  const why = isDroppedByCompaction(project, document)
    ? 'that rule cannot be parted from the text around it'
    : `no agent drops ${argument.name} at a compaction`;
  if (!fix) throw new UsageError(`Nothing was changed, because ${why}.`);
  const harm = harmOf(project, fix);
  if (harm) throw new UsageError(`Nothing was changed. ${harm}`);
  return { fixes: [fix], notes: [] };
}
