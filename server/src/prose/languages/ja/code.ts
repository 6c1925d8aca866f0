/** The words with which rules speak of a repository's code. */
import type { CodeWords } from '../code-words';
import { stack } from './stack';

export const code: CodeWords = {
  stack,
  cues: {
    import: `
      依存
      読み込
    `,
    use: `
      呼び出
      呼
      参照
      アクセス
      読
    `,
    write: `
      残
      追加
      導入
      コミット
    `,
    when: '場合',
    anywhere: `
      コード
      ソース
      ソースコード
      プロジェクト
      リポジトリ
      ディレクトリ
      フォルダ
    `,
    needless: `
      不要
      必要はない
      必要ない
      必要はありません
    `,
    through: `
      経由
      を通して
      を通じて
      を通す
      を介して
    `,
    retired: '廃止',
    confined: `
      に限定
      に閉じ込め
    `,
    inEnd: `
      では
      で
      内
      内で
      内では
      配下
      配下で
      配下では
      以下
      には
      の中
      から
      からは
    `,
    elsewhere: `
      それ以外
      他の場所
      ほかの場所
      その他
      他
    `,
    there: 'そこ',
    beside: `
      同じ場所
      同階層
      横
    `,
    tests: `
      テストコード
      単体テスト
      ユニットテスト
    `,
    production: `
      本番コード
      プロダクション
      プロダクションコード
      アプリケーションコード
    `,
    library: 'ライブラリコード',
    tooling: 'スクリプト',
    entryPoints: `
      エントリーポイント
      エントリポイント
    `,
    file: `
      ファイル
      ファイル名
    `,
    package: `
      パッケージ
      ライブラリ
      モジュール
      クレート
    `,
    usage: '呼び出し',
    purpose: `
      ログ
      ログ出力
      ロギング
      出力
      デバッグ
      日付
      日時
      パス
      操作
      処理
      エラー
      設定
      通信
      比較
      変数
    `,
    new: `
      新規
      新しい
      今後
    `,
    idle: `
      型
      文
      関数
      メソッド
      マクロ
      演算子
      構文
      キーワード
      ブロック
      コメント
      標準
      組み込み
      グローバル
      生の
      素の
      層
      レイヤー
      命名
      名前
      置
      配置
      行
    `,
  },
  constructs: {
    any: 'any',
    enum: '列挙型',
    class: 'クラス',
    classComponent: 'クラスコンポーネント',
    defaultExport: `
      デフォルトエクスポート
      default エクスポート
    `,
    barrel: `
      バレルファイル
      バレルエクスポート
    `,
    starImport: `
      ワイルドカードインポート
      ワイルドカード import
    `,
    relativeImport: `
      相対インポート
      相対 import
      相対パスでのインポート
      相対パスのインポート
    `,
    dynamicImport: '動的インポート',
    nonNull: `
      非nullアサーション
      非 null アサーション
      non-null アサーション
    `,
    typeAssertion: '型アサーション',
    nestedTernary: `
      三項演算子のネスト
      ネストした三項演算子
    `,
    inlineStyle: 'インラインスタイル',
    bareExcept: `
      裸の except
      裸のexcept
    `,
  },
  opposites: {
    defaultExport: '名前付きエクスポート',
    relativeImport: '絶対インポート',
  },
  concerns: {
    database: `
      データベースアクセス
      データベースへのアクセス
      dbアクセス
      db アクセス
      db へのアクセス
      dbへのアクセス
      db操作
      db 操作
      データベース
      db
      orm
      クエリ
    `,
    http: `
      http リクエスト
      httpリクエスト
      http 通信
      http通信
      api 呼び出し
      api呼び出し
    `,
    environment: '環境変数',
    logging: 'すべてのログ',
  },
  layers: {
    components: 'コンポーネント',
    controllers: `
      コントローラー
      コントローラ
    `,
    handlers: `
      ハンドラー
      ハンドラ
    `,
    services: 'サービス層',
    domain: 'ドメイン',
  },
  admissions: `
    レガシー
    古いコード
    既存のコード
    既存コード
    真似しない
    まねしない
    参考にしない
    残って
    未移行
    移行中
    まだ
  `,
  exemptions: '',
  example: `
    例
    など
  `,
  hypothetical: `
    書き出
    例
    など
    作成
    作る
    追加
    生成
    出力
    保存
    あれば
    存在する場合
    将来
    予定
    削除
    以前
    旧
    ブランチ
  `,
  unformatted: `
    コミット
    ドキュメント
    コメント
    メッセージ
    文章
    件名
    要約
  `,
  persona:
    /^あなたは[^。]{0,60}?(?:エキスパート|専門家|エンジニア|開発者|プログラマ|アーキテクト|アシスタント|スペシャリスト)/,
  clause: {
    filesUnder: '{} 配下のファイル',
    someFilesUnder: '{} 配下の一部のファイル',
    count: '（{}件）',
    comma: '、',
    and: ' と ',
    or: ' または ',
    stop: '。',
    gap: '',
    deeds: {
      import: ['{} は {} を直接インポートしています。', '{} は {} を直接インポートしています。'],
      use: ['{} は {} を使っています。', '{} は {} を使っています。'],
      name: ['{} は名前の付け方が異なります。', '{} は名前の付け方が異なります。'],
      place: ['{} は置き場所が異なります。', '{} は置き場所が異なります。'],
      length: ['{} は長すぎます。', '{} は長すぎます。'],
    },
    blank: ['{} 配下のファイルは{}。', '<パス>', '<こうしています>'],
    commits: '過去のコミットの多くは書き方が異なります。',
    verdict: 'これは手本ではありません。真似しないでください。',
    oldVerdict: 'これは古いコードであり、手本ではありません。真似しないでください。',
    commitsVerdict: 'これは過去の履歴であり、手本ではありません。真似しないでください。',
  },
};
