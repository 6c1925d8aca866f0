import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import type { Check } from '../checks/check';
import { CHECKS } from '../checks/registry';
import type { Severity } from '../protocol';
import { isAbsolute } from '../text/paths';
import { isAtLeast } from '../workspace/severity';
import type { Reported } from './report';

/** Both formats know errors and warnings, and have one name for all that is less. */
const levelOf = (severity: Severity, lesser: 'note' | 'notice'): string =>
  isAtLeast(severity, 'warning') ? severity : lesser;

/** In a SARIF message, brackets make a link and braces a placeholder. */
const sarifMessage = (text: string): { text: string } => ({
  text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&'),
});

const physicalLocation = (path: string, region: object): object => ({
  artifactLocation: {
    uri: isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/'),
  },
  region,
});

function helpFor({ description, fix }: Check): { text: string; markdown: string } {
  const cure = fix ? [`Quick fix: ${fix}`] : [];
  const text = [
    description,
    ...cure,
    '`rulescope check --fixes` lists the ways to fix or accept a finding.',
  ].join('\n\n');
  return { text, markdown: text };
}

export function formatSarif(reported: readonly (Reported & { fingerprint?: string })[]): string {
  const rules = CHECKS.map((check) => ({
    id: check.code,
    shortDescription: { text: check.description },
    fullDescription: { text: check.description },
    help: helpFor(check),
    defaultConfiguration: { level: levelOf(check.severity, 'note') },
  }));
  const results = reported.map(({ code, severity, message, path, related, fingerprint, ...range }) => {
    const { line: startLine, column: startColumn, endLine, endColumn } = range;
    return {
      ruleId: code,
      ruleIndex: rules.findIndex(({ id }) => id === code),
      level: levelOf(severity, 'note'),
      message: sarifMessage(message),
      locations: [
        { physicalLocation: physicalLocation(path, { startLine, startColumn, endLine, endColumn }) },
      ],
      partialFingerprints: { 'rulescopeFinding/v1': fingerprint },
      relatedLocations: related.map((other, id) => ({
        id,
        physicalLocation: physicalLocation(other.path, { startLine: other.line }),
        message: sarifMessage(other.message),
      })),
    };
  });
  const run = {
    tool: { driver: { name: 'Rulescope', version, rules } },
    columnKind: 'utf16CodeUnits',
    results,
  };
  return JSON.stringify(
    { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] },
    null,
    2,
  );
}

/** An unescaped line break would start a workflow command of the file's own choosing. */
const githubData = (text: string): string => text.replace(/[%\p{Cc}]/gu, encodeURIComponent);
const githubProperty = (text: string): string => githubData(text).replace(/[:,]/g, encodeURIComponent);

export function formatGithub(reported: readonly Reported[]): string {
  const lines = reported.map(
    ({ code, severity, message, path, line, column, endLine, endColumn, related }) => {
      // GitHub rejects columns on an annotation of several lines.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
      const text = [message, ...related.map((other) => `${other.path}:${other.line} ${other.message}`)].join(
        '\n',
      );
      return `::${levelOf(severity, 'notice')} file=${githubProperty(path)},line=${line},endLine=${endLine}${columns},title=${code}::${githubData(text)}`;
    },
  );
  return lines.join('\n');
}
