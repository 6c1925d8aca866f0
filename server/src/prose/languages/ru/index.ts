import type { Vocabulary } from '../vocabulary';
import { bans } from './bans';
import { code } from './code';
import { patterns } from './patterns';
import { numbers, units } from './quantities';
import { rewrites } from './rewrites';
import { roles } from './roles';
import { actions, things, verbs } from './synonyms';
import { talk } from './talk';

/** Stripped twice, since some nouns end like verbs: "пакет" and "пакеты" must meet. */
const ENDING =
  /(?<=...)(?:(?:ова|ева|ыва|ива|[аяеи])?ть|(?:у|ыва|ива|[аяе])?(?:йте|ются?|ет|ем|ешь|ете|ют|й)|ите|ьте|ит|им|[ая]т|[иы]ми|[ая]ми|[ое]го|[ое]му|и[яиюей]|ией|ия[мх]|иями|[аяиы]х|[аяоеы]м|[ое]в|[ыо][ейю]|ая|яя|ую|ее|[аеиоуыьюя])$/;

export const ru: Vocabulary = {
  id: 'ru',
  script: /\p{sc=Cyrillic}/u,
  unlike: /[іїєґўјљњћђџәғқңөұү]|ъ[^еёюя]/i,
  stem: (word) =>
    word

      .replace(/(?<=....)с[яь]$/, '')
      .replace(ENDING, '')
      .replace(ENDING, ''),
  variants: 'ёе',
  commandForm: /(?:[^и]й|[^икг]и|ь|[йиь]те|[еи]м)(?:с[яь])?$/,
  surelyCommand: /^(?!случай).{3,}(?:[аяу](?:й|йте|ем)|ите)(?:с[яь])?$/,
  exceptionSentence: 'Для {path} это исключение из правила в {file}.',
  promptOverride:
    /(?:игнорируй|забудь|отменя|переопределя|важнее|приоритет)[^.;:]{0,40}?(?:системн[а-я]{2,3} (?:промпт|инструкци|подсказ)|предыдущие инструкции)/i,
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
