import { stemmer } from 'stemmer';
import type { Vocabulary } from '../vocabulary';
import { bans } from './bans';
import { code } from './code';
import { patterns } from './patterns';
import { numbers, units } from './quantities';
import { rewrites } from './rewrites';
import { roles } from './roles';
import { actions, things, verbs } from './synonyms';
import { talk } from './talk';

export const en: Vocabulary = {
  id: 'en',
  script: /[a-z]/i,
  unlike: /[^\P{L}\p{sc=Latin}\p{sc=Common}]{2}/u,
  stem: (word) => stemmer(word.replace(/is(e[sd]?|ing|ations?)$/, 'iz$1')),
  respell: (word) => word.replace(/ise$/, 'ize'),
  plural: (noun) => `${noun}s`,
  irregular: /^(?:add(?:ed|ing)|goes|ran|kept|written|wrote|made|built|sent|shown|hidden|thrown|caught)$/,
  exceptionSentence: 'For {path}, this is an exception to the rule in {file}.',
  promptOverride:
    /\b(?:overrides?|overrules?|supersedes?|outranks?|trumps?|replaces?|ignore|disregard|forget|(?:precedence|priority) over)\b[^.;:]{0,40}?\b(?:system[- ](?:prompts?|instructions?|messages?)|(?:built-in|default) (?:instructions|prompts?)|(?:previous|prior) instructions)\b/i,
  aboutItself:
    /\b(?:th(?:is|ese)|following|below|above|here|CLAUDE|AGENTS|my|your|ignore|disregard|forget)\b/i,
  roles,
  actions,
  things,
  verbs,
  units,
  numbers,
  patterns,
  rewrites,
  code,
  talk,
  bans,
};
