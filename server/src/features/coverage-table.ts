import { AGENTS } from '../agents/registry';
import { plural } from '../text/wording';
import { type Coverage, labelOf, whoMisses } from './coverage';
import { escapeHtml } from './page';

const ROWS_SHOWN = 500;

export const COVERAGE_STYLE = `
.scrolls { overflow-x: auto; }
table { border-collapse: collapse; margin: 0.6em 0; }
th, td { padding: 0.15em 0.6em; text-align: left; border-bottom: 1px solid #8883; }
td { white-space: nowrap; }
thead th { overflow-wrap: normal; vertical-align: bottom; }
tbody th { font-weight: normal; padding-left: 0; overflow-wrap: anywhere; min-width: 14em; }
thead th:first-child { padding-left: 0; }
.gap { background: #d9646a33; font-weight: 600; }
.gaps li { margin: 0.3em 0; }`;

/** Each file against each agent, and below it the reason for each gap. */
export function coverageHtml(
  { agents, rows, gaps }: Coverage,
  nameOf: (path: string) => string,
  linkTo: (path: string) => string,
): string {
  if (rows.length === 0) return '<p class="note">The workspace has no instruction files.</p>';
  const head = ['File', ...agents.map((agent) => AGENTS[agent].name)].map(
    (name) => `<th scope="col">${escapeHtml(name)}</th>`,
  );
  const body = rows.slice(0, ROWS_SHOWN).map(({ path, cells }) => {
    const columns = cells.map(
      (cell) =>
        `<td${cell.isGap ? ' class="gap"' : ''} title="${escapeHtml(cell.reason)}">${labelOf(cell)}</td>`,
    );
    return `<tr><th scope="row"><a href="${escapeHtml(linkTo(path))}">${escapeHtml(nameOf(path))}</a></th>${columns.join('')}</tr>`;
  });
  const reasons = gaps.map(({ agents: missing, reason, paths: [first = '', ...rest] }) => {
    const files = `${nameOf(first)}${rest.length > 0 ? ` and ${plural(rest.length, 'more file')}` : ''}`;
    return `<li>${escapeHtml(`${whoMisses({ agents: missing })} ${files}`)}. <span class="note">${escapeHtml(reason)}</span></li>`;
  });
  const more =
    rows.length > ROWS_SHOWN ? ` These are the first ${ROWS_SHOWN} files; rulescope coverage lists all.` : '';
  return `<p class="note">For an agent started at the root, without your own files. A shaded cell is a gap. A dash is not a gap: the file only leads to another, or the agent has its rules anyway.${more}</p>
<div class="scrolls"><table><thead><tr>${head.join('')}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>
<ul class="gaps">${reasons.join('\n')}</ul>`;
}
