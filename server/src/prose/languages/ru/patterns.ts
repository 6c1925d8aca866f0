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
  titlesRecord: /(?:статус|состояние|результаты|(?:история|журнал|список) изменений)(?: CI)?$/i,
  needed: /^(?:нуж(?:ен|н[аоы])|требу[ею]тся|обязател(?:ен|ьн[аоы]))$/i,
  prohibited: /запрещ/i,
  strictly: /^строго$/i,
  harms: /^(?:теряет|ломает|стирает|портит)$/i,
  likelyOrder: /[йь]|(?:и|[аяу]ем|им)$/,
  sureOrder: /(?:[аяу]й|[аяу]йте|ите|[аяу]ем|им)$/,
  finiteVerb: /[еиюяу]т(?:ся)?$/,
  leadsToReplacement: /^на$/,
  leadsToMeans: /^(?:в|на|из)$/,
  whether: /^ли$/,
};
