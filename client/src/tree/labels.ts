import { homedir } from 'node:os';
import type { SourceView } from '../../../server/src/protocol';

/** A sidebar of the default width shows about 32 characters, and the reason needs a third of them. */
const LONGEST_LABEL = 20;

type Named = Pick<SourceView, 'path' | 'kind'>;

function fromHome(path: string): string {
  const home = `${homedir().replaceAll('\\', '/')}/`;
  return path.startsWith(home) ? `~/${path.slice(home.length)}` : path;
}

/** A rule is known by its name. A CLAUDE.md or a SKILL.md is known only by its folder. */
const fewestParts = ({ kind }: Named): number => (kind === 'rule' || kind === 'import' ? 1 : 2);

/** A source's path without as many leading folders as make room for its reason, yet unlike that of any other. */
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
