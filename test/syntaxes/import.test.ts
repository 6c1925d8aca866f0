import { describe, expect, it } from 'vitest';
import { tokenize } from './tokenize';

const importsIn = async (text: string) => (await tokenize('text.html.markdown', text))('meta.import');

describe('the import injection', () => {
  it.each([
    ['@AGENTS.md', ['@AGENTS.md']],
    ['See @docs/style.md, then @README.', ['@docs/style.md', '@README']],
    ['- Mine: @~/.claude/mine.md and @../shared/rules', ['@~/.claude/mine.md', '@../shared/rules']],
    ['1. **@.cursor/rules/api.mdc**', ['@.cursor/rules/api.mdc']],
    ['> @docs/my\\ notes.md', ['@docs/my\\ notes.md']],
    ['## Read @docs/規約.md', ['@docs/規約.md']],
  ])('colours %j', async (text, expected) => {
    expect(await importsIn(text)).toEqual(expected);
  });

  it.each([
    'Write to ops@example.com or <ops@example.com>.',
    'Thanks, @octocat. Install @scope/package and @scope/package@1.2.3.',
    'Register it with @app.route("/").',
    'Write `see @docs/a.md` to import.',
    '```\n@docs/a.md\n```',
    '- Item\n\n  ```python\n  @pytest.fixture\n  ```',
    'Text\n\n    @docs/a.md',
    '<!-- @docs/a.md -->',
    '[see @docs/a.md](https://example.com/@a.md)',
    '---\nauthor: see @docs/a.md\n---',
  ])('leaves %j alone', async (text) => {
    expect(await importsIn(text)).toEqual([]);
  });
});
