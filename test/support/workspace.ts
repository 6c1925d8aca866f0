import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { onTestFinished } from 'vitest';
import { Analysis } from '../../server/src/analysis';
import type { Fix } from '../../server/src/text/edit';
import { DiskHost } from '../../server/src/host/disk-host';
import { applyEdits } from '../../server/src/host/apply-edits';
import { dirname, isWithin, resolve } from '../../server/src/text/paths';
import { obstacleTo, skipTest } from './disk-limits';

export const DIST = resolve(import.meta.dirname, '../../dist');

/** Paths are relative to the root, or start with `~/`. A text of the form `-> target` makes a symbolic link. */
export type Files = Record<string, string | Uint8Array>;

/** A temporary folder that goes when the test ends. */
export function scratchFolder() {
  const folder = resolve(fs.realpathSync.native(fs.mkdtempSync(resolve(tmpdir(), 'rulescope-'))));
  // Windows holds a folder for a moment after the process that used it has ended.
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Windows must be told that a link leads to a folder, if that is yet to be written. */
function link(path: string, target: string, others: readonly string[]) {
  const isFolder = others.some((other) => isWithin(resolve(dirname(path), target), dirname(other)));
  try {
    fs.symlinkSync(target, path, isFolder ? 'dir' : undefined);
  } catch (error) {
    if (process.platform !== 'win32' || error.code !== 'EPERM') throw error;
    skipTest('Symbolic links need Developer Mode or an administrator.');
  }
}

/** Writes a workspace with a home folder beside it. `git: true` makes a real repository; otherwise `.git` only marks the root. */
export function workspace(files: Files, { git = false, user = false, env = {} } = {}) {
  const base = scratchFolder();
  const [root, home] = [`${base}/repo`, `${base}/home`];
  const path = (name: string) => (name.startsWith('~/') ? resolve(home, name.slice(2)) : resolve(root, name));
  const write = (more: Files) => {
    const paths = Object.keys(more).map(path);
    const obstacle = obstacleTo(paths, process.platform);
    if (obstacle) skipTest(obstacle);
    for (const [name, text] of Object.entries(more)) {
      fs.mkdirSync(dirname(path(name)), { recursive: true });
      if (typeof text === 'string' && text.startsWith('-> ')) link(path(name), text.slice(3), paths);
      else fs.writeFileSync(path(name), text);
    }
  };
  for (const folder of [`${root}/.git`, home]) fs.mkdirSync(folder, { recursive: true });
  if (git) execFileSync('git', ['init', '-q', root]);
  write(files);

  const analyse = () =>
    new Analysis(new DiskHost({ home, env, useGit: git, assetFolder: DIST }), root, { includeUser: user });

  /** A cold check of the files as they are now. */
  async function check(code?: string) {
    const analysis = analyse();
    await analysis.scan();
    const { project } = analysis;
    return analysis.diagnostics
      .filter((found) => !code || found.code === code)
      .map((found) => ({
        code: found.code,
        severity: found.severity,
        message: found.message,
        /** `path:line` */
        at: `${project.workspace.display(found.document.path)}:${found.document.lines.lineAt(found.span.start)}`,
        /** The text under the squiggle. */
        text: found.document.slice(found.span),
        related: (found.related ?? []).map(
          (place) => `${project.workspace.display(place.path)}:${place.line}`,
        ),
        fixes: () => found.fixes?.(project) ?? [],
      }));
  }

  const apply = (fix: Fix) => applyEdits(root, fix.edits);

  return {
    root,
    home,
    path,
    write,
    analyse,
    check,
    apply,
    read: (name: string) => fs.readFileSync(path(name), 'utf8'),
    exists: (name: string) => fs.existsSync(path(name)),

    /** Applies the first fix of a check whose title matches. */
    async fix(code: string, title: RegExp | string = '') {
      const offered = (await check(code)).flatMap((found) => found.fixes());
      const chosen = offered.find((one) => one.title.match(title));
      if (!chosen)
        throw new Error(`No fix matches ${title} among: ${offered.map((one) => one.title).join('; ')}`);
      apply(chosen);
    },

    /** Runs the built command line. */
    cli(args: string[], { cwd = '.', input = '' } = {}) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [`${DIST}/rulescope.js`, ...args], {
        cwd: path(cwd),
        input,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home, NO_COLOR: '1', ...env },
      });
      return { status, stdout, stderr };
    },
  };
}
