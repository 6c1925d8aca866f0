// The script that `guard install` copies into a workspace. Compiling main.ts takes longer than running it,
// on every tool call, so this keeps V8's compiled form. Node 20 has no compile cache of its own.
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { orUndefined } from '../../text/or-undefined';
import { CODE_CACHE } from '../files';
import { makeLocalFolder } from './local-folder';
import type * as Main from './main';

/** The bundle of main.ts as a function of `module` and `require`, which the build puts here. */
declare const MAIN_SOURCE: string;

const root = dirname(__dirname);
const cachePath = `${root}/${CODE_CACHE}`;
// Ties the cache to this very copy of the script, so that one which came with a repository is never run.
const { ino, ctimeMs } = statSync(__filename);
const stamp = `${process.version} ${ino} ${ctimeMs}`.padEnd(128);

function readCache(): Buffer | undefined {
  const content = orUndefined(() => readFileSync(cachePath));
  return content?.toString('latin1', 0, stamp.length) === stamp ? content.subarray(stamp.length) : undefined;
}

function writeCache(script: Script, main: typeof Main): void {
  const temporary = `${cachePath}.${process.pid}`;
  try {
    makeLocalFolder(root);
    main.warmUp();
    writeFileSync(temporary, Buffer.concat([Buffer.from(stamp), script.createCachedData()]), { flag: 'wx' });
    try {
      renameSync(temporary, cachePath);
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch {
    // A read-only checkout is guarded all the same.
  }
}

const cachedData = readCache();
const script = new Script(MAIN_SOURCE, { cachedData });
const loaded = { exports: {} as typeof Main };
script.runInThisContext()(loaded, require);
loaded.exports.respond(root);
if (!cachedData || script.cachedDataRejected) writeCache(script, loaded.exports);
// Winding Node down in full would add a few milliseconds for nothing.
process.exit();
