import { randomBytes } from 'node:crypto';
import type { WhyStep, WhyView } from '../../../server/src/protocol';
import { escapeHtml } from '../text';

export const APPLY_FIX = 'rulescope.why.applyFix';
export const CHANGE_FILE = 'rulescope.why.changeFile';

const VERDICTS: Record<WhyStep['verdict'], { mark: string; name: string }> = {
  cause: { mark: '!', name: 'A cause' },
  clear: { mark: '✓', name: 'Not the cause' },
  unseen: { mark: '?', name: 'Cannot be seen from here' },
};

const STYLE = `
body { max-width: 44em; padding: 1em 1.5em; line-height: 1.5; }
blockquote { margin: 0; padding: .6em 1em; border-left: 3px solid var(--vscode-textBlockQuote-border); font-size: 1.1em; }
blockquote, p { overflow-wrap: anywhere; }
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

/** The page has no script: its buttons are command links. */
export function whyPage(why: WhyView, agentName: string): string {
  const nonce = randomBytes(16).toString('hex');
  const fixes = why.fixes.map(
    ({ id, title }) =>
      `<a class="fix" href="command:${APPLY_FIX}?${encodeURIComponent(JSON.stringify([id]))}">${escapeHtml(title)}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'">
<style nonce="${nonce}">${STYLE}</style>
</head>
<body>
<h1>Why is this rule ignored?</h1>
<blockquote>${escapeHtml(why.rule)}</blockquote>
<p class="about">${escapeHtml(agentName)}, working on ${escapeHtml(why.forFile)}<br><a href="command:${CHANGE_FILE}">Ask about another file</a></p>
<ol>${why.steps.map(stepItem).join('')}</ol>
${fixes.join('')}
</body>
</html>`;
}

function stepItem({ question, verdict, detail }: WhyStep): string {
  const { mark, name } = VERDICTS[verdict];
  return `<li class="${verdict}"><span class="mark" role="img" aria-label="${name}" title="${name}">${mark}</span><h2>${escapeHtml(question)}</h2><p>${escapeHtml(detail)}</p></li>`;
}
