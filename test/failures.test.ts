import { afterEach, describe, expect, test, vi } from 'vitest';
import { AGENTS } from '../server/src/agents/registry';
import { counterEvidence } from '../server/src/checks/code/counter-evidence';
import { CHECKS } from '../server/src/checks/registry';
import { SourceFile } from '../server/src/evidence/source/source-file';
import { baselineText } from '../server/src/features/baseline';
import { contextView } from '../server/src/features/context';
import { explain } from '../server/src/features/why';
import { rulesOf } from '../server/src/prose/extract/rules';
import { workspace } from './support/workspace';

/** Makes one stage throw on whatever mentions the word. No real input is known to. */
const { poisoned, failing } = vi.hoisted(() => {
  const poisoned = { stage: '' };
  const failing = (stage: string, textOf: (...args) => string) => async (load) => {
    const actual = await load();
    return {
      ...actual,
      [stage]: (...args) => {
        if (poisoned.stage === stage && textOf(...args).includes('POISON')) throw new Error('boom');
        return actual[stage](...args);
      },
    };
  };
  return { poisoned, failing };
});
vi.mock('../server/src/prose/extract/xml-tags', (load) =>
  failing('unwrap', (document) => document.text)(load),
);
vi.mock('../server/src/prose/syntax/parse', (load) => failing('parse', (rule) => rule.text)(load));
vi.mock('../server/src/prose/claims', (load) => failing('claimsOf', (rule) => rule.text)(load));
vi.mock('../server/src/conflicts/clash', (load) =>
  failing('clashOf', (a, b) => a.rule.text + b.rule.text)(load),
);
vi.mock('../server/src/evidence/probes/probe', (load) => failing('probesOf', (rule) => rule.text)(load));
vi.mock('../server/src/prose/statements/facts/markup', (load) =>
  failing('markupOf', (document) => document.text)(load),
);

afterEach(() => {
  poisoned.stage = '';
  vi.restoreAllMocks();
});

const boom = () => {
  throw new Error('boom');
};

const FILES = {
  'CLAUDE.md': '- Indent with tabs.\n- Write clean code.\n- Never use `console.log`.\n- See `api/gone.ts`.\n',
  'api/CLAUDE.md': '- Indent with spaces. POISON\n- Handle errors properly.\n- Never use `eval`.\n',
  '.cursor/rules/a.mdc': '---\nglobs: gone/**\nalwaysApply: false\n---\n- Log each request.\n',
  'api/a.ts': 'console.log(1);\neval(x);\n',
};

const listed = (found) => found.map(({ at, code }) => `${at} ${code}`);

/** What a fault changes: the findings that go, and those that come. */
async function effectOf(fault: () => void, files = FILES) {
  const place = workspace(files);
  const before = listed(await place.check());
  fault();
  const found = await place.check();
  const after = listed(found);
  return {
    lost: before.filter((one) => !after.includes(one)),
    added: after.filter((one) => !before.includes(one)),
    message: found.find(({ code }) => code === 'not-checked')?.message,
  };
}

const EVERY_FILE = ['.cursor/rules/a.mdc:1', 'CLAUDE.md:1', 'api/CLAUDE.md:1'].map(
  (at) => `${at} not-checked`,
);
const CONFLICT = ['CLAUDE.md:1 contradiction', 'api/CLAUDE.md:1 contradiction'];

