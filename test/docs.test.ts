import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json';
import { GENERATED_PATHS, generate } from '../scripts/generated';
import { AGENTS } from '../server/src/agents/registry';
import { CHECKS } from '../server/src/checks/registry';
import { CHECK_CODES, DEFAULT_SETTINGS } from '../server/src/workspace/settings';

const read = (path: string) => readFileSync(path, 'utf8');

test('every code has exactly one check', () => {
  expect(CHECKS.map(({ code }) => code).sort()).toEqual([...CHECK_CODES].sort());
});

test.each(GENERATED_PATHS)('%s is what `npm run docs` writes', async (path) => {
  expect(read(path)).toBe(await generate(path, read(path)));
});

test.each(['docs/checks.md', 'schemas/config.schema.json'])('%s lists the checks', (path) => {
  expect(read(path)).toContain('unenforced-prohibition');
});

test("the editor's settings have the server's defaults and codes", () => {
  const { properties } = manifest.contributes.configuration;
  for (const [key, value] of Object.entries(DEFAULT_SETTINGS))
    expect(properties[`rulescope.${key}`].default).toEqual(value);
  for (const code of CHECK_CODES)
    expect(JSON.stringify(properties['rulescope.checks'])).toContain(`"${code}"`);
});

test('the manual names the releases that were recorded', () => {
  for (const { version } of Object.values(AGENTS).filter((agent) => agent.version))
    expect(read('docs/agents.md')).toContain(version);
});

const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];
const anchorsOf = (path: string) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const links = [
    ...read(page)
      .replace(/```[^]*?```|`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ];
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README links to every page, and every picture is on a page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
  const manual = PAGES.map(read).join('');
  expect(readdirSync('docs/images').filter((name) => !manual.includes(`images/${name})`))).toEqual([]);
});
