// Runs every build step in scripts/build/. Each writes its own files into dist/ and returns the
// paths of the files it took from other packages, so that their licences ship with them.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

mkdirSync('dist', { recursive: true });
const steps = readdirSync(new URL('build', import.meta.url)).filter((name) => name.endsWith('.step.mjs'));
const inputs = await Promise.all(steps.map(async (name) => (await import(`./build/${name}`)).default()));

const packages = new Set(
  inputs.flat().flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
});
writeFileSync('dist/third-party-notices.txt', notices.join('\n----\n\n'));
