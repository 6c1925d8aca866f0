/** The report as a page for the editor. */
import type { Diagnostic } from '../../analysis';
import { formatNumber } from '../../text/wording';
import { LINK_SCRIPT, type PageOptions, escapeHtml, htmlPage } from '../page';
import type { Group, Item, Outline, Section } from './outline';
import type { Spot } from './report';

export interface DiffPage extends Outline {
  findings: readonly Diagnostic[];
  show(path: string): string;
}

const STYLE = `
h1 { font-size: 1.4rem; }
h2 { font-size: 1.1rem; margin: 1.5rem 0 0.4rem; }
h2 .note { font-size: 0.9rem; margin-left: 0.6rem; }
summary { color: inherit; padding: 0.15rem 0; }
ul { list-style: none; margin: 0.2rem 0 0.6rem; padding-left: 1.1rem; }
li { margin: 0.2rem 0; }
del { display: block; opacity: 0.7; }
.change { display: inline-block; width: 5.5em; font-weight: 600; }
.lost { color: var(--vscode-errorForeground); }
.narrowed { color: var(--vscode-editorWarning-foreground); }
.gained, .widened { color: var(--vscode-gitDecoration-addedResourceForeground); }`;

/** A longer list starts folded. */
const ITEMS_SHOWN_AT_ONCE = 12;

export function renderDiff(
  { sections, total, notes, findings, show }: DiffPage,
  options: PageOptions,
): string {
  const link = (text: string, spot?: Spot): string =>
    spot
      ? `<a href="${escapeHtml(options.linkTo(spot.path))}" data-line="${spot.line}">${escapeHtml(text)}</a>`
      : `<span class="note">${escapeHtml(text)}</span>`;
  const itemHtml = ({ text, was, place, spot }: Item): string =>
    `<li>${was === undefined ? '' : `<del>${escapeHtml(was)}</del>`}${escapeHtml(text)} ${link(place, spot)}</li>`;
  const groupHtml = ({ change, count, cause, items }: Group): string =>
    `<details${items.length <= ITEMS_SHOWN_AT_ONCE && change !== 'moved' ? ' open' : ''}><summary><span class="change ${change}">${change}</span> ${count}: ${escapeHtml(cause)}</summary><ul>${items.map(itemHtml).join('')}</ul></details>`;
  const sectionHtml = ({ title, tokens = '', groups }: Section): string =>
    `<h2>${escapeHtml(title)} <span class="note">${tokens}</span></h2>${groups.map(groupHtml).join('')}`;
  function findingHtml({ document: { path, lines }, span, code, message }: Diagnostic): string {
    const line = lines.lineAt(span.start);
    return `<li>${link(`${show(path)}:${line}`, { path, line })} ${escapeHtml(message)} <span class="note">${code}</span></li>`;
  }
  const title = 'Changes since the last commit';
  const body = [
    `<h1>${title}</h1>`,
    ...[total, ...notes].map((sentence) => `<p>${escapeHtml(sentence)}</p>`),
    ...sections.map(sectionHtml),
    `<h2>New findings: ${formatNumber(findings.length)}</h2><ul>${findings.map(findingHtml).join('')}</ul>`,
  ].join('\n');
  return htmlPage({ title, style: STYLE, body, script: LINK_SCRIPT }, options);
}
