/** Absolute paths into one person's home folder. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { ANYONE } from '../../meanings/file-names';

interface HomePathFact {
  span: Span;
  /** As written, such as `/Users/kim`. */
  home: string;
  /** The names below it. */
  segments: string[];
}

/** Between quotation marks a path may hold spaces. */
const HOME_PATH =
  /(?<=(["'`])|[\s(=@]|^)((?:\/Users|\/home|[A-Z]:[\\/]{1,2}Users)[\\/]{1,2}([\p{L}\p{N}][\p{L}\p{N}_.-]*))([\\/][^\n"'`]{1,300})/gu;

export function homePathFacts({ text, bodyStart }: Document): HomePathFact[] {
  return [...text.matchAll(HOME_PATH)].flatMap(
    ({ 1: quote, 2: home = '', 3: account = '', 4: rest = '', index }) => {
      if (index < bodyStart || ANYONE.test(account)) return [];
      const below = quote ? rest : rest.replace(/[.,:;]*([\s)].*)?$/, '');
      const span = { start: index, end: index + home.length + below.length };
      return { span, home, segments: below.split(/[\\/]+/).filter(Boolean) };
    },
  );
}
