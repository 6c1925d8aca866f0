import type { Vocabulary } from '../vocabulary';

export const units: Vocabulary['units'] = {
  '0.001 second': 'ミリ秒',
  second: `
    秒
    秒間
  `,
  '60 second': `
    分
    分間
  `,
  '3600 second': '時間',
  '86400 second': `
    日
    日間
  `,
  '604800 second': '週間',
  '2592000 second': `
    か月
    ヶ月
  `,
  '31536000 second': `
    年
    年間
  `,
  character: `
    文字
    桁
  `,
  line: '行',
  space: 'スペース',
  time: '回',
  level: `
    階層
    段
  `,
  '': `
    個
    つ
    件
  `,
};

export const numbers: Vocabulary['numbers'] = {};
