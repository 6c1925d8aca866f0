/** Words by meaning. A synonym is one more line under the key of its meaning. */
import type { Vocabulary } from '../vocabulary';

export const actions: Vocabulary['actions'] = {
  use: `
    使用
    利用
    使
    用い
    採用
    従
    準拠
    守
    適用
  `,
  run: `
    実行
    呼び出
    呼出
    呼
    行う
    行い
    行っ
    行わ
    走らせ
    実施
  `,
  add: `
    追加
    付け
    つけ
    付与
    含め
    入れ
    記載
    指定
    渡
    導入
    設定
    残
  `,
  write: `
    書
    記述
    作成
    作
    定義
    宣言
    実装
  `,
  put: `
    置
    配置
    保存
    格納
    設置
    保管
    保
    まとめ
    収め
  `,
  edit: `
    編集
    変更
    更新
    書き換え
    触
  `,
  remove: `
    削除
    消
    除去
  `,
  replace: `
    置き換え
    置換
  `,
  read: `
    読み込
    読
    取得
    参照
  `,
  check: `
    確認
    チェック
    レビュー
  `,
  validate: `
    検証
    バリデーション
  `,
  commit: `
    コミット
    バージョン管理
  `,
  push: 'プッシュ',
  'force-push': `
    強制プッシュ
    フォースプッシュ
  `,
  'skip-hooks': 'フックをスキップ',
  merge: 'マージ',
  install: 'インストール',
  build: 'ビルド',
  generate: `
    生成
    再生成
  `,
  release: 'リリース',
  deploy: 'デプロイ',
  test: 'テスト',
  format: `
    フォーマット
    整形
    フォーマッター
    フォーマッタ
  `,
  indent: `
    インデント
    字下げ
  `,
  log: `
    ログ
    ログ出力
    ロギング
  `,
  mock: `
    モック
    スタブ
    モック化
  `,
  cache: 'キャッシュ',
  retry: `
    リトライ
    再試行
  `,
  throw: `
    投げ
    スロー
    送出
  `,
  catch: `
    キャッチ
    捕捉
  `,
  swallow: `
    無視
    握りつぶ
  `,
  return: `
    返
    返却
  `,
  send: `
    送信
    送
  `,
  show: `
    表示
    出力
  `,
  '!show': `
    非表示
    隠
  `,
  enable: `
    有効
    有効化
  `,
  '!enable': `
    無効
    無効化
  `,
  mask: `
    マスク
    マスキング
    伏せ
  `,
  encrypt: '暗号化',
  '!encrypt': '平文',
  comment: 'コメント',
  document: `
    ドキュメント
    文書
  `,
  explain: '説明',
  summarize: '要約',
  reply: `
    返答
    回答
    応答
    返信
    答え
    会話
    やり取り
  `,
  name: `
    命名
    名前
    名
  `,
  import: 'インポート',
  export: 'エクスポート',
  wrap: `
    ラップ
    囲
  `,
  split: `
    分割
    分け
  `,
  expire: `
    タイムアウト
    有効期限
    有効期間
    失効
  `,
  migrate: 'マイグレーション',
  refactor: 'リファクタリング',
  fix: '修正',
  manage: '管理',
  hardcode: `
    ハードコード
    直書き
  `,
  plan: '計画',
  retain: '保持',
  start: `
    起動
    開始
    始め
  `,
  style: `
    スタイリング
    スタイル
  `,
};

