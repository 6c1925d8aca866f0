import type { Diagnostic } from '../analysis';
import type { Severity } from '../protocol';
import type { Range } from '../text/span';

/** A diagnostic as `--format json` prints it. These fields are a contract. */
export interface Reported extends Range {
  code: string;
  severity: Severity;
  path: string;
  message: string;
  related: { path: string; line: number; message: string }[];
  /** Only on a finding from `review`. */
  model?: string;
}

export function toReported(
  { code, severity, document, span, message, related = [], model }: Diagnostic,
  show: (path: string) => string,
): Reported {
  return {
    code,
    severity,
    path: show(document.path),
    ...document.lines.rangeOf(span),
    message,
    related: related.map((place) => ({ ...place, path: show(place.path) })),
    model,
  };
}

export const WORST_FIRST: readonly Severity[] = ['error', 'warning', 'info', 'hint'];

export const isAtLeast = (severity: Severity, threshold: Severity): boolean =>
  WORST_FIRST.indexOf(severity) <= WORST_FIRST.indexOf(threshold);
