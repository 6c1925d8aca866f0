/** How a conversation shows that a rule was broken. */
import type { Vocabulary } from '../vocabulary';

export const talk: Vocabulary['talk'] = {
  filler: `
    この
    その
    あの
    これ
    それ
    こと
    もの
    ため
    する
    して
    した
    します
    ください
    くだ
    さい
    ない
    ません
    です
    ます
    から
    まで
    よう
    お願い
    必ず
    絶対
    禁止
    ファイル
    コード
    使用
    実行
  `,
  admissions: `
    私のミス
    私の間違い
    私の誤り
    べきではありませんでした
    べきではなかった
    誤って
    間違えて
    ルールに違反しました
  `,
  forbidding: `
    二度と
    絶対に
  `,
  corrections: `
    ないでと言った
    ないでって言った
    なと言った
    二度としないで
    それはやめて
    勝手に
    頼んでいない
    頼んでない
  `,
};
