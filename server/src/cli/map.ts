import { statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { contextMap } from '../features/map';
import { renderMap } from '../features/map-page';
import { writeFiles } from '../host/write';
import { ancestry, dirname, displayPath, isAbsolute, isWithin, relative, resolve } from '../text/paths';
import { type ContextOptions, openContext } from './query';
import { printable } from './terminal';

/** A device or a pipe, such as `/dev/stdout`, which must be written to and not replaced. */
function isStream(path: string): boolean {
  const entry = statSync(path, { throwIfNoEntry: false });
  return entry !== undefined && !entry.isFile() && !entry.isDirectory();
}

export function runMap(file: string | undefined, options: ContextOptions & { output: string }): void {
  const { analysis, query, cwd, root, locate } = openContext(file ?? '.', options);
  const output = locate(options.output);
  /** Relative, so that the page can be committed or moved with the repository. */
  function linkTo(path: string): string {
    const link = relative(dirname(output), path);
    return isAbsolute(link)
      ? pathToFileURL(path).href
      : `./${link.split('/').map(encodeURIComponent).join('/')}`;
  }
  const content = renderMap(contextMap(analysis.project, query), {
    nonce: crypto.randomUUID(),
    linkTo,
    inWebview: false,
  });
  // The user may name a place outside the root, but no link in the workspace may lead there.
  const named = resolve(cwd, options.output);
  if (isWithin(root, named)) writeFiles(root, [{ path: named, content }]);
  else if (isStream(named)) writeFileSync(named, content);
  else writeFiles(ancestry(output)[0] ?? output, [{ path: output, content }]);
  console.log(`Wrote ${printable(displayPath(cwd, output))}.`);
}
