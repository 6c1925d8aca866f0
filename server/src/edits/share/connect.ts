/** Gives each agent a way to the files that it does not read by itself. */
import type { Agent } from '../../agents/agent';
import { type CoverageRow, coverageOf } from '../../agents/coverage';
import { IN_AGENT_FOLDER, namesakeOf } from '../../agents/discovery';
import { addImport, mentionOf } from '../../agents/import-edits';
import { isLoaded } from '../../agents/source';
import { SHARED_NAME, isStub } from '../../agents/stub';
import type { Document } from '../../text/document';
import { append } from '../../text/edit';
import { groupBy } from '../../text/memo';
import { basename, child, pathWithin } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Draft, Leave } from './draft';
import { folderFor } from './homes';

const gapsOf = (draft: Draft, { id }: Agent): CoverageRow[] =>
  coverageOf(draft.project, [id]).filter(({ cells }) => cells.some(({ isGap }) => isGap));

/** What a bridge can carry: a folder's shared file, and a rule that is always on there. */
function isCarried({ bridge }: Agent, { path, best, cells }: CoverageRow, name: string): boolean {
  if (cells.some(({ loads }) => loads !== 'never')) return false;
  if (best?.kind === 'rule') return !best.scope?.patterns && (bridge?.imports?.(path) ?? true);
  return basename(path) === SHARED_NAME && !IN_AGENT_FOLDER.test(name);
}

/** Of several links to one text, those that a bridge to another would make needless are left for a later round. */
function widestNames(workspace: Workspace, rows: readonly CoverageRow[]): CoverageRow[] {
  const names = groupBy(rows, ({ document }) => document);
  const isAbove = (outer: CoverageRow, inner: CoverageRow): boolean =>
    !!pathWithin(folderFor(workspace, outer.path), folderFor(workspace, inner.path));
  return rows.filter((row) => !names.get(row.document)?.some((other) => isAbove(other, row)));
}

/** @param undecided Files with text of their own, which an import would repeat or contradict. */
export function addBridges(draft: Draft, agent: Agent, undecided: readonly Document[], leave: Leave): void {
  const { workspace } = draft.start;
  const { bridge } = agent;
  if (!bridge) return;
  const waiting = new Set(
    undecided
      .filter(({ path }) => namesakeOf(workspace.display(path)) === agent.id)
      .map(({ path }) => folderFor(workspace, path)),
  );
  const tried = new Set<string>();
  // A new bridge can hide files that the agent read by itself, which then need one too.
  for (
    let rows;
    (rows = gapsOf(draft, agent).filter(
      (row) => isCarried(agent, row, workspace.display(row.path)) && !tried.has(row.path),
    )).length > 0;
  ) {
    for (const { path, best } of widestNames(workspace, rows)) {
      tried.add(path);
      const folder = folderFor(workspace, path);
      const bridgePath = child(folder, bridge.name);
      const own = draft.document(bridgePath);
      const obstacle =
        draft.obstacleAt(bridgePath) ??
        (own && (own.refusal || own.path !== bridgePath) ? 'It is a link, or cannot be read.' : undefined);
      const mention = mentionOf(folder, path);
      if (waiting.has(folder) || own?.text.split('\n').includes(mention)) continue;
      const step = `Import ${workspace.display(path)} from ${own ? '' : 'a new '}${workspace.display(bridgePath)}, for ${agent.name}.`;
      if (/\s/.test(mention) && agent.imports === 'any-word')
        leave(path, `${agent.name} cannot import a path with a space in it.`);
      else if (obstacle) leave(bridgePath, obstacle);
      else if (!own) draft.apply(step, { kind: 'create', path: bridgePath, text: `${mention}\n` });
      else
        draft.apply(
          step,
          best?.kind === 'rule' && isStub(own) ? append(own, `${mention}\n`, 0) : addImport(own, path),
        );
    }
  }
}

export function addSetting(draft: Draft, agent: Agent, leave: Leave): void {
  if (!agent.shareBySetting) return;
  const loadedBefore = new Set(
    draft.start.survey(agent.id).flatMap((source) => (isLoaded(source) ? source.path : [])),
  );
  // Another agent's own guide is not forced on it, unless a new AGENTS.md has just hidden that from it.
  const missed = gapsOf(draft, agent).filter(
    ({ path, best }) => best?.loads === 'launch' && (best.kind !== 'instructions' || loadedBefore.has(path)),
  );
  const fix = agent.shareBySetting(
    draft.project,
    missed.map(({ path }) => path),
  );
  if (fix && 'reason' in fix) return leave(fix.path, fix.reason);
  const [edit] = fix?.edits ?? [];
  if (!fix || !edit) return;
  const obstacle = edit.kind === 'create' ? draft.obstacleAt(edit.path) : undefined;
  if (edit.kind === 'create' && obstacle) leave(edit.path, obstacle);
  else draft.apply(fix.title, edit);
}
