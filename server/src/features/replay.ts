/** Reads this workspace's conversations and checks each step against the rules. Only on request, and only into memory. */
import type { Project } from '../agents/project';
import type { Analysis } from '../analysis';
import type { Attempt, Conversation } from '../conversations/conversation';
import { judgeFor } from '../conversations/judge';
import type { Judged, JudgedStep, Judgement } from '../conversations/judgement';
import { Ledger, type Share } from '../conversations/lineage';
import { type Transcript, bytesOf, findTranscripts, readConversation } from '../conversations/read';
import { DENY_FILE } from '../guard/files';
import { LIMITS } from '../text/limits';
import { messageOf, plural, shorten } from '../text/wording';
import { perRoot } from '../workspace/kept';

export interface Replay extends Judged {
  /** Newest first. */
  conversations: Conversation<JudgedStep>[];
  /** What could not be read, a sentence each. */
  problems: string[];
}

export interface ReplayOptions {
  /** Only these transcripts, as absolute paths. */
  paths?: readonly string[];
  /** Only conversations that went on after this, in milliseconds since 1970. */
  since?: number;
  signal?: AbortSignal;
  /** In bytes. */
  onProgress?(done: number, total: number): void;
}

interface Remembered {
  stamp: string;
  share: Share;
  conversation: Conversation<JudgedStep>;
}

const memoryOf = perRoot((): { inputs: unknown[]; byPath: Map<string, Remembered>; last?: Replay } => ({
  inputs: [],
  byPath: new Map(),
}));

/** When one of these changes, steps may be judged differently. */
function inputsOf(project: Project): unknown[] {
  const { workspace } = project;
  const verdicts = project.surveyed.flatMap((agent) => project.survey(agent));
  return [
    workspace.host.history(workspace.root)?.revision(),
    workspace.document(workspace.absolute(DENY_FILE))?.raw,
    JSON.stringify([workspace.settings, verdicts.map(({ path, loads }) => [path, loads])]),
    ...project.documents,
  ];
}

const stampOf = ({ files }: Transcript): string =>
  JSON.stringify(files.map(({ path, bytes, modified }) => [path, bytes, modified]));

const NONE: readonly never[] = [];

/** A failure on one step marks only that step as unjudged. Steps share equal lists of rules, to save memory. */
function guarded(judge: (attempt: Attempt) => Judgement): (attempt: Attempt) => Judgement {
  const lastByLength = new Map<number, Judgement['chances']>();
  const shared = (rules: Judgement['chances']): Judgement['chances'] => {
    const last = lastByLength.get(rules.length);
    if (last?.every((rule, at) => rule === rules[at])) return last;
    lastByLength.set(rules.length, rules);
    return rules;
  };
  return (attempt) => {
    if (attempt.obscured) return { chances: NONE, broke: NONE, unjudged: attempt.obscured };
    try {
      const judgement = judge(attempt);
      // Words cut from a file's text would keep all of that in memory.
      const broke = judgement.broke.map(({ rule, ...words }) => ({ rule, ...structuredClone(words) }));
      return { ...judgement, chances: shared(judgement.chances), broke: broke.length > 0 ? broke : NONE };
    } catch (error) {
      return {
        chances: NONE,
        broke: NONE,
        unjudged: `Rulescope failed on this step: ${shorten(messageOf(error))}`,
      };
    }
  };
}

const unreadIn = ({ path, unreadLines }: Conversation): string[] =>
  unreadLines === 0
    ? []
    : [
        `${path} has ${plural(unreadLines, 'line')} that could not be read, being damaged or over ${LIMITS.recordBytes / 2 ** 20} MiB. A step or a load may be missing.`,
      ];

/** Reads only the transcripts that changed since the last time, unless the rules did. Throws if it is cancelled. */
export async function replay(analysis: Analysis, options: ReplayOptions = {}): Promise<Replay> {
  const { paths, since = -Infinity, signal = new AbortController().signal, onProgress } = options;
  const { project } = analysis;
  const memory = memoryOf(project.workspace);
  const inputs = inputsOf(project);
  const isSame =
    inputs.length === memory.inputs.length && inputs.every((one, at) => one === memory.inputs[at]);
  if (!isSame) Object.assign(memory, { inputs, byPath: new Map() });
  const { byPath } = memory;

  const { transcripts, problems } = findTranscripts(project, { paths, since });
  const total = transcripts.reduce((sum, transcript) => sum + bytesOf(transcript), 0);
  let before = 0;
  const pause = async (done: number): Promise<void> => {
    onProgress?.(before + done, total);
    await new Promise((resolve) => setImmediate(resolve));
  };
  const ledger = new Ledger();
  const conversations: Conversation<JudgedStep>[] = [];
  let judge: ((attempt: Attempt) => Judgement) | undefined;
  for (const transcript of transcripts) {
    const [{ path }] = transcript.files;
    const stamp = stampOf(transcript);
    let known = byPath.get(path);
    if (known?.stamp !== stamp || !ledger.accept(known.share)) {
      await pause(0);
      signal.throwIfAborted();
      judge ??= guarded(await judgeFor(project, signal));
      const lineage = ledger.open();
      try {
        const conversation = await readConversation(project, transcript, judge, { signal, pause }, lineage);
        byPath.set(path, (known = { stamp, conversation, share: lineage.share }));
        ledger.accept(lineage.share);
      } catch (error) {
        signal.throwIfAborted();
        problems.push(`${path} could not be read: ${messageOf(error)}.`);
        known = undefined;
      }
    }
    before += bytesOf(transcript);
    if (known && (known.conversation.ended ?? since) >= since) conversations.push(known.conversation);
  }

  conversations.sort((a, b) => (b.ended ?? 0) - (a.ended ?? 0));
  const result = {
    conversations,
    documents: [...project.documents],
    problems: [...problems, ...conversations.flatMap(unreadIn)],
  };
  if (!paths) {
    memory.last = result;
    const found = new Set(transcripts.map(({ files }) => files[0].path));
    for (const path of byPath.keys()) if (!found.has(path)) byPath.delete(path);
  }
  return result;
}

/** The last replay of the whole workspace, if one was asked for. The rules may have changed since. It reads nothing. */
export const lastReplay = (analysis: Analysis): Replay | undefined =>
  memoryOf(analysis.project.workspace).last;
