/** What the map, the timeline and the page of changes share: one self-contained page under a strict policy. */

export interface PageOptions {
  nonce: string;
  /** Where a click on a file leads. */
  linkTo(path: string): string;
  /** A webview cannot follow a link to a file, so the page posts it to the editor instead. */
  inWebview: boolean;
}

/** Escapes control characters too, since a page may be printed to a terminal, and replaces those that reverse text. */
export const escapeHtml = (text: string): string =>
  text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '\ufffd')
    .replace(/[&<>"'\p{Cc}]/gu, (character) => `&#${character.charCodeAt(0)};`);

/** VS Code's theme where there is one, else the system's. */
const BASE_STYLE = `
:root { --ink: #1f2328; --paper: #ffffff; --faint: #59636e; --link: #0b62c4; }
@media (prefers-color-scheme: dark) { :root { --ink: #dfe3e8; --paper: #1b1d21; --faint: #9aa3ad; --link: #6cb2ff; } }
body {
  color: var(--vscode-foreground, var(--ink));
  background: var(--vscode-editor-background, var(--paper));
  font: var(--vscode-font-size, 14px) / 1.5 var(--vscode-font-family, system-ui, sans-serif);
  margin: 0;
  padding: 0;
}
main { max-width: 64rem; margin: 0 auto; padding: 0.5rem 1.5rem 2rem; overflow-wrap: anywhere; }
a { color: var(--vscode-textLink-foreground, var(--link)); text-decoration: none; }
:focus-visible { outline: 2px solid var(--vscode-focusBorder, var(--link)); outline-offset: 1px; }
.note, summary { color: var(--vscode-descriptionForeground, var(--faint)); font-weight: normal; }
summary { cursor: pointer; }
@media (max-width: 34rem) { main { padding: 0.5rem; } }`;

/** Posts a `LinkMessage` for a link to a file, and follows a link within the page. */
export const LINK_SCRIPT = `const editor = acquireVsCodeApi();
document.addEventListener('click', (event) => {
  const link = event.target.closest('a[href]');
  if (!link) return;
  event.preventDefault();
  event.stopPropagation();
  const href = link.getAttribute('href');
  if (!href.startsWith('#')) return editor.postMessage({ open: href, line: Number(link.dataset.line) || undefined });
  const heading = document.getElementById(href.slice(1));
  heading.scrollIntoView();
  heading.focus();
}, true);`;

interface PageParts {
  title: string;
  /** The policy forbids `style` attributes, so each size and position is a class. */
  style: string;
  body: string;
  /** Only a webview gets it. */
  script: string;
}

export function htmlPage(
  { title, style, body, script }: PageParts,
  { nonce, inWebview }: PageOptions,
): string {
  const key = escapeHtml(nonce);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-${key}'${inWebview ? `; script-src 'nonce-${key}'` : ''}">
<title>${escapeHtml(title)}</title>
<style nonce="${key}">${BASE_STYLE}${style}
</style>
</head>
<body>
<main>
${body}
</main>
${inWebview ? `<script nonce="${key}">${script}</script>` : ''}
</body>
</html>
`;
}
