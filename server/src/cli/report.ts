import type { Diagnostic } from '../analysis';
import type { Severity } from '../protocol';

/** A diagnostic as `--format json` prints it. These fields are a contract. */
export interface Reported {
  code: string;
  severity: Severity;
  path: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  message: string;
  related: { path: string; line: number; message: string }[];
}

export function toReported(
  { code, severity, document, span, message, related = [] }: Diagnostic,
  show: (path: string) => string,
): Reported {
  const end = document.lines.positionAt(span.end);
  return {
    code,
    severity,
    path: show(document.path),
    ...document.lines.positionAt(span.start),
    endLine: end.line,
    endColumn: end.column,
    message,
    related: related.map((place) => ({ ...place, path: show(place.path) })),
  };
}

export const failsTheRun = ({ severity }: { severity: Severity }): boolean =>
  severity === 'error' || severity === 'warning';
