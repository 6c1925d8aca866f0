import type { SourceView } from '../../../server/src/protocol';
import { fromHome } from '../paths';

/** A sidebar of the default width shows about 32 characters, and the reason needs a third of them. */
const LONGEST_LABEL = 20;

type Named = Pick<SourceView, 'path' | 'kind'>;

/** A rule is known by its name. A CLAUDE.md or a SKILL.md is known only by its folder. */
const fewestParts = ({ kind }: Named): number => (kind === 'rule' || kind === 'import' ? 1 : 2);

/** Drops leading folders to leave room for the reason, but keeps enough to tell the source from the others. */
export function sourceLabel(source: Named, all: readonly Named[]): string {
  const parts = fromHome(source.path).split('/');
  const others = all.filter(({ path }) => path !== source.path).map(({ path }) => `/${path}`);
  let label = parts.join('/');
  for (let kept = parts.length - 1; kept >= fewestParts(source) && label.length > LONGEST_LABEL; kept--) {
    const end = `/${parts.slice(-kept).join('/')}`;
    if (others.some((path) => path.endsWith(end))) break;
    label = `…${end}`;
  }
  return label;
}
