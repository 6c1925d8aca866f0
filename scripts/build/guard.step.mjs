import { readFileSync } from 'node:fs';
import { bundle } from './bundle.mjs';

const licence = (path) => readFileSync(path, 'utf8').trim();

// The script is copied into users' repositories on its own, so it carries its licences.
const banner = `/* eslint-disable */
/*
The Rulescope guard: a hook that enforces deny.jsonl in this folder. Commit it and do not edit it.
"rulescope guard install" writes it, and "rulescope guard uninstall" removes it.

${licence('LICENSE')}

It includes unbash:

${licence('node_modules/unbash/LICENSE')}
*/`;

export default async () => {
  const inputs = await bundle('server/src/guard/runtime/main.ts', 'dist/guard.cjs', {
    banner: { js: banner },
  });
  const unlisted = inputs.find((path) => /node_modules\/(?!unbash\/)/.test(path));
  if (unlisted) throw new Error(`The guard bundles ${unlisted} without its licence.`);
  return inputs;
};
