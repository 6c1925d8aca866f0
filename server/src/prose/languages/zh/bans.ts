import type { BanWords } from '../vocabulary';

export const bans: BanWords = {
  runs: `
    运行
    执行
  `,
  commandNouns: `
    命令
    参数
  `,
  generated: '自动生成',
  within: `
    下
    中
    里
  `,
  onto: `
    到
    在
    向
    往
  `,
  terse: '',
  creates: `
    创建
    新建
  `,
  readers: '',
  forbids: '',
  plurals: '',
  others: '',
  instances: `
    例如
    等
  `,
  remarks: '',
  consents: '要求',
  demandsConsent: '',
  aroundConsent: '明确',
  joins: '',
  caveats: `
    例外
    但是
  `,
  everywhere: '',
  neutral: `
    不要
    别
    请勿
    永远
    绝对
    千万
    请
    直接
    手动
    手工
    文件夹
    文件
    目录
    任何
    加上
    带
    的
  `,
};
