import fc from 'fast-check';
import ignore from 'ignore';
import { expect, it } from 'vitest';
import { judge } from '../../server/src/guard/judge';
import { NOWHERE } from '../../server/src/guard/place';

const blocks = (line: object, command: string) =>
  judge(
    [{ tool: 'Edit', reason: '', ...line }],
    { tool: 'Bash', input: { command }, cwd: NOWHERE.root },
    NOWHERE,
  ).blockedBy !== undefined;

it('matches a path as .gitignore does', () => {
  const segments = (...names: string[]) =>
    fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 });
  const pattern = fc.tuple(
    fc.constantFrom('', '/', '**/'),
    segments('a', 'b', '*', '*.x', 'a?x', '[ab]'),
    fc.constantFrom('', '/', '/**'),
  );
  fc.assert(
    fc.property(pattern, segments('a', 'b', 'a.x', '.x'), ([start, middle, end], names) => {
      const [path, file] = [start + middle.join('/') + end, names.join('/')];
      expect(blocks({ path }, `touch ${file}`)).toBe(ignore().add(path).ignores(file));
    }),
    { numRuns: 1000 },
  );
});

it.each([
  [{ path: 'app/[id]/(shop)/**' }, "touch 'app/[id]/(shop)/a'", true],
  [{ path: '*.{lock,sum}' }, 'touch a/go.sum', true],
  [{ path: '.\\gen\\' }, 'touch gen/a', true],
  [{ path: 'данные/**' }, 'touch данные/а', true],
  [{ path: '//etc/hosts' }, 'echo x | sudo tee -a /etc/hosts', true],
  [{ path: 'gen/**', scope: 'api/' }, 'touch api/gen/a', true],
  [{ path: 'gen/**', scope: 'api' }, 'touch gen/a api2/gen/a', false],
  [{ path: 'gen/**' }, 'touch GEN/a', false],
  [{ path: `${'*a'.repeat(30)}b*c` }, `touch ${'a'.repeat(200)}c`, false],
])('%j on %s', (line, command, expected) => {
  expect(blocks(line, command)).toBe(expected);
});
