/** What the fixes of a vague rule write. */
import type { Rewrites } from '../vocabulary';

const GAP = '[\\s*_>]{1,20}';
const PHRASE_END = `(?=[*_]*(?:$|[,;:(]|${GAP}(?:\\(|(?:and|but|so|when|whenever|where|if|unless|before|after|in|for|across|throughout|except|because)\\s)))`;
const CHANGE = 'pull requests?|merge requests?|PRs?|commits?|diffs?|changes';
const PIECE_OF_CODE = 'functions?|methods?|class(?:es)?|files?|modules?|components?';
const MANNER =
  '(?:proper|appropriate|correct|nice|clean|neat|graceful|careful|sensib|wise|efficient|effective|clear|thorough|adequate|logical|consistent|secure|safe)ly';
const MODIFIER =
  '(?:very|more|most|as|so|too|and|or|but|not|be|is|are|been|must|should|always|can|to|\\w+ly)';

/** The "small" of "keep functions small" and "functions should be small". */
const smallAfter = (nouns: string): RegExp =>
  new RegExp(
    `(?<=\\b(?:(?:keep|make)${GAP}(?:(?!(?:in|of|for|per|and|or)\\s)[\\w-]+${GAP}){0,2}(?:${nouns})|^(?:(?!(?:in|of|for|per|and|or)\\s)[\\w-]+${GAP}){0,2}(?:${nouns})${GAP}(?:should|must)${GAP}(?:be|stay|remain))${GAP})(?:small|short|brief)${PHRASE_END}`,
    'i',
  );

/** The last two words of "avoid long functions". */
const sizeBefore = (sizes: string, nouns: string): RegExp =>
  new RegExp(
    `(?<=\\b(?:avoid|write|make|create|prefer|use|open)\\s+)(?:${sizes}) (${nouns})${PHRASE_END}`,
    'i',
  );

/** Where the command goes in "format your code properly". "Format error messages" is not the formatter's job. */
const wholeJob = (verb: string): RegExp =>
  new RegExp(
    `(?<=^(?:always )?${verb}(?: all| your| the){0,2} (?:code|changes|files|work))(?: ${MANNER})?${PHRASE_END}`,
    'i',
  );

export const rewrites: Rewrites = {
  inPlace: [
    [smallAfter(CHANGE), 'under {`<number>`} changed lines'],
    [smallAfter(PIECE_OF_CODE), 'under {`<number>`} lines'],
    [smallAfter('names?|lines?|titles?|subjects?'), 'under {`<number>`} characters'],
    [smallAfter('sentences?|paragraphs?|answers?|replies|responses?'), 'under {`<number>`} words'],
    [smallAfter('(?!as\\b|is\\b)[a-z]*[^\\Ws]s'), 'under {`<number>`} {`<which unit>`}'],
    [sizeBefore('small|short', CHANGE), '$1 of under {`<number>`} changed lines'],
    [sizeBefore('small|short', PIECE_OF_CODE), '$1 of under {`<number>`} lines'],
    [sizeBefore('large|big|long|huge', CHANGE), '$1 of over {`<number>`} changed lines'],
    [sizeBefore('large|big|long|huge', PIECE_OF_CODE), '$1 of over {`<number>`} lines'],
    [wholeJob('test'), ' with `{test}`'],
    [wholeJob('format'), ' with `{format}`'],
    [wholeJob('lint'), ' with `{lint}`'],
    [new RegExp(`(?<=\\w${GAP})(?<!\\b${MODIFIER}${GAP})${MANNER}${PHRASE_END}`, 'i'), '{`<say how>`}'],
  ],
  criterion: 'That means {`<what to look for>`}.',
  act: 'That means {`<what to do, and when>`}.',
  command: '<name the command>',
  former: [
    'Run `{<command>}` before {each commit}, and fix every failure.',
    'Run `{<command>}` on the files you change.',
    '`{<command>}` must pass with no warnings before {each commit}.',
    'Name {<what>} in the form `{<pattern>}`, as in `{<example>}`.',
    'When {<operation>} fails, {<do this>}, as `{<path>}` does.',
    'Give every {exported function} a comment that says {<what>}, as in `{<path>}`.',
    'Before you change `{<path>}`, {<do this>}.',
    'Put {<kind of file>} in `{<folder>}`.',
    'When {<situation>}, {<do this>}, as in `{<path>}`.',
  ],
};
