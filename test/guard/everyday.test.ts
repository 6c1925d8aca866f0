import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'unbash';
import { judge } from '../../server/src/guard/judge';
import { NOWHERE, type Place } from '../../server/src/guard/place';
import { placeOnDisk } from '../../server/src/guard/runtime/disk';
import { fromPowerShell } from '../../server/src/guard/shell/powershell';
import { workspace } from '../support/workspace';
import {
  DENY,
  FILES,
  FORBIDDEN,
  FORBIDDEN_IN_POWERSHELL,
  HARMLESS,
  HARMLESS_IN_POWERSHELL,
} from './everyday';

const verdict = (tool: string, command: string, place: Place) =>
  judge(DENY, { tool, input: { command }, cwd: place.root }, place);

it.each([
  ['Bash', 'blocks', FORBIDDEN],
  ['Bash', 'allows', HARMLESS],
  ['PowerShell', 'blocks', FORBIDDEN_IN_POWERSHELL],
  ['PowerShell', 'allows', HARMLESS_IN_POWERSHELL],
])('in %s, %s what it should', (tool, outcome, list) => {
  const place = placeOnDisk(workspace(FILES).root);
  const outcomeOf = (command: string) => (verdict(tool, command, place).blockedBy ? 'blocks' : 'allows');
  expect(list.filter((command) => outcomeOf(command) !== outcome)).toEqual([]);
});

describe('PowerShell', () => {
  it('is recognised under the name of Bash, and on Windows by its short names too', () => {
    const windows = { ...NOWHERE, root: 'C:/shop', ignoreCase: true };
    const blocked = (place: Place) =>
      [
        "'x' | Out-File src\\gen\\a.ts",
        'type .env',
        'del src\\gen\\a.ts',
        'type node && f=.env.example && cat $f',
      ].map((command) => verdict('Bash', command, place).blockedBy !== undefined);
    expect(blocked(windows)).toEqual([true, true, true, false]);
    expect(blocked(NOWHERE).slice(0, 2)).toEqual([true, false]);
  });

  it('does not hide a Bash script on Windows that happens to use `type`', () => {
    const windows = { ...NOWHERE, root: 'C:/shop', ignoreCase: true };
    for (const command of [
      'type git && CI=1 git push -f',
      'if type git; then git push -f; fi',
      'type -a git; dir=src; rm $dir/gen/a',
    ])
      expect(verdict('Bash', command, windows).blockedBy).toBeDefined();
  });

  it('always becomes well-formed Bash, however broken it is', () => {
    const pieces = fc.constantFrom(
      ...`$( @( ( ) { } \` " ' @" "@ @' '@ \n \r \t | & && ; , > 2>&1 < <# # $a $a= $ * ~ . .b % foreach($a in ? [ ] \\ \u00a0 if done rm`.split(
        ' ',
      ),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 25 }), (rest) => {
        const script = `git push -f;${rest.join('')}`;
        expect(parse(fromPowerShell(script)).errors ?? []).toEqual([]);
        expect(verdict('PowerShell', script, NOWHERE).blockedBy).toBe(DENY[5]);
      }),
      { numRuns: 500, examples: [[['`', '\r', 'rm']], [[')']]] },
    );
  });
});

describe('the disk', () => {
  /** Every folder holds a hundred more. */
  function endless() {
    const listed: string[] = [];
    const entries = Array.from({ length: 100 }, (_, index) => ({ name: `f${index}`, isFolder: true }));
    const list = (folder: string) => (listed.push(folder), entries);
    return { listed, place: { ...NOWHERE, disk: { ...NOWHERE.disk, list } } };
  }

  it('is not walked for a list that is only shown', () => {
    const { listed, place } = endless();
    verdict('Bash', 'git ls-files | head; rg -l a | wc -l; find . -name a > found; ls', place);
    verdict('PowerShell', 'gci -Recurse | Select-String a', place);
    expect(listed).toEqual([]);
  });

  it('is walked only so far, and the verdict says so', () => {
    expect(verdict('Bash', 'git ls-files | xargs rm', endless().place).incomplete).toBe(true);
  });
});
