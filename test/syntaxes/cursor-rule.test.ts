import micromatch from 'micromatch';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { tokenize } from './tokenize';

const rule = (text: string) => tokenize('text.html.markdown.cursor-rule', text);

describe('the Cursor rule grammar', () => {
  it('reads the header, then Markdown', async () => {
    const scoped = await rule(
      '---\ndescription: Use when: fixing #12\nglobs:\nalwaysApply: false\n---\n# Title\n\n- Use `pnpm`, see @docs/a.md',
    );
    expect(scoped('entity.name.tag')).toEqual(['description', 'globs', 'alwaysApply']);
    expect(scoped('string.unquoted')).toEqual(['Use when: fixing #12']);
    expect(scoped('constant.language.boolean')).toEqual(['false']);
    expect(scoped('markup.heading')).toEqual(['# Title']);
    expect(scoped('markup.inline.raw')).toEqual(['`pnpm`']);
    expect(scoped('meta.import')).toEqual(['@docs/a.md']);
  });

  it.each([
    ['*.ts,*.tsx', ['*.ts', '*.tsx'], []],
    ['**/*.{ts,tsx}, docs/**', ['**/*.{ts,tsx}', 'docs/**'], []],
    ['[slug]/page.tsx, app/[id]', ['[slug]/page.tsx', 'app/[id]'], []],
    [`["a/**", 'b/**']`, [], ['"a/**"', "'b/**'"]],
    ['\n  - a/**\n- "b/**"', ['a/**'], ['"b/**"']],
  ])('splits globs: %j', async (value, bare, quoted) => {
    const scoped = await rule(`---\nglobs: ${value}\n---\nText`);
    expect(scoped('string.unquoted.glob')).toEqual(bare);
    expect(scoped('string.quoted.glob')).toEqual(quoted);
    expect(scoped('meta.paragraph')).toEqual(['Text']);
  });

  it('ends an unclosed quote with its line', async () => {
    const scoped = await rule('---\nglobs: "a/**\nalwaysApply: true\n---');
    expect(scoped('constant.language.boolean')).toEqual(['true']);
  });

  it('sees a header only at the top', async () => {
    const scoped = await rule('- A rule\n\n---\nglobs: *.ts\n---');
    expect(scoped('meta.embedded.block.frontmatter')).toEqual([]);
  });

  it('leaves other .mdc dialects alone', () => {
    const language = manifest.contributes.languages.find(({ id }) => id === 'cursor-rule')!;
    const files = ['.cursor/rules/a.mdc', 'web/.cursor/rules/ui/b.mdc', 'content/index.mdc'];
    expect(language).not.toHaveProperty('extensions');
    expect(micromatch(files, language.filenamePatterns!, { dot: true })).toEqual(files.slice(0, 2));
  });
});
