import { readdirSync } from 'node:fs';
import type { Ignore } from 'ignore';
import { readGitignore } from '../text/globs';
import { orUndefined } from '../text/or-undefined';
import { child } from '../text/paths';
import { readText } from './read';

/** A folder without git may be a home folder or a whole disk. */
const MAX_FILES = 300_000;
const NEVER_ENTERED = new Set(['.git', 'node_modules']);

interface Layer {
  /** The folder of its `.gitignore`, relative to the root and with a final `/`. */
  prefix: string;
  matcher: Ignore;
}

function isIgnored(layers: readonly Layer[], path: string): boolean {
  for (const { prefix, matcher } of layers.toReversed()) {
    const { ignored, unignored } = matcher.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** What `git ls-files` would list, for when there is no git to ask. Shallow files come first, so the cap spares them. */
export function walkFiles(root: string, limit = MAX_FILES): string[] {
  const files: string[] = [];
  const queue: { prefix: string; layers: Layer[] }[] = [{ prefix: '', layers: [] }];
  for (const { prefix, layers: outer } of queue) {
    if (files.length > limit) break;
    const entries = orUndefined(() => readdirSync(child(root, prefix), { withFileTypes: true })) ?? [];
    const sources = [
      ...(prefix ? [] : ['.git/info/exclude']),
      ...(entries.some(({ name }) => name === '.gitignore') ? ['.gitignore'] : []),
    ];
    const texts = sources
      .map((name) => readText(child(root, prefix + name)))
      .flatMap((content) => ('text' in content ? [content.text] : []));
    const matcher = readGitignore(texts.join('\n'));
    const layers = texts.length > 0 ? [...outer, { prefix, matcher }] : outer;
    for (const entry of entries) {
      if (NEVER_ENTERED.has(entry.name)) continue;
      const path = prefix + entry.name + (entry.isDirectory() ? '/' : '');
      if (isIgnored(layers, path)) continue;
      if (entry.isDirectory()) queue.push({ prefix: path, layers });
      else files.push(path);
    }
  }
  return files;
}
