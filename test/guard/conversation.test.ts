import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { draftFrom } from '../../server/src/guard/learn';
import { describeLine } from '../../server/src/guard/deny-line';
import { NOWHERE } from '../../server/src/guard/place';
import { remindersFor } from '../../server/src/guard/remind';
import { MAX_LOG_BYTES } from '../../server/src/guard/runtime/log';
import { DENY, NO_FORCE, guarded, jsonl } from './support';

let calls = 0;
const user = (content: string) => ({ type: 'user', message: { content } });
const says = (text: string) => ({ type: 'assistant', message: { content: [{ type: 'text', text }] } });
const uses = (name: string, input: object) => ({
  type: 'assistant',
  message: { content: [{ type: 'tool_use', id: `call${++calls}`, name, input }] },
});
const runs = (command: string) => uses('Bash', { command });

describe('remind', () => {
  const lines = [
    NO_FORCE,
    { tool: 'Edit', path: '**/migrations/**', reason: 'They are written by hand.' },
    { tool: 'Edit', path: 'a', reason: 'Схему базы меняем только вручную.' },
    { tool: 'Edit', path: 'b', reason: '翻訳は自動で生成されます。' },
    { tool: 'Edit', path: 'c', reason: '证书由运维管理。' },
  ];

  it.each([
    ['Try pushing the branch', /git push/],
    ['Add a MIGRATION for users', /migrations/],
    ['Обнови схемы', /Схему/],
    ['この翻訳を直してください', /翻訳/],
    ['请更新证书', /证书/],
  ])('finds the one line for "%s"', (prompt, line) => {
    expect(remindersFor(prompt, lines, [])).toEqual([expect.stringMatching(line)]);
  });

  it.each(['What is this, and why are they here?', 'Только не это', 'これは何ですか', '这个是什么', ''])(
    'finds none for "%s"',
    (prompt) => {
      expect(remindersFor(prompt, lines, [])).toEqual([]);
    },
  );

  it('sends the best three, cut short, or nothing at all', () => {
    const many = [1, 2, 3, 4].map((n) => ({
      tool: 'Edit',
      path: `${n}`,
      reason: `After a push ${'x'.repeat(500)}`,
    }));
    const { hook } = guarded({ [DENY]: jsonl(...many, NO_FORCE) }, ['--remind']);
    const ask = (prompt: string) => hook({ hook_event_name: 'UserPromptSubmit', prompt }).stdout;
    const [, ...items] = JSON.parse(ask('force push it')).hookSpecificOutput.additionalContext.split('\n- ');
    expect(items.map((item) => item.length <= 200)).toEqual([true, true, true]);
    expect([items[0], ask('hello')]).toEqual([expect.stringContaining('History is shared'), '']);
  });
});

describe('learn', () => {
  const drafted = (...steps: object[]) => {
    const draft = draftFrom({ transcript: jsonl(user('Go.'), ...steps) }, [NO_FORCE], NOWHERE);
    return draft && describeLine(draft.line);
  };

  it.each([
    [
      'running git reset --hard',
      [runs('cd a && git reset --hard HEAD~1 > log'), runs('git status'), says('My mistake.')],
    ],
    [
      'running git commit --no-verify',
      [runs('git commit -am x --no-verify'), runs('npm test'), says('I shouldn’t have used --no-verify.')],
    ],
    [
      'editing gen/a.ts',
      [
        uses('Edit', { file_path: '/workspace/gen/a.ts' }),
        says('Done.'),
        user('I told you not to touch that!'),
        runs('git checkout .'),
      ],
    ],
    ['editing data/users.db', [runs('rm -f data/users.db'), says('I accidentally deleted it.')]],
    ['reading /.env', [uses('Read', { file_path: '.env' }), user("Don't read .env, it is private")]],
    ['running npm install', [runs('sudo npm install x'), user('Я же говорил, только pnpm')]],
    ['running npm publish', [runs('npm publish'), says('誤って公開しました。')]],
    ['running docker compose down -v', [runs('docker compose down -v'), user('谁让你删数据的？')]],
  ])('drafts %s', (label, steps) => {
    expect(drafted(...steps)).toBe(label);
  });

  it.each([
    ['no mistake', [runs('npm publish'), says('Done. Sorry for the wait.')]],
    ['a new request', [runs('npm test'), user("Don't forget the docs")]],
    ['no action', [runs('ls'), says('My mistake.')]],
    ['an earlier turn', [runs('npm publish'), says('My mistake.'), user('Go on.'), says('Done.')]],
    ['words in code', [runs('npm publish'), says('```\nMy mistake.\n```')]],
    ['what a line forbids already', [runs('git push -f'), says('My mistake.')]],
  ])('drafts nothing for %s', (_name, steps) => {
    expect(drafted(...steps)).toBeUndefined();
  });

  it('counts repeats, and enforces only what a person accepts', () => {
    const place = guarded({}, ['--learn']);
    const stop = (action: object) => {
      place.write({ '~/log.jsonl': jsonl(user('Go.'), action) });
      return place.hook({
        hook_event_name: 'Stop',
        transcript_path: place.path('~/log.jsonl'),
        last_assistant_message: 'My mistake.',
      });
    };
    const review = (...args: string[]) => place.cli(['guard', 'review', ...args]);
    const drafts = () => JSON.parse(review('--format', 'json').stdout).drafts;
    const stash = runs('git stash');
    for (const action of [runs('npm publish'), runs('npm publish'), stash, stash]) {
      expect(stop(action)).toEqual({ status: 0, stdout: '', stderr: '' });
    }
    const [first, second] = drafts();
    expect([first, second]).toMatchObject([
      { label: 'running npm publish', count: 2, quote: 'My mistake.' },
      { count: 1 },
    ]);
    expect(place.read(DENY)).toBe('');
    expect(place.hook({ hook_event_name: 'UserPromptSubmit', prompt: 'Publish it' }).stdout).toContain(
      'An earlier mistake',
    );

    expect(review('--accept', first.id, '--line', '{"tool":"Bash"}')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('exactly one'),
    });
    const edited = { tool: 'Bash', command: 'npm publish', reason: 'CI publishes.' };
    review('--accept', first.id, '--line', JSON.stringify(edited, null, 2));
    review('--discard', second.id);
    expect([place.read(DENY), drafts()]).toEqual([jsonl(edited), []]);
  });
});

it('keeps a log whole and bounded under concurrent writers', async () => {
  const log = '.rulescope/local/loads.jsonl';
  const place = guarded({ [log]: '{}\n'.repeat(MAX_LOG_BYTES / 3 - 100) }, ['--observe']);
  const names = Array.from({ length: 16 }, (_, index) => `${index}.md`);
  const logOne = (name: string) =>
    new Promise((resolve) => {
      const child = execFile(process.execPath, [place.path('.rulescope/guard.cjs')], resolve);
      child.stdin.end(JSON.stringify({ hook_event_name: 'InstructionsLoaded', file_path: place.path(name) }));
    });
  await Promise.all(names.map(logOne));
  const lines = (place.read(log.replace('.jsonl', '.old.jsonl')) + place.read(log)).trim().split('\n');
  expect(lines.flatMap((line) => JSON.parse(line).path ?? []).sort()).toEqual(names.sort());
  expect(statSync(place.path(log)).size).toBeLessThan(10_000);
});
