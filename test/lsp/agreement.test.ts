import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INSTRUCTION_NAMES, SOME_CODE, instructionText } from '../support/arbitraries';
import { SOON, openEditor } from '../support/editor';
import { workspace } from '../support/workspace';

const RUNS = Number(process.env.RUNS ?? 1);

/** A workspace with the server on it, and what an editor and its file watcher would do there. */
async function session(files: Record<string, string>) {
  const place = workspace(files);
  const editor = await openEditor(place);
  const disk = new Map(Object.entries(files));
  const buffers = new Map<string, string>();

  async function write(name: string, text: string) {
    const event = disk.has(name) ? 'changed' : 'created';
    disk.set(name, text);
    place.write({ [name]: text });
    await editor.watched(event, name);
  }

  async function remove(name: string) {
    for (const one of disk.keys()) if (`${one}/`.startsWith(`${name}/`)) disk.delete(one);
    rmSync(place.path(name), { recursive: true, force: true });
    await editor.watched('deleted', name);
  }

  async function type(name: string, text: string) {
    if (!disk.has(name)) await write(name, '');
    buffers.set(name, text);
    await editor.type(name, text);
  }

  // A request makes the server fill its caches from the present state.
  const settle = () =>
    editor.actions([...disk.keys()].find((name) => name.endsWith('.md')) ?? 'CLAUDE.md', 1);

  const moves = {
    type,
    write,
    addBlankLine: (name: string) => type(name, `${buffers.get(name) ?? disk.get(name) ?? ''}\n`),
    close: (name: string) => buffers.delete(name) && editor.close(name),
    remove,
    removeFolder: (name: string) => remove(name.split('/')[0]!),
    async recreate(name: string, text: string) {
      await remove(name);
      await settle();
      await write(name, text);
    },
  };

  async function expectAgreement() {
    const seen = Object.fromEntries([...disk].map(([name, text]) => [name, buffers.get(name) ?? text]));
    const cold = (await workspace(seen).check())
      .map(({ at, code, message, related }) => `${at} ${code} ${message} ${related.length}`)
      .sort();
    const served = () =>
      [...editor.published]
        .flatMap(([name, list]) =>
          list.map(
            ({ range, code, message, relatedInformation = [] }) =>
              `${name}:${range.start.line + 1} ${code} ${message} ${relatedInformation.length}`,
          ),
        )
        .sort();
    await expect.poll(served, SOON).toEqual(cold);
    expect(editor.errors).toEqual([]);
    return cold;
  }

  return { moves, settle, expectAgreement };
}

/** Plays series of random moves, and returns the findings after each. */
async function play(
  files: Record<string, string>,
  names: string[],
  text: fc.Arbitrary<string>,
  series: number,
) {
  const { moves, settle, expectAgreement } = await session(files);
  const step = fc.tuple(
    fc.constantFrom('type', 'write', ...Object.keys(moves)),
    fc.constantFrom(...names),
    text,
  );
  const findings = [await expectAgreement()];
  for (const steps of fc.sample(fc.array(step, { minLength: 1, maxLength: 5 }), series * RUNS)) {
    for (const [move, name, content] of steps) {
      await moves[move](name, content);
      await settle();
    }
    findings.push(await expectAgreement());
  }
  return findings;
}

const OPTIONS = { timeout: 120_000 * RUNS };

test('after any edits, deletions and re-creations the server agrees with a cold check', OPTIONS, async () => {
  const text = fc.oneof(
    instructionText,
    instructionText,
    fc.constantFrom('console.log(2);\n', '{ "agents": ["cursor"], "maxLines": 3 }'),
  );
  const findings = await play(
    SOME_CODE,
    [...INSTRUCTION_NAMES, 'api/a.ts', 'package.json', '.rulescope/config.json'],
    text,
    25,
  );
  expect(findings.flat().length).toBeGreaterThan(25);
});

test('also where more rules clash than are compared', OPTIONS, async () => {
  const scoped = Array.from({ length: 16 }, (_, at) => `.claude/rules/r${at}.md`);
  const ruleFile = (body: string) => `---\npaths: ["**/*.ts"]\n---\n${body}`;
  const rule = fc.constantFrom(
    '- Indent with tabs.\n',
    '- Indent with spaces.\n',
    '- Use pnpm.\n',
    '- Use npm.\n',
  );
  const text = fc
    .array(fc.tuple(rule, fc.constantFrom(1, 1, 15, 160)), { minLength: 1, maxLength: 2 })
    .map((runs) => ruleFile(runs.map(([line, count]) => line.repeat(count)).join('')));
  const files = {
    ...SOME_CODE,
    ...Object.fromEntries(scoped.map((name) => [name, ruleFile('- Indent with tabs.\n')])),
    'CLAUDE.md': '- Indent with spaces.\n',
  };
  const [first] = await play(files, ['CLAUDE.md', 'api/CLAUDE.md', ...scoped], text, 12);
  expect(first!.filter((one) => one.includes(' contradiction '))).toHaveLength(scoped.length + 1);
});
