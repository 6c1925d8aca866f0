import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDenyFile } from '../../server/src/guard/deny-line';
import { judge } from '../../server/src/guard/judge';
import { NOWHERE } from '../../server/src/guard/place';
import { placeOnDisk } from '../../server/src/guard/runtime/disk';
import { workspace } from '../support/workspace';
import { FILES, FORBIDDEN, HARMLESS } from './table';

const { lines } = parseDenyFile(FILES['.rulescope/deny.jsonl']);
const verdict = (command: string, place = NOWHERE) =>
  judge(lines, { tool: 'Bash', input: { command }, cwd: place.root }, place);
const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

describe('the table of commands', () => {
  it('blocks every forbidden one', () => {
    const place = placeOnDisk(workspace(FILES).root);
    expect(FORBIDDEN.filter((command) => !verdict(command, place).blockedBy)).toEqual([]);
  });

  it('lets every harmless look-alike through', () => {
    const place = placeOnDisk(workspace(FILES).root);
    expect(HARMLESS.filter((command) => verdict(command, place).blockedBy)).toEqual([]);
  });
});

describe('shell commands', () => {
  const wrappers = fc.array(
    fc.constantFrom<(inner: string) => string>(
      (inner) => `sh -c ${quoted(inner)}`,
      (inner) => `sudo bash -lc ${quoted(inner)}`,
      (inner) => `eval ${quoted(inner)}`,
      (inner) => `( ${inner} )`,
      (inner) => `true && ${inner}`,
      (inner) => `echo "$( ${inner} )"`,
      (inner) => `if true; then ${inner}; fi`,
    ),
    { maxLength: 4 },
  );

  it('keep their verdict however they are nested, and lose it as text', () => {
    fc.assert(
      fc.property(wrappers, (layers) => {
        const nest = (command: string) => layers.reduce((inner, wrap) => wrap(inner), command);
        expect(verdict(nest('git push -f')).blockedBy?.number).toBe(2);
        expect(verdict(nest('git push --force-with-lease')).blockedBy).toBeUndefined();
        expect(verdict(`echo ${quoted(nest('git push -f'))}`).blockedBy).toBeUndefined();
      }),
    );
  });

  it('cannot hide an earlier line behind broken syntax', () => {
    const pieces = fc.constantFrom(
      ...'$( ) ` " \' <<E E \n { } [[ ]] (( ${ | & ; \\ sh -c xargs find -exec cd > * a'.split(' '),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 25 }), (rest) => {
        expect(verdict(`git push -f\n${rest.join('')}`).blockedBy?.number).toBe(2);
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    ['endless recursion', 'f() { f; f; }; f'],
    ['many commands', 'true;'.repeat(50_000)],
    ['deep nesting', `${'$('.repeat(5000)}ls${')'.repeat(5000)}`],
  ])('are followed only so far: %s', (_name, command) => {
    expect(verdict(`git push -f; ${command}`)).toMatchObject({ blockedBy: { number: 2 }, incomplete: true });
  });

  it('are checked after a here-document of a megabyte', () => {
    expect(verdict(`cat > a <<E\n${'some text\n'.repeat(100_000)}E\ngit push -f`).blockedBy?.number).toBe(2);
  });
});
