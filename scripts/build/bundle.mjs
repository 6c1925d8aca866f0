import { build } from 'esbuild';

/** Bundles one entry point for Node 20 and returns the paths of its inputs. */
export async function bundle(entry, outfile, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    // The CommonJS builds of some libraries hide their imports from the bundler.
    mainFields: ['module', 'main'],
    minify: !process.env.RULESCOPE_DEBUG_BUILD,
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  return Object.keys(metafile.inputs);
}
