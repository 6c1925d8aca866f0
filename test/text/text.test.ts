import { win32 } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claudeGlobs } from '../../server/src/agents/claude/header';
import { copilotGlobs } from '../../server/src/agents/copilot/rules';
import { cursorGlobs } from '../../server/src/agents/cursor/header';
import { applyReplacements } from '../../server/src/text/edit';
import { Document } from '../../server/src/text/document';
import { expandBraces, splitPatterns } from '../../server/src/text/globs';
import { ancestry, child, displayPath, foldersBelow, operationsOf } from '../../server/src/text/paths';
import { FileList } from '../../server/src/workspace/file-list';
import { anyText } from '../support/arbitraries';

describe('a document', () => {
  test('turns any offset into a position and back', () => {
    fc.assert(
      fc.property(anyText, fc.nat(), (raw, pick) => {
        const { lines, text } = new Document('/a.md', raw);
        expect(lines.offsetAt(lines.positionAt(pick % (text.length + 1)))).toBe(pick % (text.length + 1));
      }),
    );
  });

  test("has header fields whose spans hold the fields' text", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const document = new Document('/a.md', `---\nkey: value\n${text}\n---\nBody`);
        const parts = document.header.fields.flatMap(({ key, keySpan, value, valueSpan, items }) => [
          { text: key, span: keySpan },
          { text: value, span: valueSpan },
          ...items,
        ]);
        expect(parts.map(({ span }) => document.slice(span))).toEqual(parts.map((part) => part.text));
      }),
    );
  });

  test('reads a bullet before a no-break space as a bullet', () => {
    expect(
      new Document('/a.md', '- One\n-\u00a0Two\n-\u3000Three').tree.topNode.firstChild.getChildren(
        'ListItem',
      ),
    ).toHaveLength(3);
  });

  test('takes an edit in its own line breaks, and keeps mixed ones elsewhere', () => {
    const document = new Document('/a.md', '\ufeffone\r\ntwo\nthree\r');
    expect(applyReplacements(document, [{ span: { start: 4, end: 7 }, text: 'a\nb' }])).toBe(
      '\ufeffone\r\na\r\nb\nthree\r',
    );
  });
});

describe('globs', () => {
  test('split at commas outside braces, and expand within a budget', () => {
    expect(splitPatterns(' *.{ts, tsx} ,, docs/**')).toEqual(['*.{ts, tsx}', 'docs/**']);
    expect(expandBraces('{a,b{c, d}}.{x}')?.sort()).toEqual(['a.x', 'bc.x', 'bd.x']);
    expect(expandBraces('{a,b}'.repeat(22))).toBeUndefined();
  });

  const name = fc.constantFrom('src', 'Src', 'a.ts', 'a.test.ts', '.env', '(shop)', '[id]', 'b.py', 'x y');
  const path = fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => names.join('/'));
  const piece = fc.oneof(
    name,
    fc.constantFrom(
      '*',
      '**',
      '*.ts',
      '*.test.*',
      '?.py',
      '{src,x y}',
      '*.{ts,py}',
      '',
      '.',
      '[',
      '[z-a]',
      '\\',
      '!src',
    ),
  );
  const pattern = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join('/'));

  test.each([claudeGlobs, cursorGlobs, copilotGlobs])(
    'find through the index what they match one by one',
    (compile) => {
      fc.assert(
        fc.property(
          fc.array(path, { maxLength: 30, size: 'max' }),
          fc.array(pattern, { maxLength: 3 }),
          (paths, patterns) => {
            const [files, globs] = [new FileList(paths), compile(patterns)];
            expect([...files.matching(globs)].sort()).toEqual(
              files.all.filter((file) => globs.matches(file)),
            );
          },
        ),
        { numRuns: 400 },
      );
    },
  );

  test.each([claudeGlobs, cursorGlobs, copilotGlobs])(
    'stay quick on the worst pattern that they accept',
    (compile) => {
      const started = performance.now();
      const long = Array(12).fill('a'.repeat(60)).join('/');
      for (const worst of [
        '*a*a*b',
        '**/*a*/**/*a*b',
        '**/*a*a*/**/*a*b',
        '**/a*/**/a*/**/a*/**/b',
        `${'*a'.repeat(12)}b`,
        `${'**/a*/'.repeat(10)}b`,
      ]) {
        expect(compile([worst]).matches(long)).toBe(false);
      }
      expect(performance.now() - started).toBeLessThan(5000);
    },
  );
});

test('a file list finds files by a name on their path, or by their stem', () => {
  const files = new FileList(['a/Src/x.ts', 'a/src.ts', 'b/src/src/y.ts', 'c/y.test.ts']);
  expect([files.withSegment('SRC'), files.withStem('src'), files.withStem('y')]).toEqual([
    ['a/Src/x.ts', 'b/src/src/y.ts'],
    ['a/src.ts'],
    ['b/src/src/y.ts'],
  ]);
});

test('a file list finds a name that git and the disk spell differently', () => {
  const files = new FileList(['Café/CLAUDE.md']);
  expect([files.hasLoosely('café/CLAUDE.md'.normalize('NFD')), files.hasLoosely('cafe/CLAUDE.md')]).toEqual([
    true,
    false,
  ]);
});

describe('Windows paths', () => {
  const { resolve, relative, dirname } = operationsOf(win32);

  test('take one form, whatever the separators and the case of the drive', () => {
    expect(resolve('c:\\Repo\\api', '..\\web\\a.ts')).toBe('C:/Repo/web/a.ts');
    expect([relative('C:/Repo/api', 'C:/Repo/a.md'), relative('C:/Repo', 'd:/a.md')]).toEqual([
      '../a.md',
      'D:/a.md',
    ]);
  });

  test('have ancestors up to the drive or the share', () => {
    expect(ancestry('C:/Repo/api', dirname)).toEqual(['C:/', 'C:/Repo', 'C:/Repo/api']);
    expect(ancestry(resolve('\\\\server\\share\\repo'), dirname)).toEqual([
      '//server/share/',
      '//server/share/repo',
    ]);
    expect([child('C:/', 'CLAUDE.md'), ...foldersBelow('C:/', 'C:/a/b')]).toEqual([
      'C:/CLAUDE.md',
      'C:/a',
      'C:/a/b',
    ]);
  });

  test('stay absolute on another drive or beside the folder', () => {
    expect(['D:/a.md', 'C:/Repo2/a.md', 'C:/Repo/a.md'].map((path) => displayPath('C:/Repo', path))).toEqual([
      'D:/a.md',
      'C:/Repo2/a.md',
      'a.md',
    ]);
  });
});
