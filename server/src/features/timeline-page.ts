/** A conversation as a page: the picture, and under it each broken rule with its cause and its fixes. */
import type { Project } from '../agents/project';
import { AGENTS } from '../agents/registry';
import type { Conversation } from '../conversations/conversation';
import type { JudgedStep } from '../conversations/judgement';
import type { Fix } from '../text/edit';
import { plainWords } from '../text/plain';
import { clock } from '../text/time';
import { formatNumber, plural, shorten } from '../text/wording';
import { escapeHtml, htmlPage, type PageOptions } from './page';
import { type Case, casesOf, deedOf, type Incident, ruleNow } from './timeline-breaks';
import { layOut } from './timeline-lanes';
import { legend, type Pen, picture, Positions } from './timeline-picture';
import { TIMELINE_SCRIPT } from './timeline-script';
import { TIMELINE_STYLE } from './timeline-style';

/** The rest of a rule's breaks are folded away. */
const SHOWN_INCIDENTS = 1;
const LONGEST_TEXT = 500;

export interface TimelineSubject {
  project: Project;
  conversations: readonly Conversation<JudgedStep>[];
  /** What could not be read, a sentence each. */
  problems: readonly string[];
  fixesFor(incident: Incident): Fix[];
}

/** What the ids that the page posts stand for. An incident's own id opens both its rule and its code. */
export const linkIds = {
  rule: ({ id }: Incident): string => `rule:${id}`,
  code: ({ id }: Incident): string => `code:${id}`,
  file: (path: string): string => `file:${path}`,
  /** With the title, so that a button on an old page makes no other fix than the one it names. */
  fix: ({ id }: Incident, { title }: Fix, order: number): string => `${id}:${order}:${title}`,
};

/** Code spans become code, and a path may wrap at its slashes. All else stays text. */
const withCode = (text: string): string =>
  escapeHtml(shorten(text, LONGEST_TEXT))
    .replaceAll('/', '/<wbr>')
    .replace(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g, '<code>$2</code>');

const notes = (sentences: readonly string[]): string =>
  sentences.map((sentence) => `<p class="note caveat">${withCode(sentence)}</p>`).join('');

function titleOf({ agent, started, ended }: Conversation): string {
  const day = started && new Date(started).toDateString().slice(0, 10).replace(' 0', ' ');
  return `${AGENTS[agent].name}${day ? `, ${day}, ${clock(started)}${ended ? `–${clock(ended)}` : ''}` : ''}`;
}

/** What the picture leaves out or only infers. */
function caveatsOf({ steps, isInferred, unreadLines }: Conversation<JudgedStep>): string[] {
  const unjudged = steps.flatMap((step) => step.unjudged ?? []);
  const judged = new Set(steps.flatMap(({ chances }) => chances)).size;
  return [
    isInferred &&
      'The transcript does not show all that was loaded. The rest is inferred from how the agent loads files.',
    unreadLines > 0 && `${plural(unreadLines, 'line')} of the transcript could not be read.`,
    unjudged.length > 0 &&
      `${plural(unjudged.length, 'step')} not fully checked. ${[...new Set(unjudged)].slice(0, 3).join(' ')}`,
    `${plural(judged, 'rule')} could be checked against these steps. No other rule was checked.`,
  ].filter((sentence) => sentence !== false);
}

