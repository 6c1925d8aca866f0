import { parseDocument } from 'yaml';

export const INVALID = Symbol('invalid');

export function parseYaml(text: string): unknown {
  try {
    const parsed = parseDocument(text, { uniqueKeys: false, logLevel: 'silent', prettyErrors: false });
    return parsed.errors.length > 0 ? INVALID : parsed.toJS();
  } catch {
    // An unquoted `*.ts` is an alias to nothing.
    return INVALID;
  }
}
