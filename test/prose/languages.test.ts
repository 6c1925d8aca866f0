import { expect, it } from 'vitest';
import { VOCABULARIES } from '../../server/src/prose/languages';
import { entriesOf } from '../../server/src/prose/languages/vocabulary';

it('reads a list by its lines, however they are indented and ended', () => {
  expect(entriesOf('\r\n  must not \r\n\r\n\tx\n')).toEqual(['must not', 'x']);
});

it.each(VOCABULARIES)('has one entry to a line in $id', ({ roles, actions, things, verbs, units, code }) => {
  const lists = [roles, actions, things, { verbs }, units, code.cues, code.constructs].flatMap(Object.values);
  expect(lists.flatMap(entriesOf).filter((entry) => entry.includes(', '))).toEqual([]);
});
