// Starts the language server or the command line. Each is a bundle of its own, so neither pays for the other.
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import type * as Cli from './cli/program';
import type * as Server from './lsp/server';

const load = createRequire(__filename);

/** Compiling is a tenth of a check, so the build saves V8's bytecode. It is safe only for the very Node that made it. */
function savedBytecode(): Buffer | undefined {
  const saved = readFileSync(join(__dirname, 'cli.bytecode'));
  const stamp = `${process.version} ${process.platform} ${process.arch}\n`;
  return saved.toString('latin1', 0, stamp.length) === stamp ? saved.subarray(stamp.length) : undefined;
}

function loadCli(): typeof Cli {
  const filename = join(__dirname, 'cli.js');
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), {
    filename,
    cachedData: savedBytecode(),
  });
  const loaded = { exports: {} as typeof Cli };
  script.runInThisContext()(loaded.exports, load, loaded, filename, __dirname);
  return loaded.exports;
}

const wantsHelp = process.argv.some((argument) => argument === '--help' || argument === '-h');
const start =
  process.argv[2] === 'lsp' && !wantsHelp
    ? (load('./server.js') as typeof Server).startServer
    : loadCli().runCli;
// With memory to spare, V8 lets the heap grow to several times what is live. Set only now, or the bytecode would be rejected.
setFlagsFromString('--heap-growing-percent=20');
void start(process.argv);
