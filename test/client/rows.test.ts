import { homedir } from 'node:os';
import { describe, expect, it } from 'vitest';
import { withoutIcons, withoutLinks } from '../../client/src/text';
import { groupRows } from '../../client/src/tree/rows';

const rule = (text, more = {}) => ({ line: 1, text, headings: [], findings: [], enforced: false, ...more });

const source = (path, more = {}) => ({
  id: path,
  path,
  uri: `file:///${path}`,
  kind: 'instructions',
  loads: 'launch',
  afterCompaction: 'kept',
  summary: 'at launch',
  compactionSummary: 'kept',
  tokens: 10,
  rules: [rule('Use tabs.')],
  findings: [],
  ...more,
});

function groups(...sources) {
  const totals = { rules: 1, tokens: 10 };
  return groupRows({ sources, atLaunch: totals, beforeCompaction: totals, afterCompaction: totals });
}

const flatten = (rows) => rows.flatMap((row) => [row, ...flatten(row.children)]);

describe("the tree's rows", () => {
  it('count an unknown fate apart from dropped rules', () => {
    const [, after] = groups(
      source('a'),
      source('b', { afterCompaction: 'unknown' }),
      source('c', { afterCompaction: 'returns-on-read' }),
      source('d', { afterCompaction: 'lost' }),
    );
    expect(after.description).toBe('1 rule · 2 dropped · 1 unknown');
    expect(after.children.map(({ dimmed }) => dimmed)).toEqual([false, false, true, true]);
  });

  it.each(['on-request', 'manual', 'conditional', 'unknown'])(
    'put a source that loads %s under "May load"',
    (loads) => {
      const filled = groups(source('a', { loads })).filter(({ children }) => children.length > 0);
      expect(filled.map(({ label }) => label)).toEqual(['May load']);
    },
  );

  it('have distinct ids where headings and rules repeat', () => {
    const under = (line) => rule('Use tabs.', { headings: [{ line, text: 'Style' }] });
    const ids = flatten(groups(source('a', { rules: [under(1), under(1), under(9)] }))).map(({ id }) => id);
    expect(ids).toHaveLength(14);
    expect(new Set(ids).size).toBe(14);
  });

  it("count a rule's findings on its file, except hints", () => {
    const findings = [
      { code: 'emphasis', severity: 'hint', message: 'Loud.' },
      { code: 'vague-rule', severity: 'warning', message: 'Vague.' },
    ];
    const [file] = groups(source('a', { rules: [rule('Be GOOD.', { findings })] }))[0].children;
    expect(file.findings).toEqual({ count: 1, worst: 'warning' });
    expect(file.children[0]).toMatchObject({ icon: 'warning', description: 'emphasis · vague-rule' });
  });

  it('leave room for the reason, and still tell files apart', () => {
    const [{ children }] = groups(
      source(`${homedir().replaceAll('\\', '/')}/.claude/CLAUDE.md`),
      source('.claude/rules/database-safety.md', { kind: 'rule' }),
      source('internal/clickhouse-client/CLAUDE.md'),
      source('packages/core/src/CLAUDE.md'),
      source('packages/core/src/v3/src/CLAUDE.md'),
    );
    expect(children.map(({ label }) => label)).toEqual([
      '~/.claude/CLAUDE.md',
      '…/database-safety.md',
      '…/clickhouse-client/CLAUDE.md',
      '…/core/src/CLAUDE.md',
      '…/v3/src/CLAUDE.md',
    ]);
  });

  it('point out a load that was not predicted', () => {
    const [file] = groups(source('a', { loads: 'never', summary: 'hidden', observed: 'unpredicted' }))[2]
      .children;
    expect(file).toMatchObject({ icon: 'eye', description: 'seen, not predicted · hidden' });
  });
});

describe("a user's text", () => {
  it('becomes neither a link nor an icon', () => {
    expect(withoutLinks('[Open](command:a) [b](https://example.com)')).not.toContain('](');
    expect(withoutIcons('src/$(zap).ts')).not.toContain('$(');
  });
});
