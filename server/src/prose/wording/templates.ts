/** The sentences that fixes write, in a rule's own language. */
import type { Rule } from '../extract/rule';
import { VOCABULARIES, vocabularyFor } from '../languages';
import type { Vocabulary } from '../languages/vocabulary';
import { readingOf } from '../syntax/reading';

type Templates = Pick<Vocabulary, 'rewrites' | 'exceptionSentence'> & {
  code: Pick<Vocabulary['code'], 'clause'>;
};

export const TEMPLATES: readonly Templates[] = VOCABULARIES;

export const templatesFor = (rule: Rule): Templates => vocabularyFor(readingOf(rule).language);
