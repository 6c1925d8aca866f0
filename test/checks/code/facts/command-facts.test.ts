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
});
