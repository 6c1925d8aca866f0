import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { contextMap } from '../features/map';
import { renderMap } from '../features/map-page';
import { dirname, displayPath, isAbsolute, relative } from '../text/paths';
import { type ContextOptions, openContext } from './query';
import { printable } from './terminal';

export function runMap(file: string | undefined, options: ContextOptions & { output: string }): void {
  const { analysis, query, cwd, locate } = openContext(file ?? '.', options);
  const output = locate(options.output);
  /** Relative, so that the page can be committed or moved with the repository. */
  function linkTo(path: string): string {
    const link = relative(dirname(output), path);
    return isAbsolute(link)
      ? pathToFileURL(path).href
      : `./${link.split('/').map(encodeURIComponent).join('/')}`;
  }
  writeFileSync(
    output,
    renderMap(contextMap(analysis.project, query), { nonce: crypto.randomUUID(), linkTo, inWebview: false }),
  );
  console.log(`Wrote ${printable(displayPath(cwd, output))}.`);
}
