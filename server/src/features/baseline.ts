import * as v from 'valibot';
import type { Diagnostic } from '../analysis';
import { isAboutFile } from '../edits/silence';
import type { Document } from '../text/document';
import { digestOf } from '../text/digest';
import { cached, groupBy } from '../text/memo';
import { jsoncOf } from '../workspace/json';
import type { Workspace } from '../workspace/workspace';
import { canBeSilenced } from './actions';

export const BASELINE_PATH = '.rulescope/baseline.json';
const VERSION = 1;

const SCHEMA = v.object({
  version: v.literal(VERSION),
  findings: v.array(v.object({ path: v.string(), code: v.string(), text: v.string(), count: v.number() })),
});

type Entry = v.InferOutput<typeof SCHEMA>['findings'][number];

/** A finding is known by the text of its line, so that it stays known when lines move or a message is reworded. */
function entryFor(workspace: Workspace, { document, code, span }: Diagnostic): Entry {
  const isAboutText = !isAboutFile(code);
  const line =
    code === 'dead-glob' ? document.slice(span) : document.lines.textOf(document.lines.lineAt(span.start));
  const text = isAboutText
    ? line
        .replace(/^[\s>]*([-*+]|\d+[.)])\s/, '')
        .replace(/\s+/g, ' ')
        .trim()
    : '';
  return { path: workspace.display(document.path), code, text, count: 0 };
}

const keyOf = ({ path, code, text }: Entry): string => JSON.stringify([path, code, text]);

/** The same for a finding from one run to the next. Findings that are alike in all else are numbered. */
export function fingerprintsOf(
  workspace: Workspace,
  diagnostics: readonly Diagnostic[],
): Map<Diagnostic, string> {
  const alike = groupBy(diagnostics, (found) => keyOf(entryFor(workspace, found)));
  return new Map(
    [...alike].flatMap(([key, all]) =>
      all.map((found, at) => [found, `${digestOf(key, 32)}:${at + 1}`] as const),
    ),
  );
}

export function baselineText(
  workspace: Workspace,
  diagnostics: readonly Diagnostic[],
): { text: string; count: number } {
  const entries = new Map<string, Entry>();
  const known = diagnostics.filter(canBeSilenced);
  for (const diagnostic of known) {
    const entry = entryFor(workspace, diagnostic);
    cached(entries, keyOf(entry), () => entry).count++;
  }
  const findings = [...entries].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);
  return { text: `${JSON.stringify({ version: VERSION, findings }, null, 2)}\n`, count: known.length };
}

/** The findings that the baseline does not list. One that cannot be read hides nothing, and is a finding itself. */
export function newSinceBaseline(
  workspace: Workspace,
  document: Document,
  diagnostics: readonly Diagnostic[],
): Diagnostic[] {
  const { value, error } = jsoncOf(document);
  const parsed = v.safeParse(SCHEMA, value);
  if (!parsed.success) {
    const message = `This baseline is ignored, because ${error?.message ?? `it is not in format version ${VERSION}`}.`;
    return [
      { document, span: error?.span ?? { start: 0, end: 0 }, code: 'config', severity: 'error', message },
      ...diagnostics,
    ];
  }
  const allowance = new Map(parsed.output.findings.map((entry) => [keyOf(entry), entry]));
  return diagnostics.filter((diagnostic) => {
    const entry = canBeSilenced(diagnostic)
      ? allowance.get(keyOf(entryFor(workspace, diagnostic)))
      : undefined;
    return !entry || entry.count-- <= 0;
  });
}