describe('what throws costs only its own findings, and is reported', () => {
  test.each(CHECKS.filter(({ code }) => code !== 'not-checked'))('the check $code', async (check) => {
    const { lost, added, message } = await effectOf(() => vi.spyOn(check, 'run').mockImplementation(boom));
    expect(lost.filter((one) => !one.endsWith(` ${check.code}`))).toEqual([]);
    expect(added).toEqual(EVERY_FILE);
    expect(message).toBe(
      `This file was not checked for \`${check.code}\`, because of a fault in Rulescope: boom`,
    );
  });

  test.each([
    ['parse', CONFLICT, 'This rule was not fully checked'],
    ['claimsOf', [], 'This rule was not checked for `agent-drift`, `contradiction` and `duplicate-rule`'],
    ['clashOf', [], 'This rule was not checked for `agent-drift`'],
    ['probesOf', [], 'This rule was not checked for `counter-evidence`,'],
    ['markupOf', [], 'This file was not checked for `agent-drift`, `contradiction`, `stale-fact` and'],
    [
      'unwrap',
      [...CONFLICT, 'api/CLAUDE.md:2 vague-rule', 'api/CLAUDE.md:3 counter-evidence'],
      'This file was not fully checked',
    ],
  ])('%s, on one rule or file', async (stage, lost, words) => {
    expect(await effectOf(() => (poisoned.stage = stage))).toEqual({
      lost,
      added: ['api/CLAUDE.md:1 not-checked'],
      message: expect.stringContaining(words),
    });
  });

  test("the search for one rule's offenders", async () => {
    const { search } = SourceFile.prototype;
    const fault = () =>
      vi.spyOn(SourceFile.prototype, 'search').mockImplementation(function (pattern, ...rest) {
        return pattern.source.includes('eval') ? boom() : search.call(this, pattern, ...rest);
      });
    expect(await effectOf(fault)).toMatchObject({
      lost: ['api/CLAUDE.md:3 counter-evidence'],
      added: ['api/CLAUDE.md:3 not-checked'],
    });
  });

  test('a scan, until one succeeds', async () => {
    const analysis = workspace(FILES).analyse();
    const codes = () => new Set(analysis.diagnostics.map(({ code }) => code));
    vi.spyOn(counterEvidence, 'scan').mockImplementationOnce(boom);
    await analysis.scan();
    expect([...codes()]).toEqual(expect.arrayContaining(['not-checked', 'vague-rule']));
    await analysis.scan();
    expect([codes().has('not-checked'), codes().has('counter-evidence')]).toEqual([false, true]);
  });

  test('a loader, whose context is then unknown rather than empty', async () => {
    expect(await effectOf(() => vi.spyOn(AGENTS.cursor, 'start').mockImplementation(boom))).toEqual({
      lost: ['.cursor/rules/a.mdc:2 dead-glob'],
      added: EVERY_FILE,
      message: expect.stringContaining('not checked for what Cursor loads'),
    });
    const place = workspace(FILES);
    expect(
      contextView(place.analyse(), { file: place.path('a.ts'), agent: 'cursor' }, String).sources,
    ).toMatchObject([{ loads: 'unknown', summary: 'not checked' }]);
  });

  test('a loader in one folder', async () => {
    const { start } = AGENTS.claude;
    const fault = () =>
      vi
        .spyOn(AGENTS.claude, 'start')
        .mockImplementation((...args) => ({ atLaunch: start(...args).atLaunch, inFolder: boom }));
    const forClaude = Object.fromEntries(Object.entries(FILES).filter(([name]) => !name.endsWith('.mdc')));
    expect(await effectOf(fault, forClaude)).toMatchObject({ lost: CONFLICT, added: EVERY_FILE.slice(1) });
  });
});

describe('a failure is never an all-clear', () => {
  test('under a comment that suppresses everything, or in a baseline', async () => {
    poisoned.stage = 'parse';
    const analysis = workspace({ 'CLAUDE.md': '<!-- rulescope-disable -->\n- POISON here.\n' }).analyse();
    expect(analysis.diagnostics).toMatchObject([{ code: 'not-checked', severity: 'warning' }]);
    expect(baselineText(analysis.project.workspace, analysis.diagnostics).count).toBe(0);
  });

  test('with no instruction file to report it on', async () => {
    vi.spyOn(CHECKS[0]!, 'run').mockImplementation(boom);
    await expect(workspace({ 'a.ts': '' }).check()).rejects.toThrow('boom');
  });

  test('after an edit to another file, but goes with the check that failed', async () => {
    poisoned.stage = 'probesOf';
    const place = workspace(FILES);
    const analysis = place.analyse();
    const failuresWith = (name: string, text: string) => {
      analysis.host.setBuffer(place.path(name), text);
      analysis.invalidate();
      return analysis.diagnostics.filter(({ code }) => code === 'not-checked').length;
    };
    expect([
      failuresWith('CLAUDE.md', '- One.\n'),
      failuresWith('CLAUDE.md', '- Two.\n'),
      failuresWith('.rulescope/config.json', '{ "checks": { "counter-evidence": "off" } }'),
    ]).toEqual([1, 1, 0]);
  });
});

test.each([
  ['parse', /code show/],
  ['probesOf', /code show/],
  ['claimsOf', /another rule/],
])('"why" ticks nothing that a failure in %s kept from being checked', async (stage, question) => {
  poisoned.stage = stage;
  const place = workspace({ 'CLAUDE.md': '# Shop\n\n- Never use `POISON()`.\n', 'a.ts': 'run();\n' });
  const analysis = place.analyse();
  await analysis.scan();
  const [rule] = rulesOf(analysis.project.workspace.open(place.path('CLAUDE.md')));
  expect(explain(analysis, rule, {}).steps.find((step) => question.test(step.question))).toMatchObject({
    verdict: 'unseen',
    detail: expect.stringMatching(/^Not checked\..*boom/),
  });
});
