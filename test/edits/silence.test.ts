import { describe, expect, test } from 'vitest';
import { suppress, turnOff } from '../../server/src/edits/silence';
import { loadsFor, places, withHeader } from '../support/context';
import { workspace } from '../support/workspace';

function suppressFirst(place, code) {
  const found = place.analyse().diagnostics.find((one) => one.code === code);
  place.apply(suppress(found, code)[0]);
}

describe('a suppression comment', () => {
  test.each([
    ['<!-- rulescope-disable-next-line broken-import -->\n@a.md\n\n@b.md', ['CLAUDE.md:4']],
    ['<!--rulescope-disable-next-line emphasis, Broken-Import -- kept for later-->\r\n\r\n@a.md', []],
    ['<!-- rulescope-disable-next-line -->\n- A wrapped\n  rule with @a.md\n- @b.md', ['CLAUDE.md:4']],
    ['<!-- rulescope-disable-next-line emphasis -->\n@a.md', ['CLAUDE.md:2']],
    ['<!-- rulescope-disable-next-line -->\n|---|\nsee also\nthe file @a.md', []],
    ['@a.md\n\n<!-- rulescope-disable broken-import -->', []],
    [
      '@a.md\n\n```\n<!-- rulescope-disable broken-import -->\n```\n`<!-- rulescope-disable -->`',
      ['CLAUDE.md:1'],
    ],
  ])('in %j leaves %j', async (text, left) => {
    expect(places(await workspace({ 'CLAUDE.md': text }).check('broken-import'))).toEqual(left);
  });

  test.each([
    '1. One\n   - See\n     @a.md\n   - See @b.md\n',
    '> See @a.md\n\n@b.md\n',
    '| What | Where |\n|---|---|\n| A | @a.md |\n| B | @b.md |\n',
    '| What | Where |\n|---|---|\n| C | none |\n| A | @a.md |\n| B | @b.md |\n',
  ])('is written so that it hides one finding of %j', async (text) => {
    const place = workspace({ 'CLAUDE.md': text });
    suppressFirst(place, 'broken-import');
    expect(await place.check('broken-import')).toMatchObject([{ text: '@b.md' }]);
  });

  test('goes below the header, which stays in force', async () => {
    const place = workspace({ '.claude/rules/a.md': withHeader('paths: lib/**') });
    suppressFirst(place, 'dead-glob');
    expect(await place.check('dead-glob')).toEqual([]);
    expect(loadsFor(place, 'lib/a.ts')).toEqual({ '.claude/rules/a.md': 'on-read' });
  });
});

describe('turning a check off', () => {
  const fixesIn = (place) => turnOff(place.analyse().project.workspace, 'broken-import');

  test('creates the settings file', async () => {
    const place = workspace({ 'CLAUDE.md': '@a.md' });
    place.apply(fixesIn(place)[0]);
    expect(await place.check()).toEqual([]);
  });

  test('keeps other settings, comments and formatting', () => {
    const place = workspace({ '.rulescope/config.json': '{\r\n\t// ours\r\n\t"maxLines": 300\r\n}\r\n' });
    place.apply(fixesIn(place)[0]);
    expect(place.read('.rulescope/config.json')).toBe(
      '{\r\n\t// ours\r\n\t"maxLines": 300,\r\n\t"checks": {\r\n\t\t"broken-import": "off"\r\n\t}\r\n}\r\n',
    );
  });

  test.each(['{ "maxLines": ', '[]', '{ "checks": "all" }'])('leaves %j alone', (text) => {
    expect(fixesIn(workspace({ '.rulescope/config.json': text }))).toEqual([]);
  });
});