export const things: Vocabulary['things'] = {
  dependency: `
    依存関係
    依存パッケージ
    依存ライブラリ
    依存
  `,
  library: 'ライブラリ',
  manager: `
    パッケージマネージャー
    パッケージマネージャ
    パッケージ管理
  `,
  lockfile: 'ロックファイル',
  database: 'データベース',
  function: `
    関数
    メソッド
  `,
  variable: '変数',
  constant: '定数',
  parameter: `
    引数
    パラメータ
  `,
  annotation: `
    型ヒント
    型注釈
    型アノテーション
  `,
  'trailing-comma': `
    末尾カンマ
    末尾のカンマ
    ケツカンマ
  `,
  semicolon: 'セミコロン',
  emoji: '絵文字',
  error: `
    エラー
    例外
  `,
  secret: `
    シークレット
    秘密情報
    認証情報
  `,
  password: 'パスワード',
  environment: '環境',
  pr: `
    プルリクエスト
    プルリク
  `,
  branch: 'ブランチ',
  message: 'メッセージ',
  subject: '件名',
  changelog: '変更履歴',
  user: `
    ユーザー
    ユーザ
    利用者
  `,
  component: 'コンポーネント',
  table: 'テーブル',
  key: '主キー',
  date: `
    日時
    日付
    時刻
    タイムスタンプ
  `,
  money: `
    金額
    価格
  `,
  temporary: '一時',
  coverage: `
    カバレッジ
    テストカバレッジ
  `,
  length: `
    長さ
    サイズ
    幅
  `,
  'line-length': `
    行の長さ
    行長
    行幅
    1行
    1 行
    一行
  `,
  string: '文字列',
  unit: `
    ユニット
    単体
  `,
  integration: `
    結合
    統合
  `,
  production: '本番',
  development: '開発',
  staging: 'ステージング',
  local: 'ローカル',
  frontend: 'フロントエンド',
  backend: 'バックエンド',
  legacy: `
    既存
    レガシー
  `,
  manual: `
    手動
    手作業
    手で
  `,
  before: `
    前に
    前
    事前に
  `,
  after: `
    後に
    後
  `,
  beside: `
    同じディレクトリ
    同じフォルダ
    同じ階層
    隣
  `,
  async: '非同期',
  '!async': '同期',
  '!mock': `
    実際の
    本物の
  `,
  'indent:tabs': 'タブ',
  'indent:spaces': `
    スペース
    半角スペース
    空白
  `,
  'quotes:single': `
    シングルクォート
    シングルクォーテーション
    シングルクオート
    単一引用符
  `,
  'quotes:double': `
    ダブルクォート
    ダブルクォーテーション
    ダブルクオート
    二重引用符
  `,
  'letters:lower': '小文字',
  'letters:upper': '大文字',
  'case:camel': 'キャメルケース',
  'case:pascal': 'パスカルケース',
  'case:snake': 'スネークケース',
  'case:kebab': 'ケバブケース',
  'exports:named': '名前付きエクスポート',
  'exports:default': 'デフォルトエクスポート',
  'imports:absolute': '絶対パス',
  'imports:relative': '相対パス',
  'components:function': '関数コンポーネント',
  'components:class': 'クラスコンポーネント',
  'functions:arrow': 'アロー関数',
  'functions:declaration': '関数宣言',
  'speech:en': '英語',
  'speech:ja': '日本語',
  'speech:zh': '中国語',
  'speech:ru': 'ロシア語',
  'merge:squash': 'スカッシュ',
  'merge:rebase': 'リベース',
  'merge:commit': 'マージコミット',
  'id:serial': `
    連番
    自動採番
  `,
  'zone:local': `
    日本時間
    ローカル時刻
    ローカルタイム
  `,
  'deletion:soft': '論理削除',
  'deletion:hard': '物理削除',
  package: 'パッケージ',
  framework: 'フレームワーク',
  tool: 'ツール',
  unclear: `
    曖昧
    不明
    不明確
    あいまい
  `,
  config: '設定ファイル',
  draft: '下書き',
  restart: '再起動',
  exception: '例外クラス',
  threshold: `
    しきい値
    閾値
  `,
  cluster: `
    クラスタ
    クラスター
  `,
  class: 'クラス',
  state: `
    状態
    ステート
  `,
  global: 'グローバル',
  depth: '深さ',
  period: `
    期限
    期間
    間隔
  `,
  'rounding:down': '切り捨て',
  'rounding:up': '切り上げ',
  style: '文体',
  location: `
    置き場所
    場所
    保存先
  `,
};

export const verbs: Vocabulary['verbs'] = `
  登録
  記録
  報告
  提案
  経由
  公開
  変換
  共有
  継承
  維持
  する
`;
