import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { factsOf } from '../../../../server/src/prose';
import { Document } from '../../../../server/src/text/document';

const read = (text: string) => factsOf(new Document('/AGENTS.md', text), 'command');
const lines = (text: string) => read(text).map(({ words }) => words.map((word) => word.text).join(' '));

describe('commands as facts', () => {
  it('reads each command of a line, without variables, redirections and comments', () => {
    expect(lines('Run `CI=1 sudo make "all" > log && npm test # npm start`, not `make`.')).toEqual([
      'make all',
      'npm test',
    ]);
  });

  it('points at each word, in a quoted fence and across a continued line', () => {
    const text = '> ```sh\n> go test \\\n>   "./pkg/a"\n> ```\n';
    expect(read(text)[0]?.words.map(({ span }) => text.slice(span.start, span.end))).toEqual([
      'go',
      'test',
      './pkg/a',
    ]);
  });

  it('leaves out output, here-documents and other languages', () => {
    expect(lines('```console\n$ make a\nmake b failed\n```\n\n```js\nmake c\n```')).toEqual(['make a']);
    expect(lines('```sh\ncat <<END\nmake b\nEND\nmake d\n```')).toEqual(['cat', 'make d']);
  });

  it('knows placeholders from words', () => {
    const [command] = read('`go test <package> ./... $DIR src/*.go ...`');
    expect(command?.words.map(({ isLiteral }) => isLiteral)).toEqual([
      true,
      true,
      false,
      true,
      false,
      false,
      false,
    ]);
  });

  it('follows cd along a line and down a fence, but not out of a subshell', () => {
    const commands = read('```sh\n(cd a && one)\ncd b; two\ncd $X && three\nfour\n```');
    expect(
      commands
        .filter(({ words }) => words.length === 1)
        .map(({ earlierMoves, moves }) => [earlierMoves, moves]),
    ).toEqual([
      [[], ['a']],
      [[], ['b']],
      [['b'], ['~']],
      [['b', '~'], []],
    ]);
  });

  it('keeps every script and path at its own text, whatever the shell makes of the rest', () => {
    const pieces = [
      'npm run',
      'make',
      'cd',
      'sh',
      'a',
      'b/c.sh',
      '"d"',
      "'",
      '&&',
      '(',
      ')',
      '<e>',
      '\\\n',
      '\n',
      '$(',
      '#',
      '設計',
      '--f=g/h',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (words) => {
        const document = new Document('/AGENTS.md', `\`\`\`sh\n${words.join(' ')}\n\`\`\``);
        for (const { span, name } of factsOf(document, 'script')) expect(document.slice(span)).toBe(name);
        for (const { span, path } of factsOf(document, 'operand')) expect(document.slice(span)).toBe(path);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('reads a long list of deep paths', () => {
    const document = new Document('/AGENTS.md', `\`pytest ${'a/b/c/d/e.py '.repeat(35)}-k f g/h.py\``);
    expect(
      factsOf(document, 'operand')
        .map(({ role }) => role)
        .slice(-2),
    ).toEqual(['test', 'unknown']);
  });
});