function section(
  { project, fixesFor }: TimelineSubject,
  conversation: Conversation<JudgedStep>,
  { linkTo, inWebview }: PageOptions,
  { positions, prefix }: { positions: Positions; prefix: string },
): string {
  const display = (path: string): string => project.workspace.display(path);
  const link = (id: string, path: string, html: string): string =>
    `<a href="${escapeHtml(linkTo(path))}"${inWebview ? ` data-open="${escapeHtml(id)}"` : ''} title="${escapeHtml(display(path))}">${html}</a>`;
  const pen: Pen = {
    positions,
    fileLink: (path) => link(linkIds.file(path), path, `<bdi>${escapeHtml(display(path))}</bdi>`),
    anchor: ({ id }) => `${prefix}${id}`,
  };

  function entry(incident: Incident): string {
    const { step, broken } = incident;
    const deed = withCode(deedOf(incident));
    const who = step.thread.kind ? ` <span class="note">by ${escapeHtml(step.thread.kind)}</span>` : '';
    return `<li id="${pen.anchor(incident)}" data-break="${incident.id}" tabindex="-1"><span class="note">${step.time ? clock(step.time) : ''}</span> ${broken.file ? link(linkIds.code(incident), broken.file, deed) : deed}${who}<p>${withCode(broken.why)}</p></li>`;
  }

  function fixes(incident: Incident): string {
    const offers = fixesFor(incident).map((fix, order) =>
      inWebview
        ? `<button data-fix="${escapeHtml(linkIds.fix(incident, fix, order))}">${withCode(fix.title)}</button>`
        : `<p>Fix: ${withCode(fix.title)}</p>`,
    );
    return offers.join('') || '<p class="note">Rulescope has no fix to offer here.</p>';
  }

  function card({ number, incidents, representative }: Case): string {
    const { rule, cause } = representative.broken;
    const now = ruleNow(project, rule);
    const { path } = rule.document;
    const place = link(
      linkIds.rule(representative),
      path,
      `${escapeHtml(display(path))}:${(now ?? rule).line}`,
    );
    const folded = incidents.slice(SHOWN_INCIDENTS);
    const rest = `<details><summary>${formatNumber(folded.length)} more</summary><ol>${folded.map(entry).join('')}</ol></details>`;
    const ending =
      now?.text === rule.text
        ? fixes(representative)
        : `<p class="note" role="status">This rule has since been ${now ? 'reworded' : 'moved or removed'}.</p>`;
    return `<article><span class="mark ${cause}">${number}</span><h3>${withCode(plainWords(rule))}</h3>
<p class="place">${place}${incidents.length > 1 ? ` · <b>${formatNumber(incidents.length)} times</b>` : ''}</p>
<ol>${incidents.slice(0, SHOWN_INCIDENTS).map(entry).join('')}</ol>${folded.length > 0 ? rest : ''}<div class="fixes">${ending}</div></article>`;
  }

  const { steps, launchFolder } = conversation;
  const cases = casesOf(conversation);
  const layout = layOut(
    conversation,
    cases.map(({ representative }) => representative.broken.rule.document.path),
  );
  const breaks = steps.reduce((sum, { broke }) => sum + broke.length, 0);
  const facts = [
    breaks > 0 ? `<a href="#${prefix}breaks">${plural(breaks, 'break')}</a>` : 'no break found',
    plural(steps.length, 'step'),
    ...(launchFolder === project.workspace.root ? [] : [`started in ${escapeHtml(display(launchFolder))}/`]),
  ];
  const drawn =
    layout.lanes.length > 0
      ? picture(layout, cases, pen) + legend(layout, cases)
      : `<p>${steps.length > 0 ? 'No instruction file was in context at any step.' : 'The agent called no tool.'}</p>`;
  return `<section><header><h2>${escapeHtml(titleOf(conversation))}</h2><span class="note">${facts.join(' · ')}</span></header>
${drawn}
<div class="cases" id="${prefix}breaks" tabindex="-1">${cases.map(card).join('\n')}</div>
${notes(caveatsOf(conversation))}</section>`;
}

export function renderTimeline(subject: TimelineSubject, options: PageOptions): string {
  const positions = new Positions();
  const sections = subject.conversations.map((conversation, order) =>
    section(subject, conversation, options, { positions, prefix: `c${order}-` }),
  );
  const body = `<h1${options.inWebview ? ' class="unseen"' : ''}>Conversations</h1>
${notes(subject.problems)}${sections.join('\n') || '<p>No conversation was found for this workspace.</p>'}`;
  const style = `${TIMELINE_STYLE}\n${positions.style}`;
  return htmlPage({ title: 'Conversations', style, body, script: TIMELINE_SCRIPT }, options);
}
