import { type DenyFile, type NumberedLine, describeLine } from './deny-line';
import { DENY_FILE } from './files';
import type { Ruling } from './judge';

const MAX_LISTED = 5;

export function blockMessage(line: NumberedLine): string {
  return `Blocked by ${DENY_FILE}:${line.number}, which forbids ${describeLine(line, '`')}. ${line.reason}`;
}

/** What kept a call from being checked in full. */
export function warningsAbout({ problems }: DenyFile, { slow, incomplete }: Ruling<NumberedLine>): string[] {
  const warnings = [
    ...problems.map(
      ({ number, message, holds }) => `${DENY_FILE}:${number}${holds ? '' : ' is not enforced'}: ${message}`,
    ),
    ...slow.map(({ number }) => `${DENY_FILE}:${number} was skipped: its pattern is too slow.`),
  ];
  const more = warnings.splice(MAX_LISTED).length;
  if (more > 0) warnings.push(`${DENY_FILE} has ${more} more like these. Run: rulescope check`);
  if (incomplete)
    warnings.push(
      'The command is too long, nests too deeply or lists too many files, so only part of it was checked.',
    );
  return warnings;
}
