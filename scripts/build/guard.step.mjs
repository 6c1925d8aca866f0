import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { bundle } from './bundle.mjs';

const licence = (path) => readFileSync(path, 'utf8').trim();

// The script is copied into users' repositories on its own, so it carries its licences.
const banner = `/* eslint-disable */
/*
The Rulescope guard: a hook that enforces deny.jsonl in this folder. Commit it and do not edit it.
"rulescope guard install" writes it, and "rulescope guard uninstall" removes it.
It also reads the keys: except, branch, decision

${licence('LICENSE')}

It includes unbash:

${licence('node_modules/unbash/LICENSE')}

It includes stemmer:

${licence('node_modules/stemmer/license')}
*/`;

/** Takes just `talk` from each language's vocabulary. The bundler cannot tell that the rest does nothing. */
const onlyTalk = {
  name: 'only-talk',
  setup: (bundler) =>
    bundler.onLoad({ filter: /languages[\\/]\w\w[\\/]index\.ts$/ }, async ({ path }) => {
      const entryPoints = [join(dirname(path), 'talk.ts')];
      const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
      const { talk } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
      const unindented = JSON.stringify({ talk }, (_, value) =>
        typeof value === 'string' ? value.trim().replace(/\n +/g, '\n') : value,
      );
      return { contents: `export const ${basename(dirname(path))} = ${unindented};` };
    }),
};

export default async () => {
  const main = join(mkdtempSync(join(tmpdir(), 'rulescope-guard-')), 'main.js');
  const inputs = await bundle('server/src/guard/runtime/main.ts', main, { plugins: [onlyTalk] });
  const unlisted = inputs.find((path) => /node_modules\/(?!(unbash|stemmer)\/)/.test(path));
  if (unlisted) throw new Error(`The guard bundles ${unlisted} without its licence.`);
  const wordList = inputs.find((path) => /languages\/\w\w\/(?!index\.ts)/.test(path));
  if (wordList) throw new Error(`The guard bundles ${wordList}, which would slow every tool call.`);
  const source = `(function(module,require){${readFileSync(main, 'utf8')}})`;
  rmSync(dirname(main), { recursive: true });
  await bundle('server/src/guard/runtime/start.ts', 'dist/guard.cjs', {
    banner: { js: banner },
    define: { MAIN_SOURCE: JSON.stringify(source) },
  });
  return inputs;
};
