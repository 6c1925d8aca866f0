// Starts the language server or the command line. Each is a bundle of its own, so neither pays for the other.
import Module, { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import type * as Cli from './cli/program';
import type * as Server from './lsp/server';

// Compiling is a tenth of a check. Node 22.8 and later can keep the result.
(Module as { enableCompileCache?(): unknown }).enableCompileCache?.();

const load = createRequire(__filename);
const wantsHelp = process.argv.some((argument) => argument === '--help' || argument === '-h');
const isServer = process.argv[2] === 'lsp' && !wantsHelp;
const start = isServer
  ? (load('./server.js') as typeof Server).startServer
  : (load('./cli.js') as typeof Cli).runCli;
// With memory to spare, V8 lets the heap grow to several times what is live. The server gets more room, since each
// collection delays an edit's findings. Set only now, or cached code would be rejected.
setFlagsFromString(`--heap-growing-percent=${isServer ? 100 : 20}`);
void start(process.argv);
