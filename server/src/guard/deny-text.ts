/** In bytes read as Latin-1: a line of UTF-16LE, which starts with a byte order mark or with ASCII. */
const WIDE_LINE = /((?:\xff\xfe|(?=[^\0]\0))(?:[^]{2})*?(?:\n\0|$))/;

/**
 * The text of a deny file. Windows PowerShell 5.1 writes UTF-16 with `>` and `>>`, whatever the file
 * held before, so each line is decoded on its own.
 */
export function decodeDenyFile(bytes: Buffer): string {
  if (!bytes.includes(0)) return bytes.toString();
  const isBigEndian = bytes[0] === 0xfe && bytes[1] === 0xff && bytes.length % 2 === 0;
  return (isBigEndian ? Buffer.from(bytes).swap16() : bytes)
    .toString('latin1')
    .split(WIDE_LINE)
    .map((piece, index) => Buffer.from(piece, 'latin1').toString(index % 2 ? 'utf16le' : 'utf8'))
    .map((text) => (text === '' || text.endsWith('\n') ? text : `${text}\n`))
    .join('');
}
