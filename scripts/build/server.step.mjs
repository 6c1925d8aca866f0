import { bundle } from './bundle.mjs';

// gray-matter only splits headers here, and loading its YAML parser would slow every start.
const options = { alias: { 'js-yaml': './scripts/build/no-yaml.cjs' } };

export default async () => {
  const inputs = await Promise.all([
    bundle('server/src/main.ts', 'dist/rulescope.js', { banner: { js: '#!/usr/bin/env node' } }),
    bundle('server/src/lsp/server.ts', 'dist/server.js', options),
    bundle('server/src/cli/program.ts', 'dist/cli.js', options),
  ]);
  return inputs.flat();
};
