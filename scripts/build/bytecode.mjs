// Saves V8's bytecode for every function of a bundle. It runs in a process of its own, because it changes a V8 flag.
import { readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

const [source, target] = process.argv.slice(2);
setFlagsFromString('--no-lazy');
const script = new Script(Module.wrap(readFileSync(source, 'utf8')));
// The saved code is accepted only under the flags that were set when it was saved.
setFlagsFromString('--lazy');
const stamp = `${process.version} ${process.platform} ${process.arch}\n`;
writeFileSync(target, Buffer.concat([Buffer.from(stamp), script.createCachedData()]));
