import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Kept } from '../../server/src/workspace/kept';
import { workspace } from '../support/workspace';

it('keeps a result until an input, a file that it depends on or the file list changes', () => {
  const place = workspace({ 'a.txt': '', 'b.txt': '' });
  const analysis = place.analyse();
  const kept = new Kept<object, number>();
  const owner = {};
  let runs = 0;
  const ask = (...inputs: unknown[]) => {
    analysis.invalidate();
    return kept.get(analysis.project.workspace, owner, inputs, (dependOn) => {
      dependOn(place.path('a.txt'));
      return ++runs;
    });
  };
  expect([ask(1), ask(1), ask(2), ask(2, undefined), ask(2)]).toEqual([1, 1, 2, 3, 4]);
  analysis.host.setBuffer(place.path('b.txt'), 'new');
  expect(ask(2)).toBe(4);
  analysis.host.setBuffer(place.path('a.txt'), 'new');
  expect(ask(2)).toBe(5);
  writeFileSync(place.path('c.txt'), '');
  analysis.host.entriesChanged([place.path('c.txt')]);
  expect(ask(2)).toBe(6);
});
