import { cached } from '../text/memo';
import { formatNumber, formatTokens, plural } from '../text/wording';
import { COVERAGE_STYLE, coverageHtml } from './coverage-table';
import { type Chart, type ContextMap, type Segment, type Waiting, weightOf } from './map';
import { COLOR_COUNT, MAP_STYLE } from './map-style';
import { escapeHtml, htmlPage, LINK_SCRIPT, type PageOptions } from './page';

/** A source keeps its colour across charts. A new one takes a colour that its chart has not used, while any is left. */
function assignColors(colors: Map<string, number>, segments: readonly Segment[]): void {
  const used = new Set(segments.map(({ id }) => colors.get(id)));
  const free = Array.from({ length: COLOR_COUNT }, (_, color) => color).filter((color) => !used.has(color));
  for (const { id } of segments) cached(colors, id, () => free.shift() ?? colors.size % COLOR_COUNT);
}

export function renderMap(map: ContextMap, options: PageOptions): string {
  const scale = Math.max(
    1,
    ...[...map.agents, ...map.folders].flatMap(({ bars }) => bars.map(({ segments }) => weightOf(segments))),
  );
  const colors = new Map<string, number>();
  const widths = new Set<number>();
  const colorOf = ({ id }: Segment): string => `c${colors.get(id)}`;
  const href = ({ path }: { path: string }): string => `href="${escapeHtml(options.linkTo(path))}"`;

  /** The legend below has the same links, so the keyboard skips these. */
  function segment(one: Segment): string {
    widths.add(one.tokens);
    const title = escapeHtml(
      `${one.label}: ${formatNumber(one.tokens)} tokens, ${one.uncertain ? 'fate unknown' : one.summary}`,
    );
    return `<a class="segment ${colorOf(one)} w${one.tokens}${one.uncertain ? ' uncertain' : ''}" ${href(one)} title="${title}" aria-label="${title}" tabindex="-1"></a>`;
  }

  function bar({ label, segments }: Chart['bars'][number]): string {
    const uncertain = weightOf(segments.filter((one) => one.uncertain));
    const most = formatTokens(weightOf(segments));
    const total = uncertain > 0 ? `${formatTokens(weightOf(segments) - uncertain)}–${most.slice(1)}` : most;
    return `<div class="row"><span>${label}</span><span class="bar">${segments.map(segment).join('')}</span><span class="total">${total}</span></div>`;
  }

  const elsewhere = (files: readonly Waiting[] = []): string =>
    files
      .map(
        (one) =>
          `<p class="note waiting">Started in ${escapeHtml(one.folder)}/, it would add <a ${href(one)}>${escapeHtml(one.label)}</a> (${formatTokens(one.tokens)}).</p>`,
      )
      .join('');

  function chart({ title, subtitle, bars, waiting }: Chart, isOpen: boolean): string {
    const sources = bars[1]?.segments ?? [];
    assignColors(colors, sources);
    const entry = (one: Segment): string =>
      `<li><span class="swatch ${colorOf(one)}"></span><a ${href(one)}>${escapeHtml(one.label)}</a> <span class="note">${formatTokens(one.tokens)} · ${escapeHtml(one.summary)}</span></li>`;
    const legend = `<details${isOpen ? ' open' : ''}><summary>${plural(sources.length, 'source')}</summary><ul>${sources.map(entry).join('')}</ul></details>`;
    const body =
      sources.length > 0
        ? bars.map(bar).join('') + legend
        : '<p class="note">It loads nothing for this file.</p>';
    return `<section><h3>${escapeHtml(title)} <span class="note">${escapeHtml(subtitle)}</span></h3>${body}${elsewhere(waiting)}</section>`;
  }

  const folders =
    map.folders.map((one) => chart(one, false)).join('\n') ||
    '<p class="note">Reading a file adds nothing to what it loads at launch.</p>';
  const body = `<h1>Context map</h1>
<p class="note">Estimated tokens of instructions, for an agent started ${map.launchFolder === '.' ? 'at the root' : `in ${escapeHtml(map.launchFolder)}/`}. All bars share one scale. Stripes mark text whose fate at compaction is unknown. <a href="#folders">Skip to the folders</a>, or to <a href="#coverage">which agent gets which file</a>.</p>
<h2>${escapeHtml(map.file)}</h2>
${map.agents.map((one) => chart(one, true)).join('\n')}
<h2 id="folders" tabindex="-1">The heaviest folders for ${escapeHtml(map.folderAgent)}</h2>
${folders}${elsewhere(map.waiting)}
<h2 id="coverage" tabindex="-1">Which agent gets which file</h2>
${coverageHtml(map.coverage, map.nameOf, options.linkTo)}`;
  const sizes = [...widths].map(
    (tokens) => `.w${tokens} { width: ${((100 * tokens) / scale).toFixed(3)}%; }`,
  );
  const style = [MAP_STYLE, COVERAGE_STYLE, ...sizes].join('\n');
  return htmlPage({ title: 'Context map', style, body, script: LINK_SCRIPT }, options);
}
