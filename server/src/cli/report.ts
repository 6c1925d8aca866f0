import type { Analysis, Diagnostic } from '../analysis';
import { blanksOf } from '../edits/blanks';
import { namedFixesOf } from '../features/fix-ids';
import { ruleAt } from '../prose';
import type { Severity } from '../protocol';
import { LIMITS } from '../text/limits';
import type { Range } from '../text/span';
import { shorten } from '../text/wording';

/** A diagnostic as `--format json` prints it. These fields are a contract. */
export interface Reported extends Range {
  code: string;
  severity: Severity;
  path: string;
  message: string;
  related: { path: string; line: number; message: string }[];
  /** How many there are, of which `related` may list only the first. */
  relatedCount: number;
  /** Only on a finding from `review`. */
  model?: string;
  /** These two only with `--fixes`. The rule that the finding is on, or else its line. */
  text?: string;
  fixes?: ReportedFix[];
}

export interface ReportedFix {
  id: string;
  title: string;
  /** It needs no judgement. */
  safe: boolean;
  /** It hides the finding, and cures nothing. */
  silences: boolean;
  blanks: string[];
}

export function fixesReported(analysis: Analysis, diagnostic: Diagnostic): Pick<Reported, 'text' | 'fixes'> {
  const { document, span } = diagnostic;
  const { line, column } = document.lines.positionAt(span.start);
  return {
    text:
      ruleAt(document, line, column)?.text ?? shorten(document.lines.textOf(line).trim(), LIMITS.quoteLength),
    fixes: namedFixesOf(analysis, diagnostic).map(({ id, fix, silences }) => ({
      id,
      title: fix.title,
      safe: !!fix.automatic,
      silences,
      blanks: blanksOf(fix),
    })),
  };
}

export function toReported(
  { code, severity, document, span, message, related = [], relatedCount = related.length, model }: Diagnostic,
  show: (path: string) => string,
): Reported {
  return {
    code,
    severity,
    path: show(document.path),
    ...document.lines.rangeOf(span),
    message,
    related: related.map((place) => ({ ...place, path: show(place.path) })),
    relatedCount,
    model,
  };
}
