/** The words with which a text says what a project is built with. */
import type { StackWords } from '../stack-words';

export const stack: StackWords = {
  aside: `
    ない
    ません
    禁止
    不可
    避け
    ではなく
    代わり
    移行
    廃止
    削除
    非推奨
    以前
    旧
    かつて
    将来
    予定
    検討
    例
    のような
    比較
    置き換
  `,
  condition: `
    場合
    から
    アップグレード
  `,
  feature: `
    構文
    機能
    記法
  `,
  orLater: `
    以上
    以降
  `,
  between: `
    または
    又は
    もしくは
    あるいは
    および
    及び
    か
    と
    や
  `,
  version: `
    バージョン
  `,
  port: `
    ポート
    ポート番号
  `,
  itself: `
    本
    プロジェクト
    リポジトリ
    アプリ
    アプリケーション
    パッケージ
    ランタイム
    バージョン
    開発
    環境
  `,
  roughly: `
    約
    およそ
    程度
  `,
  over: `
    以上
  `,
  stack: `
    スタック
    依存
    ライブラリ
    フレームワーク
    技術
    採用
  `,
  manager: `
    パッケージマネージャ
    パッケージ管理
  `,
  workspace: `
    ワークスペース
    モノレポ
  `,
  whole: `
    構成
    採用
  `,
  crates: `
    クレート
  `,
  packages: `
    パッケージ
  `,
  files: `
    ファイル
    モジュール
  `,
};
