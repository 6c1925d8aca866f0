import { en } from './en';
import { ja } from './ja';
import { ru } from './ru';
import type { Vocabulary } from './vocabulary';
import { zh } from './zh';

/** Japanese precedes Chinese, whose characters it shares, and English is last because all borrow its words. */
export const VOCABULARIES: readonly Vocabulary[] = [ja, zh, ru, en];

export const vocabularyFor = (language: string | undefined): Vocabulary =>
  VOCABULARIES.find(({ id }) => id === language) ?? en;
