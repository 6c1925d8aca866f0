import type { GuardDraft } from '../protocol';
import { shorten } from '../text/wording';
import { type DenyLine, describeLine } from './deny-line';
import { topicWords } from '../prose/talk';

const MAX_REMINDERS = 3;
const MAX_REMINDER_LENGTH = 200;

function subjectOf(line: DenyLine): string {
  if ('command' in line) return [line.command, ...(line.flags ?? [])].join(' ');
  return 'path' in line ? line.path : line.pattern.replace(/\\\w|\[[^[\]]*\]/g, ' ');
}

/** The deny lines and past mistakes that share the most words with a prompt. */
export function remindersFor(prompt: string, lines: DenyLine[], mistakes: GuardDraft[]): string[] {
  const asked = topicWords(prompt);
  const shared = (text: string): number => [...topicWords(text)].filter((word) => asked.has(word)).length;
  const candidates = [
    ...lines.map((line) => ({
      text: `Forbidden: ${describeLine(line, '`')}. ${line.reason}`,
      score: 2 * shared(subjectOf(line)) + shared(line.reason),
    })),
    ...mistakes.map(({ label, quote }) => ({
      text: `An earlier mistake: ${label}. "${quote}"`,
      score: 2 * shared(label.replace(/^\w+/, '')) + shared(quote),
    })),
  ];
  const texts = candidates
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ text }) => shorten(text.replace(/\s+/g, ' '), MAX_REMINDER_LENGTH));
  return [...new Set(texts)].slice(0, MAX_REMINDERS);
}
