import type { Vocabulary } from '../vocabulary';

export const units: Vocabulary['units'] = {
  '0.001 second': '毫秒',
  second: `
    秒
    秒钟
  `,
  '60 second': '分钟',
  '3600 second': `
    小时
    个小时
  `,
  '86400 second': '天',
  '604800 second': '周',
  '2592000 second': '个月',
  '31536000 second': '年',
  character: `
    字符
    个字符
    列
  `,
  line: '行',
  space: `
    空格
    个空格
  `,
  time: '次',
  level: `
    层
    级
  `,
  '': `
    个
    条
  `,
};

export const numbers: Vocabulary['numbers'] = {
  2: '两',
  3: '三',
  4: '四',
  5: '五',
};
