import { pathToFileURL } from 'node:url';
import { type Conversation, loadsIn } from '../conversations/conversation';
import type { JudgedStep } from '../conversations/judgement';
import { type FixTitles, fixTitlesIn } from '../features/break-fixes';
import { replay } from '../features/replay';
import { timelinePage } from '../features/timeline';
import { memoize } from '../text/memo';
import { type Show, displayPath } from '../text/paths';
import { printJson } from './json';
import { openContext } from './query';
import { replayText } from './replay-text';
import { scorecardJson } from './scorecard';
import { parseSince } from './since';
import { UsageError, printable } from './terminal';

const stamp = (time: number | undefined): string | undefined =>
  time === undefined ? undefined : new Date(time).toISOString();

function asJson(conversation: Conversation<JudgedStep>, show: Show, fixesOf: FixTitles): object {
  const { agent, version, path, id, started, ended, launchFolder, isInferred, unreadLines } = conversation;
  const pathsIn = memoize((files: ReadonlyMap<string, unknown>) => [...files.keys()].map(show));
  const unexpected = loadsIn(conversation).filter(({ isUnexpected }) => isUnexpected);
  return {
    ...{ agent, version, path, id, started: stamp(started), ended: stamp(ended) },
    launchFolder: show(launchFolder),
    inferred: isInferred,
    unexpected: [...new Set(unexpected.map((load) => show(load.path)))],
    unreadLines,
    subagents: conversation.threads.slice(1).map((thread) => ({ id: thread.id, kind: thread.kind })),
    compactions: conversation.compactions.map(({ thread, time, before }) => ({
      time: stamp(time),
      before,
      subagent: thread.kind && thread.id,
    })),
    steps: conversation.steps.map((step) => ({
      id: step.id,
      tool: step.tool,
      time: stamp(step.time),
      subagent: step.thread.kind && step.thread.id,
      inContext: pathsIn(step.inContext),
      broke: step.broke.map((broken) => {
        const { rule, cause, deed, why, file, example } = broken;
        return {
          path: show(rule.document.path),
          line: rule.line,
          ...{
            cause,
            rule: rule.text,
            deed,
            why,
            file: file && show(file),
            example: example && show(example),
          },
          fixes: fixesOf(step, broken).map((title) => ({ title })),
        };
      }),
      unjudged: step.unjudged,
    })),
  };
}

export async function runReplay(
  named: string[],
  options: { since?: string; format: 'text' | 'json' | 'html' },
): Promise<void> {
  const since = options.since === undefined ? undefined : parseSince(options.since);
  const { analysis, cwd, locate } = openContext('.', {});
  const missing = named.find((name) => analysis.host.kind(locate(name)) !== 'file');
  if (missing !== undefined) throw new UsageError(`There is no file ${missing}.`);
  const paths = named.length > 0 ? [...new Set(named.map(locate))] : undefined;
  const result = await replay(analysis, { paths, since });
  const { conversations, problems } = result;
  const show = (path: string): string => displayPath(cwd, path);

  for (const problem of problems) console.error(`rulescope: ${printable(problem)}`);
  if (problems.length > 0 && conversations.length === 0) process.exitCode = 2;
  if (options.format === 'html') {
    await analysis.scan();
    const linkTo = (path: string): string => pathToFileURL(path).href;
    const page = timelinePage(analysis, result, { nonce: crypto.randomUUID(), linkTo, inWebview: false });
    process.stdout.write(page);
    return;
  }
  const fixesOf = await fixTitlesIn(analysis, result);
  if (options.format === 'json') {
    const report = {
      conversations: conversations.map((one) => asJson(one, show, fixesOf)),
      scorecard: scorecardJson(analysis.project, result, show),
      problems,
    };
    // A step lies four levels down.
    await printJson(report, 4);
  } else if (!process.exitCode)
    console.log(replayText(analysis, result, show, fixesOf, options.since).join('\n'));
}
