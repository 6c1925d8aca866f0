import type { Vocabulary } from '../vocabulary';

export const patterns: Vocabulary['patterns'] = {
  pointsOn: /以下|如下|下列/,
  pointsBack: /上述|以上/,
  opensCaveat: /^(?:但|除非|例外|否则)/,
  citesItem: /步骤 ?#?\d/,
  doubtsExistence: /(?:如果|若)[^，；,;]{0,120}存在/,
  announcesExamples: /例/,
  endsInParticle: /的$/,
  omits: /^(?:省略|跳过)/,
  whether: /^是否$/,
  titlesRecord: /(?:状态|狀態|进度|更新日志|变更日志)$/,
  prohibited: /禁止/,
};
