import type { BanWords } from '../vocabulary';

export const bans: BanWords = {
  runs: `
    запуск*
    выполня*
  `,
  commandNouns: `
    команд*
    флаг*
  `,
  generated: `
    сгенерированн*
    генерируется
  `,
  within: `
    в
    внутри
  `,
  onto: `
    в
    на
  `,
  terse: '',
  creates: 'созда*',
  readers: '',
  forbids: '',
  plurals: '',
  others: '',
  instances: 'например',
  remarks: 'используй*',
  consents: `
    просьб*
    попрос*
  `,
  demandsConsent: '',
  aroundConsent: `
    явн*
    прям*
    пользовател*
  `,
  joins: 'ни',
  caveats: `
    исключени*
    только после
    только если
    но
    однако
    допустим*
  `,
  everywhere: '',
  neutral: `
    не следует
    дела*
    строго
    вручную
    руками
    напрямую
    файл*
    папк*
    каталог*
    директори*
    из
    его
    их
  `,
};
