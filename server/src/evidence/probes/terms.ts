/** The items that name what a rule bans, and the target for each. */
import type { CodeConstruct } from '../../prose/languages/code-words';
import { CONSTRUCTS, constructSpelled, constructTarget } from './constructs';
import type { Item } from './items';
import { isWellKnown } from './known-names';
import { type NameOptions, folderTarget } from './modules';
import { nameTarget } from './names';
import type { Probe } from './probe';
import { isPlace } from './reach';
import { eitherOf } from './target';

export type Ban = Pick<Probe, 'target' | 'deed' | 'label'>;

export const isTerm = ({ type }: Item): boolean =>
  type === 'code' || type === 'construct' || type === 'path' || type === 'extension';

export const constructOf = (item: Item): CodeConstruct | undefined =>
  item.type === 'construct' ? item.construct : item.type === 'code' ? constructSpelled(item.text) : undefined;

/** It means the same in every project, so the words around it need to prove less. */
export const isKnownTerm = (item: Item): boolean =>
  !!constructOf(item) || item.type === 'extension' || isWellKnown(item.text);

export const constructBan = (construct: CodeConstruct): Ban => ({
  target: constructTarget(construct),
  deed: 'use',
  label: CONSTRUCTS[construct].label,
});

/** @param isBetweenLayers The rule is about one part of the code, so a plain name may be another part. */
export function bansFor(term: Item, options: NameOptions, isBetweenLayers: boolean): Ban[] {
  const construct = constructOf(term);
  if (construct === 'require' && term.type === 'construct')
    return [constructBan(construct), constructBan('commonJsExport')];
  if (construct) return [constructBan(construct)];
  const { text: label } = term;
  const deed = options.importOnly ? 'import' : 'use';
  const mayBeFolder = term.type === 'path' && !/^@[^/]/.test(label) && /[a-z]/i.test(label);
  const mayBeLayer = isBetweenLayers && /^[a-z][\w.:]+$/.test(label) && !isWellKnown(label) && !options.from;
  const folder = (mayBeFolder || mayBeLayer) && options.importOnly ? folderTarget(label) : undefined;
  const isFolder = mayBeFolder && (isPlace(term) || /^(\.|[@~]\/)/.test(label));
  const recommended = options.recommended?.filter((code) => code !== label);
  const name =
    isFolder || term.type === 'extension' ? undefined : nameTarget(label, { ...options, recommended });
  const target = name && folder ? eitherOf(name, folder) : (name ?? folder);
  return target ? [{ target, deed, label }] : [];
}
