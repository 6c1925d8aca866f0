import type { Vocabulary } from '../vocabulary';

export const patterns: Vocabulary['patterns'] = {
  pointsOn: /以下|次の|下記/,
  pointsBack: /上記|上述|以上/,
  opensCaveat: /^(?:ただし|但|例外)/,
  citesItem: /手順 ?#?\d/,
  doubtsExistence: /存在(?:すれば|したら|する(?:とき|なら))/,
  announcesExamples: /例/,
  endsInParticle: /[はをにがのでと]$/,
  omits: /^省略/,
  titlesRecord: /(?:ステータス|状況|進捗|変更履歴)$/,
  prohibited: /禁止/,
};
