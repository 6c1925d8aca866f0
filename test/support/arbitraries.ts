import fc from 'fast-check';

const LINES = [
  '',
  '',
  '# Guide',
  '## Api',
  '## Never',
  'Do NOT:',
  '---',
  'paths:',
  '  - **/*.ts',
  '  - "./api/**"',
  'globs: "lib/**"',
  'globs: *.ts',
  'alwaysApply: true',
  '```',
  '<!--',
  '-->',
  '<rules>',
  '| Rule | Why |',
  '|---|---|',
  '| Keep it simple | taste |',
  '> Be careful with migrations.',
  '- Write clean code.',
  '* Test your changes',
  '1. Indent with tabs.',
  '  - Indent with spaces.',
  '- Use pnpm, not npm.',
  '- Use npm to install packages.',
  '- Never force-push.',
  '- Never use `console.log`.',
  '- Put handlers in `api/`.',
  '- Run `npm run gone` first. IMPORTANT: ALWAYS do so.',
  'You are a senior engineer.',
  '@AGENTS.md',
  'See @docs/a.md.',
  '(@docs/a.md)',
  '@guides/a.md',
  '- List it under @throws',
  '- 適切にエラーを処理すること。',
  '- Пиши чистый код 🙂',
  '<!-- rulescope-disable-next-line vague-rule -->',
];

/** Instruction files made of lines that the checks care about, in any order and as any editor may save them. */
export const instructionText = fc
  .record({
    lines: fc.array(fc.constantFrom(...LINES), { maxLength: 12, size: 'max' }),
    header: fc.array(fc.constantFrom(...LINES.slice(7, 13)), { maxLength: 2 }),
    bom: fc.boolean(),
    crlf: fc.boolean(),
    final: fc.boolean(),
  })
  .map(
    ({ lines, header, bom, crlf, final }) =>
      (bom ? '\ufeff' : '') +
      [...(header.length > 0 ? ['---', ...header, '---'] : []), ...lines, ...(final ? [''] : [])].join(
        crlf ? '\r\n' : '\n',
      ),
  );

const PIECES = [
  ...'\n\r\t -*_`[]()<>|#@!:\\"\'.{},/~=&',
  '---',
  '```',
  '<!--',
  '-->',
  'a',
  'never ',
  'paths:',
  '.md',
  '。',
  '界',
  '🙂',
  '\ufeff',
  '\u2028',
];

export const anyText = fc.oneof(
  instructionText,
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: 'max' }),
  fc.string({ unit: 'grapheme' }),
);

export const INSTRUCTION_NAMES = [
  'CLAUDE.md',
  'AGENTS.md',
  'GEMINI.md',
  'api/CLAUDE.md',
  'api/AGENTS.md',
  'docs/a.md',
  '.claude/rules/a.md',
  '.cursor/rules/a.mdc',
  '.cursor/rules/b.md',
];

export const SOME_CODE = {
  'api/a.ts': 'console.log(1);\n',
  'api/b.ts': 'export {};\n',
  'package.json': '{ "scripts": { "test": "vitest" } }',
};

export const instructionFiles = (text = instructionText) =>
  fc.dictionary(fc.constantFrom(...INSTRUCTION_NAMES), text, {
    minKeys: 1,
    maxKeys: 5,
    noNullPrototype: true,
  });
