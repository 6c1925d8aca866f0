import { type DenyFile, type NumberedLine, asks, describeLine } from './deny-line';
import { DENY_FILE } from './files';
import type { Ruling } from './judge';

const MAX_LISTED = 5;

const CANNOT_ASK =
  "This needs the user's approval, and this agent cannot ask from a hook. Tell the user, who can do it themselves.";

export function blockMessage(line: NumberedLine): string {
  const message = `Blocked by ${DENY_FILE}:${line.number}, which forbids ${describeLine(line, '`')}. ${line.reason}`;
  return asks(line) ? `${message} ${CANNOT_ASK}` : message;
}

export function askMessage(line: NumberedLine): string {
  return `${DENY_FILE}:${line.number} forbids ${describeLine(line, '`')}. ${line.reason}`;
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
