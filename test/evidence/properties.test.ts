import fc from 'fast-check';
import { expect, test } from 'vitest';
import { probedRulesOf } from '../../server/src/evidence/probes/probed-rules';
import { FINDERS } from '../../server/src/evidence/probes/constructs';
import { nameTarget } from '../../server/src/evidence/probes/names';
import { literalSearch } from '../../server/src/evidence/probes/target';
import { factsOf } from '../../server/src/prose';
import { coverOf } from '../../server/src/evidence/scan/cover';
import { syntaxOf } from '../../server/src/evidence/source/files';
import { SourceFile } from '../../server/src/evidence/source/source-file';
import { Document } from '../../server/src/text/document';

const NAMES = ['a.ts', 'a.tsx', 'a.js', 'a.py', 'a.go', 'a.rs'];
const source = (path: string, text: string) => new SourceFile(path, syntaxOf(path)!, text);
const textOf = (pieces: string[], maxLength = 40) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(''));
const PIECES = [
  ...'"\'`\\/*#{}()<>$=\n aé,.:',
  '"""',
  '${',
  '/*',
  '*/',
  '//',
  'r#"',
  '<a>',
  '</a>',
  'import ',
  'use ',
  'f"',
];

test('any text lexes to code of its own length', () => {
  fc.assert(
    fc.property(fc.constantFrom(...NAMES), textOf(PIECES), (name, text) => {
      const file = source(name, text);
      expect(file.code).toHaveLength(text.length);
      for (const { offset } of file.imports) expect(offset).toBeLessThan(text.length);
    }),
    { numRuns: 1000 },
  );
});

test('a call in a string or a comment is hidden, and the one after them is not', () => {
  fc.assert(
    fc.property(fc.constantFrom(...NAMES), textOf(PIECES), fc.nat(2000), (name, noise, padding) => {
      const comment = `${name.endsWith('py') ? '#' : '//'} bad() ${noise.replaceAll('\n', ' ')}`;
      const before = `x = ${JSON.stringify(`${noise} bad()`)};\n${comment}\n${'y;\n'.repeat(padding)}`;
      expect(source(name, `${before}bad();`).search(/bad\(/g)).toEqual([before.length]);
    }),
  );
});

test('long runs of unclosed syntax take no time to search', () => {
  const targets = [
    ...Object.values(FINDERS),
    ...['os.path', 'a::b', 'print', 'oldApi()', 'lodash'].map((name) => nameTarget(name)!),
  ];
  const started = process.cpuUsage().user;
  for (const piece of [
    '/*',
    '=/[',
    '"\\',
    'import {',
    'import (',
    'from os ',
    'use a::{',
    ' ? a',
    '(<a',
    'def f(',
    ' ',
    'export {',
  ]) {
    for (const name of ['a.tsx', 'a.py', 'a.go', 'a.rs']) {
      const file = source(name, `os.x lodash ${piece.repeat(30_000 / piece.length)}`);
      for (const target of targets) if (target.syntaxes.includes(file.syntax)) target.find(file);
    }
  }
  expect(process.cpuUsage().user - started).toBeLessThan(3e6);
}, 60_000);

test('the literal search agrees with includes', () => {
  fc.assert(
    fc.property(
      textOf([...'eaxJ .']),
      textOf([...'eaxJ .'], 8),
      textOf([...'eaxJ .']),
      fc.boolean(),
      (before, literal, after, isIn) => {
        fc.pre(literal !== '');
        const text = before + (isIn ? literal : '') + after;
        expect(literalSearch(literal)(text)).toBe(text.includes(literal));
      },
    ),
  );
});

test('any rule is read without an error, and what it names lies inside it', () => {
  const words = [
    'Never ',
    'use ',
    'only ',
    'import ',
    'in ',
    'from ',
    'not ',
    'through ',
    'tests ',
    ', ',
    '. ',
    '`',
    '`a(`',
    '`[x`',
    '`a/{b`',
    '`*`',
    '`src/`',
    '`a.b`',
    '`<a>`',
    '`make x`',
    '禁止',
    'を',
    '\n- ',
  ];
  fc.assert(
    fc.property(textOf(words, 14), (text) => {
      const document = new Document('/a/CLAUDE.md', text);
      for (const { target } of probedRulesOf(document).flatMap(({ probes }) => probes))
        for (const name of NAMES) expect(target.find(source(name, '')).length).toBeLessThan(2);
      for (const { span, path } of factsOf(document, 'path')) expect(document.slice(span)).toBe(path);
    }),
    { numRuns: 1000 },
  );
});

test('a cover holds every offender once, counts them, and names no folder that is the whole scope', () => {
  const path = fc
    .tuple(fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 3 }), fc.nat(3))
    .map(([folders, n]) => [...folders, `${n}.py`].join('/'));
  fc.assert(
    fc.property(
      fc.uniqueArray(path, { minLength: 1, maxLength: 25 }),
      fc.array(path),
      (offenders, others) => {
        const code = [...new Set([...offenders, ...others])];
        const apart = new Set(offenders.slice(0, 2));
        const cover = coverOf(new Set(offenders), { scope: code, code, apart });
        fc.pre(!!cover);
        const { files, whole, partly } = cover;
        const folders = [...whole, ...partly];
        const inFolders = offenders.filter((offender) => !files.includes(offender));
        expect(files).toEqual(expect.arrayContaining([...apart]));
        for (const offender of inFolders)
          expect(folders.filter(({ path }) => offender.startsWith(path))).toHaveLength(1);
        for (const { path, offending } of folders) {
          expect(inFolders.filter((offender) => offender.startsWith(path))).toHaveLength(offending);
          expect(code.some((file) => !file.startsWith(path))).toBe(true);
        }
        const clean = others.filter((other) => !offenders.includes(other));
        expect(clean.filter((other) => whole.some(({ path }) => other.startsWith(path)))).toEqual([]);
      },
    ),
  );
});
