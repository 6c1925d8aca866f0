import { type JsonObject, isObject, parseRecords, textOf } from '../text/json';
import { shorten } from '../text/wording';
import type { ToolCall } from './call';
import { type DenyLine, describeLine, parseDenyFile, toolFamily } from './deny-line';
import type { DraftRecord } from './drafts';
import { effectsOf, judge } from './judge';
import { type Place, locate, normalize, pathWithin, physicalPath } from './place';
import { innerCommands } from './shell/inner-commands';
import type { Invocation } from './shell/invocation';
import { VALUED_OPTIONS, entry, listed } from './shell/programs';
import type { Touch } from './shell/run';
import { UNKNOWN } from './shell/words';
import { forbiddingSentence, sentenceWith, topicWords } from '../prose/talk';

type Step = { action: ToolCall; id: string } | { speaker: 'user' | 'assistant'; text: string };

const REASON = 'This was a mistake before. Ask first.';
const MAX_QUOTE_LENGTH = 240;
const ACTIONS_CONSIDERED = 8;
/** Looking around is never the mistake, unless the words say so. */
const LOOKING =
  'cd pushd popd pwd ls echo printf true test [ which sleep find grep rg cat head tail wc sort diff export';
const GIT_LOOKING = 'status log diff show rev-parse ls-files fetch';
const HAS_SUBCOMMANDS = 'run compose pr repo release issue stash migrate db';

/** Claude Code calls its transcript's format unstable, so whatever is not understood is passed over. */
function stepsIn(transcript: string, place: Place): Step[] {
  return parseRecords(transcript).flatMap((record): Step[] => {
    const speaker = record.type;
    if (speaker !== 'user' && speaker !== 'assistant') return [];
    if (record.isMeta || record.isCompactSummary || record.isSidechain || !isObject(record.message))
      return [];
    const { content } = record.message;
    const blocks: JsonObject[] = Array.isArray(content) ? content.filter(isObject) : [{ text: content }];
    const cwd = locate(place, place.root, textOf(record.cwd) ?? '.');
    return blocks.flatMap(({ text, type, name, input, id }): Step[] => {
      if (typeof text === 'string')
        return /^\s*(<[a-z-]+>|\[Request interrupted)/.test(text) ? [] : [{ speaker, text }];
      if (type !== 'tool_use' || !isObject(input)) return [];
      return [{ action: { tool: textOf(name) ?? '', input, cwd }, id: textOf(id) ?? JSON.stringify(input) }];
    });
  });
}

function commandLine({ program, operands, options }: Invocation, quote: string): DenyLine {
  const [first = '', second = ''] = operands.map(({ value }) => (/^[a-z][a-z:-]*$/.test(value) ? value : ''));
  const command = [program, first, listed(HAS_SUBCOMMANDS, first) ? second : ''].join(' ').trim();
  const switches = options.all.filter(({ value, position }) => !value && (position > 0 || program !== 'git'));
  const names = [...new Set(switches.map(({ name }) => name))];
  const mentioned = names.filter((name) =>
    quote.includes(name.length > 2 ? name.replace(/^-+/, '') : ` ${name}`),
  );
  const flags = mentioned.length > 0 ? mentioned : names;
  return { tool: 'Bash', command, ...(flags.length > 0 && { flags }), reason: REASON };
}

function pathLines({ path, access }: Touch, place: Place): DenyLine[] {
  const relative = pathWithin(place, place.root, physicalPath(place.disk, normalize(path), false));
  if (!relative || relative.includes(UNKNOWN)) return [];
  const anchored = relative.includes('/') ? relative : `/${relative}`;
  return [{ tool: access === 'edit' ? 'Edit' : 'Read', path: anchored, reason: REASON }];
}

/** Lines that would have stopped an action, the likeliest last. */
function candidatesFor(action: ToolCall, quote: string, place: Place): DenyLine[] {
  const { runs, touches } = effectsOf(action, place);
  const isDeed = (run: Invocation): boolean =>
    !listed(LOOKING, run.program) &&
    !(run.program === 'git' && listed(GIT_LOOKING, run.operands[0]?.value ?? '')) &&
    (innerCommands(run).length === 0 || listed('pnpm yarn', run.program) || run.subcommand === 'npm run');
  const commands = runs.filter(isDeed);
  const paths = touches.flatMap((touch) => pathLines(touch, place));
  const lines = commands.map((run) => commandLine(run, quote));
  // `rm a` is about the file, and `git push > log` about the command. A program with known long options is the latter kind.
  const aboutFiles = commands.every(
    ({ program }) => !entry(VALUED_OPTIONS, program)?.includes('--') || /^(cp|mv|sed|touch)$/.test(program),
  );
  return aboutFiles ? [...lines, ...paths] : [...paths, ...lines];
}

function draftBefore(
  steps: Step[],
  quote: string,
  minScore: number,
  place: Place,
): { line: DenyLine; id: string; action: ToolCall } | undefined {
  const said = topicWords(quote);
  const actions = steps.filter((step) => 'action' in step).slice(-ACTIONS_CONSIDERED);
  let best: ReturnType<typeof draftBefore>;
  let bestScore = minScore;
  for (const { action, id } of actions) {
    for (const line of candidatesFor(action, quote, place)) {
      // The agent often tidies up before it owns up, so an action that the words name beats a later one.
      const score = [...topicWords(describeLine(line).replace(/^\w+/, ''))].filter((word) =>
        said.has(word),
      ).length;
      if (score < bestScore || (score === 0 && toolFamily(line.tool) === 'read')) continue;
      if (parseDenyFile(JSON.stringify(line)).lines.length > 0)
        [best, bestScore] = [{ line, id, action }, score];
    }
  }
  return best;
}

/** A draft for the mistake that the last turn speaks of, unless a line forbids it already. */
export function draftFrom(
  { transcript, lastMessage }: { transcript: string; lastMessage?: string },
  lines: DenyLine[],
  place: Place,
): Omit<DraftRecord, 'at'> | undefined {
  const steps = stepsIn(transcript, place);
  // The transcript may be written after the hook starts.
  if (lastMessage) steps.push({ speaker: 'assistant', text: lastMessage });
  const turnStart = Math.max(
    0,
    steps.findLastIndex((step) => 'speaker' in step && step.speaker === 'user'),
  );
  for (const [index, step] of steps.entries()) {
    if (index < turnStart || 'action' in step) continue;
    const plain = sentenceWith(step.speaker === 'user' ? 'corrections' : 'admissions', step.text);
    const quote = plain ?? (step.speaker === 'user' ? forbiddingSentence(step.text) : undefined);
    const draft = quote && draftBefore(steps.slice(0, index), quote, plain ? 0 : 1, place);
    if (!draft) continue;
    if (judge(lines, draft.action, place).blockedBy) return undefined;
    return { event: draft.id, line: draft.line, quote: shorten(quote, MAX_QUOTE_LENGTH) };
  }
  return undefined;
}
