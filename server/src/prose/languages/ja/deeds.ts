/** The words of a prohibition that a deny line can express. */

export const deeds = {
  edit: `
    編集
    変更
    修正
    書き換え
    触ら
    触れ
  `,
  read: `
    読み込ま
    読み取ら
    読ま
    読んで
    開か
    閲覧
  `,
  run: '実行',
  use: `
    使用
    利用
    使わ
    使って
    行わ
  `,
  commit: '',
  push: '',
  forcePush: `
    強制プッシュ
    フォースプッシュ
    強制push
  `,
  skipHooks: 'フックをスキップ',
  amend: '',
  migrations: 'マイグレーション',
  lockfiles: 'ロックファイル',
  generated: '自動生成',
  using: `
    付きで
    を付けて
    をつけて
  `,
  within: `
    配下
    以下
    内
    の
  `,
  negations: `
    ない
    ません
    禁止
    厳禁
  `,
  reasons: '',
  hedges: `
    ただし
    例外
    以外
    を除
    場合は
  `,
  idle: `
    絶対
    決して
    重要
    直接
    手動
    手で
    ファイル
    ディレクトリ
    フォルダ
    コマンド
    オプション
    して
    し
    する
    こと
    ください
    いけ
    なら
    なり
    です
    します
    は
    を
    に
    で
    と
    や
    も
    または
  `,
};
