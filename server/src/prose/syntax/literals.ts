/** Code, paths and identifiers in a rule. */
import { memoizeText } from '../../text/memo';
import { NO_ROLES, type Sense, lexiconOf } from './lexicon';
import { en } from '../languages/en';
import { COMMAND_MEANINGS, COMMON_FOLDERS, PROGRAMMING_LANGUAGES, PROGRAMS } from '../meanings/technology';

export interface Literal {
  /** Without backticks. */
  text: string;
  kind: 'path' | 'command' | 'name';
  /** It stands in backticks. */
  quoted: boolean;
}

const languages = Object.entries(PROGRAMMING_LANGUAGES);
const LANGUAGE_BY_EXTENSION = new Map(
  languages
    .toReversed()
    .flatMap(([id, { extensions }]) => extensions.split(' ').map((extension) => [extension, id])),
);
const CAPITALISED = new Map(
  languages.map(([language, { capitalised }]) => [
    capitalised,
    { roles: NO_ROLES, term: language, language },
  ]),
);
const OTHER_EXTENSIONS =
  /^(?:txt|lock|lockb|env|ini|cfg|conf|csv|mdc|rst|svg|png|pem|key|mod|sum|snap|gradle|example|local)$/;

/** The programming language of a file, by its extension. */
export const languageOfFile = (path: string): string | undefined =>
  LANGUAGE_BY_EXTENSION.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase());

/** "Go" and "C" as languages, but not "Go through the list". */
export function capitalisedLanguage(word: string, text: string, at: number): Sense | undefined {
  const sense = word.length <= 2 ? CAPITALISED.get(word) : undefined;
  if (!sense) return undefined;
  const opensSentence = /(?:^|[.:!?])[\s*_]*$/.test(text.slice(Math.max(0, at - 5), at));
  const isVerb = /^ (?:to|through|ahead|with|for|back|over|into|on|by|in|straight|easy)\b/.test(
    text.slice(at + 2, at + 12),
  );
  return opensSentence && isVerb ? undefined : sense;
}

/** Whether code looks like a file, a folder or a glob. Only the repository can tell for a bare name such as `dist`. */
export function isPath(text: string): boolean {
  if (/[\s()=:]|^@/.test(text)) return false;
  if (text.includes('/')) return true;
  const extension = /\.(\w+)$/.exec(text)?.[1] ?? '';
  if (/^\.\w+(?:rc|ignore|config)$|^\.env\b/.test(text)) return true;
  return (
    (LANGUAGE_BY_EXTENSION.has(extension) || OTHER_EXTENSIONS.test(extension)) &&
    !/^(?:[A-Z]\w+\.js|(?:process|import\.meta|Bun|Deno)\.env)$/.test(text)
  );
}

/** Whether a word outside backticks is code all the same. */
export function isLiteral(word: string): boolean {
  if (/^[./~@$*-]|\/$|\(\)$|_|^https?:/.test(word) || COMMON_FOLDERS.test(word)) return true;
  if (word.includes('/')) return /\.[a-z]+$/.test(word) && !/[A-Z][a-z]+\.js$/.test(word);
  return /^[a-z]{2,}[A-Z]|[a-z]{2}\.[a-z]{2}|[A-Z]{2}\.[a-z]/.test(word) && !/^[A-Z][a-z]+\.js$/.test(word);
}

function readLiteral(written: string): { literal: Literal; sense: Sense } {
  const quoted = written.startsWith('`');
  const text = quoted
    ? written
        .replace(/^`+|`+$/g, '')
        .replace(/\s+/g, ' ')
        .trim()
    : written;
  const isCommand =
    PROGRAMS.has(text) ||
    /^(?:\.\/|(?:vendor\/)?bin\/)\S*[^/]$|^\S+\.sh$|^(?:[Ss]cripts|tools)\/\S+\.(?:py|rb|m?js|ts)$|^[a-z./][\w./-]* [\w./:@<"'-](?:[^={]|(?<=\w)=(?=\w))*$/.test(
      text,
    );
  const literal: Literal = {
    text,
    quoted,
    kind: isCommand && quoted ? 'command' : isPath(text) ? 'path' : 'name',
  };
  if (/^\d+(?:\.\d+)?$/.test(text)) return { literal, sense: { roles: NO_ROLES, number: Number(text) } };

  const lower = text.toLowerCase();
  const language = /^(?:\*\*\/)?\*?\.\w+$/.test(text) ? languageOfFile(text) : undefined;
  if (language) return { literal, sense: { roles: NO_ROLES, term: language, language } };
  const suffix = /^(?:\*\*\/)?\*?\.(spec|test)\.\w+$/.exec(text)?.[1];
  if (suffix) return { literal, sense: { roles: NO_ROLES, term: `suffix:${suffix}` } };
  const bare =
    lower.replace(/^(?:\.\/|[<@.](?=[a-z]))|(?:\((?:\.{3}|…)?\)| ?\/?>|\/\*{0,2}|!)$/g, '') || lower;
  const key = literal.kind === 'path' ? lower.replace(/^\.\/|\/\*{0,2}$/g, '') : bare;
  // A plain word in backticks is the same thing as that word in prose.
  const word = literal.kind !== 'path' && /^[a-z_]+$/.test(key) ? lexiconOf(en).word(key) : undefined;
  const choice =
    key === 'kebab-case' ? 'case:kebab' : word?.sense.term?.includes(':') ? word.sense.term : undefined;
  const named = [key, lower].find((name) => Object.hasOwn(COMMAND_MEANINGS, name));
  const meaning = named ? COMMAND_MEANINGS[named] : undefined;
  const term = meaning ?? choice ?? word?.stem ?? key.replaceAll(':', '∶');
  return { literal, sense: { roles: NO_ROLES, term } };
}

/** Takes the text with its backticks, if it has any. */
export const literalOf = memoizeText(readLiteral);
