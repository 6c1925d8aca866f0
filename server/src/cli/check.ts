import { Analysis } from '../analysis';
import { DiskHost } from '../host/disk-host';
import { displayPath, isWithin } from '../text/paths';
import { formatText } from './format-text';
import { failsTheRun, toReported } from './report';
import { UsageError, whereabouts } from './terminal';

export interface CheckOptions {
  format: 'text' | 'json';
  user?: boolean;
  hints?: boolean;
}

export async function runCheck(paths: string[], options: CheckOptions): Promise<void> {
  const host = new DiskHost();
  const { cwd, root, locate } = whereabouts(host);
  const targets = paths.map(locate);
  const missing = targets.findIndex((path) => !host.kind(path));
  if (missing >= 0) throw new UsageError(`There is no file or folder ${paths[missing]}.`);
  const named = targets.filter((path) => host.kind(path) !== 'folder');
  const analysis = new Analysis(host, root, { includeUser: options.user ?? false, named });
  await analysis.scan();

  // A file that was named through a link is reported under that name.
  const names = new Map(named.map((path) => [host.realPath(path), path]));
  for (const path of named) if (names.has(path)) names.set(path, path);
  const folders = targets.filter((path) => host.kind(path) === 'folder');
  const isWanted = (path: string): boolean =>
    targets.length === 0 || names.has(path) || folders.some((folder) => isWithin(folder, path));
  const diagnostics = analysis.diagnostics.filter(
    ({ code, document }) => code === 'config' || isWanted(document.path),
  );
  const reported = diagnostics.map((one) =>
    toReported(one, (path) => displayPath(cwd, names.get(path) ?? path)),
  );
  const fileCount = [...analysis.project.documents].filter(({ path }) => isWanted(path)).length;
  console.log(
    options.format === 'json'
      ? JSON.stringify({ diagnostics: reported }, null, 2)
      : formatText(reported, { fileCount, showHints: options.hints ?? false, notes: [] }),
  );
  process.exitCode = reported.some(failsTheRun) ? 1 : 0;
}
