/** What the JavaScript and TypeScript in fences imports. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { markupOf } from './markup';

interface ImportFact {
  span: Span;
  specifier: string;
}

const SCRIPT = /^([cm]?[jt]sx?|javascript|typescript|vue|svelte|astro)$/;
const IMPORT = /^\s*(?:(?:import|export|\})[^'"]{0,300}\sfrom|import) ['"]([\w@#~$][\w@#~$./-]*)(?=['"])/;

export function importFacts(document: Document): ImportFact[] {
  return markupOf(document).fences.flatMap(({ language, lines }) =>
    (SCRIPT.test(language) ? lines : []).flatMap((line) => {
      const [all = '', specifier] = IMPORT.exec(document.slice(line)) ?? [];
      const end = line.start + all.length;
      return specifier ? { span: { start: end - specifier.length, end }, specifier } : [];
    }),
  );
}
