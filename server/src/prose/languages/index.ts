import { en } from './en';
import { ja } from './ja';
import { ru } from './ru';
import type { Pattern, Vocabulary } from './vocabulary';
import { zh } from './zh';

/** Japanese precedes Chinese, whose characters it shares, and English is last because all borrow its words. */
export const VOCABULARIES: readonly Vocabulary[] = [ja, zh, ru, en];

/** The language whose words, with the names of tools, may turn up in a text of any other. */
export const BORROWED = en;

export const vocabularyFor = (language: string | undefined): Vocabulary =>
  VOCABULARIES.find(({ id }) => id === language) ?? BORROWED;

/** Whether a text matches some language's pattern of that name. */
export const fits = (name: Pattern, text: string): boolean =>
  VOCABULARIES.some(({ patterns }) => patterns[name]?.test(text));
