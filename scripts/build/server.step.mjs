import { readFileSync } from 'node:fs';
import { bundle } from './bundle.mjs';

/** As code, the model's 17,000 weights take several times longer to load than as JSON. */
const weightsAsJson = {
  name: 'weights-as-json',
  setup: (bundler) =>
    bundler.onLoad({ filter: /weights\.json$/ }, ({ path }) => ({
      contents: `export default JSON.parse(${JSON.stringify(readFileSync(path, 'utf8'))});`,
    })),
};

// gray-matter only splits headers here, and loading its YAML parser would slow every start.
const options = { alias: { 'js-yaml': './scripts/build/no-yaml.cjs' }, plugins: [weightsAsJson] };

export default async () => {
  const inputs = await Promise.all([
    bundle('server/src/main.ts', 'dist/rulescope.js', { banner: { js: '#!/usr/bin/env node' } }),
    bundle('server/src/lsp/server.ts', 'dist/server.js', options),
    bundle('server/src/cli/program.ts', 'dist/cli.js', options),
  ]);
  return inputs.flat();
};
