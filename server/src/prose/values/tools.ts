/** The package manager, test runner and formatter that a text names or runs. */
import type { Document } from '../../text/document';
import type { Setting } from '../meanings/settings';
import { type CommandFact, commandFacts } from '../statements/facts/commands';
import { leavesProject } from '../statements/facts/managers';
import { type Token, has, hasAny, isMark, says } from '../syntax/tokens';
import { type Found, type Piece, affirmedIn, isAbout } from './passage';

/** By the families of `FAMILIES`. */
const SETTING_OF = new Map<string, Setting>([
  ['npm', 'nodeManager'],
  ['pip', 'pythonManager'],
  ['jest', 'nodeTestRunner'],
  ['pytest', 'pythonTestRunner'],
  ['prettier', 'nodeFormatter'],
  ['black', 'pythonFormatter'],
]);

/** These have other jobs too, so the text must name this one. */
const JOBS = new Map([
  ['biome', ['format']],
  ['ruff', ['format']],
  ['npm', ['manage', 'use']],
  ['bun', ['manage', 'use']],
  ['pip', ['manage', 'use']],
  ['conda', ['manage']],
  ['unittest', ['test']],
]);

const joins = (token: Token): boolean => isMark(token, '+') || hasAny(token, 'and');

/** "Jest, Testing Library, or Playwright" leaves the choice to the reader. */
const isOneOfSeveral = ({ tokens, following }: Piece): boolean =>
  says(tokens, 'or') || following.some(([first]) => has(first, 'or'));

/** "Jest + Testing Library" names two tools, and neither is a case of the other. */
function wordsAround(tokens: readonly Token[], at: number): readonly Token[] {
  const from = tokens.findLastIndex((token, index) => index < at && joins(token));
  const to = tokens.findIndex((token, index) => index > at && (joins(token) || has(token, 'means')));
  return tokens.slice(from + 1, to < 0 ? undefined : to);
}

/** "Ruff for linting" formats nothing, even under "Formatting". */
const namesJob = (piece: Piece, tool: string): boolean =>
  JOBS.get(tool)?.some((term) => (piece.says('lint') ? piece.says(term) : isAbout(piece, term))) ?? true;

export function toolsIn(piece: Piece): Found[] {
  return (isOneOfSeveral(piece) ? [] : affirmedIn(piece)).flatMap((token, at, tokens) => {
    const [family = '', value] = token.sense.term?.split(':') ?? [];
    const setting = SETTING_OF.get(family);
    return setting && value && namesJob(piece, value)
      ? { setting, value, at: token, around: wordsAround(tokens, at) }
      : [];
  });
}

const RUNNERS = /^(?:npx|bunx|uvx|(?:pnpm|yarn|npm) (?:exec|dlx)|(?:uv|poetry|pdm) run|python3? -m) /;

/** The setting that a command implies, tried without a launcher such as `npx`. The first group captures the value. */
const COMMANDS: [Setting, RegExp][] = [
  [
    'nodeManager',
    /^(npm|pnpm|yarn|bun) (?:(?:install|i|ci)(?: -\S+)*$|run [\w:-]+(?: |$)|(?:dev|build|lint|start)$)/,
  ],
  ['nodeManager', /^(npm|pnpm|yarn) test\b/],
  ['nodeManager', /^(pnpm|yarn|bun) add\b/],
  ['pythonManager', /^(uv|poetry|pdm|pipenv) (?:sync|install|add)\b/],
  ['pythonManager', /^(pip)3? install -r /],
  ['nodeTestRunner', /^(jest|vitest|mocha)\b/],
  ['pythonTestRunner', /^(pytest|unittest)\b/],
  ['nodeFormatter', /^(prettier|biome(?= format)|dprint|oxfmt) /],
  ['pythonFormatter', /^(black|ruff(?= format)|yapf|autopep8) /],
];

/** In these one manager's name can replace another's. */
const SAME_FOR_ALL = /^(?:npm|pnpm|yarn|bun) (?:install|run [\w:-]+)$/;

function shownBy({ block, words, moves, earlierMoves }: CommandFact): Found | undefined {
  const line = words.map(({ text }) => text).join(' ');
  const bare = line.replace(RUNNERS, '');
  for (const [setting, pattern] of COMMANDS) {
    const value = pattern.exec(bare)?.[1];
    const word = value && words.find(({ text }) => text.startsWith(value));
    const occasion = [...earlierMoves, ...moves].slice(-1);
    if (word)
      return {
        setting,
        value,
        at: word.span,
        isReplaceable: SAME_FOR_ALL.test(line),
        command: block,
        occasion,
      };
  }
  return undefined;
}

export const toolsRunIn = (document: Document): Found[] =>
  commandFacts(document).flatMap((command) =>
    command.isWrong || leavesProject(command) ? [] : (shownBy(command) ?? []),
  );
