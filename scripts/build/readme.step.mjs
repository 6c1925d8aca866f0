// The extension's page in VS Code shows only pictures and follows only links that are on the web, and the manual is
// not. So the packaged README does without the pictures, and names the manual's files in place of linking to them.
import { readFileSync, writeFileSync } from 'node:fs';

export default function build() {
  const readme = readFileSync('README.md', 'utf8')
    .replace(/^!\[.*\]\((?!https:).*\)(\r?\n)+/gm, '')
    .replace(/\[([^\]]*)\]\((?!https:)([^)#]*)[^)]*\)/g, (_, label, file) =>
      file ? `${label} (\`${file}\`)` : label,
    );
  writeFileSync('dist/README.md', readme);
  return [];
}
