import type { Vocabulary } from '../vocabulary';

export const units: Vocabulary['units'] = {
  '0.001 second': `
    мс
    миллисекунда
  `,
  second: `
    секунда
    сек
  `,
  '60 second': `
    минута
    мин
  `,
  '3600 second': 'час',
  '86400 second': `
    день
    дня
    дней
    сутки
    суток
  `,
  '604800 second': 'неделя',
  '2592000 second': 'месяц',
  '31536000 second': `
    год
    лет
  `,
  '1024 byte': 'кб',
  '1048576 byte': 'мб',
  '1073741824 byte': 'гб',
  character: `
    символ
    знак
  `,
  line: `
    строка
    строк
  `,
  space: 'пробел',
  percent: 'процент',
  time: `
    раз
    попытка
    попыток
  `,
  level: `
    уровень
    уровня
    уровней
  `,
};

export const numbers: Vocabulary['numbers'] = {
  1: `
    один
    одна
    одного
  `,
  2: `
    два
    две
    двух
    двумя
  `,
  3: `
    три
    трех
    трёх
  `,
  4: `
    четыре
    четырех
    четырьмя
  `,
  5: `
    пять
    пяти
  `,
  10: `
    десять
    десяти
  `,
};
