/**
 * Compares what each agent gets before and after a fix. Creating a root CLAUDE.md, for one, hides every AGENTS.md
 * from Claude Code, and a longer root AGENTS.md can push a nested one past Codex's cap.
 */
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import type { Source } from '../../agents/source';
import { cutOffIn } from '../../changes/cut-off';
import { type Fate, gainsOf, lossesOf, pathOf } from '../../changes/losses';
import { partsOf } from '../../changes/passages';
import type { Sides } from '../../changes/sides';
import { holdingsOf } from '../../changes/ways';
import type { AgentId } from '../../protocol';
import { type Fix, replacementsByDocument } from '../../text/edit';
import { contains } from '../../text/span';
import { shorten } from '../../text/wording';
import { projectAfter, projectBefore } from '../outcome';

/** The files whose reach is the fix's own business: those whose header it edits, and what those or moved text import. */
function rescoped({ before, after }: Sides, agent: AgentId, { edits, moves = [] }: Fix): Set<string> {
  const paths = new Set(
    [...replacementsByDocument(edits).keys()].flatMap(({ path, headerText }) =>
      headerText === after.workspace.document(path)?.headerText ? [] : path,
    ),
  );
  const followsImport = ({ importedBy: mention }: Source): boolean =>
    !!mention &&
    (paths.has(mention.document.path) ||
      moves.some(
        ({ document, span }) => document === mention.document && contains(span, mention.span.start),
      ));
  // An importer comes before what it imports.
  for (const { document, ways } of holdingsOf(before, agent).values())
    if (ways.some(({ source }) => followsImport(source))) paths.add(document.path);
  return paths;
}

const isSure = ({ ways }: Pick<Fate, 'ways'>): boolean => ways.some(({ scope }) => scope);

function harmTo(sides: Sides, agent: AgentId, fix: Fix): string | undefined {
  const { workspace } = sides.before;
  const { name } = AGENTS[agent];
  const exempt = rescoped(sides, agent, fix);
  const replacements = replacementsByDocument(fix.edits);
  /** Words that the fix itself takes out of a file are for the test of the text to judge. */
  const isMeant = ({ part: { passage, key } }: Fate): boolean => {
    const edited =
      replacements.has(passage.document) && sides.after.workspace.document(passage.document.path);
    return exempt.has(passage.document.path) || (!!edited && !partsOf(edited).has(key));
  };
  const losses = lossesOf(sides, agent).filter(isSure);
  const lost = losses.find((fate) => !isMeant(fate));
  if (lost)
    return `${name} would no longer get “${shorten(lost.part.passage.text, 60)}” from ${workspace.display(pathOf(lost))} as it does now.`;
  const unread = fix.moves && losses.map(({ part }) => cutOffIn(sides, agent, part)).find(Boolean);
  if (unread)
    return `In ${unread}, the text would stand past the point where ${name} stops reading. Shorten that file or those above it first.`;
  // A file may say what it says in headings alone.
  const unloaded = [...holdingsOf(sides.before, agent)].find(
    ([id, holding]) =>
      !holdingsOf(sides.after, agent).has(id) &&
      isSure(holding) &&
      !exempt.has(holding.document.path) &&
      sides.after.workspace.document(holding.document.path)?.text.trim(),
  );
  if (unloaded) return `${name} would no longer load ${workspace.display(unloaded[1].document.path)}.`;
  // Other fixes exist to make a file load. A move must not do so in passing.
  const woken = (fix.moves ? gainsOf(sides, agent) : []).find((fate) => {
    const earlier = workspace.document(pathOf(fate));
    return (
      isSure(fate) &&
      earlier &&
      !holdingsOf(sides.before, agent).has(earlier.path) &&
      partsOf(earlier).has(fate.part.key)
    );
  });
  return woken && `${name} would start to load what is in ${workspace.display(pathOf(woken))} already.`;
}

/** Why an agent in use would get other rules than it does now, in a sentence. */
export function reachHarm(project: Project, fix: Fix): string | undefined {
  const sides = {
    before: projectBefore(project),
    after: projectAfter(project, fix.edits),
    renames: new Map(),
  };
  for (const agent of project.agents) {
    const harm = harmTo(sides, agent, fix);
    if (harm) return harm;
  }
  return undefined;
}
