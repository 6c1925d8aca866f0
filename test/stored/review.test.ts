// review-1.json holds a reviewed workspace, line by line. It stands for what users have on disk, so it is never edited.
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/workspace';
import stored from './review-1.json';

const FILES = Object.fromEntries(Object.entries(stored).map(([path, lines]) => [path, lines.join('\n')]));

describe('a review in format version 1', () => {
  it('shows its findings, but for the dismissed one', () => {
    const { stdout } = workspace(FILES, { git: true }).cli(['check', '--format', 'json']);
    const found = JSON.parse(stdout).diagnostics.filter(({ model, code }) => model || code === 'config');
    expect(found.map(({ code, path, line }) => `${code} ${path}:${line}`).sort()).toEqual([
      'contradiction CLAUDE.md:3',
      'contradiction api/CLAUDE.md:1',
      'stale-fact CLAUDE.md:4',
    ]);
  });

  it('is not asked for again', () => {
    expect(workspace(FILES, { git: true }).cli(['review']).stdout).toMatch(
      /^No instruction file has changed/,
    );
  });
});

it("passes over a later release's kind of finding", () => {
  const text = FILES['.rulescope/review.json'].replace('"fact"', '"gap"');
  const { stdout } = workspace({ ...FILES, '.rulescope/review.json': text }).cli([
    'check',
    '--format',
    'json',
  ]);
  const found = JSON.parse(stdout).diagnostics.filter(({ model, code }) => model || code === 'config');
  expect(found.map(({ code }) => code)).toEqual(['contradiction', 'contradiction']);
});
