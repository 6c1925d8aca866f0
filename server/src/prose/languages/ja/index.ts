import type { Vocabulary } from '../vocabulary';
import { bans } from './bans';
import { code } from './code';
import { patterns } from './patterns';
import { numbers, units } from './quantities';
import { rewrites } from './rewrites';
import { roles } from './roles';
import { actions, things, verbs } from './synonyms';
import { talk } from './talk';

export const ja: Vocabulary = {
  id: 'ja',
  script: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  grammar: /^\p{sc=Hiragana}+$/u,
  verbLast: true,
  exceptionSentence: '{path} では、{file} のルールの例外とする。',
  promptOverride: /システムプロンプト[^。]{0,20}?(?:優先|上書き|無視)/,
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
