import { randomBytes } from 'node:crypto';
import type { WhyStep, WhyView } from '../../../server/src/protocol';
import { escapeHtml } from '../text';

export const APPLY_FIX = 'rulescope.why.applyFix';
export const CHANGE_FILE = 'rulescope.why.changeFile';
export const CHANGE_AGENT = 'rulescope.why.changeAgent';

const VERDICTS: Record<WhyStep['verdict'], { mark: string; name: string }> = {
  cause: { mark: '!', name: 'A cause' },
  clear: { mark: '✓', name: 'Not the cause' },
  unseen: { mark: '?', name: 'Not checked' },
};

const STYLE = `
body { max-width: 44em; padding: 1em 1.5em; line-height: 1.5; }
blockquote { margin: 0; padding: .6em 1em; border-left: 3px solid var(--vscode-textBlockQuote-border); font-size: 1.1em; }
blockquote, p { overflow-wrap: anywhere; }
code { padding: 0 .25em; }
.fix code { background: none; color: inherit; padding: 0; }
h1 { font-size: 1.4em; font-weight: 600; }
h2 { margin: 0; font-size: 1em; font-weight: 600; }
ol { margin: 1.5em 0; padding: 0; list-style: none; }
li { display: grid; grid-template-columns: 2.2em 1fr; margin-bottom: .9em; }
li p { grid-column: 2; margin: 0; }
.mark { width: 1.35em; height: 1.35em; border: 1px solid; border-radius: 50%; line-height: 1.35; text-align: center; font-weight: 700; }
.cause .mark { color: var(--vscode-editorWarning-foreground); }
.clear .mark { color: var(--vscode-charts-green); }
.unseen .mark { color: var(--vscode-editorInfo-foreground); }
.clear h2 { font-weight: 400; }
.clear p, .about { color: var(--vscode-descriptionForeground); }
.fix, .fix:hover { display: inline-block; margin: 0 .6em .6em 0; padding: .3em .9em; border: 1px solid var(--vscode-button-border, transparent); border-radius: 3px; background: var(--vscode-button-background); color: var(--vscode-button-foreground); text-decoration: none; }
.fix:hover { background: var(--vscode-button-hoverBackground); }
`;

/** One for all pages, so that an unchanged answer is not reloaded. */
const NONCE = randomBytes(16).toString('hex');

/** Code spans become code. All else is the user's text, and stays text. */
const withCode = (text: string): string =>
  escapeHtml(text).replace(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g, '<code>$2</code>');

/** The page has no script: its buttons are command links. */
function page(body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${NONCE}'">
<style nonce="${NONCE}">${STYLE}</style>
</head>
<body>
<h1>Why is this rule ignored?</h1>
${body}
</body>
</html>`;
}

export const gonePage = ({ words, path }: WhyView): string =>
  page(
    `<blockquote>${withCode(words)}</blockquote><p role="status">This rule is no longer in ${escapeHtml(path)}.</p>`,
  );

export function whyPage(why: WhyView, agentName: string): string {
  const fixes = why.fixes.map(
    ({ id, title }) =>
      `<a class="fix" href="command:${APPLY_FIX}?${encodeURIComponent(JSON.stringify([id]))}">${withCode(title)}</a>`,
  );
  return page(`<blockquote>${withCode(why.words)}</blockquote>
<p class="about">${escapeHtml(why.path)}:${why.line} · ${escapeHtml(agentName)}, working on ${escapeHtml(why.forFile)}<br>Ask about <a href="command:${CHANGE_FILE}">another file</a> or <a href="command:${CHANGE_AGENT}">another agent</a></p>
<ol>${why.steps.map(stepItem).join('')}</ol>
${fixes.join('')}`);
}

function stepItem({ question, verdict, detail }: WhyStep): string {
  const { mark, name } = VERDICTS[verdict];
  return `<li class="${verdict}"><span class="mark" role="img" aria-label="${name}" title="${name}">${mark}</span><h2>${escapeHtml(question)}</h2><p>${withCode(detail)}</p></li>`;
}
