import type { BanWords } from '../vocabulary';

export const bans: BanWords = {
  runs: '実行',
  commandNouns: `
    コマンド
    オプション
  `,
  generated: '自動生成',
  within: `
    配下
    以下
    以下の
    内
  `,
  onto: '',
  terse: '',
  creates: '作成',
  readers: '',
  forbids: '',
  plurals: '',
  others: '',
  instances: 'など',
  remarks: '',
  consents: `
    依頼
    指示
  `,
  demandsConsent: '',
  aroundConsent: `
    明示*
    事前
  `,
  joins: `
    と
    や
  `,
  caveats: `
    必要時
    必要な場合
    ただし
    例外
    場合は
  `,
  everywhere: '',
  neutral: `
    ないこと
    ないで
    ないように
    絶対
    決して
    直接
    手動
    手で
    ファイル
    ディレクトリ
    フォルダ
    付
    する
    ください
    です
    は
  `,
};
