import type { Vocabulary } from '../vocabulary';

export const patterns: Vocabulary['patterns'] = {
  pointsOn: /следующ|ниже/i,
  pointsBack: /выше/i,
  opensCaveat: /^(?:иначе|исключени)/i,
  citesItem: /шаг\p{L}* ?#?\d/iu,
  announcesExamples: /пример/i,
  leadsToFile: /^ \(?(?:в|из)(?: файл[еа])? $/,
  abbreviation: /^(?:т\.[едп]|напр|см)$/,
  loudModal: /^(?:НЕ|НИКОГДА|ВСЕГДА|НЕЛЬЗЯ)$/,
  omits: /^(?:пропуск|опуск)/i,
  finiteVerb: /[еиюяу]т(?:ся)?$/,
  leadsToReplacement: /^на$/,
  leadsToMeans: /^(?:в|на|из)$/,
  whether: /^ли$/,
};
